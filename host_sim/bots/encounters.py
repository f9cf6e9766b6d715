"""How a bot answers an encounter: by what the screen says each option costs, risks and brings."""

from core.survival import rules
from core.survival.mechanics import encounter_options
from core.survival.moves import encounters
from core.survival.state import tables
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Forecast
from core.survival.terms import actions, changes, geometry
from core.survival.terms import encounter_terms as terms
from host_sim.bots import builds, kit, pricing
from host_sim.bots.judgement import POINT, Move

_FAVOURED = 15.0


def choose(game: Campaign, family: str = "") -> Move:
    """Return the option that is worth most, to a bot that may favour a family of `builds`."""
    return max(
        open_moves(game), key=lambda move: worth(game, move[1]) + _favour(game, move, family)
    )


def _favour(game: Campaign, move: Move, family: str) -> float:
    gains = rules.forecast(game, *move).success.changes if family else []
    augments = [row for kind, row, _ in gains if kind == changes.AUGMENT]
    return _FAVOURED * any(builds.favour(family, tables.AUGMENTS, row) for row in augments)


def first(game: Campaign) -> Move:
    """Return the first option that can be taken. A trade still parts with the sparest gear."""
    moves = open_moves(game)
    same = [
        move for move in moves if move[1] % terms.OPTION_SLOTS == moves[0][1] % terms.OPTION_SLOTS
    ]
    return max(same, key=lambda move: worth(game, move[1]))


def open_moves(game: Campaign) -> list[Move]:
    """Return the choices that are not refused."""
    return [move for move in encounters.offers(game) if not encounters.refusal(game, *move)]


def worth(game: Campaign, arg: int) -> float:
    """Return what a choice is expected to come to."""
    bare, best = rules.extremes(game, actions.CHOOSE, arg)
    total = pricing.worth(game, bare.price) + pricing.mortal_worth(game, bare.success)
    if bare.price.amount(changes.GEAR):
        holder, slot = encounter_options.gear(game)[arg // terms.OPTION_SLOTS]
        total -= kit.worth(game.actor, slot) if holder is game.actor.pack else 1
    if not bare.failure:
        return total
    at_stake = stake(game, bare)
    plain = at_stake * (100 - bare.percent()) / 100
    if not bare.checks:
        return total - plain
    spent = POINT * (bare.tn - bare.total) * (1.5 if game.here >= geometry.FRACTURE else 1)
    return total - min(plain, at_stake * (100 - best.percent()) / 100 + spent)


def stake(game: Campaign, forecast: Forecast) -> float:
    """Return how much worse an option's failure is than its success."""
    success, failure = forecast.success, forecast.failure or forecast.success
    return pricing.mortal_worth(game, success) - pricing.mortal_worth(game, failure)
