"""The place underfoot, and all that can be done there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.day import work_words
from core.scenes.survival.parts import hints, narration, widgets
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import BACK, Row
from core.survival import goal, rules
from core.survival.mechanics import inventory
from core.survival.moves import explore, projects
from core.survival.state import tables, upgrades, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    changes,
    geometry,
    refusals,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.forecast import Forecast

# Of their words, in screens.toml.
_NAMES = {
    actions.REST: "rest",
    actions.HEAL: "heal",
    actions.CURE: "cure",
    actions.BUILD: "found",
    actions.SCAN: "scan",
    actions.OPEN_GATE: "open_gate",
    actions.JACK_IN: "jack_in",
}
_LABEL_ROOM: Final = 66  # between the picture and the AP
_WELL_FED: Final = 3  # meals, with which the cursor passes over Food


class Place(CampaignPanel):
    gives_way = True

    def refresh(self) -> None:
        game = self.game
        here, survivor = game.here, game.actor
        if self.session.visiting != here:
            self.stage.close()
            return
        self.rows = []  # a small heap has no room for two lists
        name, picture = widgets.place(game, here)
        place = world.place(game, here)
        self.title = name + " " + widgets.face(world.card(game, here)) if place else name
        self.corner = f"{self.session.turn()} {survivor.ap} AP".strip()
        self.picture = widgets.picture(picture)
        self._food = inventory.food(game, survivor)
        # What each approach lacks, and whether it is Loud.
        self._effort: list[tuple[int, bool]] = []
        moves = rules.offers(game)
        if here >= geometry.FRACTURE:
            moves.remove((actions.SCAN, 0))
            moves.insert(0, (actions.SCAN, 0))
        cleared = world.marked(game, here, tile_marks.CLEARED)
        rows = []
        for action, arg in moves:
            if action == actions.APPROACH:
                rows.append(self._approach(arg))
            elif cleared or action != actions.FORAGE:
                rows.append(self._row(action, arg))
        if not cleared:
            # The easier way in comes first, and of two alike the quiet one.
            first = 1 if here >= geometry.FRACTURE else 0  # a board's `insert` misreads a bool
            if self._effort[1] < self._effort[0]:
                rows.insert(first, rows.pop(first + 1))
            rows.insert(first + 2, self._inside())
        rest = rows.pop()
        if world.at_base(game):
            rows += self._work_in_hand()
            rows += [
                self.door("door.base", scenes.Base),
                self.door("door.stash", scenes.Stash),
            ]
        if lying := len(inventory.lying(game, here)):
            rows.append(self.door("door.ground", scenes.Pack, str(lying)))
        onward = self.door("door.onward", BACK)
        rows += [onward, rest, self.door("door.pack", scenes.Pack)]
        rows += [self.door("door.look", scenes.Look)] + [
            self.door(*one) for one in self.session.doors()
        ]
        about = tables.about(tables.PLACES, place)
        self.show(rows, widgets.say("home.base") if world.at_base(game) else about)
        if len(self.prose) == 1 and place:
            self.prose.append(widgets.tag_line(world.tags(game, here)))
        row = rows[self.cursor]
        is_door = row is onward or not isinstance(row.action, int)
        if self._tired() and is_door and (row.action, 0) != self.session.chosen:
            can_move = survivor.ap >= balance.MOVE_AP
            self.cursor = rows.index(onward if can_move and goal.must_shelter(game) else rest)
        elif (row.action, row.arg) == (actions.FORAGE, actions.FOR_SUPPLIES) and (
            rows[self.cursor + 1].action == actions.FORAGE
            and self._food >= _WELL_FED * survivor.meal()
        ):
            self.cursor += 1
        if not self._teach() and self.session.arriving:
            self.unveil()
        self.session.arriving = False

    def back(self) -> None:
        self.session.visiting = -1
        self.stage.close()

    def choose(self, row: Row) -> None:
        if row.action == actions.JACK_IN and not row.refusal:
            self.stage.switch(scenes.Jack, self.session)
        else:
            super().choose(row)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        game = self.game
        founding = world.sheltered(game) and not game.has_base
        more = founding or self._tired() or game.seats > 1 or inventory.lying(game, game.here)
        if action == actions.FORAGE and not more:
            self.back()
        else:
            self.stage.stay()

    def explain(self, row: Row) -> str:
        if (row.action, row.arg) != (actions.FORAGE, actions.FOR_LOOT):
            return ""
        item = explore.haul(self.game, self.game.here, row.arg)
        about = tables.about(tables.ITEMS, item)
        short = font.width(about) <= WIDTH
        return about + "\n" + widgets.tag_line(tables.ITEM_TAGS[item]) if short else about

    def _tired(self) -> bool:
        """Say whether there are too few AP left to reach and clear another place."""
        return self.game.actor.ap < balance.EXPLORE_AP + balance.APPROACH_AP

    def _work_in_hand(self) -> list[Row]:
        """Return a row for each upgrade that is paid for, so that going on with it is one press."""
        rows = []
        for upgrade, noted in enumerate(upgrades.work(self.game)):
            if upgrade and noted:
                forecast = rules.forecast(self.game, actions.BUILD, upgrade)
                label, note = work_words.describe(self.game, forecast, _LABEL_ROOM)
                rows.append(self.offer(label, note, actions.BUILD, upgrade, forecast))
        return rows

    def _inside(self) -> Row:
        game = self.game
        item = tables.name(tables.ITEMS, explore.haul(game, game.here, actions.FOR_LOOT))
        notes = widgets.say("door.inside", game.here >= geometry.FRACTURE).format(item).split("|")
        row = Row(", ".join(narration.finds(game, game.here)), "", actions.FORAGE)
        row.refuse(refusals.NOT_CLEARED)
        row.note = widgets.fit(WIDTH - 1, *notes)
        return row

    def _approach(self, way: int) -> Row:
        game = self.game
        bare = best = rules.forecast(game, actions.APPROACH, way)
        if bare.has_key:
            best = rules.extremes(game, actions.APPROACH, way)[1]
        loud = bool(bare.failure and bare.failure.amount(changes.THREAT))
        short = bare.tn - bare.total
        note = widgets.say("check.odds", loud).format(
            widgets.SUITS[bare.domain], bare.total, bare.tn
        )
        if best.passed_by:
            tool = tables.name(tables.ITEMS, best.passed_by)
            note, short = widgets.say("check.opens").format(tool), 1
        self._effort.append((short, loud))
        label = widgets.say("approach", world.approach(game, way)[0])
        return self.offer(label, note, actions.APPROACH, way, bare)

    def _teach(self) -> bool:
        game = self.game
        if self.rows[self.cursor].action == actions.REST:
            return self.hint(hints.REST)
        if not world.marked(game, game.here, tile_marks.CLEARED):
            return self.hint(hints.PLACE)
        if not world.foraged(game, game.here, game.actor):
            return self.hint(hints.FORAGE)
        return world.sheltered(game) and self.hint(hints.SHELTER)

    def _row(self, action: int, arg: int) -> Row:
        game = self.game
        forecast = rules.forecast(self.game, action, arg)
        name, detail, more = _NAMES.get(action, ""), "", 0
        if action == actions.FORAGE:
            name, detail, more = self._find(forecast)
        elif action == actions.CURE:
            detail = tables.name(tables.STATUSES, bits(arg)[0])
        elif action == actions.CROSS:
            name = "go_home" if arg < geometry.FRACTURE else "enter"
            more = self._food
        elif action == actions.OPEN_GATE:
            more = balance.WEEK - game.weekday
        elif action == actions.BUILD:
            done, more, _, _ = projects.terms(game, action, arg)
            detail = str(done)
        elif action == actions.REST:
            detail, more = str(game.actor.meal()), self._food
        label, note = widgets.say("act." + name).format(detail, more).split("|")
        return self.offer(label, note, action, arg, forecast)

    def _find(self, forecast: Forecast) -> tuple[str, str, int]:
        """Return the name of a forage's words, and what fills their blanks."""
        game, gains = self.game, forecast.success.amount
        if item := gains(changes.ITEM):
            food = gains(changes.FOOD)
            return "take_all" if food else "take_gear", tables.name(tables.ITEMS, item), food
        if scrap := gains(changes.SCRAP):
            return "take_scrap", str(scrap), game.scrap
        return "take_food", str(gains(changes.FOOD)), self._food
