"""What a helper lends to a check: Grit or Focus."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes, sounds
from core.gfx import icons
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.move_list import Panel
from core.scenes.survival.parts.row import Row
from core.scenes.survival.party import faces
from core.survival.mechanics import checks
from core.survival.moves import party
from core.survival.state import cards
from core.survival.state.survivor import bits
from core.survival.terms import actions, changes

if TYPE_CHECKING:
    from core.scenes.survival.parts.contracts import Sitting
    from core.stage import Stage
    from core.survival.state.survivor import Survivor

# The rows that are not moves.
GRIT: Final = -1
CARD: Final = -2


class Assist(Panel):
    def __init__(self, stage: Stage, session: Sitting, helper: Survivor) -> None:
        game = session.game
        check = checks.Check(game)
        self._helper = helper
        self._short = check.tn - check.free + (game.helper_bonus if game.helper else 0)
        self.grit = self.cards = 0
        self.title = phrases.say("assist.title").format(faces.name(helper))
        self.corner = f"{helper.ap} AP"
        self.picture = faces.portrait(helper)
        super().__init__(stage, session)

    def refresh(self) -> None:
        helper = self._helper
        dial = f"Grit {icons.LEFT} {self.grit} {icons.RIGHT}"
        rows = [Row(dial, phrases.say("assist.grit"), GRIT, 0, f"of {helper.grit}")]
        note = phrases.say("assist.card").format(helper.card_limit(self.game.check_domain))
        lent = self.grit
        for slot, card in enumerate(helper.hand):
            if card:
                ticked, worth = self.cards >> slot & 1, cards.worth(helper, card)
                lent += worth * ticked
                box = icons.FULL_BOX if ticked else icons.EMPTY_BOX
                rows.append(Row(f"{box} {captions.face(card)}", note, CARD, slot, f"+{worth}"))
        self.rows = rows + [self._lend_row(lent)]
        short = self._short - lent
        need = phrases.say("assist.short", short > 0).format(self.session.turn(), short)
        self.prose = [need, phrases.say("assist.rule")]

    def press(self, button: int) -> None:
        if self.rows[self.cursor].action == GRIT and button in (buttons.LEFT, buttons.RIGHT):
            self._add_grit(buttons.step(button))
        else:
            super().press(button)

    def choose(self, row: Row) -> None:
        ticked = self.cards ^ 1 << row.arg
        limit = self._helper.card_limit(self.game.check_domain)
        if row.action == GRIT:
            self._add_grit(1)
        elif row.action == CARD and len(bits(ticked)) <= limit:
            self.grit, self.cards = 0, ticked
            self.refresh()
        elif row.action == CARD or row.refusal:
            self.stage.play(sounds.REFUSE)
        else:
            self.session.play(actions.ASSIST, self._pledge())
            self.stage.play(sounds.CONFIRM)
            self.stage.close()

    def back(self) -> None:
        self.stage.switch(scenes.Helpers, self.session)

    def _add_grit(self, step: int) -> None:
        self.grit, self.cards = (self.grit + step) % (self._helper.grit + 1), 0
        self.refresh()

    def _pledge(self) -> int:
        return party.pledge(self._helper.seat, self.grit, self.cards)

    def _lend_row(self, lent: int) -> Row:
        label, note = phrases.say("assist.lend").format(lent).split("|")
        forecast = self.session.forecast(actions.ASSIST, self._pledge())
        row = self.offer(label, note, actions.ASSIST, 0, forecast)
        row.value = f"{forecast.price.amount(changes.LOSE_AP)}AP"
        return row
