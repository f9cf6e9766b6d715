"""A party, played by buttons."""

import random
import sys

import pytest

from core import buttons, scenes
from core.survival.moves import party
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, modes, phases, sizes
from host_sim.bots import by_buttons, games, party_presses
from host_sim.bots.presses import showing
from host_sim.bots.sensible import Sensible
from tests.player import Player
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.party.company import choose, do, read_on


def at_a_check(seats=3):
    save, game = company.party(seats)
    camp.stand(game, "garage")
    return do(company.join(save), actions.APPROACH, 0), game


def test_the_menu_starts_a_party_of_the_size_and_mode_chosen():
    player = choose(Player(scenes.MainMenu, three_buttons=True), "Group play", "New party")
    company.dial(player, "Survivors", 9)
    company.dial(player, "Mode", 1)
    game = party_presses.settle(choose(player, "Begin"))
    assert (game.seats, game.mode, game.phase) == (4, modes.HARDCORE, phases.CREATE)


def test_a_new_party_asks_before_it_replaces_a_campaign():
    save, _ = camp.campaign()
    before = bytes(save.campaign)
    player = choose(Player(scenes.Group, save=save), "New party", "Begin")
    assert "erases" in player.text
    player.keys("b")
    assert save.campaign == before
    choose(player, "Begin").keys("a")
    assert Campaign(save.campaign).seats == 2


def test_continue_says_who_has_the_turn():
    save, _ = company.party()
    player = do(company.join(save), actions.SWITCH, 2).power_cycle().keys("a a")
    assert player.text.startswith("Pass to Cleo")
    assert "Cleo" in player.keys("a").text


def test_picking_a_survivor_needs_no_further_press():
    save, game = company.party()
    player = do(company.join(save), actions.SWITCH, 1)
    assert (showing(player), game.turn) == ("Place", 1)
    assert "Bram" in player.text


def test_a_rest_passes_the_turn_and_the_last_ends_the_day():
    save, game = company.party()
    player = company.join(save)
    assert do(player, actions.REST).text.startswith("Pass to Bram")
    assert do(player, actions.REST).text.startswith("Pass to Cleo")
    assert game.day == 1
    party_presses.settle(player)
    party_presses.enter_move(player, actions.REST)
    assert "You eat 9 Food" in player.tick().text
    assert game.day == 2


def test_the_hungry_are_named():
    save, game = company.party()
    game.survivors[1].pack.remove(2)
    player = company.join(save)
    for _ in range(3):
        do(player, actions.REST)
    night = read_on(player)
    assert "Bram: " in night
    assert "Ada:" not in night


def test_a_sleeper_can_be_woken_but_not_after_a_collapse():
    save, game = company.party()
    for survivor in game.survivors[1:]:
        survivor.resting = True
    game.survivors[2].collapsed = True
    player = choose(company.join(save).keys("a"), "Party")
    assert "Cleo has Collapsed" in player.keys("right a").text
    assert "Wake Bram" in player.keys("left").text
    player.keys("a")
    assert (game.turn, game.survivors[1].resting) == (1, False)


def test_an_item_changes_hands_if_there_is_a_slot_for_it():
    save, game = company.party()
    ada, bram, cleo = game.survivors
    bram.wounds = bram.room()
    player = do(company.join(save), actions.GIVE, party.gift(1, 0))
    assert "No free slot" in player.text
    player.keys("right a")
    assert [len(one.pack.filled()) for one in (ada, bram, cleo)] == [2, 3, 4]


def test_giving_away_the_last_item_leaves_a_way_back():
    save, _ = company.party(2)
    player = choose(company.join(save).keys("a"), "Give").keys("a a a a a a")
    assert "Nothing" in player.text
    assert showing(player.keys("a")) == "Place"


