"""The campaign around an encounter or a fight: its day, its place and its Base."""

from core.scenes.survival.parts import hints
from core.survival import next_phase, rules
from core.survival.calendar import creation
from core.survival.mechanics import dealing
from core.survival.state import adjacency, cards, columns, upgrades
from core.survival.state.campaign import CAMPAIGN_SIZE, Campaign
from core.survival.terms import (
    actions,
    balance,
    domains,
    geometry,
    structures,
    tags,
    tile_marks,
)

_ENTERED = tile_marks.REVEALED | tile_marks.MET


def begin(seed: int, day: int = 1) -> Campaign:
    """Return a new campaign for one, on the morning of a day."""
    game = Campaign(bytearray(CAMPAIGN_SIZE))
    creation.begin(game, str(seed).encode())
    rules.play(game, actions.PICK_DOMAIN, domains.RESILIENCE)
    weeks, game.weekday = divmod(day - 1, balance.WEEK)
    game.day = game.encounter_day = day
    game.week = weeks + 1
    game.hints = hints.ALL  # or one would cover the screen that was asked for
    return game


def found_base(game: Campaign, wanted_tags: int = 0) -> None:
    """Make the centre a Base, and stand in it."""
    _lay(game, geometry.CENTRE, tags.SHELTER, wanted_tags)
    game.has_base = True


def walk_out(game: Campaign, wanted_tags: int = 0) -> None:
    """Stand on a tile beside the centre, just entered."""
    game.here = adjacency.neighbour(geometry.CENTRE, adjacency.LEFT)
    _lay(game, game.here, 0, wanted_tags)
    game.tile_marks[game.here] = _ENTERED


def enter_fracture(game: Campaign, at_anchor: bool = False) -> None:
    """Build a whole Base, open its gateway, and stand beyond it."""
    found_base(game)
    game.upgrades = (1 << balance.MOST_ROOMS + 1) - 2 | 1 << upgrades.repeater()
    game.door = 0
    dealing.deal_fracture(game)
    game.gate = structures.GATE_OPEN
    game.here = game.anchor if at_anchor else geometry.FRACTURE
    if at_anchor:
        game.came_from = min(adjacency.neighbours(game.anchor))
        game.tile_marks[game.came_from] = _ENTERED
    game.tile_marks[game.here] = _ENTERED


def wake(game: Campaign) -> None:
    """Give the survivor the morning that their sheet now earns."""
    game.refresh()
    survivor = game.actor
    survivor.ap, survivor.grit = survivor.max_ap(), survivor.max_grit()
    cards.draw_focus(game, survivor, max(0, survivor.focus_points() - survivor.focus_held()))


def settle(game: Campaign) -> Campaign:
    """Let the rules say what the game waits for."""
    next_phase.settle(game)
    game.told()
    return game


def _lay(game: Campaign, tile: int, needed_tags: int, wanted_tags: int) -> None:
    """Put on a tile the number card that best suits, in exchange for its own."""
    dealt = list(game.tile_cards[: geometry.FRACTURE])

    def suits(card: int) -> tuple[bool, bool, bool]:
        has = (
            columns.PLACE_TAGS[columns.PLACE_OF_CARD[card]] | columns.TERRAIN_TAGS[cards.suit(card)]
        )
        return not cards.is_face(card), not needed_tags & ~has, not wanted_tags & ~has

    deck = [dealt[tile], *dealt, *range(cards.FIRST, cards.FIRST + cards.DECK_SIZE)]
    kept = dealt[game.base] if game.has_base else 0
    card = max((card for card in deck if card != kept), key=suits)
    if card in dealt:
        game.tile_cards[dealt.index(card)] = dealt[tile]
    game.tile_cards[tile] = card
