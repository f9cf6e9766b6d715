"""An encounter on one screen: its story, its options with price and odds, and what they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import encounter_wording as wording
from core.scenes.survival.parts import hints, widgets
from core.scenes.survival.parts.screen import Screen
from core.survival.mechanics import difficulty, encounter_options, encounter_stakes, inventory
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, effects, events
from core.survival.terms import encounter_terms as terms
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage
    from core.survival.state.encounter_rows import Option


_INDENT: Final = 5
_BULLET: Final = b"\0\x18\x18"
_HEADER_GAPS: Final = 12


class EncounterScreen(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.cursor = 0
        self._encounter = Encounter(self.game.encounter)
        self._top = chrome.FOOTER_Y - PAGE * self._encounter.count
        self.options: list[tuple[str, str, str]] = []  # label, value and note
        self._food = 0
        self._purse = ""
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if self.options:
            return
        self._food = inventory.food(game, game.actor)
        asked = []
        for index in range(self._encounter.count):
            option = self._encounter.option(index)  # one at a time, to spare the heap
            value, note = self._terms(option)
            self.options.append((option.label, value, note))
            asked += [kind for kind, _ in option.price.effects]
        self._purse = self._held(asked)
        ranks = [(icons.LOCK in value, icons.SKULL in value) for _, value, _ in self.options]
        # Back from a check, the cursor is where it was.
        chosen = self.session.chosen
        self.cursor = (
            chosen[1] % terms.OPTION_SLOTS
            if chosen and chosen[0] == actions.CHOOSE
            else ranks.index(min(ranks))
        )
        self.stage.play(sounds.BEAT_TWO)
        self.hint(hints.ENCOUNTER)

    def _held(self, asked: list[int]) -> str:
        """Return what the survivor has of the things that this encounter asks for."""
        game = self.game
        words = [
            wording.say("held." + name).format(amount)
            for kind, name, amount in (
                (terms.LOSE_FOOD, "food", self._food),
                (terms.LOSE_SCRAP, "scrap", game.scrap),
                (terms.LOSE_AP, "ap", game.actor.ap),
            )
            if kind in asked
        ]
        room = WIDTH - font.width(self._encounter.name) - _HEADER_GAPS
        turn = [self.session.turn()]
        return widgets.fit(
            room, *[" ".join(part).strip() for part in (turn + words, words, words[:1], [])]
        )

    def _terms(self, option: Option) -> tuple[str, str]:
        game = self.game
        if not encounter_options.is_open(game, option):
            return icons.LOCK, option.locked
        value = wording.listed(option.price)
        if not encounter_options.can_pay(game, option, self._food):
            return icons.LOCK + value, wording.say("lacks")
        if option.tn:
            least, most = encounter_options.odds(game, option)
            suit = widgets.SUITS[difficulty.domain_of(option.trigger)] if option.trigger else ""
            value += f" {suit}{least}%" if least == most else f" {suit}{least}-{most}%"
        skull = icons.SKULL if self._danger(option) else ""
        note = wording.prospects(option, game)
        return skull + value.strip(), widgets.fit(WIDTH, icons.ARROW + " " + note, note)

    def _danger(self, option: Option) -> str:
        if encounter_options.may_kill(self.game, option):
            return wording.say("deadly")
        hungry = encounter_options.takes_last_meal(self.game, option, self._food)
        return wording.say("last_food") if hungry else ""

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.pause()
        elif button != buttons.A:
            self._move(buttons.step(button))
        elif icons.LOCK in self.options[self.cursor][1]:
            self.stage.play(sounds.REFUSE)
        else:
            self._choose(self._encounter.option(self.cursor))

    def _choose(self, option: Option) -> None:
        if caution := (self._danger(option) + "\n" + wording.mutations(option)).strip():
            self.stage.open("core.scenes.survival.day.encounter_warning", option.label, caution)
        else:
            self.resume(True)

    def _move(self, step: int) -> None:
        left_at = self.cursor
        self.cursor = (left_at + step) % len(self.options)

        def paint(canvas: Canvas) -> None:
            self._invert(canvas, left_at)
            canvas.clear(chrome.FOOTER_Y, PAGE)
            self._draw_cursor(canvas)

        self.stage.repaint(paint)

    def resume(self, agreed: object) -> None:
        session, option = self.session, self._encounter.option(self.cursor)
        if agreed and encounter_stakes.is_trade(option):
            self.stage.open("core.scenes.survival.day.encounter_trade", session, self.cursor)
            return
        if agreed:
            session.chosen = actions.CHOOSE, self.cursor
            session.play(actions.CHOOSE, self.cursor)
        self.carry_on()
        for event in session.untold:
            if event.kind == events.CHECKED and event.b:
                luck = self.game.actor.effects[effects.CHANCE_DRAW]
                self.stage.switch(
                    "core.scenes.survival.check.chance_draw", event.b, event.a, luck, option.tn
                )

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self._encounter.name, self._purse)
        chrome.lines(canvas, self._encounter.story.split("\n"), 0, PAGE)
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


SCENE = EncounterScreen
