"""The bots that the sensible one is measured against, and one that plays the whole game."""

from random import Random

from core.survival import rules
from core.survival.mechanics.checks import Check
from core.survival.moves import move_items, party, projects, use_item
from core.survival.state import world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import actions, named_rows, phases, structures
from host_sim.bots.day import Day
from host_sim.bots.judgement import Move, Temper
from host_sim.bots.sensible import Sensible


def legal_moves(game: Campaign) -> list[Move]:
    """Return every move that is not refused. A check is resolved with nothing ticked."""
    moves = rules.offers(game)
    if game.phase == phases.MAP:
        moves += [(actions.GO, tile) for tile in world.neighbours(game.here)]
        moves += move_items.offers(game)
        moves += projects.offers(game) if world.at_base(game) else []
    if game.phase in (phases.MAP, phases.FIGHT) and game.seats > 1:
        moves += party.offers(game)
    return [move for move in moves if not rules.refusal(game, *move)]


class Aimless:
    """Picks a kind of legal move at random, then one of that kind. It spends at random too."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, game: Campaign) -> Move:
        """Return the next move."""
        moves = [move for move in legal_moves(game) if move[0] != actions.JACK_IN]
        action = self._random.choice(sorted({move[0] for move in moves}))
        if action != actions.RESOLVE:
            return self._random.choice([move for move in moves if move[0] == action])
        check = Check(game)
        held = [slot for slot, card in enumerate(check.survivor.hand) if card]
        count = self._random.randint(0, min(len(held), check.card_limit))
        check.grit = self._random.randint(0, check.survivor.grit)
        check.cards = sum(1 << slot for slot in self._random.sample(held, count))
        check.tools = sum(self._random.getrandbits(1) << tool[0] for tool in check.tool_choices)
        return action, check.spend()


class Hermit(Sensible):
    """Finds a shelter, and from then on only rests."""

    def spend_day(self, day: Day) -> Move:
        if day.shelter is None:
            return day.scavenge() or (actions.REST, 0)
        return day.walk(day.shelter) or (actions.REST, 0)

    def project(self, game: Campaign) -> Move | None:
        return None


class _Rash(Temper):
    spends = False


class _Timid(Temper):
    draws = False


class _Wary(Temper):
    takes_sure_success = False
    points_to_explore = 5
    ap_to_explore = 6
    approach_risk = 3.5
    spare_meals = 1
    map_prize = settled_prize = 7


class Cautious(Sensible):
    """Rations every point, stops work when low on them, and runs from all but easy fights."""

    temper = _Wary()


class AlwaysDraws(Sensible):
    """Never spends on a check."""

    temper = _Rash()


class NeverDraws(Sensible):
    """Takes on only what it can make sure of."""

    temper = _Timid()


class Daredevil(Sensible):
    """Brings the whole party into every fight and never leaves one, so its weeks are eventful."""

    def choose(self, game: Campaign) -> Move:
        if game.phase != phases.FIGHT:
            return super().choose(game)
        for survivor in game.party:
            if not survivor.engaged:
                mine = survivor is game.actor
                return (actions.REPOSITION, 0) if mine else (actions.SWITCH, survivor.seat)
        return rules.offers(game)[0]


class Homebody(Sensible):
    """Once there is a Base, leaves it for nothing but the Fracture."""

    def scavenge(self, day: Day) -> Move | None:
        return None if day.game.has_base else day.scavenge()


class Scholar(Sensible):
    """Opens no Fracture without a bionic and a mutation, so its games show every system."""

    upgrades = (
        structures.GARDEN,
        structures.LAB,
        structures.CHEM_STATION,
        structures.INFIRMARY,
        structures.REPEATER,
        structures.WORKSHOP,
    )

    def studies(self, game: Campaign, offers: list[Move]) -> list[Move]:
        lacking = _stations_to_try(game)
        found = [
            move for move in super().studies(game, offers) if projects.STATION[move[1]] in lacking
        ]
        if structures.CHEM_STATION in lacking and use_item.mutations(game, game.party[0]):
            dosed = any(named_rows.MUTAGEN in survivor.pack.items for survivor in game.party)
            return found if dosed else [(actions.BREW, 0)]
        return found

    def ventures(self, day: Day) -> bool:
        return not _stations_to_try(day.game) and super().ventures(day)


def _stations_to_try(game: Campaign) -> set[int]:
    held = {projects.STATION[row] for survivor in game.party for row in bits(survivor.augments)}
    return {structures.LAB, structures.CHEM_STATION} - held
