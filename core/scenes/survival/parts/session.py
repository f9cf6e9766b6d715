"""The scene at the bottom of the stack while a campaign is played.

It holds the campaign, and opens the screen of whatever phase the save is in, so a power cut needs
no special care. Each screen closes when its phase is over.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.gfx.canvas import PAGE
from core.scenes.survival.parts import grid, narration, sequence
from core.stage import Scene
from core.survival import rules, score
from core.survival.calendar import creation
from core.survival.state import campaign, legacy
from core.survival.state.fields import wipe
from core.survival.terms import events, geometry, phases

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.page import Page
    from core.stage import Opener, Stage
    from core.survival.mechanics.checks import Check
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Event


class Session(Scene):
    """Continues the saved campaign or, given a mode, starts a new one."""

    def __init__(
        self, stage: Stage, mode: int | None = None, seats: int = 1, start: int = 0
    ) -> None:
        super().__init__(stage)
        self.chart = bytearray(grid.KEPT_SIZE)  # the map as it was last drawn
        shown = stage.save.campaign[campaign.HINTS_AT : campaign.HINTS_END]
        if mode is not None:  # the campaign that is replaced may be unreadable
            wipe(memoryview(stage.save.campaign))
        self.game = campaign.Campaign(stage.save.campaign)
        self.untold: list[Event] = []
        self.visiting = -1  # the tile whose own screen stands in for the map
        self.arriving = False  # and whether it has just been turned up
        self.chosen: tuple[object, int] | None = None  # the row that a cursor comes back to
        self.door: tuple[object, int] | None = None  # the row whose scene is open
        self.introduced = -1  # the seat of the newcomer who has been shown
        self._new = None if mode is None else (mode, seats, start, shown)
        stage.after(1)  # a new campaign and the first screen's code each get a frame

    def resume(self, result: object) -> None:
        if self.door and self.game.phase != phases.CHECK:
            self.chosen = self.door
        self.door = None
        screen, following = sequence.next_screens(self.game, self.visiting, self.untold)
        self.stage.expect(following)
        self.stage.open(screen, self)

    def look_ahead(self) -> None:
        """Tell the stage of the screen that will follow the one that is ending."""
        self.stage.expect(sequence.screen_of(self.game, self.game.phase, self.visiting))

    def tick(self) -> None:
        if self._new:
            mode, seats, start, shown = self._new
            self._new = None
            # A dive left open by the campaign that this one replaces goes with it.
            wipe(memoryview(self.stage.save.terminal))
            creation.begin(
                self.game, self.stage.entropy(), mode, seats, start, self.stage.save.scores
            )
            self.game.data[campaign.HINTS_AT : campaign.HINTS_END] = shown
            self.stage.after(1)
        else:
            self.resume(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("survival.night"), 0, PAGE)

    def forecast(self, action: int, arg: int = 0) -> Forecast:
        """Return what a move would do."""
        return rules.forecast(self.game, action, arg)

    def forecast_check(self, check: Check) -> Forecast:
        """The same for the open check, as it is ticked."""
        return rules.forecast_check(self.game, check)

    def play(self, action: int, arg: int = 0) -> None:
        """Make a legal move, and keep its events for a screen to tell."""
        for event in rules.play(self.game, action, arg):
            self.untold.append(event)
            kind, here = event.kind, self.game.here
            if kind in (events.MORNING, events.SCANNED, events.VICTORY):
                self.visiting = self.introduced = -1
            elif kind == events.CHOSE:
                legacy.meet(self.stage.save.scores, self.game, event.a)
            elif kind == events.ENTERED:
                self.arriving = bool(event.b) and here < geometry.FRACTURE
                self.visiting = event.a if sequence.has_work(self.game) else -1
        if self.game.victory_due or self.game.phase == phases.DEATH:
            score.record(self.stage.save.scores, self.game)  # before any screen tells of it

    def pages(self) -> list[Page]:
        """Take the untold events. The start of a fight that is still on is left for it to tell."""
        game, untold = self.game, self.untold
        if not untold:
            return []
        self.untold = [event for event in untold if event.kind == events.THREAT and game.foes]
        return narration.pages(game, untold, self.whose)

    def opening(self) -> Page | None:
        """Return the page that comes before the new survivor's own, if there is one."""
        return narration.opening(self.game)

    def is_new(self, hint: int, showing: bool = False) -> bool:
        """Say whether one of `hints` has yet to be shown, and note it if it is being shown now."""
        shown = self.game.hints
        if showing:
            self.game.hints = shown | 1 << hint
        return not shown >> hint & 1

    def pause(self) -> None:
        """Have the screen give way to the pause menu. It is opened again afterwards."""
        self.stage.switch(scenes.SurvivalPause, self)

    def interrupt(self) -> bool:
        """Open a scene that must come before the next screen, and say whether there was one."""
        return False

    def turn(self) -> str:
        """Return the name of whoever holds the device. Alone, there is no need."""
        return ""

    def whose(self, seat: int, brief: bool = False) -> str:
        """Return what goes before a sentence about one survivor. Alone, that is nothing."""
        return ""

    def doors(self) -> list[tuple[str, Opener[Session, int]]]:
        """Return more scenes for a place and a fight to list, each behind the name of its words."""
        return []
