"""Deals the map and the Fracture from the World Deck."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import rng
from core.survival.mechanics import quarry
from core.survival.state import adjacency, cards, columns, world
from core.survival.state.fields import wipe
from core.survival.terms import amenities, balance, sizes, structures, tags, tallies, tile_marks
from core.survival.terms.geometry import CENTRE, FRACTURE, TILES

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_EVERY_MARK: Final = 255


def deal_map(game: Campaign) -> None:
    """Deal a new world around the Base, or around a bare centre, and wake everyone there."""
    kept = [game.tile_cards[game.base]] if game.has_base else []
    deck = _shuffled_without(game, kept)
    # The deck is shuffled, so the first card that suits is a fair pick among those that do.
    shelter = _take(deck, tags.SHELTER, cards.JACK)
    clinic = _take(deck, tags.MEDICAL, cards.ACE + 1)
    ring = [tile for tile in range(FRACTURE) if adjacency.zone(tile) == 1]
    laid = {ring[cards.pick(game, len(ring))]: shelter, CENTRE: kept[0] if kept else deck.pop()}
    prize = quarry.far_tile(game, balance.PRIZE_STEPS)
    laid[prize] = quarry.prize_card(game, deck)
    if not game.tally(tallies.SHIFTS):  # nobody's first steps should walk into a face card
        for tile in ring:
            laid[tile] = laid.get(tile) or _take(deck, 0, cards.JACK)
    free = [tile for tile in range(FRACTURE) if tile not in laid]
    laid[free[cards.pick(game, len(free))]] = clinic
    ground = game.ground
    for view in (game.tile_cards, game.tile_marks, game.tile_enemies, game.enemy_marks):
        wipe(view)
    for view in (ground.items, ground.uses, ground.tiles):
        wipe(view)
    for tile in range(FRACTURE):
        game.tile_cards[tile] = laid.get(tile) or deck.pop()
    game.tile_marks[CENTRE] = _EVERY_MARK
    game.here = game.came_from = game.base = CENTRE
    game.progress[structures.BASE] = game.anchor = 0
    game.gate = structures.GATE_SHUT
    quarry.lay(game, prize)
    if world.has(game, amenities.LOOKOUT):
        clear_sky(game)


def deal_fracture(game: Campaign) -> None:
    """Deal the Fracture face-down from the cards that are not on the map. One is the Anchor."""
    deck = _shuffled_without(game, list(game.tile_cards[:FRACTURE]))
    game.tile_cards[FRACTURE:] = bytes(deck[: TILES - FRACTURE])
    beyond_gateway = FRACTURE + 1  # or stepping through could start the last fight unwarned
    game.anchor = beyond_gateway + cards.pick(game, TILES - beyond_gateway)


def clear_sky(game: Campaign) -> None:
    """Turn up the ring around the centre."""
    for tile in range(FRACTURE):
        if adjacency.zone(tile) == 1:
            game.tile_marks[tile] |= tile_marks.REVEALED


def _shuffled_without(game: Campaign, out: list[int]) -> list[int]:
    whole = range(cards.FIRST, cards.FIRST + cards.DECK_SIZE)
    deck = bytearray([card for card in whole if card not in out])
    rng.shuffle(game.section, sizes.GENERATOR_AT, deck)
    return list(deck)


def _take(deck: list[int], tag: int, below: int) -> int:
    """Remove the first card under a value whose place has any tag given. The packer sees to one."""
    at = 0
    while cards.value(deck[at]) >= below or _place_tags(deck[at]) & tag != tag:
        at += 1
    return deck.pop(at)


def _place_tags(card: int) -> int:
    return columns.PLACE_TAGS[columns.PLACE_OF_CARD[card]]
