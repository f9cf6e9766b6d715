"""The place underfoot, and all that can be done there."""

from __future__ import annotations

from typing import Final

from core.gfx.canvas import WIDTH
from core.scenes.survival import hints, looks
from core.scenes.survival.panel import BACK, Panel, Row
from core.survival import (
    actions,
    balance,
    effects,
    goods,
    hazards,
    marks,
    numbers,
    rules,
    tables,
    world,
)
from core.survival.survivor import bits

_NO_CHOICE: Final = 2  # the wording of FORAGE where food or gear is not the question


class Place(Panel):
    gives_way = True

    def refresh(self) -> None:
        game = self.game
        here, survivor = game.here, game.actor
        if self.session.visiting != here:
            self.stage.close()
            return
        name, picture = looks.place(game, here)
        place = world.place(game, here)
        self.title = name + " " + looks.face(world.card(game, here)) if place else name
        self.corner = f"{self.session.turn()} {survivor.ap} AP".strip()
        self.picture = looks.picture(picture)
        moves = rules.offers(game)
        if here >= numbers.FRACTURE:
            moves.remove((actions.SCAN, 0))
            moves.insert(0, (actions.SCAN, 0))
        if not world.marked(game, here, marks.CLEARED):
            moves = [move for move in moves if move != (actions.FORAGE, actions.FOR_LOOT)]
        rows = [self._row(action, arg) for action, arg in moves]
        rest = rows.pop()
        if world.at_base(game):
            rows += [self._door("base", "survival.base"), self._door("stash", "survival.stash")]
        if lying := len(goods.lying(game, here)):
            rows.append(self._door("ground", "survival.pack", str(lying)))
        onward = self._door("onward", BACK)
        rows += [onward, rest, self._door("pack", "survival.pack")]
        rows += [self._door("look", "survival.look")] + self.session.extra_rows()
        about = tables.about(tables.PLACES, place)
        self.show(rows, looks.say("home.base") if world.at_base(game) else about)
        if len(self.prose) == 1 and place:
            self.prose.append(looks.tag_line(world.tags(game, here)))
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
            self.stage.switch("survival.jack", self.session)
        else:
            super().choose(row)

    def _teach(self) -> bool:
        game = self.game
        if self.rows[self.cursor].action == actions.REST:
            return self.hint(hints.REST)
        if not world.marked(game, game.here, marks.CLEARED):
            return self.hint(hints.PLACE)
        if not world.foraged(game, game.here, game.actor):
            return self.hint(hints.FORAGE)
        return world.sheltered(game) and self.hint(hints.SHELTER)

    def _door(self, name: str, scene: str, value: str = "") -> Row:
        label, note = looks.say("door." + name).split("|")
        return Row(label, note, scene, 0, value)

    def _row(self, action: int, arg: int) -> Row:
        game = self.game
        if action == actions.APPROACH:
            trigger, tn, loud = world.approach(game, arg)
            domain = hazards.domain_of(1 << trigger)
            odds = f"{game.actor.domains[domain]} vs TN {tn + sum(hazards.surcharges(game))}"
            note = f"{looks.SUITS[domain]}{tables.name(tables.DOMAINS, domain)} {odds}"
            if loud and not game.actor.effects[effects.SILENT]:
                note = looks.fit(WIDTH - 1, note + ", Loud", f"{looks.SUITS[domain]}{odds}, Loud")
            return self.offer(looks.say("approach", trigger), note, action, arg)
        variant, detail, more = 0, "", 0
        if action == actions.FORAGE:
            choice = game.here < numbers.FRACTURE and world.marked(game, game.here, marks.CLEARED)
            variant = arg if choice else _NO_CHOICE
            more = goods.food(game, game.actor)
        elif action == actions.CURE:
            detail = tables.name(tables.STATUSES, bits(arg)[0])
        elif action == actions.CROSS:
            variant, more = arg < numbers.FRACTURE, goods.provisions(game.actor.pack)
        elif action == actions.OPEN_GATE:
            more = balance.WEEK - game.weekday
        elif action == actions.BUILD:
            from core.survival import projects

            done, more, _, _ = projects.terms(game, action, arg)
            detail = str(done)
        elif action == actions.REST:
            detail, more = str(game.actor.meal()), goods.food(game, game.actor)
        label, note = looks.action_words(action, variant)
        return self.offer(label.format(detail, more), note.format(detail, more), action, arg)


SCENE = Place
