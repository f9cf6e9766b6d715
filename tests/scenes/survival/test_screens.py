"""What each screen promises the player."""

import pytest

from core import scenes, sounds
from core.dive import deal, layout, names, table
from core.survival.mechanics import best_spend, checks
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.fields import wipe
from core.survival.terms import (
    actions,
    balance,
    elites,
    geometry,
    modes,
    phases,
    sizes,
    structures,
    tags,
    tallies,
    tile_marks,
)
from host_sim.bots import presses
from host_sim.dive import catalogue, notation
from host_sim.dive.presses import enter_move
from host_sim.dive.shortest import shortest_win
from tests.player import Player
from tests.scenes.dive import diver
from tests.scenes.survival import camp
from tests.survival import rooms


def state(player):
    return Campaign(player.save.campaign)


def at_check(*gear, place="garage", **options):
    save, game = camp.campaign(*gear)
    camp.stand(game, place)
    return camp.do(camp.start(save, **options), actions.APPROACH, 0)


def test_a_new_campaign_asks_before_it_replaces_the_old():
    save, _ = camp.campaign()
    deal.fixed(save.dive, 1)
    save.terminal[0] = 1
    old, dive = bytes(save.campaign), bytes(save.dive)
    player = camp.choose(Player(scenes.SurvivalMenu, save=save), "New campaign")
    assert "erases it" in player.text
    assert bytes(player.keys("b").save.campaign) == old
    player.keys("a a").wait()
    assert state(player).phase == phases.CREATE
    assert bytes(save.dive) == dive
    assert not any(save.terminal)


@pytest.mark.parametrize(
    ("label", "mode"), [("New: Hard", modes.HARDCORE), ("New: Night", modes.NIGHTMARE)]
)
def test_the_menu_starts_each_mode(label, mode):
    assert state(camp.choose(Player(scenes.SurvivalMenu), label).wait()).mode == mode


def test_leaving_and_continuing_come_back_to_the_same_picture():
    save, game = camp.campaign("bow")
    camp.stand(game, "ford")
    camp.meet(game, "rats")
    player = camp.start(save)
    fight = player.pixels
    camp.choose(player.keys("b"), "Leave")
    assert camp.choose(player, "Continue").wait().pixels == fight


def test_the_map_shows_the_days_figures_and_the_next_step():
    save, game = camp.campaign("rope", supplies=4)
    game.day, game.weekday, game.actor.ap, game.actor.grit, game.actor.wounds = 5, 4, 18, 3, 2
    text = camp.start(save).text
    for figure in ("Day 5", "Shift 2d", "AP 18", "Grit 3", "Food 4", "■■□□□✗✗", "→Get Shelter"):
        assert figure in text


def test_a_face_down_tile_gives_away_only_its_terrain():
    pictures = set()
    for place in ("cabin", "hive", "ford"):
        save, game = camp.campaign()
        camp.lay(game, camp.NORTH, place)
        pictures.add(camp.start(save).keys("up").pixels)
    assert len(pictures) == 1


def test_a_walk_shows_its_whole_price_and_goes_round_an_enemy():
    save, game = camp.campaign()
    for tile in (6, 7, 8, 11, 13):
        camp.lay(game, tile, "ford", tile_marks.REVEALED | tile_marks.MET)
    game.here, game.tile_enemies[7] = 6, camp.row(tables.ENEMIES, "rats")
    player = camp.start(save).keys("right right")
    assert "Go 4AP" in player.text
    before = game.actor.ap
    player.keys("a")
    assert (game.here, before - game.actor.ap, game.phase) == (8, 4, phases.MAP)


def test_a_refused_move_says_why_and_changes_nothing():
    save, game = camp.campaign()
    camp.stand(game, "garage")
    game.actor.ap = 3
    before = bytes(save.campaign)
    player = camp.start(save).keys("left a")
    assert "Not enough AP" in player.text
    camp.choose(player.keys("a a"), "4 Scrap")
    assert "Once cleared: this, or Knife." in player.text
    assert player.sounds == [sounds.REFUSE] * 2
    assert bytes(save.campaign) == before


@pytest.mark.parametrize(
    ("supplies", "weekday", "words"), [(2, 0, "Too little Food"), (5, 6, "The Shift comes tonight")]
)
def test_a_dangerous_rest_asks_first(supplies, weekday, words):
    save, game = camp.campaign(supplies=supplies)
    game.weekday = weekday
    before = bytes(save.campaign)
    player = camp.choose(camp.start(save).keys("a"), "Rest")
    assert words in player.text
    assert bytes(player.keys("b").save.campaign) == before
    assert bytes(player.keys("a a").save.campaign) != before


