"""The place underfoot, and all that can be done there."""

from __future__ import annotations

from typing import Final

from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import hints, widgets
from core.scenes.survival.parts.move_list import BACK, Panel, Row
from core.survival import rules
from core.survival.mechanics import difficulty, inventory
from core.survival.state import tables, world
from core.survival.state.survivor import bits
from core.survival.terms import actions, balance, effects, geometry, tile_marks

_NO_CHOICE: Final = 2  # the wording of FORAGE where food or gear is not the question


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
        moves = rules.offers(game)
        if here >= geometry.FRACTURE:
            moves.remove((actions.SCAN, 0))
            moves.insert(0, (actions.SCAN, 0))
        if not world.marked(game, here, tile_marks.CLEARED):
            moves = [move for move in moves if move != (actions.FORAGE, actions.FOR_LOOT)]
        rows = [self._row(action, arg) for action, arg in moves]
        rest = rows.pop()
        if world.at_base(game):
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
        # With too few AP to reach and clear another place, the cursor comes to lie on Rest.
        tired = survivor.ap < balance.EXPLORE_AP + balance.APPROACH_AP
        row = rows[self.cursor]
        if tired and isinstance(row.action, str) and (row.action, 0) != self.session.chosen:
            self.cursor = rows.index(rest)
        if not self._teach() and self.session.arriving:
            self.unveil()
        self.session.arriving = False

    def back(self) -> None:
        self.session.visiting = -1
        self.stage.close()

    def choose(self, row: Row) -> None:
        if row.action == actions.JACK_IN and not row.refusal:
            self.stage.switch("core.scenes.survival.day.jack_in", self.session)
        else:
            super().choose(row)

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
            trigger, tn, loud = world.approach(game, arg)
            domain = difficulty.domain_of(1 << trigger)
            odds = f"{game.actor.domains[domain]} vs TN {tn + sum(difficulty.surcharges(game))}"
            note = f"{widgets.SUITS[domain]}{tables.name(tables.DOMAINS, domain)} {odds}"
            if loud and not game.actor.effects[effects.SILENT]:
                note = widgets.fit(
                    WIDTH - 1, note + ", Loud", f"{widgets.SUITS[domain]}{odds}, Loud"
                )
            return self.offer(widgets.say("approach", trigger), note, action, arg)
        variant, detail, more = 0, "", 0
        if action == actions.FORAGE:
            choice = game.here < geometry.FRACTURE and world.marked(
                game, game.here, tile_marks.CLEARED
            )
            variant = arg if choice else _NO_CHOICE
            more = inventory.food(game, game.actor)
        elif action == actions.CURE:
            detail = tables.name(tables.STATUSES, bits(arg)[0])
        elif action == actions.CROSS:
            variant, more = arg < geometry.FRACTURE, inventory.provisions(game.actor.pack)
        elif action == actions.OPEN_GATE:
            more = balance.WEEK - game.weekday
        elif action == actions.BUILD:
            from core.survival.moves import projects

            done, more, _, _ = projects.terms(game, action, arg)
            detail = str(done)
        elif action == actions.REST:
            detail, more = str(game.actor.meal()), inventory.food(game, game.actor)
        label, note = widgets.action_words(action, variant)
        return self.offer(label.format(detail, more), note.format(detail, more), action, arg)


SCENE = Place
