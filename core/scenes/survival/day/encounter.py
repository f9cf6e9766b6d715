"""An encounter on one screen: its story, its options with price and odds, and what they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, sounds
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import captions, change_words, danger_words, hints, phrases
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival import rules
from core.survival.mechanics import holdings
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, changes, refusals
from core.survival.terms.encounter_terms import OPTION_SLOTS
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.encounter_rows import Option
    from core.survival.state.forecast import Forecast


_INDENT: Final = 5
_BULLET: Final = b"\0\x18\x18"
_HEADER_GAPS: Final = 12


def _say(name: str) -> str:
    return assets.text("encounter." + name)


class EncounterScreen(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.cursor = 0
        self._encounter = Encounter(self.game.encounter)
        self._top = chrome.FOOTER_Y - PAGE * self._encounter.count
        self.options: list[tuple[str, str, str]] = []  # label, value and note
        self._purse = ""
        self._gifts: list[str] = []  # what each option's Knack, augment or item does
        self._text = self._encounter.story
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if self.options:
            return
        asked = []
        ranks = []
        for index in range(self._encounter.count):
            bare, best = rules.extremes(game, actions.CHOOSE, index)
            option = self._encounter.option(index)  # one at a time, to spare the heap
            value, note = self._terms(option, bare, best)
            self.options.append((option.label, value, note))
            asked += [kind for kind, _ in option.price]
            if bare.opens:
                self.stage.expect(scenes.CheckScreen)
            self._gifts.append(change_words.gift(bare.success))
            scars = any(outcome.amount(changes.SCAR) for outcome in bare.outcomes())
            ranks.append((bool(bare.refusal), bare.is_dangerous(), scars, bool(self._gifts[-1])))
        self._purse = self._held(asked)
        # Back from a check or the pause menu, the cursor is where it was.
        chosen = self.session.chosen
        self.cursor = (
            chosen[1] % OPTION_SLOTS
            if chosen and chosen[0] == actions.CHOOSE
            else ranks.index(min(ranks))
        )
        self.stage.play(sounds.BEAT_TWO)
        self.hint(hints.ENCOUNTER)

    def _held(self, asked: list[int]) -> str:
        """Return what the survivor has of the things that this encounter asks for."""
        game = self.game
        words = [
            _say("held." + name).format(amount)
            for kind, name, amount in (
                (changes.LOSE_FOOD, "food", holdings.food(game, game.actor)),
                (changes.LOSE_SCRAP, "scrap", game.scrap),
                (changes.LOSE_AP, "ap", game.actor.ap),
            )
            if kind in asked
        ]
        room = WIDTH - font.width(self._encounter.name) - _HEADER_GAPS
        turn = [self.session.turn()]
        return phrases.fit(
            room, *[" ".join(part).strip() for part in (turn + words, words, words[:1], [])]
        )

    def _terms(self, option: Option, bare: Forecast, best: Forecast) -> tuple[str, str]:
        if bare.refusal == refusals.LOCKED:
            return icons.LOCK, option.locked
        value = change_words.listed(bare.price.changes)
        if bare.refusal:
            return icons.LOCK + value, _say("lacks")
        if bare.tn:
            least, most = bare.percent(), best.percent()
            suit = captions.SUITS[bare.domain] if bare.checks else ""
            value += f" {suit}{least}%" if least == most else f" {suit}{least}-{most}%"
        note = change_words.prospects(bare)
        if bare.kills:
            note = phrases.fit(
                WIDTH, _say("deadly").format(note), danger_words.note(self.game, bare)
            )
        else:
            note = phrases.fit(WIDTH, icons.ARROW + " " + note, note)
        return phrases.marked(value.strip(), bare), note

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.session.chosen = actions.CHOOSE, self.cursor
            self.session.pause()
        elif button != buttons.A:
            self._move(buttons.step(button))
        else:
            forecast = self.session.forecast(actions.CHOOSE, self.cursor)
            self.session.chosen = actions.CHOOSE, self.cursor
            if forecast.price.amount(changes.GEAR) and not forecast.refusal:
                self.session.door = self.session.chosen
                self.stage.switch(scenes.Trade, self.session, self.cursor)
            else:
                self.act(actions.CHOOSE, self.cursor, forecast)

    def _move(self, step: int) -> None:
        left_at = self.cursor
        self.cursor = (left_at + step) % len(self.options)
        shown, self._text = self._text, self._gifts[self.cursor] or self._encounter.story

        def paint(canvas: Canvas) -> None:
            self._invert(canvas, left_at)
            canvas.clear(chrome.FOOTER_Y, PAGE)
            self._draw_cursor(canvas)

        if shown == self._text:
            self.stage.repaint(paint)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        self.stage.stay()
        self.turn_card(forecast)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self._encounter.name, self._purse)
        chrome.lines(canvas, self._text.split("\n"), 0, PAGE)
        y = self._top
        for label, value, _ in self.options:
            canvas.strip(_BULLET, 0, y)
            canvas.text(label, _INDENT, y)
            canvas.text(value, WIDTH, y, FLUSH_RIGHT)
            y += PAGE
        self._draw_cursor(canvas)

    def _invert(self, canvas: Canvas, cursor: int) -> None:
        canvas.fill(0, self._top + cursor * PAGE, WIDTH, PAGE, INVERT)

    def _draw_cursor(self, canvas: Canvas) -> None:
        self._invert(canvas, self.cursor)
        canvas.text(self.options[self.cursor][2], WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)
