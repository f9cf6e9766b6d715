"""The pause menu: the pack, the sheet, the goal, the codex and the way out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.scenes.survival.parts import phrases, situation
from core.survival import goal
from core.survival.state import tables
from core.survival.terms import phases, tallies
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Opener, Stage


class Pause(Menu):
    note_lines = 2
    b_does = "Resume"

    def __init__(self, stage: Stage, session: Session) -> None:
        self._session = session
        game = session.game
        self.entries = ["sheet", "goal", "index", "options", "leave"]
        if game.tally(tallies.DEATHS):
            self.entries.insert(3, "memorial")
        if game.phase == phases.MAP:
            self.entries.insert(0, "pack")
        rows = [(self._label(name), "") for name in self.entries]
        super().__init__(stage, f"Day {game.day}", rows)
        self.corner = session.turn() or f"Week {game.week}"

    def note(self, row: int) -> str:
        name = self.entries[row]
        if name == "goal":
            return tables.about(tables.GOALS, goal.next_step(self._session.game)[0])
        return phrases.say("pause." + name).split("|")[1]

    def _label(self, name: str) -> str:
        if name == "goal":
            return situation.aim(self._session.game)
        return phrases.say("pause." + name).split("|")[0]

    def choose(self, row: int) -> None:
        stage, session, name = self.stage, self._session, self.entries[row]
        game = session.game
        if name == "leave":
            stage.restart(scenes.MainMenu)
        elif name == "options":
            stage.open(scenes.Options)
        elif name == "sheet":
            stage.open(scenes.Sheet, game.actor, game)
        else:
            pages: dict[str, Opener[Session]] = {
                "pack": scenes.Pack,
                "goal": scenes.Road,
                "memorial": scenes.Memorial,
                "index": scenes.Index,
            }
            stage.open(pages[name], session)