def test_the_cursor_lands_on_the_obvious_move_and_never_on_a_dear_one():
    def lands_on(ap):
        game.actor.ap = ap
        scene = camp.start(save).keys("a").scene
        return scene.rows[scene.cursor].label

    save, game = camp.campaign()
    camp.stand(game, "server_hall", cleared=True)
    game.actor.wounds = 1
    assert lands_on(20) == "Take 5 Scrap"
    game.tile_marks[game.here] |= tile_marks.FORAGED
    assert lands_on(20) == "Move on"  # past Jack in and Heal
    assert lands_on(5) == "Rest"


def test_a_safe_rest_asks_nothing():
    save, game = camp.campaign()
    camp.choose(camp.start(save).keys("a"), "Rest").wait()
    assert game.day == 2


def test_the_last_ap_of_a_fight_warns_of_a_collapse():
    save, game = camp.campaign()
    camp.stand(game, "ford")
    camp.meet(game, "rats")
    game.actor.ap = 1
    player = camp.start(save).keys("a")
    assert "you Collapse" in player.text
    assert game.phase == phases.FIGHT


def test_the_odds_follow_each_point_of_grit_and_nothing_is_spent_until_the_draw():
    player = at_check().keys("down")
    before, shown = bytes(player.save.campaign), set()
    for grit in range(5):
        wins, left = checks.Check(state(player), grit).odds()
        assert f"{wins * 100 // left}% {wins}/{left}" in player.text
        shown.add(wins)
        player.keys("right")
    assert len(shown) > 2
    assert bytes(player.save.campaign) == before


def test_one_press_makes_the_cheapest_sure_success():
    player = at_check()
    cheapest, grit = checks.Check(state(player)), state(player).actor.grit
    assert best_spend.propose(cheapest)
    assert "Cleared" in player.keys("a").text
    assert state(player).actor.grit == grit - cheapest.grit
    assert state(player).tally(tallies.DRAWS) == 0


def test_the_cursor_starts_on_the_draw_when_every_card_left_would_pass():
    save, game = camp.campaign()
    camp.stand(game, "garage")
    camp.stack_deck(game, 14)
    camp.do(camp.start(save), actions.APPROACH, 0).keys("a")
    assert (game.tally(tallies.DRAWS), game.actor.grit) == (1, game.actor.max_grit())


@pytest.mark.parametrize(("domain", "first"), [(0, "Force it"), (1, "Rig it")])
def test_the_cursor_starts_on_the_easier_way_in(domain, first):
    save, game = camp.campaign()
    camp.stand(game, "garage")
    game.actor.domains[domain] = 5
    scene = camp.start(save).keys("a").scene
    assert scene.rows[scene.cursor].label == first


def test_a_forage_goes_back_to_the_map_with_its_news():
    save, game = camp.campaign()
    camp.stand(game, "orchard", cleared=True)
    player = camp.start(save).keys("a a")
    assert presses.showing(player) == "Map"
    assert "+7 Food" in player.text
    assert "+7 Food" not in player.keys("up").text


def test_night_and_morning_are_one_screen_that_passes_by_itself():
    save, _ = camp.campaign()
    player = camp.choose(camp.start(save).keys("a"), "Rest").tick()
    assert "You eat 3 Food. 2 left. 5 days until the Shift. Day 2" in player.text
    assert presses.showing(player.wait()) == "Map"


def test_sure_work_on_a_project_is_one_press():
    save, game = camp.campaign()
    camp.stand(game, "cabin", cleared=True)
    player = camp.choose(camp.start(save).keys("a"), "Build a Base")
    assert "Sure x3" in player.text
    assert "Work done: 3 of 5." in player.keys("a").text


def test_a_hopeless_check_says_so_and_offers_the_draw():
    save, game = camp.campaign()
    camp.stand(game, "garage")
    game.actor.grit, game.actor.hand[:] = 0, bytes(sizes.HAND_SIZE)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    assert "Fail: Wound. Scar on 2" in player.text
    assert "At best," in player.keys("left").text


