"""The scene at the bottom of the stack while a campaign is played.

It draws nothing. It holds the campaign and the code that every day needs, and opens the screen of
whatever phase the save is in, so a power cut needs no special care. Each screen closes when its
phase is over. Rules that are imported on demand belong to the screen that was on top at the time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules
from core.scenes.survival.screen import resolve
from core.stage import Scene
from core.survival import checks, events, numbers, phases, rules, state
from core.survival.fields import wipe

if TYPE_CHECKING:
    from core.scenes.survival.panel import Row
    from core.stage import Stage
    from core.survival.survivor import Event

# What most screens share is loaded once, here. The heap has room for one screen's own code besides.
_RESIDENT: Final = (
    "scenes.survival.panel",
    "survival.options",
    "survival.warnings",
    "survival.thrift",
)
_SILENCE_MS: Final = 150  # of darkness as a fight ends; the next screen loads in its own frame
_SCREENS = {
    phases.CREATE: "create",
    phases.MAP: "map",
    phases.CHECK: "check",
    phases.FIGHT: "fight",
    phases.ARMOR: "prompt",
    phases.DROP: "prompt",
    phases.KNACK: "prompt",
    phases.DEATH: "death",
    phases.SHIFT: "night",
    phases.NIGHT: "night",
    phases.DIVE: "terminal",
    phases.VICTORY: "ending",
    phases.OVER: "ending",
}


class Session(Scene):
    """Continues the saved campaign or, given a mode, starts a new one."""

    check_screen = "survival.check"

    def __init__(self, stage: Stage, mode: int | None = None, seats: int = 1) -> None:
        super().__init__(stage)
        self.game = state.Campaign(stage.save.campaign)
        self.untold: list[Event] = []
        self.visiting = -1  # the tile whose own screen stands in for the map
        self.arriving = False  # and whether it has just been turned up
        self.chosen: tuple[int | str, int] | None = None  # the row that a cursor comes back to
        self.door: tuple[str, int] | None = None  # the row whose scene is open
        self.introduced = -1  # the seat of the newcomer who has been shown
        self._before_combat: tuple[str, ...] = ()  # what was loaded before the last attack
        if mode is not None:
            # A dive left open by the campaign that this one replaces goes with it.
            wipe(memoryview(stage.save.terminal))
            loaded = modules.mark()
            modules.load("core.survival.creation").begin(self.game, stage.entropy(), mode, seats)
            modules.unload_since(loaded)
        self.resume(None)

    def resume(self, result: object) -> None:
        if isinstance(result, checks.Check):
            # An attack is resolved from here, so that its rules are still loaded for the fight.
            self._before_combat = modules.mark()
            if draw := resolve(self, result):
                self.stage.open("survival.reveal", *draw)
                return
            if not self.game.foes:
                self.stage.after(_SILENCE_MS)
                return
        phase = self.game.phase
        if self._before_combat and not (phase == phases.FIGHT and self.untold):
            modules.unload_since(self._before_combat)
            self._before_combat = ()
        if self.door and phase != phases.CHECK:
            self.chosen = self.door
        self.door = None
        name = self.check_screen if phase == phases.CHECK else "survival." + _SCREENS[phase]
        if phase == phases.MAP and self.visiting == self.game.here:
            name = "survival.place"
        if name != "survival.map":  # which needs none of them, and so opens sooner
            for shared in _RESIDENT:
                modules.load("core." + shared)
        self.stage.open(name, self)

    def press(self, button: int) -> None:
        self.tick()

    def tick(self) -> None:
        self.resume(None)

    def play(self, action: int, arg: int = 0) -> None:
        """Make a legal move, and keep its events for a screen to tell."""
        for event in rules.play(self.game, action, arg):
            self.untold.append(event)
            kind, here = event[0], self.game.here
            if kind in (events.MORNING, events.SCANNED, events.VICTORY):
                self.visiting = self.introduced = -1
            elif kind == events.ENTERED:
                # A new place opens by itself. In the Fracture, most are only passed through.
                self.arriving = bool(event[3]) and here < numbers.FRACTURE
                self.visiting = event[2] if self.arriving else -1

    def interrupt(self) -> bool:
        """Open a scene that must come before the next screen, and say whether there was one."""
        return False

    def turn(self) -> str:
        """Return the name of whoever holds the device. Alone, there is no need."""
        return ""

    def whose(self, seat: int) -> str:
        """Return what goes before a sentence about one survivor. Alone, that is nothing."""
        return ""

    def extra_rows(self) -> list[Row]:
        """Return more rows for the lists of a place and a fight."""
        return []


SCENE = Session
