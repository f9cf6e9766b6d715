"""Fights, Wounds, hunger, the Shift and death."""

from core.survival.state import cards
from core.survival.terms import actions, elites, geometry, tags
from host_sim.bots import fight_presses, presses
from tests.scenes.survival import camp


def more(player):
    fight_presses.enter_move(player, actions.USE)
    return player


def tour():
    save, game = camp.campaign("bow", "knife", "jacket", "grenade", "rope", "radio")
    camp.lay(game, camp.NORTH, "hive")
    camp.stack_deck(game, 6)
    player = camp.start(save)
    yield "threat", player.keys("up").keys("a", wait=False)
    yield "ranged", player.wait()
    camp.meet(game, "hounds", engaged=True, buff=elites.VICIOUS)
    cards.reshuffle(game)
    player = camp.start(save)
    yield "engaged", player
    yield "more", more(player)
    yield "enemy_codex", camp.choose(player, "Study")
    camp.stack_deck(game, 2)
    yield "attack", camp.choose(more(player.keys("b")), "Knife")
    yield "armor", camp.do(player, actions.RESOLVE)
    yield "wounded", camp.do(player, actions.SUFFER)
    presses.settle(player)
    yield "drop", player
    player.keys("up a up a")
    game.actor.ap = game.actor.grit = 1
    player = camp.start(save)
    yield "last_ap", player
    yield "collapse_warning", player.keys("a")

    save, game = camp.campaign("axe")
    camp.stand(game, "black_sun", tile=geometry.FRACTURE)
    camp.meet(game, "guardian", engaged=True)
    camp.stack_deck(game, 14)
    player = camp.start(save)
    yield "foiled", player.keys("a", wait=False).tick()
    yield "hit", player.wait().keys("a", wait=False).tick()
    yield "second_form", player.tick()
    camp.stack_deck(game, 2)
    yield "miss", camp.start(save).keys("a").keys("a", wait=False).tick()

    save, game = camp.campaign("watch", supplies=2)
    game.day, game.weekday, game.actor.ap = 7, 6, 2
    game.actor.status = tags.SICK
    game.actor.grit = 3
    camp.stack_deck(game, 3)
    player = camp.start(save)
    yield "seventh_day", player
    yield "rest_note", player.keys("a down")
    yield "rest_warning", player.keys("a")
    yield "storm", player.keys("a")
    yield "storm_check", player.keys("a")
    yield "swept", camp.do(player, actions.RESOLVE)
    while "This week" not in player.text:
        player.keys("a")
    yield "weekly_event", player
    presses.settle(player)
    yield "knack", player

    save, game = camp.campaign(supplies=0)
    game.actor.wounds, game.actor.grit = game.actor.slots() - 1, 0
    player = camp.do(camp.start(save), actions.REST)
    while "Nurse" not in player.text:
        player.keys("a")
    yield "death", player
    yield "record", player.keys("a")