def test_where_nothing_is_sure_one_press_ticks_the_best_odds_and_wastes_no_grit():
    save, game = camp.campaign()
    camp.stand(game, "garage")
    game.actor.hand[:] = bytes(sizes.HAND_SIZE)
    game.actor.grit = 0
    needed = camp.do(camp.start(save), actions.APPROACH, 0).scene.check
    game.actor.grit = needed.tn - needed.free - 1
    player = camp.start(save)
    assert "Best odds" in player.text
    check = player.keys("a").scene.check
    assert check.tn - check.total() == 3  # a 2 always fails, so more would buy nothing
    assert "Undo" in player.text


def test_a_second_base_is_begun_only_after_a_question():
    save, game = camp.campaign()
    game.base, game.progress[structures.BASE] = geometry.CENTRE + 1, 4
    camp.stand(game, "cabin", cleared=True)
    player = camp.choose(camp.start(save).keys("a"), "Build a Base")
    assert "Gives up the one you began" in player.text
    assert "all the work there is lost" in player.keys("a").text
    game.base = game.here
    game.close_check()
    game.phase = phases.MAP
    assert "☠" not in camp.choose(camp.start(save).keys("a"), "Build a Base").text


@pytest.mark.parametrize(("buff", "words"), [(0, "Miss: Wound"), (elites.VICIOUS, "2 Wounds")])
def test_an_attack_names_what_a_miss_costs(buff, words):
    save, game = camp.campaign("knife")
    camp.stand(game, "garage")
    camp.meet(game, tables.key(tables.ENEMIES, 1), engaged=True, buff=buff)
    assert words in camp.start(save).keys("left up").text  # the cursor starts on the answer


def test_no_more_focus_than_the_limit_can_be_ticked():
    player = at_check().keys("down down a right a right a right a")
    assert player.scene.check.cards == 0b0111
    assert player.sounds[-1] == sounds.REFUSE


def test_every_point_of_a_raised_tn_is_named():
    save, game = camp.campaign("knife", mode=modes.NIGHTMARE)
    game.week = 3
    camp.stand(game, "stairs", tile=geometry.FRACTURE)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    while presses.showing(player) != "Why":
        player.keys("right" if "Where each point" not in player.text else "a")
    assert "Fracture need +4 Nightmare need +3" in player.text


def test_the_draw_is_stored_before_its_card_is_shown():
    player = at_check().keys("right").keys("a", wait=False)
    assert "+ ?" in player.text
    assert state(player).tally(tallies.DRAWS) == 1


def test_a_hint_shows_once_in_a_campaign():
    save, game = camp.campaign()
    game.hints = 0
    assert "explores it" in camp.start(save).text
    assert "explores it" not in camp.start(save).text


def test_deeper_systems_stay_off_the_first_weeks_screens():
    save, game = camp.campaign()
    camp.stand(game, "ford", cleared=True)
    player = camp.start(save).keys("a")
    labels = [row.label for row in camp.rows(player)]
    assert labels == ["Take 5 Food", "Lockpicks", "Move on", "Rest", "Pack", "Look"]


def test_the_codex_explains_a_status_and_an_items_tag():
    save, game = camp.campaign("jacket")
    game.actor.status = tags.SICK
    assert "Max Grit is halved" in camp.choose(camp.start(save).keys("b"), "Survivor").text
    player = camp.choose(camp.start(save).keys("b a a"), "Tags")
    assert "stops one Wound" in player.keys("up").text


def starve_to_death(save, game):
    game.actor.wounds, game.actor.grit = game.actor.slots() - 1, 0
    player = camp.do(camp.start(save), actions.REST)
    presses.settle(player)
    return player


def test_a_successor_inherits_the_base_and_reads_the_memorial():
    save, game = camp.campaign(supplies=0)
    camp.settle_down(game, rooms.WALLS)
    player = starve_to_death(save, game)
    assert game.phase == phases.CREATE
    presses.settle(player.keys("a"))
    assert (game.day, game.here) == (2, game.base)
    assert "Ada, Nurse d1 Starved" in camp.choose(player.keys("b"), "Memorial").text


def test_a_lost_campaign_is_kept_until_its_record_has_been_seen():
    player = starve_to_death(*camp.campaign(supplies=0))
    assert "No one is left" in player.power_cycle().keys("a a").text
    assert "Continue" not in player.keys("a").text
    assert not any(player.save.campaign)


