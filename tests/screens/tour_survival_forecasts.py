"""What the screens say of a press that may go badly."""

from core.survival.state import tables
from core.survival.terms import actions, balance, noises, tags
from host_sim.bots import presses
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.test_fight import facing
from tests.scenes.survival.test_honesty import case, point, walked
from tests.survival import rooms

FISTS = actions.ATTACK, actions.UNARMED + actions.AT_ONCE


def tour():
    yield from _fights()
    yield from _days()
    save, _ = company.table()
    player = camp.choose(company.sit(save).keys("b"), "Encounter")
    yield "gm_reads", player
    yield "gm_reads_again", player.keys("b b down")


def _fights():
    player = point(case("miss-and-beat-kill")[0], *FISTS)
    yield "deadly_attack", player
    yield "deadly_question", player.keys("a")
    yield (
        "drain_wounds",
        point(case("drain-becomes-wound")[0], actions.ATTACK, actions.AT_ONCE).keys("right"),
    )
    yield "partner_is_hit", case("tick-but-partner-is-hit")[0]
    yield "immune", case("immune-told-sick")[0]
    yield "loud", case("loud-miss")[0].keys("left")
    player, game = facing("turret", engaged=False)
    plights.wound(game.actor, 2)
    yield "deadly_flight", point(camp.start(player.save), actions.CONCEDE, 0)
    player, _ = facing("rats", "knife", foes=1, noise=noises.HEARD)
    yield "heard", player
    player.keys("a", wait=False).tick().tick()
    yield "drawn_by_noise", player
    save, game = plights.fresh(4)
    camp.meet(game, "warden", engaged=True)
    game.bar, game.tempo = 1, 2
    for survivor in game.party:
        plights.wound(survivor, 3)
    yield "all_in_danger", point(company.join(save), *FISTS).keys("right")


def _days():
    yield "few_ap", walked(6)[0]
    yield "goal_of_a_party", case("goal-clipped")[0]
    yield "occupied", case("enemy-tile-looks-safe")[0]
    player = case("six-ap-takes-24")[0]
    presses.reach_place(player)
    yield "all_the_work", player
    save, game = camp.campaign()
    camp.stand(game, "ford", cleared=True)
    camp.settle_down(game, rooms.REPEATER)
    game.weekday, game.actor.ap = balance.WEEK - 1, 1
    yield "stranded", camp.start(save).keys("up a")
    game.actor.ap = 14
    yield "late_gateway", camp.choose(camp.start(save).keys("a"), "Open gateway")
    save, game = camp.campaign("wrench", "torch", "street_map")
    game.actor.background = camp.row(tables.BACKGROUNDS, "gambler")
    camp.stand(game, "garage")
    camp.stack_deck(game, 5)
    plights.wound(game.actor, 3)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    presses.point(player, presses.stops.RESOLVE)
    yield "many_tools", player
    yield "lucky_draw", player.keys("a", wait=False).tick()
    save, game = camp.campaign(supplies=0)
    camp.stand(game, "garage")
    plights.wound(game.actor)
    game.actor.status, game.actor.grit = tags.STARVING, 0
    player = camp.start(save).keys("a")
    while not player.scene.rows[player.scene.cursor].is_dangerous:
        player.keys("down")
    yield "deadly_place", player
    yield "deadly_check", player.keys("a right")
    yield "deadly_rest", camp.choose(player.keys("b"), "Rest")