@pytest.mark.parametrize(("grit", "focus", "bonus"), [(3, 0, 3), (0, 0b101, 12)])
def test_an_assist_is_shown_then_paid_with_the_check(grit, focus, bonus):
    player, game = at_a_check()
    cleo = game.survivors[2]
    ap, had = cleo.ap, cleo.grit
    assert f"Assist+{bonus}" in do(player, actions.ASSIST, party.pledge(2, grit, focus)).text
    assert (cleo.ap, cleo.grit) == (ap, had)
    player = player.power_cycle().keys("a a a")
    assert f"Assist+{bonus}" in player.text
    do(player, actions.RESOLVE)
    cleo = Campaign(player.save.campaign).survivors[2]
    assert (cleo.ap, cleo.grit) == (ap - 1, had - grit)
    assert [bool(card) for card in cleo.hand[:4]] == [not focus >> at & 1 for at in range(4)]


def test_an_assist_is_grit_or_focus_and_keeps_the_limit():
    player, game = at_a_check()
    player.keys("right right a a")
    assert "Give Grit or Focus" in player.keys("up a").text
    player.keys("down right right")
    player.keys("down a down a down a down a down a")
    assert (game.helper_grit, game.helper_cards) == (0, 0b111)


def test_an_assist_can_be_taken_back():
    player, game = at_a_check()
    do(player, actions.ASSIST, party.pledge(1, 2, 0))
    assert "Assist+" not in do(player, actions.ASSIST, 0).text
    assert not game.helper


def test_a_helper_with_no_ap_is_refused():
    player, game = at_a_check()
    game.survivors[1].ap = 0
    assert "Not enough AP" in player.keys("right right a a").text


def test_a_helper_is_warned_of_a_collapse():
    save, game = company.party()
    camp.meet(game, "shambler", engaged=True)
    game.survivors[1].ap = 1
    player = do(company.join(save), actions.ATTACK, 0).keys("right right a a a up")
    assert "Collapse" in player.text


def test_an_area_attack_names_its_victims_and_the_rest_go_on():
    save, game = company.party(4)
    camp.stand(game, "garage")
    camp.meet(game, "turret", engaged=True)
    camp.stack_deck(game, 3)
    bram = game.survivors[1]
    bram.pack.items[:] = bytes(sizes.PACK_SIZE)
    bram.wounds = bram.slots() - 1
    game.survivors[3].engaged = False
    player = do(company.join(save), actions.ATTACK, 0)
    story = read_on(do(player, actions.RESOLVE))
    assert "Bram, Cleo: It catches you too" in story
    assert "Dov" not in story
    assert "The others go on" in story
    assert [one.seat for one in party_presses.settle(player).party] == [0, 2, 3]
    assert showing(player) == "Fight"


@pytest.mark.parametrize(("seats", "three_buttons"), [(2, False), (4, True)])
def test_the_bots_moves_by_buttons_make_the_same_game(seats, three_buttons):
    save, _ = company.party(seats)
    twin = Campaign(bytearray(save.campaign))
    player = company.join(save, three_buttons=three_buttons)
    for (action, arg), _ in games.moves(twin, Sensible(), 2):
        if action not in (actions.CONTINUE, actions.JACK_OUT):
            by_buttons.settle(player)
            do(player, action, arg)
    by_buttons.settle(player)
    assert save.campaign == twin.section


@pytest.mark.parametrize("seed", range(2))
def test_every_choice_is_made_under_the_right_name(seed):
    save, game = company.party(4)
    player = company.join(save)
    chance = random.Random(seed)
    keys = [buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT, buttons.B] + [buttons.A] * 4
    named = 0
    for _ in range(500):
        game = party_presses.settle(player.press(chance.choice(keys)))
        if not game or game.phase == phases.OVER:
            player = company.join(company.party(4)[0])
        elif showing(player) in ("Map", "Place", "Fight", "PartyCheck", "Prompt", "Pack"):
            assert player.scene.session.turn() in player.text
            named += 1
    assert named > 50


def test_solo_play_loads_none_of_this(monkeypatch):
    def ours(name):
        return name.startswith("core.") and {"party", "table", "gm", "form"} & {*name.split(".")}

    for name in [name for name in sys.modules if ours(name)]:
        monkeypatch.delitem(sys.modules, name)
    save, game = camp.campaign()
    camp.stand(game, "garage")
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    assert "Assist" not in player.text
    assert not [name for name in sys.modules if ours(name)]
