"""The sensible bot: state in, next move out. It keeps no memory and sees what a player sees."""

from core.survival import rules
from core.survival.moves import projects
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import actions, domains, geometry, named_rows, phases, sizes, structures
from host_sim.bots import encounters, expedition, fighting, kit, spending
from host_sim.bots.day import Day
from host_sim.bots.judgement import Move, Temper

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
    upgrades: tuple[int, ...] = (
        structures.GARDEN,
        structures.INFIRMARY,
        structures.WORKSHOP,
        structures.REPEATER,
        structures.LAB,
        structures.WALLS,
    )

    def choose(self, game: Campaign) -> Move:
        """Return the next move, in any phase that has one."""
        phase = game.phase
        if phase == phases.MAP:
            return self.spend_day(Day(game, self.temper, self.project(game)))
        if phase == phases.CHECK:
            return spending.answer(game, self.temper)
        if phase == phases.FIGHT:
            return fighting.answer(game, self.temper)
        if phase == phases.ENCOUNTER:
            return encounters.choose(game)
        if phase == phases.DROP:
            return actions.SHED, kit.least_wanted(game.actor)
        if phase == phases.CREATE:
            return actions.PICK_DOMAIN, domains.KNOWLEDGE
        if phase == phases.KNACK:
            return actions.PICK_KNACK, min(bits(game.actor.knacks_offered), key=_knack_rank)
        return rules.offers(game)[0]

    def project(self, game: Campaign) -> Move | None:
        """Return what to work on next."""
        if not game.has_base:
            return actions.BUILD, structures.BASE
        offers = projects.offers(game)
        builds = [(actions.BUILD, upgrade) for upgrade in self.upgrades]
        wanted = [move for move in builds if move in offers]
        if wanted and not world.built(game, structures.REPEATER):
            return wanted[0]
        return next(iter(self.studies(game, offers) + wanted), None)

    def studies(self, game: Campaign, offers: list[Move]) -> list[Move]:
        """Return the crafting and research that the stash allows, work in hand first."""
        stashed = set(game.stash.items)
        found = []
        for action, augment in offers:
            if action == actions.CRAFT:
                if not all(survivor.augments >> augment & 1 for survivor in game.party):
                    found.append((0, action, augment))
            elif action == actions.RESEARCH and tables.AUGMENT_ITEM[augment] in stashed:
                bionic = projects.STATION[augment] == structures.LAB
                if named_rows.SCHEMATIC in stashed or not bionic:
                    found.append((1, action, augment))
        return [(action, augment) for _, action, augment in sorted(found)]

    def spend_day(self, day: Day) -> Move:
        """Return the next move on the map."""
        ventures = self.ventures(day)
        packing = ventures or day.game.gate == structures.GATE_OPEN
        if move := day.tidy(expedition.RATIONS if packing else 0):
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
            or day.work(0.6, self.temper.spare_meals * day.meals)
            or day.heal(4)
            or self.scavenge(day)
            or day.heal(sizes.PACK_SIZE)
            or day.work(0.05, 0)
            or day.turn_in()
        )

    def ventures(self, day: Day) -> bool:
        """Say whether today belongs to the Fracture."""
        return expedition.is_on(day)

    def scavenge(self, day: Day) -> Move | None:
        """Return a move in search of food."""
        return day.scavenge()


def _knack_rank(knack: int) -> int:
    key = tables.key(tables.KNACKS, knack)
    return _KNACKS.index(key) if key in _KNACKS else len(_KNACKS)
