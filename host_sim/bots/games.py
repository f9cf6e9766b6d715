"""Plays campaigns with a bot, and notes what the balance table asks of each."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from core.survival import rules
from core.survival.calendar import creation
from core.survival.state.campaign import CAMPAIGN_SIZE, Campaign
from core.survival.state.survivor import Event
from core.survival.terms import events, modes, phases, structures
from host_sim.bots.judgement import Move

BASE_BY = 14
FRACTURE_BY = 56
_MOST_MOVES_A_DAY = 2000


class Bot(Protocol):
    """Anything that can say what to do next."""

    def choose(self, game: Campaign) -> Move: ...


class Outcome(NamedTuple):
    """How a campaign went."""

    background: int  # the first survivor's
    lived: bool  # the first survivor, through the first Shift
    based: bool
    won: bool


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
    background = game.survivors[0].background
    first_died = lived = based = False
    for _, happened in moves(game, bot, last_day):
        for kind, seat, a, _ in happened:
            if kind == events.DIED and not seat:
                first_died = True
            elif kind == events.MORNING and game.week == 2 and not game.weekday:
                lived = not first_died
            elif kind == events.BUILT and a == structures.BASE:
                based = game.day <= BASE_BY
            elif kind == events.VICTORY:
                return Outcome(background, lived, based, True)
    return Outcome(background, lived, based, False)
