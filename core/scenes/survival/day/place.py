"""The place underfoot, and all that can be done there."""

from __future__ import annotations

from typing import Final

from core import modules
from core.gfx import font, icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import hints, narration, widgets
from core.scenes.survival.parts.move_list import BACK, Panel, Row
from core.survival import goal, rules
from core.survival.mechanics import inventory
from core.survival.moves import explore, projects
from core.survival.state import tables, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    effects,
    geometry,
    refusals,
    structures,
    tile_marks,
)

_RICH_SOIL: Final = 3  # the wording of FORAGE where there is nothing to choose
_LABEL_ROOM: Final = 66  # between the picture and the AP
_WELL_FED: Final = 3  # meals, with which the cursor passes over Food


class Place(Panel):
    gives_way = True

    def refresh(self) -> None:
        game = self.game
        here, survivor = game.here, game.actor
        if self.session.visiting != here:
            self.stage.close()
            return
        name, picture = widgets.place(game, here)
        place = world.place(game, here)
        self.title = name + " " + widgets.face(world.card(game, here)) if place else name
        self.corner = f"{self.session.turn()} {survivor.ap} AP".strip()
        self.picture = widgets.picture(picture)
        # What each approach lacks, and whether it is Loud.
        self._effort: list[tuple[int, bool]] = []
        moves = rules.offers(game)
        if here >= geometry.FRACTURE:
            moves.remove((actions.SCAN, 0))
            moves.insert(0, (actions.SCAN, 0))
        cleared = world.marked(game, here, tile_marks.CLEARED)
        self.rows = []  # a small heap has no room for two lists
        rows = [self._row(*move) for move in moves if cleared or move[0] != actions.FORAGE]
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
                self._door("base", "core.scenes.survival.day.projects"),
                self._door("stash", "core.scenes.survival.day.stash"),
            ]
        if lying := len(inventory.lying(game, here)):
            rows.append(self._door("ground", "core.scenes.survival.pause.pack", str(lying)))
        onward = self._door("onward", BACK)
        rows += [onward, rest, self._door("pack", "core.scenes.survival.pause.pack")]
        rows += [
            self._door("look", "core.scenes.survival.pause.inspect")
        ] + self.session.extra_rows()
        about = tables.about(tables.PLACES, place)
        self.show(rows, widgets.say("home.base") if world.at_base(game) else about)
        if len(self.prose) == 1 and place:
            self.prose.append(widgets.tag_line(world.tags(game, here)))
        row = rows[self.cursor]
        if self._tired() and isinstance(row.action, str) and (row.action, 0) != self.session.chosen:
            can_move = survivor.ap >= balance.MOVE_AP
            self.cursor = rows.index(onward if can_move and goal.must_shelter(game) else rest)
        elif (row.action, row.arg) == (actions.FORAGE, actions.FOR_SUPPLIES) and (
            rows[self.cursor + 1].action == actions.FORAGE
            and inventory.food(game, survivor) >= _WELL_FED * survivor.meal()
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
            self.stage.switch("core.scenes.survival.day.jack_in", self.session)
        elif row.action == actions.FORAGE and not row.refusal:
            game = self.game
            self.session.play(row.action, row.arg)
            founding = world.sheltered(game) and not game.has_base
            if founding or self._tired() or game.seats > 1 or inventory.lying(game, game.here):
                self.carry_on()
            else:
                self.back()
        else:
            super().choose(row)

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
        for upgrade in range(1, structures.REPEATER + 1):
            if self.game.progress[upgrade]:
                done, needed, tn, _ = projects.terms(self.game, actions.BUILD, upgrade)
                name = tables.name(tables.UPGRADES, upgrade)
                label = widgets.fit(_LABEL_ROOM, f"{name} {done}/{needed}", name)
                note = widgets.say("base.checks", needed - done > 1).format(needed - done, tn)
                rows.append(self.offer(label, note, actions.BUILD, upgrade))
        return rows

    def _inside(self) -> Row:
        game = self.game
        item = tables.name(tables.ITEMS, explore.haul(game, game.here, actions.FOR_LOOT))
        finds = ", ".join(narration.finds(game, game.here))
        label, note = widgets.say("door.inside").format(finds, item).split("|")
        row = Row(label, widgets.fit(WIDTH - 1, note, f"Or {item}."), actions.FORAGE, 0, icons.LOCK)
        if game.here >= geometry.FRACTURE:
            row.note = note.replace("Or", "And", 1).split(".")[0] + "."
        row.refusal = refusals.NOT_CLEARED
        return row

    def _approach(self, way: int) -> Row:
        game = self.game
        trigger, _, loud = world.approach(game, way)
        loud = loud and not game.actor.effects[effects.SILENT]
        loaded = modules.mark()
        check = rules.preview(game, actions.APPROACH, way)
        modules.unload_since(loaded)  # only its numbers are kept, so its code may go
        short = check.tn - check.free
        note = widgets.say("check.odds").format(widgets.SUITS[check.domain], check.free, check.tn)
        if loud:
            note = widgets.fit(WIDTH - 1, note + ". Loud", note.replace("You h", "H") + ". Loud")
        for slot, _, passes in check.tool_choices:
            if passes:
                tool = tables.name(tables.ITEMS, game.actor.pack.items[slot])
                note, short = widgets.say("check.opens").format(tool), min(short, 1)
        self._effort.append((short, bool(loud)))
        return self.offer(widgets.say("approach", trigger), note, actions.APPROACH, way)

    def _teach(self) -> bool:
        game = self.game
        if self.rows[self.cursor].action == actions.REST:
            return self.hint(hints.REST)
        if not world.marked(game, game.here, tile_marks.CLEARED):
            return self.hint(hints.PLACE)
        if not world.foraged(game, game.here, game.actor):
            return self.hint(hints.FORAGE)
        return world.sheltered(game) and self.hint(hints.SHELTER)

    def _door(self, name: str, scene: str, value: str = "") -> Row:
        label, note = widgets.say("door." + name).split("|")
        return Row(label, note, scene, 0, value)

    def _row(self, action: int, arg: int) -> Row:
        game = self.game
        if action == actions.APPROACH:
            return self._approach(arg)
        variant, detail, more = 0, "", 0
        if action == actions.FORAGE:
            variant, found = arg, explore.haul(game, game.here, arg)
            more = game.scrap if arg == actions.FOR_SCRAP else inventory.food(game, game.actor)
            detail = str(found)
            if game.here >= geometry.FRACTURE:
                variant, more = _RICH_SOIL, found
            if variant in (actions.FOR_LOOT, _RICH_SOIL):
                detail = tables.name(tables.ITEMS, explore.haul(game, game.here, actions.FOR_LOOT))
        elif action == actions.CURE:
            detail = tables.name(tables.STATUSES, bits(arg)[0])
        elif action == actions.CROSS:
            variant, more = arg < geometry.FRACTURE, inventory.food(game, game.actor)
        elif action == actions.OPEN_GATE:
            more = balance.WEEK - game.weekday
        elif action == actions.BUILD:
            done, more, _, _ = projects.terms(game, action, arg)
            detail = str(done)
        elif action == actions.REST:
            detail, more = str(game.actor.meal()), inventory.food(game, game.actor)
        label, note = widgets.action_words(action, variant)
        return self.offer(label.format(detail, more), note.format(detail, more), action, arg)


SCENE = Place
