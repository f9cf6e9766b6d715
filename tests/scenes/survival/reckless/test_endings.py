"""Every way to die and to win, alone and in a party, through to the ending and the menu."""

import pytest

from core.survival import rules
from core.survival.calendar import death
from core.survival.state import cards, encounter_rows, tables
from core.survival.terms import (
    actions,
    balance,
    causes,
    encounter_terms,
    modes,
    phases,
    structures,
    tallies,
)
from tests.scenes.dive import diver
from tests.scenes.survival import camp
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.player import Reckless
from tests.scenes.survival.reckless.plights import start

CAUSES = {
    name.removeprefix("CAUSE_").lower(): cause
    for name, cause in vars(causes).items()
    if name.startswith("CAUSE_")
}


def rest(player):
    for _ in player.game.party:
        player.do(actions.REST)
    return player


def die_of_hunger(save, game):
    return rest(start(save, game))


def die_of_storm(save, game):
    game.day, game.weekday = balance.WEEK, balance.WEEK - 1
    return rest(start(save, game)).do(actions.RESOLVE)


def die_of_collapse(save, game):
    camp.meet(game, "shambler")
    game.actor.ap = 1
    return start(save, game).do(actions.REPOSITION)


def die_of_feedback(save, game):
    camp.stand(game, "server_hall")
    player = diver.dive_in(start(save, game).do(actions.JACK_IN, 1))
    return diver.play(player, "b1 rs").keys("a")


def die_of_encounter(save, game):
    index = plights.tempt(game)
    return start(save, game).do(actions.CHOOSE, index).do(actions.RESOLVE)


def die_of_enemy(save, game, key="shambler"):
    camp.meet(game, key, engaged=True)
    return start(save, game).do(actions.ATTACK, actions.UNARMED).do(actions.RESOLVE)


DEATHS = {
    causes.CAUSE_PLACE: plights.stumble,
    causes.CAUSE_HUNGER: die_of_hunger,
    causes.CAUSE_STORM: die_of_storm,
    causes.CAUSE_COLLAPSE: die_of_collapse,
    causes.CAUSE_FEEDBACK: die_of_feedback,
    causes.CAUSE_ENCOUNTER: die_of_encounter,
    causes.CAUSE_ENEMY: die_of_enemy,
}


def doomed(seats, base=False):
    """Return a save and its campaign, where all are a Wound from death and the next card is a 2."""
    save, game = plights.fresh(seats)
    if base:
        camp.settle_down(game)
        camp.stand(game, "cabin")
    for survivor in game.party:
        plights.wound(survivor)
        survivor.grit = 0
    camp.stack_deck(game, cards.LOWEST)
    return save, game


def first_cause(player):
    return death.memorial(player.settle().game)[-1][2]


@pytest.mark.parametrize("base", [False, True])
@pytest.mark.parametrize("seats", plights.SEATS)
@pytest.mark.parametrize("cause", CAUSES)
def test_a_death_leads_to_a_successor_or_to_the_end_and_the_menu(cause, seats, base):
    player = DEATHS[CAUSES[cause]](*doomed(seats, base))
    assert min(first_cause(player), causes.CAUSE_ENEMY) == CAUSES[cause]
    player.restarted().move()
    if base:
        player.play_until(lambda game: game.phase == phases.CREATE).move()
        return
    player.play_until(lambda game: game.phase == phases.OVER).settle()
    assert player.showing == "Ending"
    assert player.restarted().settle().showing == "Ending"
    assert player.keys("b").showing == "Memorial"
    assert len(player.browse()) == seats
    assert player.keys("b a").settle().showing == "SurvivalMenu"
    assert not any(player.games())
    assert player.keys("b").showing == "MainMenu"


@pytest.mark.parametrize(
    "enemy", plights.rows(tables.ENEMIES), ids=lambda row: tables.key(tables.ENEMIES, row)
)
def test_each_enemy_is_named_as_a_killer(enemy):
    player = die_of_enemy(*doomed(1), tables.key(tables.ENEMIES, enemy))
    assert first_cause(player) == causes.CAUSE_ENEMY + enemy
    assert player.showing == "Ending"
    assert tables.name(tables.ENEMIES, enemy) in player.keys("b").text


def slay(player):
    """Attack from close up until the fight is won, with an Ace for every draw."""
    while (game := player.settle().game).foes:
        camp.stack_deck(game, cards.ACE)
        if game.phase == phases.FIGHT:
            game.actor.ap, game.actor.wounds = game.actor.max_ap(), 0
        moves = [move for move in rules.offers(game) if not rules.refusal(game, *move)]
        player.look_again().do(*next((move for move in moves if move[0] != actions.FOIL), moves[0]))
    return player


@pytest.mark.parametrize("mode", range(modes.NIGHTMARE + 1))
@pytest.mark.parametrize("name", ["guardian-1", "party-guardian-1"])
def test_a_win_is_shown_and_play_goes_on(name, mode):
    save, game = plights.sample(name)
    plights.rename(game)
    game.epilogue = 0
    game.mode, day = mode, game.day
    player = slay(Reckless(save)).do(actions.CHOOSE, mode % 2)
    assert (player.showing, player.game.phase) == ("Ending", phases.VICTORY)
    assert player.restarted().settle().showing == "Ending"
    player.play_until(lambda game: game.phase == phases.MAP)
    assert (player.game.gate, player.game.tally(tallies.FRACTURES)) == (structures.GATE_SPENT, 1)
    player.play_until(lambda later: later.day > day)


def epilogues():
    slots = 2 * encounter_terms.OPTION_SLOTS
    masks = tables.column("encounters.epilogues")
    return [
        row * slots + at for row, mask in enumerate(masks) for at in range(slots) if mask >> at & 1
    ]


@pytest.mark.parametrize(("case", "epilogue"), list(enumerate(epilogues())))
def test_a_win_tells_what_was_learned_built_and_lost(case, epilogue):
    """The cases differ in all that the chronicle tells, too."""
    save, game = plights.sample("party-guardian-3")
    game.epilogue = epilogue
    game.upgrades = (1 << case % 3 + 1) - 2
    game.graves[:] = bytes(len(game.graves))
    for survivor in game.party[1 : 1 + case % 3]:
        game.ask(phases.DEATH, survivor)
        death.answer(game, 0)
    for survivor in game.party:
        survivor.augments = (case % 3 == 2) << plights.widest(tables.AUGMENTS)[0]
        survivor.scars[:] = bytes([case % 3] * len(survivor.scars))
    player = slay(Reckless(plights.settled(save, game))).do(actions.CHOOSE)
    assert player.game.phase == phases.VICTORY
    assert player.has_read(encounter_rows.epilogue(game.epilogue))
