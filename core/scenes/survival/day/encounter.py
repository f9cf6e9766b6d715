"""An encounter on one screen: its story, its options with price and odds, and what they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import buttons, sounds
from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import encounter_wording as wording
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.screen import Screen
from core.survival.mechanics import difficulty, inventory
from core.survival.moves import encounters
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, effects, events
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage
    from core.survival.state.encounter_rows import Option


class EncounterScreen(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.cursor = 0
        self._encounter = Encounter(self.game.encounter)
        self.options = [self._encounter.option(at) for at in range(self._encounter.count)]
        self._top = chrome.FOOTER_Y - PAGE * len(self.options)
        self._rows: list[tuple[str, str]] = []  # each option's value and note
        self._purse = ""
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        first = not self._rows
        self._rows = [self._row(option) for option in self.options]
        self._purse = wording.say("purse").format(inventory.food(game, game.actor), game.actor.ap)
        if first:
            ranks = [(icons.LOCK in value, icons.SKULL in value) for value, _ in self._rows]
            self.cursor = ranks.index(min(ranks))
            self.stage.play(sounds.BEAT_TWO)

    def _row(self, option: Option) -> tuple[str, str]:
        game = self.game
        if not encounters.is_open(game, option):
            return icons.LOCK, option.locked
        value = wording.listed(option.price)
        if not encounters.can_pay(game, option):
            return icons.LOCK + value, wording.say("lacks")
        if option.tn:
            least, most = encounters.odds(game, option)
            suit = widgets.SUITS[difficulty.domain_of(option.trigger)] if option.trigger else ""
            value += f" {suit}{least}%" if least == most else f" {suit}{least}-{most}%"
        skull = icons.SKULL if self._danger(option) else ""
        return skull + value.strip(), wording.prospects(option, game)

    def _danger(self, option: Option) -> str:
        if encounters.may_kill(self.game, option):
            return wording.say("deadly")
        return wording.say("last_food") if encounters.takes_last_meal(self.game, option) else ""

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.pause()
        elif button != buttons.A:
            left_at = self.cursor
            self.cursor = (left_at + buttons.step(button)) % len(self.options)

            def paint(canvas: Canvas) -> None:
                canvas.fill(0, self._top + left_at * PAGE, WIDTH, PAGE, INVERT)
                canvas.clear(chrome.FOOTER_Y, PAGE)
                self._draw_cursor(canvas)

            self.stage.repaint(paint)
        elif icons.LOCK in self._rows[self.cursor][0]:
            self.stage.play(sounds.REFUSE)
        elif encounters.is_trade(self.options[self.cursor]):
            self.stage.open("core.scenes.survival.day.encounter_trade", self.session, self.cursor)
        elif danger := self._danger(self.options[self.cursor]):
            self.stage.open(
                "core.scenes.survival.day.encounter_warning", self._encounter.name, danger
            )
        else:
            self.resume(True)

    def resume(self, agreed: object) -> None:
        if agreed:
            self.session.play(actions.CHOOSE, self.cursor)
        self.carry_on()

    def carry_on(self) -> None:
        super().carry_on()
        for kind, _, won, card in self.session.untold:
            if kind == events.CHECKED and card:
                luck, tn = (
                    self.game.actor.effects[effects.CHANCE_DRAW],
                    self.options[self.cursor].tn,
                )
                self.stage.switch("core.scenes.survival.check.chance_draw", card, won, luck, tn)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self._encounter.name, self._purse)
        chrome.lines(canvas, self._encounter.story.split("\n"), 0, PAGE)
        y = self._top
        for index, (value, _) in enumerate(self._rows):
            canvas.text(self.options[index].label, 1, y)
            canvas.text(value, WIDTH, y, FLUSH_RIGHT)
            y += PAGE
        self._draw_cursor(canvas)

    def _draw_cursor(self, canvas: Canvas) -> None:
        canvas.fill(0, self._top + self.cursor * PAGE, WIDTH, PAGE, INVERT)
        canvas.text(self._rows[self.cursor][1], WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)


SCENE = EncounterScreen
