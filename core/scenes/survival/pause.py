"""The pause menu: the pack, the sheet, the goal, the codex and the way out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival import looks, narration
from core.survival import goal, numbers, phases, tables
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage


class Pause(Menu):
    note_lines = 2
    b_does = "Resume"

    def __init__(self, stage: Stage, session: Session) -> None:
        self._session = session
        game = session.game
        self.entries = ["sheet", "goal", "index", "options", "leave"]
        if game.tally(numbers.DEATHS):
            self.entries.insert(3, "memorial")
        if game.phase == phases.MAP:
            self.entries.insert(0, "pack")
        rows = [(looks.say("pause." + name, 0), "") for name in self.entries]
        rows[self.entries.index("goal")] = (narration.aim(game, "long"), "")
        super().__init__(stage, f"Day {game.day}", rows)
        self.corner = session.turn() or f"Week {game.week}"

    def note(self, row: int) -> str:
        name = self.entries[row]
        if name == "goal":
            return tables.about(tables.GOALS, goal.next_step(self._session.game)[0])
        return looks.say("pause." + name, 1)

    def choose(self, row: int) -> None:
        stage, session, name = self.stage, self._session, self.entries[row]
        game = session.game
        if name == "leave":
            stage.restart("menu")
        elif name == "options":
            stage.open(name)
        elif name == "sheet":
            stage.open("survival.sheet", game.actor, game.event)
        else:
            stage.open("survival." + ("road" if name == "goal" else name), session)


SCENE = Pause
