"""Plays campaigns with a bot, and notes what the balance table asks of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from core.save.store import Save
from core.survival import rules
from core.survival.calendar import creation
from core.survival.state import legacy, tables, world
from core.survival.state.campaign import CAMPAIGN_SIZE, Campaign
from core.survival.state.survivor import Event, bits
from core.survival.terms import (
    actions,
    balance,
    events,
    geometry,
    modes,
    phases,
    structures,
    tallies,
)
from host_sim.bots.judgement import Move

BASE_BY = 14
FRACTURE_BY = 56
_FIGHT_ACTIONS = (actions.ATTACK, actions.FOIL, actions.REPOSITION, actions.WAIT, actions.USE)
# Moves that make a day more than walking, foraging and work on a project.
_EVENTFUL = (
    *_FIGHT_ACTIONS,
    actions.CONCEDE,
    actions.APPROACH,
    actions.CHOOSE,
    actions.JACK_IN,
    actions.DECOY,
    actions.SCAN,
)
_MOST_MOVES_A_DAY = 2000


class Bot(Protocol):
    """Anything that can say what to do next."""

    def choose(self, game: Campaign) -> Move: ...


@dataclass
class Outcome:
    """How a campaign went, up to its first win."""

    background: int  # the first survivor's
    lived: bool = False  # the first survivor, through the first Shift
    based: bool = False
    won_on: int = 0  # the day
    augmented: bool = False
    forages: int = 0
    food_forages: int = 0
    fights: int = 0
    conceded: int = 0
    days: int = 0
    errand_days: int = 0
    offered: set[int] = field(default_factory=set)  # Knacks
    knacks: set[int] = field(default_factory=set)  # those picked
    rooms: set[int] = field(default_factory=set)
    met: list[tuple[int, int]] = field(default_factory=list)  # day, encounter
    repeats: tuple[int, int] = (0, 0)  # in a second campaign, and out of how many
    last_fight: list[int] = field(default_factory=list)  # its actions
    explored: list[tuple[int, bool]] = field(default_factory=list)  # day, whether anything was new

    def won_by(self, day: int) -> bool:
        """Say whether the Guardian was dead by the end of a day."""
        return 0 < self.won_on <= day


def new_game(
    seed: int,
    mode: int = modes.STANDARD,
    seats: int = 1,
    start: int = 0,
    past: bytearray | None = None,
) -> Campaign:
    """Return the campaign that a seed deals. With no past, odd seeds follow one: the next story."""
    game = Campaign(bytearray(CAMPAIGN_SIZE))
    if past is None:
        past = Save().scores
        if seed % 2:
            creation.begin(game, b"", past=past)
    creation.begin(game, b"campaign %d" % seed, mode, seats, start, past)
    return game


def moves(game: Campaign, bot: Bot, last_day: int) -> Iterator[tuple[Move, list[Event]]]:
    """Play to the end of a day or of the campaign, yielding each move and its events once made."""
    day = made = 0
    while game.phase != phases.OVER and game.day <= last_day:
        day, made = game.day, made + 1 if game.day == day else 0
        move = bot.choose(game)
        if made > _MOST_MOVES_A_DAY:
            raise RuntimeError(f"{type(bot).__name__} is going round in circles: {move}")
        yield move, rules.play(game, *move)


def outcome(game: Campaign, bot: Bot, last_day: int) -> Outcome:
    """Play a new campaign until it is won or lost, or its last day ends."""
    noted = Outcome(game.survivors[0].background)
    seen: set[tuple[str, int]] = set()
    first_died = is_eventful = False
    for (action, arg), happened in moves(game, bot, last_day):
        is_eventful |= action in _EVENTFUL
        for survivor in game.party:
            noted.offered.update(bits(survivor.knacks_offered))
        if action == actions.PICK_KNACK:
            noted.knacks.add(arg)
        elif action == actions.FURNISH:
            noted.rooms.add(arg)
        elif action == actions.FORAGE and game.here < geometry.FRACTURE:
            noted.forages += 1
            noted.food_forages += arg == actions.FOR_SUPPLIES
        elif action in _FIGHT_ACTIONS:
            noted.last_fight.append(action)
        in_sight = _in_sight(game)
        for kind, seat, a, _ in happened:
            if kind == events.DIED and not seat:
                first_died = True
            elif kind == events.MORNING:
                noted.days += 1
                noted.errand_days += not is_eventful
                is_eventful = False
                noted.lived |= game.week == 2 and not (game.weekday or first_died)
            elif kind == events.CHOSE:
                noted.met.append((game.day, a))
            elif kind == events.BUILT and a == structures.BASE:
                noted.based = game.day <= BASE_BY
            elif kind == events.THREAT:
                noted.fights += 1
                noted.last_fight = []
            elif kind == events.CONCEDED:
                noted.conceded += 1
            elif kind == events.ENTERED and game.tally(tallies.EXPLORED) > len(noted.explored):
                noted.explored.append((game.day, not in_sight <= seen))
        if game.victory_due:
            noted.won_on = game.day
            noted.augmented = any(survivor.augments for survivor in game.party)
            break
        seen |= in_sight
    return noted


def twice(seed: int, bot: Bot, last_day: int) -> Outcome:
    """Play a campaign, and count what the next one's first two weeks repeat, chains aside."""
    game = new_game(seed)
    first, past = outcome(game, bot, last_day), Save().scores
    for _, row in first.met:
        legacy.meet(past, game, row)
    second = outcome(new_game(-1 - seed, past=past), bot, 2 * balance.WEEK)
    drawn = {row for _, row in second.met if tables.column("encounters.weight")[row]}
    first.repeats = sum(legacy.has_met(past, row) for row in drawn), len(drawn)
    return first


def _in_sight(game: Campaign) -> set[tuple[str, int]]:
    """Return the place, the enemy and the encounter that are on show."""
    enemy = game.enemy if game.foes else 0
    shown = ("place", world.place(game, game.here)), ("enemy", enemy), ("met", game.encounter)
    return {thing for thing in shown if thing[1]}
