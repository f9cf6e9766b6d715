from core import scenes
from core.survival.terms import actions, sizes, tags
from host_sim.bots import fight_presses, party_presses, presses
from tests.player import Player
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.party.company import choose, do


def tour():
    player = Player(scenes.Group)
    yield "menu", player
    yield "primer", choose(player, "How to play")
    yield "setup", choose(player.keys("b"), "New party").keys("right right")

    save, game = company.party(4)
    camp.stand(game, "garage")
    game.survivors[2].resting = True
    game.survivors[1].status, game.survivors[1].wounds = tags.INFECTED, 2
    player = camp.start(save)
    yield "handover", player
    yield "map", player.keys("a")
    yield "place", player.keys("a up")
    yield "turns", player.keys("a")
    yield "give", choose(player.keys("b"), "Give")
    yield "takers", player.keys("a")
    yield "given", player.keys("a")
    yield "check", do(player, actions.APPROACH, 0).keys("right right")
    yield "helpers", player.keys("a")
    yield "assist", player.keys("a down a")
    yield "assisted", player.keys("up up a")

    save, game = company.party(3)
    camp.stand(game, "garage")
    camp.meet(game, "turret", engaged=True)
    camp.stack_deck(game, 3)
    game.survivors[1].pack.items[:] = bytes(sizes.PACK_SIZE)
    game.survivors[1].wounds = game.survivors[1].slots() - 1
    player = company.join(save)
    yield "fight", player
    do(player, actions.ATTACK, 0)
    yield "area", do(player, actions.RESOLVE)
    party_presses.settle(player)
    fight_presses.enter_move(player, scenes.Turns)
    presses.choose_row(player, scenes.Turns)
    yield "one_dead", player

    save, game = company.party(2)
    player = do(company.join(save), actions.REST)
    party_presses.settle(player)
    party_presses.enter_move(player, actions.REST)
    yield "night", player.tick()
