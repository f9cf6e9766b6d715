"""The check: what stands against the survivor, what they can spend, and the odds that it buys."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes, sounds
from core.scenes.survival.check import stakes, stops, view, wording
from core.scenes.survival.parts import hints, phrases
from core.scenes.survival.parts.screen import Screen
from core.survival.mechanics import best_spend, checks
from core.survival.state.survivor import bits
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.check.stops import Stop
    from core.scenes.survival.parts.contracts import Sitting
    from core.stage import Stage
    from core.survival.state.forecast import Forecast

_NOTHING: Final = (0, 0, 0)


class CheckScreen(Screen):
    """Nothing is spent until the check is made: by RESOLVE as ticked, or by a sure PROPOSE.

    A subclass that sets `extra` gains a button with that label, which calls `choose_extra`.
    """

    extra = ""

    def __init__(self, stage: Stage, session: Sitting) -> None:
        super().__init__(stage, session)
        self.stops: list[Stop] = []
        self.cursor = 0
        self.carry_on()

    def refresh(self) -> None:
        ticked = self._ticked() if self.stops else _NOTHING
        check = self.check = checks.Check(self.game)
        self.sure: Forecast | None = None  # what one press can make sure of
        if not best_spend.propose(check):
            best_spend.best_odds(check)
            self._best_odds = self.session.forecast_check(check).percent()
        elif check.action // actions.GROUP_SIZE == actions.PROJECTS:
            self.sure = self.session.forecast(actions.WORK_ON)
        else:
            self.sure = self.session.forecast_check(check)
        self._proposal = self._ticked()
        self._tick(ticked)
        self.matching = wording.matching(check)
        self.title = wording.title(check, self.session.turn())
        self.ledger = wording.ledger(check)
        if not self.stops:
            self.stops = stops.lay_out(check, bool(self.extra))
            self._aim(
                stops.PROPOSE if any(self._proposal) and self.ticked.failure else stops.RESOLVE
            )
        self.teach()

    def teach(self) -> None:
        if not self.hint(hints.CHECK) and self.matching:
            self.hint(hints.SUITS)

    def choose_extra(self) -> None:
        """Answer A on the extra button."""

    def leave(self) -> None:
        """Answer B."""
        if self.session.forecast(actions.CANCEL).refusal:
            self.session.pause()
        else:
            self.session.play(actions.CANCEL)
            self.stage.close()

    def press(self, button: int) -> None:
        kind, which, _, y, _, _ = self.stops[self.cursor]
        if button == buttons.B:
            self.leave()
        elif button == buttons.A:
            self._choose(kind, which)
        elif kind == stops.GRIT and button in (buttons.LEFT, buttons.RIGHT):
            self._add_grit(buttons.step(button))
        elif button in (buttons.UP, buttons.DOWN):
            heights = [stop[3] for stop in self.stops]
            rows = sorted(set(heights))
            first = heights.index(rows[(rows.index(y) + buttons.step(button)) % len(rows)])
            # One who has ticked by hand is on the way to RESOLVE, and PROPOSE would undo that.
            self._move(first + (self.stops[first][0] == stops.PROPOSE and any(self._ticked())))
        else:
            self._move((self.cursor + buttons.step(button)) % len(self.stops))

    def _aim(self, kind: int) -> None:
        self.cursor = [stop[0] for stop in self.stops].index(kind)

    def _move(self, cursor: int) -> None:
        left_at, self.cursor = self.cursor, cursor

        def paint(canvas: Canvas) -> None:
            note = self._note()
            view.move_cursor(canvas, self.stops[left_at], self.stops[cursor], note)

        self.stage.repaint(paint)

    def _ticked(self) -> tuple[int, int, int]:
        check = self.check
        return check.grit, check.cards, check.tools

    def _tick(self, ticks: tuple[int, int, int]) -> None:
        check = self.check
        check.grit, check.cards, check.tools = ticks
        self.ticked = self.session.forecast_check(check)

    def is_proposed(self) -> bool:
        """Say whether what is ticked is the best try at a check that cannot be made sure."""
        return not self.sure and self._ticked() == self._proposal != _NOTHING

    def _add_grit(self, step: int) -> None:
        check = self.check
        self._tick(((check.grit + step) % (check.survivor.grit + 1), check.cards, check.tools))

    def _choose(self, kind: int, which: int) -> None:
        check = self.check
        if kind == stops.GRIT:
            self._add_grit(1)
        elif kind == stops.TOOL:
            self._tick((check.grit, check.cards, check.tools ^ 1 << which))
        elif kind == stops.CARD and len(bits(check.cards ^ 1 << which)) <= check.card_limit:
            self._tick((check.grit, check.cards ^ 1 << which, check.tools))
        elif kind == stops.PROPOSE and self.sure and self.sure.checks > 1:
            self.act(actions.WORK_ON, 0, self.sure)
        elif kind == stops.PROPOSE and self.sure:
            self.act(actions.RESOLVE, self.sure.spend, self.sure)
        elif kind == stops.PROPOSE:
            self._tick(_NOTHING if self.is_proposed() else self._proposal)
            self.stage.play(sounds.CONFIRM)
            self._aim(stops.RESOLVE)
        elif kind == stops.RESOLVE:
            self.act(actions.RESOLVE, self.ticked.spend, self.ticked)
        elif kind == stops.EXTRA:
            self.choose_extra()
        elif kind == stops.WHY:
            self.stage.open(scenes.Why, check)
        else:
            self.stage.play(sounds.REFUSE)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        self.stage.close()
        self.turn_card(forecast)

    def draw(self, canvas: Canvas) -> None:
        note = self._note()
        view.draw(canvas, self, note)

    def _note(self) -> str:
        kind, which, _, _, _, _ = self.stops[self.cursor]
        if kind == stops.PROPOSE and self.sure:
            return stakes.outlook(self.game, self.sure)
        if kind == stops.PROPOSE:
            note = phrases.say("check.clear" if self.is_proposed() else "check.hopeless")
            return note.format(self._best_odds)
        if kind == stops.RESOLVE:
            return stakes.outlook(self.game, self.ticked)
        if kind == stops.CARD and which in self.matching:
            return wording.match(self.check)
        if kind == stops.TOOL:
            return wording.tool(self.check, which)
        return phrases.say("check.note", kind).format(self.check.card_limit)
