"""Lists the moves of each phase. A system is listed only once it has been earned."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import foraging, wounds
from core.survival.moves import combat, encounters, pursuit
from core.survival.state import world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    amenities,
    domains,
    effects,
    geometry,
    phases,
    structures,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.terms.actions import Move

_FINDS: Final = (actions.FOR_SUPPLIES, actions.FOR_SCRAP, actions.FOR_LOOT)


def offers(game: Campaign) -> list[Move]:
    """Return the moves to list in this phase, refused ones included."""
    phase = game.phase
    if phase == phases.MAP:
        moves = _work_here(game) + _care(game) + _rift(game) + pursuit.offers(game)
        return moves + [(actions.REST, 0)]
    if phase == phases.FIGHT:
        return combat.offers(game)
    if phase == phases.ENCOUNTER:
        return encounters.offers(game)
    if phase == phases.CHECK:
        return [(actions.RESOLVE, 0), (actions.CANCEL, 0)]
    if phase in (phases.ARMOR, phases.DROP):
        return wounds.offers(game)
    if phase == phases.CREATE:
        return [(actions.PICK_DOMAIN, domain) for domain in range(domains.DOMAINS)]
    if phase == phases.KNACK:
        return [(actions.PICK_KNACK, knack) for knack in bits(game.actor.knacks_offered)]
    if phase == phases.DIVE:
        return [(actions.JACK_OUT, result) for result in range(actions.DIVE_LEFT + 1)]
    return [(actions.CONTINUE, 0)] if phase >= phases.DEATH else []


def _work_here(game: Campaign) -> list[Move]:
    here = game.here
    moves = []
    if not world.marked(game, here, tile_marks.CLEARED):
        moves += [(actions.APPROACH, 0), (actions.APPROACH, 1)]
    if not world.foraged(game, here, game.actor):
        finds = _FINDS if here < geometry.FRACTURE else _FINDS[:1]
        kinds = [kind for kind in finds if foraging.haul(game, here, kind)]
        if actions.FOR_SUPPLIES in kinds and game.actor.effects[effects.GLEANING]:
            kinds = [kind for kind in kinds if kind != actions.FOR_SCRAP]  # it comes with the Food
        moves += [(actions.FORAGE, kind) for kind in kinds]
    if world.tags(game, here) & tags.BOT and not world.marked(game, here, tile_marks.JACKED):
        moves.append((actions.JACK_IN, 1))
    if not game.has_base and world.sheltered(game):
        moves.append((actions.BUILD, structures.BASE))
    return moves


def _care(game: Campaign) -> list[Move]:
    survivor = game.actor
    moves = [(actions.HEAL, 0)] if survivor.wounds else []
    return moves + [(actions.CURE, 1 << bit) for bit in bits(survivor.status & ~tags.STARVING)]


def _rift(game: Campaign) -> list[Move]:
    moves = []
    if game.here >= geometry.FRACTURE or game.actor.effects[effects.SCAN_ANYWHERE]:
        moves.append((actions.SCAN, 0))
    if game.here == geometry.FRACTURE:
        moves.append((actions.CROSS, game.base))
    elif world.using(game, amenities.GATEWAY):
        is_open = game.gate == structures.GATE_OPEN
        moves.append((actions.CROSS, geometry.FRACTURE) if is_open else (actions.OPEN_GATE, 0))
    return moves
