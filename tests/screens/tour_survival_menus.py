"""The pause menu and all that opens from it."""

from core.survival.calendar import death
from core.survival.terms import causes, domains, tags
from tests.scenes.survival import camp
from tests.survival import rooms


def tour():
    save, game = camp.campaign("torch", "notebook", "vest", supplies=4)
    camp.settle_down(game, rooms.GARDEN)
    dead = bytes(game.actor.data)
    game.day, game.actor.cause = 9, causes.CAUSE_ENEMY + camp.row("enemies", "stalker")
    death.answer(game, 0)
    game.actor.data[:] = dead
    for slot in game.ground.filled()[1:]:
        game.ground.remove(slot)
    survivor = game.actor
    survivor.name, survivor.wounds, survivor.status, survivor.knacks = 2, 2, tags.INFECTED, 2
    survivor.scars[domains.FINESSE] = 1
    game.day, game.week = 10, 2
    player = camp.start(save)
    yield "pause", player.keys("b")
    yield "pack", player.keys("a")
    yield "item", camp.choose(player, "Notebook")
    yield "item_tags", camp.choose(player, "Tags")
    yield "sheet", camp.choose(player.keys("b b b"), "Survivor")
    yield "sheet_vitals", player.keys("down " * 7)
    yield "road", player.keys("b down a")
    yield "memorial", camp.choose(player.keys("b"), "Memorial")
    yield "codex", camp.choose(player.keys("b"), "Codex")
    yield "terms", player.keys("a down")
    yield "signs", camp.choose(player.keys("b"), "Map signs").keys("down " * 8)
    yield "look", camp.choose(player.keys("b b b a"), "Look")
