"""Sets a campaign up by hand, so that a test can show one rule at a time.

A test of a rule states it in its docstring. "Tabletop" marks the tabletop game's rules, "Ours"
what this version adds, and "Simplified" where it departs from them.
"""

from core.survival import rules
from core.survival.mechanics import checks, threats
from core.survival.moves import blows, bout
from core.survival.state import cards, columns, tables
from core.survival.state.fields import wipe
from core.survival.state.forecast import Forecast
from core.survival.terms import actions, changes, geometry, modes, tile_marks
from host_sim.bots import games
from host_sim.packing.survival_rows import RANKS, SUITS

INNER, OUTER = 11, 10  # the tiles one and two steps left of the centre
GUARDIAN = 1  # the first story's
RIFT = geometry.FRACTURE


def card(name):
    return RANKS[name[:-1]] * 4 + SUITS[name[-1]]


def row(table, key):
    first = 0 if table in (tables.ITEMS, tables.PLACES) else 1
    return next(n for n in range(first, tables.count(table)) if tables.key(table, n) == key)


def item(key):
    return row(tables.ITEMS, key)


def start(mode=modes.STANDARD, seats=1, seed=0):
    """Return day 1 for blank survivors: 1 in each Domain, and no background, gear or Focus."""
    game = games.new_game(seed, mode, seats)
    for survivor in game.party:
        survivor.background = survivor.point_due = 0
        survivor.domains[:] = b"\1\1\1\1"
        wipe(survivor.pack.items)
        wipe(survivor.pack.uses)
        survivor.ap, survivor.grit = 26, 6
    game.encounter_day = 0xFFFF  # so that none comes
    call_off_the_chase(game)
    game.refresh()
    return settled(game)


def call_off_the_chase(game):
    """Take the week's hunter and Part off the map."""
    wipe(game.tile_enemies)
    wipe(game.enemy_marks)
    game.tile_marks[game.prize] = game.hunter = game.door = 0


def settled(game):
    from core.survival import next_phase

    next_phase.settle(game)
    game.told()
    return game


def stack(game, *names):
    """Leave only these cards in the Draw Deck."""
    wipe(game.deck)
    for name in names:
        game.deck[cards.value(card(name)) - 2] |= 1 << cards.suit(card(name))
    game.cards_left = len(names)


def hold(survivor, *names):
    survivor.hand[: len(names)] = bytes(card(name) for name in names)


def give(holder, key, uses=None):
    """Put an item in a survivor's pack, or in the stash, and return its slot."""
    holder = getattr(holder, "pack", holder)
    slot = list(holder.items).index(0)
    holder.items[slot] = item(key)
    holder.uses[slot] = columns.ITEM_USES[item(key)] if uses is None else uses
    return slot


def contents(holder):
    holder = getattr(holder, "pack", holder)
    return sorted(
        (tables.key(tables.ITEMS, holder.items[n]), holder.uses[n]) for n in holder.filled()
    )


def grant(game, table, key):
    """Give the actor a background's Trait and tag, a Knack or an augment; or set the week's
    event.
    """
    number = row(table, key)
    if table == tables.BACKGROUNDS:
        game.actor.background = number
    elif table == tables.EVENTS:
        game.event = number
    else:
        setattr(game.actor, table, getattr(game.actor, table) | 1 << number)
    game.refresh()
    return game


def lay(game, name, tile=INNER):
    """Put a card face-down on a tile."""
    game.tile_cards[tile] = card(name)
    game.tile_marks[tile] = 0
    return tile


def stand(game, name, tile=INNER, cleared=False):
    """Put the party on a tile that holds this card, with any Threat of its own already met."""
    lay(game, name, tile)
    game.tile_marks[tile] = (
        tile_marks.REVEALED | tile_marks.MET | (tile_marks.CLEARED if cleared else 0)
    )
    game.here, game.came_from = tile, geometry.CENTRE
    return game


def settle_down(game, *upgrades):
    """Give the party a Base, and put them in it."""
    stand(game, "4C", cleared=True)
    game.has_base, game.base = True, INNER
    game.upgrades = sum(1 << upgrade for upgrade in upgrades)
    game.refresh()
    return game


def fight(game, enemy, engaged=True, buff=0, own=False):
    if game.here == geometry.CENTRE:
        stand(game, "3C")
    game.tile_enemies[game.here] = row(tables.ENEMIES, enemy)
    game.enemy_marks[game.here] = (
        buff | engaged * tile_marks.OPENS_ENGAGED | own * tile_marks.GUARDS_LOOT
    )
    threats.engage(game)
    for survivor in game.party:
        survivor.engaged = engaged
    return settled(game)


def opened(game, action, arg=0):
    """Open a check and return it."""
    rules.play(game, action, arg)
    return checks.Check(game)


def attempt(game, action, arg=0, draw="AS"):
    """Make a check with nothing spent, and a chosen card on the deck."""
    rules.play(game, action, arg)
    stack(game, draw)
    return rules.play(game, actions.RESOLVE, 0)


def hit(game, slot=actions.UNARMED):
    return attempt(game, actions.ATTACK, slot)


def miss(game, slot=actions.UNARMED):
    return attempt(game, actions.ATTACK, slot, "3S")


def outwait(game):
    """Fail to stop the enemy's intent, so that its third beat falls."""
    attempt(game, actions.FOIL, draw="2S")
    return game


def sleep(game, hunted=False):
    """Rest, and go through the night until it ends or asks for something."""
    told = []
    if not hunted:
        game.hunter = 0  # so it stands where it is
    for _ in [survivor for survivor in game.party if not survivor.resting]:
        told += rules.play(game, actions.REST)
    return told + carry_on(game)


def carry_on(game):
    told = []
    while not rules.refusal(game, actions.CONTINUE):
        told += rules.play(game, actions.CONTINUE)
    return told


def kinds(told):
    return [event.kind for event in told]


def cost(game, action, arg=0):
    """Return the AP that a move is forecast to take from the actor."""
    return rules.forecast(game, action, arg).price.amount(changes.LOSE_AP, game.seat)


def cautions_of(game, action, arg=0):
    return rules.forecast(game, action, arg).cautions


def slay(game):
    """Land a blow that takes all that one blow can."""
    forecast = Forecast(actions.ATTACK, actions.UNARMED)
    blows.strike(game, forecast.success, 20)
    bout.play(game, forecast, forecast.success)
