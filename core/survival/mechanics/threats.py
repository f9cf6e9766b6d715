"""How a fight starts, and how one is left unwon. What happens in between is in `combat`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import hunting, wounds
from core.survival.state import adjacency, cards, columns, hunter, tables, world
from core.survival.terms import (
    balance,
    causes,
    domains,
    effects,
    elites,
    events,
    fight_balance,
    geometry,
    modes,
    noises,
    ranks,
    tags,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def lurk(game: Campaign, tile: int, own: bool = False) -> None:
    """Draw the enemy that waits on a tile. A face card's `own` Threat guards Loot."""
    card = cards.draw(game)
    noted = tile_marks.OPENS_ENGAGED if cards.suit(card) == domains.FINESSE else 0
    if own and cards.is_face(game.tile_cards[tile]):
        noted |= tile_marks.GUARDS_LOOT
    zone = adjacency.zone(tile)
    is_elite = (zone > 1 and cards.is_face(card)) or (own and world.holds_prize(game, tile))
    if is_elite or (zone and game.mode == modes.HARDCORE):
        noted |= cards.suit(cards.draw(game)) + 1
    inside = zone == adjacency.FRACTURE_ZONE
    deck = tables.column("enemies.fracture_cards") if inside else columns.ENEMY_OF_CARD
    game.tile_enemies[tile] = deck[card]
    game.enemy_marks[tile] = noted


def provoke(game: Campaign) -> None:
    """Bring a Threat down on the party, by noise. The hunter hears it too."""
    if not game.decoyed and game.here < geometry.FRACTURE:
        game.lure = game.here + 1
    lurk(game, game.here)
    engage(game)
    game.noise = noises.ANSWERED


def engage(game: Campaign) -> None:
    """Start the fight with the enemy that waits here, at its full strength."""
    here = game.here
    game.enemy = world.enemy(game, here)
    game.buff = world.buff(game, here)
    game.foes = columns.ENEMY_PACK[game.enemy]
    game.tempo = game.noise = game.bar = 0
    game.opening = any(one.effects[effects.AMBUSH] for one in game.party)
    # Of a pack, only the leader is a Juggernaut.
    next_foe(game, balance.JUGGERNAUT_RESOLVE if game.buff == elites.JUGGERNAUT else 0)
    if game.rank() == ranks.HUNTER and hunter.is_snared(game, here):
        game.resolve = max(1, game.resolve - snare_damage(game))
        game.opening = True
    rushes = columns.ENEMY_TAGS[game.enemy] & tags.AGGRESSIVE
    for survivor in game.party:
        survivor.engaged = bool(rushes or game.enemy_marks[here] & tile_marks.OPENS_ENGAGED)
        survivor.resting = False
    game.actor.tell(events.THREAT, game.enemy, game.buff)


def snare_damage(game: Campaign) -> int:
    """Return the Resolve that being caught costs a hunter."""
    return fight_balance.SNARE_DAMAGE + game.actor.effects[effects.SNARE_DAMAGE]


def next_foe(game: Campaign, extra: int = 0) -> None:
    """Bring the next of the enemies to the front."""
    game.resolve = game.full_resolve = resolve_of(game, game.enemy) + extra


def resolve_of(game: Campaign, enemy: int) -> int:
    """Return an enemy's Resolve. But for the Guardian, each extra survivor adds half."""
    resolve = columns.ENEMY_RESOLVE[enemy]
    if columns.ENEMY_RANK[enemy] == ranks.GUARDIAN:
        return resolve
    return max(1, resolve + game.actor.effects[effects.ENEMY_RESOLVE]) * (len(game.party) + 1) // 2


def collapse(game: Campaign) -> bool:
    """End the fight if anyone has no AP left, and say whether it ended."""
    spent = [survivor for survivor in game.party if not survivor.ap]
    for survivor in spent:
        survivor.collapsed = survivor.resting = True
        survivor.tell(events.COLLAPSED)
        wounds.deal(survivor, 1, causes.CAUSE_COLLAPSE)
    if spent:
        retreat(game)
    return bool(spent)


def retreat(game: Campaign) -> None:
    """Step back a tile, leaving the enemy where it is. With every way barred, run for home."""
    here = game.here
    game.foes = 0
    if world.at_base(game):  # where only a hunter comes
        hunting.sack(game)
        return
    game.here = game.base if game.has_base else geometry.CENTRE
    for tile in [game.came_from] + adjacency.neighbours(here):
        if (
            tile != here
            and world.marked(game, tile, tile_marks.MET)
            and not world.enemy(game, tile)
        ):
            game.here = tile
            break
    game.came_from = here
    game.tile_enemies[game.here] = 0  # a hunter that stood at the centre loses the scent
