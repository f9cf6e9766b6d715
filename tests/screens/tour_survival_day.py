"""A new campaign's first day, with its hints."""

from core import scenes
from core.survival.terms import actions, tallies, tile_marks
from host_sim.bots import presses
from tests.player import Player
from tests.scenes.survival import camp


def tour():
    player = Player(scenes.SurvivalMenu)
    yield "menu", player
    yield "primer", camp.choose(player, "How to play")
    yield "opening", camp.choose(player.keys("b"), "New campaign").wait()
    yield "survivor", player.keys("a")
    yield "domain", player.keys("a")
    yield (
        "replace",
        camp.choose(Player(scenes.SurvivalMenu, save=player.save), "New campaign"),
    )

    save, game = camp.campaign("crowbar", "lockpicks", "torch")
    camp.lay(game, camp.NORTH, "garage")
    game.hints = 0
    player = camp.start(save)
    yield "hint", player
    yield "map", player.keys("b up")
    yield "place", player.keys("a a")
    yield "check", player.keys("a b")
    yield "cleared", player.keys("a a")
    yield "gear", player.keys("down")
    yield "taken", player.keys("a a")
    presses.settle(player)
    presses.enter_move(player, actions.REST)
    yield "night", player.tick()

    save, game = camp.campaign("knife", "rope")
    seen = tile_marks.REVEALED | tile_marks.MET
    camp.lay(game, 11, "pharmacy", seen | tile_marks.CLEARED)
    camp.lay(game, 10, "orchard", seen | tile_marks.CLEARED | tile_marks.FORAGED)
    camp.lay(game, 13, "cabin", seen)
    camp.lay(game, 14, "hive", seen)
    camp.lay(game, 17, "underpass", seen)
    camp.stand(game, "ford")
    game.tile_enemies[14] = camp.row("enemies", "hounds")
    game.day, game.weekday, game.actor.ap, game.actor.grit, game.actor.wounds = 5, 4, 3, 4, 2
    player = camp.start(save)
    yield "explored", player
    yield "walk", player.keys("down left left")
    yield "no_ap", player.keys("b up a")
    game.actor.ap = 20
    camp.stack_deck(game, 10)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    yield "why", player.keys("right right a")
    player.keys("b left").keys("a", wait=False)
    yield "draw", player.tick()
    assert game.tally(tallies.DRAWS) == 1

    save, game = camp.campaign()
    camp.stand(game, "garage")
    game.actor.grit, game.actor.hand[1:] = 3, bytes(7)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    yield "best_odds", player
    yield "best_odds_ticked", player.keys("a")
