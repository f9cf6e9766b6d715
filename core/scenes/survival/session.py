"""The scene at the bottom of the stack while a campaign is played.

It holds the campaign, and opens the screen of whatever phase the save is in, so a power cut needs
no special care. Each screen closes when its phase is over.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, modules
from core.gfx.canvas import PAGE
from core.stage import Scene
from core.survival import rules, score
from core.survival.calendar import creation
from core.survival.mechanics import scanning
from core.survival.state import campaign, world
from core.survival.state.fields import wipe
from core.survival.terms import events, geometry, phases

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.row import Row
    from core.stage import Stage
    from core.survival.mechanics.checks import Check
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Event

_SCREENS = {
    phases.CREATE: "core.scenes.survival.life.create",
    phases.MAP: "core.scenes.survival.day.map",
    phases.CHECK: "core.scenes.survival.check.check",
    phases.FIGHT: "core.scenes.survival.fight.fight",
    phases.ARMOR: "core.scenes.survival.day.prompt",
    phases.DROP: "core.scenes.survival.day.prompt",
    phases.KNACK: "core.scenes.survival.day.prompt",
    phases.ENCOUNTER: "core.scenes.survival.day.encounter",
    phases.DEATH: "core.scenes.survival.life.death",
    phases.SHIFT: "core.scenes.survival.day.night",
    phases.NIGHT: "core.scenes.survival.day.night",
    phases.DIVE: "core.scenes.survival.day.terminal",
    phases.VICTORY: "core.scenes.survival.life.ending",
    phases.OVER: "core.scenes.survival.life.ending",
}

# Loaded between presses, as far as the heap allows. What comes soonest and most often is first.
_SOON = (
    "core.scenes.survival.day.place",
    "core.scenes.survival.day.map",
    "core.survival.moves.explore",
    "core.survival.mechanics.checks",
    "core.survival.mechanics.best_spend",
    "core.scenes.survival.check.check",
    "core.scenes.survival.check.wording",
    "core.survival.moves.combat",
    "core.survival.mechanics.intents",
    "core.survival.moves.blows",
    "core.survival.moves.bout",
    "core.scenes.survival.fight.fight",
    "core.scenes.survival.fight.choices",
    "core.scenes.survival.fight.news",
)


class Session(Scene):
    """Continues the saved campaign or, given a mode, starts a new one."""

    check_screen = "core.scenes.survival.check.check"

    def __init__(self, stage: Stage, mode: int | None = None, seats: int = 1) -> None:
        super().__init__(stage)
        if mode is not None:  # the campaign that is replaced may be unreadable
            wipe(memoryview(stage.save.campaign))
        self.game = campaign.Campaign(stage.save.campaign)
        self.untold: list[Event] = []
        self.visiting = -1  # the tile whose own screen stands in for the map
        self.arriving = False  # and whether it has just been turned up
        self.chosen: tuple[int | str, int] | None = None  # the row that a cursor comes back to
        self.door: tuple[str, int] | None = None  # the row whose scene is open
        self.introduced = -1  # the seat of the newcomer who has been shown
        self._new = None if mode is None else (mode, seats)
        stage.after(1)  # a new campaign and the first screen's code get a frame of their own

    def resume(self, result: object) -> None:
        phase = self.game.phase
        if self.door and phase != phases.CHECK:
            self.chosen = self.door
        self.door = None
        name = self.check_screen if phase == phases.CHECK else _SCREENS[phase]
        if phase == phases.MAP and self.visiting == self.game.here:
            name = "core.scenes.survival.day.place"
        if events.CHOSE in [event.kind for event in self.untold]:
            name = "core.scenes.survival.day.encounter_outcome"
        self.stage.open(name, self)

    def tick(self) -> None:
        if self._new:
            mode, seats = self._new
            self._new = None
            # A dive left open by the campaign that this one replaces goes with it.
            wipe(memoryview(self.stage.save.terminal))
            creation.begin(self.game, self.stage.entropy(), mode, seats)
        modules.expect(_SOON)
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
            elif kind == events.ENTERED:
                self.arriving = bool(event.b) and here < geometry.FRACTURE
                self.visiting = event.a if self._has_work() else -1
        if self.game.victory_due or self.game.phase == phases.DEATH:
            score.record(self.stage.save.scores, self.game)  # before any screen tells of it

    def _has_work(self) -> bool:
        """Say whether the place underfoot should open by itself."""
        game = self.game
        if game.here >= geometry.FRACTURE:  # most are only passed, unless a Scan would show more
            return bool(scanning.hidden(game))
        return world.at_base(game) or not world.foraged(game, game.here, game.actor)

    def interrupt(self) -> bool:
        """Open a scene that must come before the next screen, and say whether there was one."""
        return False

    def turn(self) -> str:
        """Return the name of whoever holds the device. Alone, there is no need."""
        return ""

    def whose(self, seat: int, brief: bool = False) -> str:
        """Return what goes before a sentence about one survivor. Alone, that is nothing."""
        return ""

    def extra_rows(self) -> list[Row]:
        """Return more rows for the lists of a place and a fight."""
        return []


SCENE = Session
