"""Sets up campaigns for the screens' tests, whatever the dealing and the tables' numbers."""

from core import buttons, scenes
from core.save.store import Save
from core.scenes.survival.parts import hints
from core.survival import next_phase, rules
from core.survival.calendar import creation
from core.survival.mechanics import threats
from core.survival.state import cards, columns, tables
from core.survival.state.campaign import Campaign
from core.survival.state.fields import wipe
from core.survival.terms import (
    actions,
    balance,
    domains,
    geometry,
    modes,
    named_rows,
    sizes,
    tile_marks,
)
from host_sim.bots import presses
from host_sim.packing import survival_stories
from host_sim.packing.survival import TABLES
from tests.player import Player
from tests.survival.situations import call_off_the_chase

NORTH = geometry.CENTRE - geometry.MAP_WIDTH
ALL_HINTS = hints.ALL
CARDS = range(1, 256)


def row(table, key):
    """Return the id of a table's row."""
    first = 0 if table in (tables.ITEMS, tables.PLACES) else 1
    return next(at for at in range(first, tables.count(table)) if tables.key(table, at) == key)


def card(value, suit):
    return next(one for one in CARDS if (cards.value(one), cards.suit(one)) == (value, suit))


def campaign(*gear, supplies=5, mode=modes.STANDARD):
    """Return a save and its game: a nurse with every Domain at 2, and no hints left to show."""
    save = Save()
    game = Campaign(save.campaign)
    creation.begin(game, b"screens", mode)
    rules.play(game, actions.PICK_DOMAIN, domains.COMBAT)
    game.hints = ALL_HINTS
    game.encounter_day = 0xFFFF  # so that none comes
    call_off_the_chase(game)
    survivor = game.actor
    survivor.name, survivor.background = 1, row(tables.BACKGROUNDS, "nurse")
    survivor.domains[:] = bytes([2] * domains.DOMAINS)
    game.refresh()
    survivor.ap, survivor.grit = survivor.max_ap(), survivor.max_grit()
    survivor.hand[:] = bytes([card(9, 1), card(3, 0), card(13, 2), card(6, 3), 0, 0, 0, 0])
    wipe(survivor.pack.items)
    wipe(survivor.pack.uses)
    give(survivor.pack, *gear)
    survivor.pack.add(named_rows.SUPPLIES, supplies, sizes.PACK_SIZE)
    return save, game


def give(holder, *keys):
    for key in keys:
        item = row(tables.ITEMS, key)
        holder.add(item, columns.ITEM_USES[item], 1)


def lay(game, tile, key, noted=0):
    """Put a place on a tile."""
    deck = columns.PLACE_OF_CARD if tile < geometry.FRACTURE else columns.PLACE_INSIDE
    game.tile_cards[tile] = deck.index(row(tables.PLACES, key))
    game.tile_marks[tile] = noted


def stand(game, key, cleared=False, tile=NORTH):
    """Put the survivor in a place."""
    lay(
        game,
        tile,
        key,
        tile_marks.REVEALED | tile_marks.MET | (tile_marks.CLEARED if cleared else 0),
    )
    game.here = tile


def meet(game, key, engaged=False, buff=0):
    """Start a fight where the survivor stands."""
    game.tile_enemies[game.here] = row(tables.ENEMIES, key)
    game.enemy_marks[game.here] = buff | (tile_marks.OPENS_ENGAGED if engaged else 0)
    threats.engage(game)
    for survivor in game.party:
        survivor.engaged = engaged
    next_phase.settle(game)


def settle_down(game, *upgrades):
    """Give the survivor a Base to stand in."""
    stand(game, "cabin", cleared=True, tile=geometry.CENTRE)
    game.tile_marks[geometry.CENTRE] |= tile_marks.FORAGED
    game.has_base, game.base = True, geometry.CENTRE
    game.upgrades = sum(1 << upgrade for upgrade in upgrades)
    game.refresh()


def stack_deck(game, value):
    """Leave only the four cards of one value in the Draw Deck."""
    wipe(game.deck)
    game.deck[value - cards.LOWEST] = 0b1111
    game.cards_left = 4


def start(save, **options):
    return Player(scenes.SurvivalResume, save=save, **options).wait()


def rows(player):
    """Return all the rows of a list of moves, with those that are out of sight."""
    return [player.scene.row(at) for at in range(len(player.scene.rows))]


def choose(player, label):
    """Choose the row that starts with `label`, on a list of either kind."""
    scene = player.scene
    labels = [
        scene.row(at)[0] if isinstance(entry, tuple) else scene.row(at).label
        for at, entry in enumerate(scene.rows)
    ]
    wanted = next(at for at, text in enumerate(labels) if text.startswith(label))
    while scene.cursor != wanted:
        player.press(buttons.NEXT if player.stage.three_buttons else buttons.DOWN)
    return player.press(buttons.A)


def do(player, action, arg=0):
    """Enter a move, and stop at whatever it shows first."""
    presses.settle(player)
    presses.enter_move(player, action, arg)
    return player.wait()


def hunt(game, key, tile):
    """Put a hunter on a tile, in the second week."""
    game.day, game.week = game.day + balance.WEEK, 2
    game.tile_enemies[tile] = game.hunter = row(tables.ENEMIES, key)


def hide_part(game, door, tile):
    """Put the week's Part behind a door."""
    lay(game, tile, "ford", tile_marks.REVEALED)
    game.prize, game.door = tile, survival_stories.ids(TABLES, "encounters")[door]
