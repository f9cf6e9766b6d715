"""The sensible bot: state in, next move out. It keeps no memory and sees what a player sees."""

from core.survival import rules
from core.survival.moves import projects, use_item
from core.survival.state import tables, upgrades, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    amenities,
    domains,
    geometry,
    named_rows,
    phases,
    sizes,
    structures,
)
from host_sim.bots import encounters, expedition, fighting, kit, spending
from host_sim.bots.day import Day
from host_sim.bots.judgement import Move, Temper

_WANTED = (amenities.HARVEST, amenities.FREE_CURES, amenities.REPAIRS)
_STATIONS = (amenities.BIONICS, amenities.MUTATIONS)
_KNACKS = [
    "clear_head",
    "stubborn",
    "brawler",
    "reckless",
    "pack_mule",
    "early_riser",
    "gleaner",
    "stitcher",
]


class Sensible:
    """Feeds itself, founds a Base, builds toward the Repeater and takes on the Fracture."""

    temper = Temper()
    augments_wanted = 1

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
            return actions.PICK_KNACK, min(bits(game.actor.knacks_offered), key=_knack_rank)
        return rules.offers(game)[0]  # at a terminal, a won dive: each has a proven way through

    def fight(self, game: Campaign) -> Move:
        """Return the move for a fight."""
        return fighting.answer(game, self.temper)

    def meet(self, game: Campaign) -> Move:
        """Return the answer to an encounter."""
        return encounters.choose(game)

    def upgrades(self, game: Campaign) -> list[int]:
        """Return the upgrades that are still wanted, in order."""
        stations = []
        if self._wants_augment(game):
            ready = [row for row in map(upgrades.giving, _STATIONS) if _can_study(game, row)]
            stations = [] if any(world.built(game, row) for row in ready) else ready[:1]
        garden, *comforts = map(upgrades.giving, _WANTED)
        order = [garden, *stations, *comforts]
        wanted = [row for row in dict.fromkeys(order) if row and not world.built(game, row)]
        repeater = upgrades.giving(amenities.GATEWAY)
        if not world.built(game, repeater):
            wanted.insert(max(0, upgrades.plan(repeater)[3] - game.upgrades.bit_count()), repeater)
        return sorted(wanted, key=lambda row: not upgrades.work(game)[row])

    def scrap_wanted(self, game: Campaign) -> int:
        """Return the Scrap that its plans still lack."""
        prices = [projects.terms(game, actions.BUILD, row)[3] for row in self.upgrades(game)]
        return sum(prices) - game.scrap

    def project(self, game: Campaign) -> Move | None:
        """Return what to work on next."""
        if not game.has_base:
            return actions.BUILD, structures.BASE
        offers = projects.offers(game)
        builds = [(actions.BUILD, row) for row in self.upgrades(game)[:1]]
        builds = [move for move in builds if move in offers and not projects.refusal(game, *move)]
        studies = self.studies(game, offers) if self._wants_augment(game) else []
        return next(iter(builds + studies), None)

    def studies(self, game: Campaign, offers: list[Move]) -> list[Move]:
        """Return the crafting and research that the stash allows, crafting first."""
        found = []
        for action, augment in offers:
            if action == actions.CRAFT:
                if not all(survivor.augments >> augment & 1 for survivor in game.party):
                    found.append((0, action, augment))
            elif action == actions.BREW:
                stores = [game.stash, *(survivor.pack for survivor in game.party)]
                dosed = any(named_rows.MUTAGEN in store.items for store in stores)
                if not dosed and use_item.mutations(game, game.party[0]):
                    found.append((1, action, augment))
            elif action == actions.RESEARCH and _has_parts(game, augment):
                found.append((2 + (not tables.AUGMENT_IS_BIONIC[augment]), action, augment))
        return [(action, augment) for _, action, augment in sorted(found)]

    def _wants_augment(self, game: Campaign) -> bool:
        return sum(one.augments.bit_count() for one in game.party) < self.augments_wanted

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
        return (
            day.cure()
            or day.anyone(day.use_gear)
            or day.heal(3)
            or day.forage_here()
            or day.jack_in()
            or day.work(0.6, self.temper.spare_meals * day.meals)
            or day.heal(4)
            or self.scavenge(day)
            or day.heal(sizes.PACK_SIZE)
            or day.work(0.3, 0)
            or day.turn_in()
        )

    def ventures(self, day: Day) -> bool:
        """Say whether today belongs to the Fracture."""
        return expedition.is_on(day)

    def scavenge(self, day: Day) -> Move | None:
        """Return a move in search of Food, Scrap or gear."""
        return day.scavenge()


def _has_parts(game: Campaign, augment: int) -> bool:
    stashed = game.stash.items
    plans = named_rows.SCHEMATIC in stashed or not tables.AUGMENT_IS_BIONIC[augment]
    return plans and tables.AUGMENT_ITEM[augment] in stashed


def _can_study(game: Campaign, station: int) -> bool:
    rows = [row for row, made_at in enumerate(tables.AUGMENT_STATION) if made_at == station]
    ready = any(game.researched >> row & 1 or _has_parts(game, row) for row in rows)
    return ready and bool(game.leads >> station & 1)


def _knack_rank(knack: int) -> int:
    key = tables.key(tables.KNACKS, knack)
    return _KNACKS.index(key) if key in _KNACKS else len(_KNACKS)
