from core import scenes
from core.survival.terms import sizes
from tests.player import Player
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.party.company import choose


def tour():
    player = choose(Player(scenes.Group), "New GM table")
    yield "setup", player

    save, table = company.table(4)
    dead = table.survivors[3]
    dead.pack.items[:] = bytes(sizes.PACK_SIZE)
    dead.wounds = dead.slots()
    camp.stack_deck(table, 9)
    player = company.sit(save)
    yield "home", player
    yield "seat", player.keys("a")
    yield "call", player.keys("a")
    yield "against", choose(player.keys("up up right"), "Against").keys("a")
    yield "check", choose(player.keys("b"), "Begin")
    yield "result", player.keys("a")
    yield "dial", choose(player.keys("a"), "Wounds").keys("up")
    yield "statuses", choose(player.keys("a"), "Statuses").keys("down a")
    yield "pack", choose(player.keys("b"), "Pack").keys("down")
    yield "item", choose(player, "Crowbar")
    yield "catalogue", choose(player.keys("b"), "Add").keys("right")
    yield "domains", choose(player.keys("b b"), "Domains")
    yield "more", player.keys("b")
    yield "dead", player.keys("b left a")
    yield "replace", player.keys("a")
    yield "world", player.keys("b b b")
    yield "card", player.keys("a")
    yield "new_day", choose(player.keys("a b"), "New day").keys("a")