def jack_in():
    save, game = camp.campaign()
    camp.stand(game, "server_hall")
    deal.fixed(save.dive, 2)
    player = camp.choose(camp.start(save).keys("a"), "Jack in").keys("a")
    return diver.dive_in(player), game


def test_a_terminals_dive_outlasts_a_cut_and_its_win_clears_the_place():
    player, game = jack_in()
    own = bytes(player.save.dive), bytes(player.save.progress)
    assert game.actor.ap == game.actor.max_ap() - balance.JACK_IN_AP
    terminal = player.save.terminal
    line = notation.Line(catalogue.dives()[1], diver.row_of(terminal), deal.loadout(terminal))
    first, *rest = shortest_win(line).moves
    enter_move(player, first)
    player = camp.start(player.power_cycle().save)
    assert table.beats_played(player.save.terminal) == 1
    for move in rest:
        enter_move(diver.dive_in(player.wait()), move)
    while any(player.save.terminal):
        player.keys("a")
    assert "Cleared" in player.text
    assert (bytes(player.save.dive), bytes(player.save.progress)) == own


@pytest.mark.parametrize(("result", "wounds"), [(names.EXECUTED, 1), (names.TRACED, 0)])
def test_a_lost_dive_brings_a_threat(result, wounds):
    player, game = jack_in()
    player.save.terminal[layout.RESULT] = result
    presses.settle(Player(scenes.SurvivalResume, None, 1, True, save=player.save))
    assert (game.phase, game.actor.wounds) == (phases.FIGHT, wounds)
    assert not any(player.save.terminal)


def test_one_who_ticks_by_hand_comes_down_on_the_draw_and_keeps_those_ticks():
    player = at_check().keys("down right up")
    assert player.scene.check.grit == 1
    player.keys("a")
    assert state(player).actor.grit == state(player).actor.max_grit() - 1


def test_an_attack_says_when_a_miss_could_kill():
    save, game = camp.campaign("knife")
    camp.stand(game, "garage")
    camp.meet(game, "guardian", engaged=True)
    game.actor.wounds = game.actor.slots() - 1
    wipe(game.actor.pack.items)
    assert "This can kill you" in camp.start(save).keys("up").text


def test_armor_is_offered_with_word_of_the_scar_that_it_would_stop():
    save, game = camp.campaign("jacket")
    game.phase, game.actor.wounds_due, game.actor.scar_due = phases.ARMOR, 1, 1
    assert "It will Scar you" in camp.start(save).keys("down").text


def test_the_star_sends_one_indoors_on_the_seventh_day():
    save, game = camp.campaign()
    game.weekday = balance.WEEK - 1
    assert "Get indoors" in camp.start(save).text


def test_a_full_base_lists_only_the_repeater_and_leads_with_it_once_the_parts_are_in():
    save, game = camp.campaign()
    camp.settle_down(game, rooms.GARDEN, rooms.WALLS, rooms.WORKSHOP)
    player = camp.choose(camp.start(save).keys("a"), "Build")
    assert [(row.label, row.value) for row in player.scene.rows] == [("Repeater", "4 Parts")]
    assert "Rooms 3/3" in player.text
    game.parts = balance.PARTS
    camp.start(save).keys("a a")
    assert world.built(game, rooms.REPEATER)


@pytest.mark.parametrize(
    ("left", "warned"), [(balance.CONCEDE_AP - 1, True), (balance.CONCEDE_AP, False)]
)
def test_exploring_with_too_few_ap_to_flee_is_asked_about(left, warned):
    save, game = camp.campaign()
    game.actor.ap = balance.EXPLORE_AP + left
    assert ("too few AP to flee" in camp.start(save).keys("up a").text) == warned


def test_the_cursor_starts_on_no_rest_that_the_shift_would_find_while_there_is_time_to_go():
    save, game = camp.campaign()
    game.weekday, game.actor.ap = balance.WEEK - 1, 5
    scene = camp.start(save).keys("a").scene
    assert scene.rows[scene.cursor].label == "Move on"


def test_what_to_drop_starts_with_the_broken_and_ends_with_arms_and_food():
    save, game = camp.campaign("axe", "rope", "torch")
    game.actor.pack.uses[game.actor.pack.filled()[-2]] = 0
    game.phase = phases.DROP
    first, second, *rest = (row.label for row in camp.start(save).scene.rows)
    assert {first, second} == {"Rope", "Torch"}
    assert "Axe" in rest
