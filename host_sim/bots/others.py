"""The bots that the sensible one is measured against, and one that plays the whole game."""

from random import Random

from core.survival import rules
from core.survival.mechanics.checks import Check
from core.survival.moves import furnishing, move_items, party, projects
from core.survival.state import adjacency, tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import actions, phases
from host_sim.bots import encounters, fighting
from host_sim.bots.day import Day
from host_sim.bots.judgement import Move, Temper
from host_sim.bots.sensible import Sensible


def legal_moves(game: Campaign) -> list[Move]:
    """Return every move that is not refused. A check is resolved with nothing ticked."""
    moves = rules.offers(game)
    if game.phase == phases.MAP:
        moves += [(actions.GO, tile) for tile in adjacency.neighbours(game.here)]
        moves += move_items.offers(game)
        moves += furnishing.offers(game) + projects.offers(game) if world.at_base(game) else []
    if game.phase == phases.CHECK:
        moves.append((actions.WORK_ON, 0))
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
        return action, spend_at_random(Check(game), self._random)


def spend_at_random(check: Check, random: Random) -> int:
    """Return any spend that the survivor can afford."""
    held = [slot for slot, card in enumerate(check.survivor.hand) if card]
    count = random.randint(0, min(len(held), check.card_limit))
    check.grit = random.randint(0, check.survivor.grit)
    check.cards = sum(1 << slot for slot in random.sample(held, count))
    check.tools = sum(random.getrandbits(1) << tool[0] for tool in check.tool_choices)
    return check.spend()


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

    def meet(self, game: Campaign) -> Move:
        moves = encounters.open_moves(game)
        return max(moves, key=lambda move: (_is_sure(game, move), encounters.worth(game, move[1])))


def _is_sure(game: Campaign, move: Move) -> bool:
    return not rules.extremes(game, *move)[1].failure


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


class _Heedless(Temper):
    minds_hunter = False


class Homebody(Sensible):
    """Once there is a Base, leaves it for nothing but the Fracture."""

    temper = _Heedless()

    def scavenge(self, day: Day) -> Move | None:
        return None if day.game.has_base else day.scavenge()

    def fetch_part(self, day: Day) -> Move | None:
        return None


class Scholar(Sensible):
    """Opens no Fracture before it has made itself an augment, so its games show every system."""

    def rooms(self, game: Campaign) -> list[int]:
        return _first(super().rooms(game), "lab")

    def ventures(self, day: Day) -> bool:
        made = any(survivor.augments & day.game.researched for survivor in day.game.party)
        return made and super().ventures(day)


class OnlyAttacks(Sensible):
    """Answers no intent."""

    def fight(self, game: Campaign) -> Move:
        return fighting.only_attacks(game, self.temper)


class Concedes(Sensible):
    """Leaves every fight but the Guardian's."""

    def fight(self, game: Campaign) -> Move:
        return fighting.concedes(game, self.temper)


class _Hungry(Temper):
    forages = (actions.FOR_SUPPLIES,)


class OnlyFood(Sensible):
    """Forages for nothing else."""

    temper = _Hungry()


class FirstOption(Sensible):
    """Takes the first option of every encounter."""

    def meet(self, game: Campaign) -> Move:
        return encounters.first(game)


class Script(Sensible):
    """Builds the same rooms in the same order, and in every fight answers, then hits."""

    def rooms(self, game: Campaign) -> list[int]:
        return _first(super().rooms(game), "garden", "walls", "infirmary")

    def fight(self, game: Campaign) -> Move:
        return fighting.answers_then_hits(game, self.temper)


def _first(rooms: list[int], *keys: str) -> list[int]:
    by_key = {tables.key(tables.UPGRADES, row): row for row in rooms}
    return list(dict.fromkeys([*(by_key[key] for key in keys if key in by_key), *rooms]))


class HunterBlind(Sensible):
    """Makes no plan for the hunter, and fights it only if they meet."""

    temper = _Heedless()


class _Trusting(Temper):
    picks_cards = False


class HandBlind(Sensible):
    """Always takes the payment that is offered."""

    temper = _Trusting()


class RandomKnack(Sensible):
    """Picks any Knack."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def knack(self, game: Campaign) -> int:
        offered = bits(game.actor.knacks_offered)
        return Random(f"{self._seed} {offered}").choice(offered)


class Specialist(Sensible):
    """Favours one family of Knacks, rooms and augments."""

    def __init__(self, family: str) -> None:
        self.family = family
