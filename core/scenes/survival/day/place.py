"""The place underfoot, and all that can be done there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.scenes.survival.day import place_list, place_words
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import Row
from core.survival import rules
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.survival.state.forecast import Forecast


class Place(CampaignPanel):
    gives_way = True

    def refresh(self) -> None:
        game, session = self.game, self.session
        if session.visiting != game.here:
            self.stage.close()
            return
        self.rows = []  # a small heap has no room for two lists
        rows, efforts = [], []
        for action, arg in place_list.moves(game, rules.offers(game)):
            if action != actions.APPROACH:
                rows.append(Row("", "", action, arg))
                continue
            bare = best = rules.forecast(game, action, arg)
            if bare.has_key:
                best = rules.extremes(game, action, arg)[1]
            efforts.append(place_list.effort(bare, best))
            label, note = place_words.approach(game, bare, best)
            rows.append(self.offer(label, note, action, arg, bare))
        place_list.complete(self, rows, efforts)
        self.show(rows, place_words.about(game))
        if len(self.prose) == 1:
            self.prose += place_words.tags(game)
        self.leads_to = scenes.Map
        self.point(place_list.aim(self))
        self.title, self.picture = place_words.heading(game)
        self.corner = f"{session.turn()} {game.actor.ap} AP".strip()
        self.teach()

    def teach(self) -> None:
        lesson = place_list.lesson(self.game, self.rows[self.cursor])
        if not (lesson and self.hint(lesson)) and self.session.arriving:
            self.unveil()
        self.session.arriving = False

    def word(self, action: int, arg: int, forecast: Forecast) -> Row:
        label, note = place_words.move(self.game, forecast)
        return self.offer(label, note, action, arg, forecast)

    def back(self) -> None:
        self.session.visiting = -1
        self.stage.close()

    def choose(self, row: Row) -> None:
        if row.action == actions.JACK_IN and not row.refusal:
            self.stage.switch(scenes.Jack, self.session)
        else:
            super().choose(row)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        if action == actions.FORAGE and not place_list.has_more(self.game):
            self.back()
        else:
            self.stage.stay()

    def explain(self, row: Row) -> str:
        is_gear = (row.action, row.arg) == (actions.FORAGE, actions.FOR_LOOT)
        return place_words.gear(self.game) if is_gear else ""
