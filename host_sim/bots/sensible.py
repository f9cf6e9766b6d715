"""The sensible bot: state in, next move out. It keeps no memory and sees what a player sees."""

from core.survival import rules
from core.survival.moves import furnishing, projects, use_item
from core.survival.state import columns, tables, upgrades
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    balance,
    domains,
    geometry,
    named_rows,
    phases,
    sizes,
    structures,
)
from host_sim.bots import builds, chase, encounters, expedition, fighting, kit, spending
from host_sim.bots.day import Day
from host_sim.bots.judgement import Move, Temper


class Sensible:
    """Feeds itself, founds a Base, gathers the Repeater's Parts and takes on the Fracture."""

    temper = Temper()
    family = ""  # of `builds`, if it favours one

    def choose(self, game: Campaign) -> Move:
        """Return the next move, in any phase that has one."""
        phase = game.phase
        if phase == phases.MAP:
            return self.spend_day(
                Day(game, self.temper, self.project(game), self.scrap_wanted(game))
            )
        if phase == phases.CHECK:
            return spending.answer(game, self.temper)
        if phase == phases.FIGHT:
            return self.fight(game)
        if phase == phases.ENCOUNTER:
            return self.meet(game)
        if phase == phases.DROP:
            return actions.SHED, kit.least_wanted(game.actor)
        if phase == phases.CREATE:
            return actions.PICK_DOMAIN, domains.KNOWLEDGE
        if phase == phases.KNACK:
            return actions.PICK_KNACK, self.knack(game)
        return rules.offers(game)[0]  # at a terminal, a won dive: each has a proven way through

    def fight(self, game: Campaign) -> Move:
        """Return the move for a fight."""
        return fighting.answer(game, self.temper)

    def meet(self, game: Campaign) -> Move:
        """Return the answer to an encounter."""
        return encounters.choose(game, self.family)

    def knack(self, game: Campaign) -> int:
        """Return the best of the Knacks on offer."""
        return max(
            bits(game.actor.knacks_offered),
            key=lambda row: (
                builds.knack(game, row) + builds.favour(self.family, tables.KNACKS, row)
            ),
        )

    def rooms(self, game: Campaign) -> list[int]:
        """Return the rooms that are not built, the most wanted first."""
        return sorted(
            (row for _, row in furnishing.offers(game) if row != upgrades.repeater()),
            key=lambda row: (
                -builds.room(game, row) - builds.favour(self.family, tables.UPGRADES, row)
            ),
        )

    def scrap_wanted(self, game: Campaign) -> int:
        """Return the Scrap that its next two rooms and a decoy still lack."""
        count = min(2, upgrades.space(game) - len(upgrades.rooms(game)))
        prices = [furnishing.scrap(game, row) for row in self.rooms(game)[: max(0, count)]]
        return sum(prices) + balance.DECOY_SCRAP - game.scrap

    def project(self, game: Campaign) -> Move | None:
        """Return what to work on next."""
        if not game.has_base:
            return actions.BUILD, structures.BASE
        moves = [(actions.FURNISH, row) for row in [upgrades.repeater(), *self.rooms(game)[:1]]]
        moves = [
            move
            for move in moves
            if move in furnishing.offers(game) and not furnishing.refusal(game, *move)
        ]
        is_full = all(survivor.is_remade() for survivor in game.party)
        studies = [] if is_full else self.studies(game, projects.offers(game))
        return next(iter(moves + studies), None)

    def studies(self, game: Campaign, offers: list[Move]) -> list[Move]:
        """Return the crafting and research that the stash allows, crafting first."""
        found = []
        for action, augment in offers:
            if action == actions.CRAFT:
                if not all(one.augments >> augment & 1 or one.is_remade() for one in game.party):
                    found.append((0, action, augment))
            elif action == actions.BREW:
                stores = [game.stash, *(survivor.pack for survivor in game.party)]
                dosed = any(named_rows.MUTAGEN in store.items for store in stores)
                if not dosed and use_item.mutations(game, game.party[0]):
                    found.append((1, action, augment))
            elif action == actions.RESEARCH and _has_parts(game, augment):
                found.append((2 + (not columns.AUGMENT_IS_BIONIC[augment]), action, augment))
        return [(action, augment) for _, action, augment in sorted(found)]

    def spend_day(self, day: Day) -> Move:
        """Return the next move on the map."""
        ventures = self.ventures(day)
        if move := day.tidy():
            return move
        if ventures:
            move = day.anyone(day.use_gear) or expedition.advance(day)
            if move or (day.here >= geometry.FRACTURE and day.carried >= day.meals):
                return move or day.heal(sizes.PACK_SIZE) or day.turn_in()
            return day.walk(day.game.base) or day.turn_in()
        if day.here >= geometry.FRACTURE:
            return day.walk(day.game.base) or day.turn_in()
        hunt = chase.Hunt(day) if self.temper.minds_hunter else None
        if hunt and hunt.lies_in_wait():
            return day.forage_here() or day.heal(sizes.PACK_SIZE) or (actions.REST, 0)
        day.due_home |= bool(hunt and hunt.defends_tonight())
        is_urgent = day.project == (actions.FURNISH, upgrades.repeater())
        move = (
            day.cure()
            or day.anyone(day.use_gear)
            or day.heal(3)
            or (hunt and hunt.move())
            or (is_urgent and day.work(0, 0))
            or self.fetch_part(day)
            or day.forage_here()
            or day.jack_in()
            or day.work(0.6, self.temper.spare_meals * day.meals)
            or day.heal(4)
            or self.scavenge(day)
            or day.heal(sizes.PACK_SIZE)
            or day.work(0.3, 0)
            or day.turn_in()
        )
        return (move[0] == actions.REST and hunt and hunt.step_aside()) or move

    def fetch_part(self, day: Day) -> Move | None:
        """Return a move toward the week's Part."""
        return chase.fetch_part(day, self.meet)

    def ventures(self, day: Day) -> bool:
        """Say whether today belongs to the Fracture."""
        return expedition.is_on(day)

    def scavenge(self, day: Day) -> Move | None:
        """Return a move in search of Food, Scrap or gear."""
        return day.scavenge()


def _has_parts(game: Campaign, augment: int) -> bool:
    stashed = game.stash.items
    plans = named_rows.SCHEMATIC in stashed or not columns.AUGMENT_IS_BIONIC[augment]
    return plans and columns.AUGMENT_ITEM[augment] in stashed
