"""Sets up parties and GM tables for the tests, whatever the dealing and the tables' numbers."""

from core import buttons, scenes
from core.save.store import Save
from core.survival import gm, rules
from core.survival.calendar import creation
from core.survival.state import tables
from core.survival.state.campaign import Campaign, Table
from core.survival.state.fields import wipe
from core.survival.terms import actions, domains, modes, named_rows
from host_sim.bots import party_presses
from tests.player import Player
from tests.scenes.survival import camp

# Ada, Bram, Cleo and Dov, in that order.
BACKGROUNDS = ("nurse", "farmer", "thief", "firefighter")


def _standardise(table):
    for survivor, background in zip(table.survivors, BACKGROUNDS, strict=False):
        survivor.name = survivor.seat + 1
        survivor.background = camp.row(tables.BACKGROUNDS, background)
        survivor.domains[:] = bytes([2] * domains.DOMAINS)
        table.refresh()
        survivor.ap, survivor.grit = survivor.max_ap(), survivor.max_grit()
        wipe(survivor.hand)
        for slot, value in enumerate((9, 3, 13, 6)):
            survivor.hand[slot] = camp.card(value, (slot + survivor.seat) % domains.DOMAINS)
        wipe(survivor.pack.items)
        wipe(survivor.pack.uses)
        camp.give(survivor.pack, "knife", "crowbar")
        survivor.pack.add(named_rows.SUPPLIES, 5, 1)


def party(seats=3):
    """Return a save and its campaign, on Ada's turn and with no hints left to show."""
    save = Save()
    game = Campaign(save.campaign)
    creation.begin(game, b"company", modes.STANDARD, seats)
    for _ in range(seats):
        rules.play(game, actions.PICK_DOMAIN, domains.COMBAT)
    game.hints = camp.ALL_HINTS
    _standardise(game)
    return save, game


def table(seats=3):
    """Return a save and its GM table."""
    save = Save()
    laid = Table(save.table)
    gm.begin(laid, b"company", seats)
    for _ in range(seats):
        gm.pick_domain(laid, domains.COMBAT)
    _standardise(laid)
    laid.ask(laid.phase, laid.survivors[0])
    return save, laid


def join(save, **options):
    """Continue a party, and take the handheld."""
    player = camp.start(save, **options)
    party_presses.settle(player)
    return player


def sit(save, **options):
    """Continue a GM table."""
    return Player(scenes.TableSession, save=save, **options).wait()


def do(player, action, arg=0):
    """Enter a move, and stop at whatever it shows first."""
    party_presses.settle(player)
    party_presses.enter_move(player, action, arg)
    return player.wait()


def choose(player, *labels):
    for label in labels:
        camp.choose(player, label).wait()
    return player


def dial(player, label, steps):
    """Turn a form's dial in the way that three buttons must."""
    choose(player, label)
    for _ in range(abs(steps)):
        player.press(buttons.NEXT if steps > 0 else buttons.PREVIOUS)
    return player.press(buttons.A)


def read_on(player):
    """Turn every page of a story, and return all its words."""
    words = []
    while type(player.scene).__name__ == "Story":
        words.append(player.text)
        player.keys("a")
    return " ".join(words)
