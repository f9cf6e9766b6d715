"""Plays campaigns with a bot, and notes what the balance table asks of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from core.survival import rules
from core.survival.calendar import creation
from core.survival.state import world
from core.survival.state.campaign import CAMPAIGN_SIZE, Campaign
from core.survival.state.survivor import Event
from core.survival.terms import actions, events, geometry, modes, phases, structures, tallies
from host_sim.bots.judgement import Move

BASE_BY = 14
FRACTURE_BY = 56
_FIGHT_ACTIONS = (actions.ATTACK, actions.FOIL, actions.REPOSITION, actions.USE)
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
    last_fight: list[int] = field(default_factory=list)  # its actions
    explored: list[tuple[int, bool]] = field(default_factory=list)  # day, whether anything was new

    def won_by(self, day: int) -> bool:
        """Say whether the Guardian was dead by the end of a day."""
        return 0 < self.won_on <= day


def new_game(seed: int, mode: int = modes.STANDARD, seats: int = 1) -> Campaign:
    """Return the campaign that a seed deals."""
    game = Campaign(bytearray(CAMPAIGN_SIZE))
    creation.begin(game, b"campaign %d" % seed, mode, seats)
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
    first_died = False
    for (action, arg), happened in moves(game, bot, last_day):
        if action == actions.FORAGE and game.here < geometry.FRACTURE:
            noted.forages += 1
            noted.food_forages += arg == actions.FOR_SUPPLIES
        elif action in _FIGHT_ACTIONS:
            noted.last_fight.append(action)
        in_sight = _in_sight(game)
        for kind, seat, a, _ in happened:
            if kind == events.DIED and not seat:
                first_died = True
            elif kind == events.MORNING and game.week == 2 and not game.weekday:
                noted.lived = not first_died
            elif kind == events.BUILT and a == structures.BASE:
                noted.based = game.day <= BASE_BY
            elif kind == events.THREAT:
                noted.fights += 1
                noted.last_fight = []
            elif kind == events.CONCEDED:
                noted.conceded += 1
            elif kind == events.ENTERED and game.tally(tallies.EXPLORED) > len(noted.explored):
                noted.explored.append((game.day, not in_sight <= seen))
            elif kind == events.VICTORY:
                noted.won_on = game.day
                noted.augmented = any(survivor.augments for survivor in game.party)
                return noted
        seen |= in_sight
    return noted


def _in_sight(game: Campaign) -> set[tuple[str, int]]:
    """Return the place, the enemy and the encounter that are on show."""
    enemy = game.enemy if game.foes else 0
    shown = ("place", world.place(game, game.here)), ("enemy", enemy), ("met", game.encounter)
    return {thing for thing in shown if thing[1]}
