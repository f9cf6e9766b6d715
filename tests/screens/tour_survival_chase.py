"""The week's Part and hunter, cards by suit, and the endings."""

from core import scenes
from core.scenes.survival.parts import hints
from core.survival.state import cards, legacy, tables
from core.survival.terms import actions, domains, geometry, tile_marks
from host_sim.bots import presses
from host_sim.situations import setting
from tests.player import Player
from tests.scenes.survival import camp
from tests.survival import rooms

CORNER, PRIZE = 0, 19


def tour():
    save, game = camp.campaign("knife", supplies=10)
    camp.settle_down(game, rooms.GARDEN)
    camp.hunt(game, "bailiff", CORNER)
    camp.hide_part(game, "ferryman", PRIZE)
    game.scrap, game.parts = 9, 2
    player = camp.start(save)
    yield "hunter", player.keys("up up left left")
    yield "part", player.keys("b down right right")
    yield "rooms", camp.choose(player.keys("b a"), "Build")
    camp.stand(game, "garage", cleared=True, tile=CORNER + 1)
    player = camp.start(save).keys("a")
    while player.scene.rows[player.scene.cursor].action != actions.DECOY:
        player.keys("down")
    yield "decoy", player
    yield "hunted", camp.choose(player.keys("a"), "Rest")
    yield "dawn", player.keys("a", wait=False).until_text("found you")
    yield "snared", player.until_text("Caught")
    yield "hand", player.wait()
    yield "card", player.keys("up")
    yield "card_played", player.keys("a down")
    game.resolve = 1
    camp.stack_deck(game, 14)
    player = (
        camp.do(camp.start(save), actions.REPOSITION)
        if not game.actor.engaged
        else camp.start(save)
    )
    yield "spoils", camp.do(player, actions.ATTACK, actions.AT_ONCE)
    yield "offer", player.keys("down")
    yield "got_part", player.keys("up a").wait().keys("a").wait()

    game.here = PRIZE - 1
    game.tile_marks[game.here] = tile_marks.REVEALED | tile_marks.MET
    cards.reshuffle(game)
    player = camp.do(camp.start(save), actions.GO, PRIZE)
    yield "door", player
    game.actor.hand[0] = camp.card(9, domains.FINESSE)
    yield "own_suit", player.keys("a up up")

    save, game = camp.campaign(supplies=10)
    camp.settle_down(game, rooms.GARDEN)
    camp.hunt(game, "sheepdog", geometry.CENTRE + 1)
    camp.stand(game, "garage", cleared=True)
    player = camp.start(save)
    yield "tonight", player
    yield "sacked", camp.do(player, actions.REST)

    save, game = camp.campaign("knife", "rope", supplies=10)
    camp.settle_down(game, rooms.GARDEN, rooms.WALLS)
    game.actor.knacks = 0b110
    game.hints ^= 1 << hints.PREPARE
    player = camp.start(save)
    yield "hint_prepare", player
    yield "between_parts", player.keys("a")
    yield "ready", player.keys("b down down a down")
    setting.enter_fracture(game, at_anchor=True)
    game.here, game.tile_marks[game.anchor] = game.came_from, 0
    game.hints ^= 1 << hints.GUARDIAN
    presses.enter_move(player := camp.start(save), actions.GO, game.anchor)
    yield "guardian_met", player.wait().keys("a", wait=False).until_text("wound heal")
    yield "hint_guardian", player.wait()
    yield "hint_guardian_hand", player.keys("a")
    yield "hint_guardian_flight", player.keys("a")
    yield "guardian_closed", player.keys("a")

    for stance, key in enumerate(("stalker", "echo", "bloat", "burnt_man")):
        save, game = camp.campaign("knife")
        game.hints ^= 1 << hints.GUARDED + stance
        camp.stand(game, "garage")
        camp.meet(game, key, engaged=True)
        yield f"hint_stance_{stance}", camp.start(save)

    for key in ("night_nurse", "sheepdog", "marshal", "shepherd"):
        save, game = camp.campaign("knife")
        game.story = int(key != "night_nurse")
        camp.stand(game, "garage")
        camp.meet(game, key)
        yield key, camp.start(save)
    for form, resolve in (("second", 7), ("third", 4)):
        game.resolve = resolve
        yield f"shepherd_{form}", camp.start(save)
    game.resolve, game.actor.engaged = 1, True
    camp.stack_deck(game, 14)
    player = camp.do(camp.start(save), actions.ATTACK, actions.AT_ONCE)
    yield "last_choice", player
    for page in ("chosen", "ending", "truth", "new_start"):
        yield page, player.keys("a").wait()
    game.ending = tables.count(tables.ENDINGS) - 1
    legacy.meet(save.scores, game, 1)
    yield "to_find", camp.choose(Player(scenes.SurvivalMenu, save=save), "Still to find")
    yield "starts", Player(scenes.SurvivalResume, 0, save=save).keys("down " * 4)
