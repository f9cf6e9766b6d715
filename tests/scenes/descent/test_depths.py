"""The depths, by buttons."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from core import buttons, scenes
from core.descent import best, layout, run, soundness
from core.dive import bookmark, names, table
from core.dive.layout import put_word
from core.dive.moves import make
from host_sim import cli
from host_sim.descent_player import recipes, survey
from host_sim.descent_tables.catalogue import depths
from host_sim.descent_tables.offers import pairs_at
from host_sim.dive.notation import spell
from host_sim.dive.presses import enter_move
from host_sim.packing.text import readable
from host_sim.saves import save_file, summary
from tests.dive.playing import parse_any
from tests.player import Player
from tests.scenes.descent.descender import at_row, at_table, begun, reach
from tests.scenes.dive.diver import at_board, choose, continued, follow_guide, play, screen

DEEP = range(1, layout.DEPTHS)
WON_BEFORE_THERE_WERE_DEPTHS = Path(__file__).parents[2] / "descent" / "samples" / "fork.sav"


def at(text):
    """Return a player who has played a line."""
    line = parse_any(text)
    return play(at_table(replace(line, moves=())), " ".join(map(spell, line.moves)))


def test_each_win_opens_the_next_depth_down_to_the_last():
    player = Player(scenes.DescentMenu, three_buttons=True)
    assert "Depths" not in player.text
    for depth in range(layout.DEPTHS):
        reach(choose(player, "New"), "Board")
        while run.cleared(player.save.descent) < len(depths()[depth].rows) - 1:
            reach(reach(player, "Tally"), "Board")
        is_last = depth == DEEP[-1]
        assert (f"DEPTH {depth + 1} is open" in reach(player, "Ending").text) != is_last
        assert "YOU REACHED THE BOTTOM" in reach(player, "Summary").text
        assert "★ won" in player.keys("b").text
        assert choose(player.keys("b a"), "Depths").text.count("🔒") == max(0, 3 - depth)
        player.keys("a")
    found = summary.facts(player.save)
    assert [each["code"][:3] for each in found["best_at_depths"]] == ["D1-", "D2-", "D3-", "D4-"]
    assert "Deepest Descent open: depth 4" in summary.lines(found)


def test_a_win_in_a_released_save_has_opened_depth_1_and_no_more():
    save = save_file.load(WON_BEFORE_THERE_WERE_DEPTHS)
    player = choose(Player(scenes.DescentMenu, save=save), "Depths")
    assert "Win depth 1 to open this." in player.keys("down a").text
    assert "DEPTH 1 Burrows Continue depth 0" in player.keys("up a").text


@pytest.mark.parametrize("depth", DEEP)
def test_solve_prints_keys_that_win_a_depth(depth, tmp_path, capsys):
    start = ["--seed", "7", "--depth", str(depth)] if depth % 2 else [f"D{depth}-51723"]
    assert cli.main(["solve", "--descent", *start]) == 0
    (tmp_path / "keys").write_text(capsys.readouterr().out)
    assert cli.main(["run", "--script", str(tmp_path / "keys"), "--text"]) == 0
    shown = capsys.readouterr().out
    assert "YOU REACHED THE BOTTOM" in shown
    assert f"D{depth}-" in shown


@pytest.mark.parametrize("command", [["run"], ["run", "--descent"], ["solve", "--descent"]])
def test_a_depth_that_does_not_exist_gets_one_line(command, capsys):
    assert cli.main([*command, "--depth", "5"]) == 2
    assert capsys.readouterr().err == "thirdbeat: there is no depth 5: they run from 0 to 4\n"


def test_the_keypad_and_the_best_three_deal_at_their_depth():
    player = reach(choose(begun(depth=2).keys("b b"), "Enter").keys("a a a a up a a"), "Board")
    assert "code D2-11112" in player.keys("b").text
    player.save.descent[layout.IS_FRESH] = True
    put_word(player.save.descent, layout.SCORE, 70)
    choose(player, "Give up").keys("a b a")
    assert (screen(player), run.spelt_code(player.save.descent)) == ("Fork", "D2-11112")


@pytest.mark.parametrize("depth", [0, 3])
def test_giving_up_asks_first_and_then_shows_and_keeps_the_score(depth):
    player = reach(reach(begun("", depth), "Tally"), "Board")
    points, before = run.points(player.save.descent), player.pixels
    assert choose(player.keys("b"), "Give up").keys("b").pixels == before
    text = choose(player.keys("b"), "Give up").keys("a").text
    assert f"GAVE UP ON ROW 2 Final score {points} ★ Your best yet" in text
    assert "Continue" not in player.power_cycle().keys("a").text
    assert [best.score(player.save.descent, place, depth) for place in (0, 1)] == [points, 0]


def test_up_from_the_top_of_the_pause_menu_still_leaves():
    player = reach(begun(), "Board").keys("b up a")
    assert (screen(player), run.is_open(player.save.descent)) == ("DescentMenu", True)


def test_sweep_is_offered_at_depth_0_only_once_the_player_has_gone_deeper():
    player = reach(begun(), "Board")
    assert names.SWEEP not in player.scene.picker.verbs
    deeper = reach(begun(depth=1, save=player.save), "Board")
    assert names.SWEEP in reach(begun(save=deeper.save), "Board").scene.picker.verbs
    assert names.SWEEP not in at_board(1, save=deeper.save).scene.picker.verbs


def test_a_blind_sweep_kills_and_the_replay_marks_both_the_gamble_and_the_killer():
    player = at("Mole Run/000 MMOMX")
    enter_move(player, make(names.SWEEP, 4))
    assert "WORM 5 flipped" in player.wait().text
    assert "BREACH: cast on card 5 A gamble" in player.keys("a b").text
    assert "☠ BREACH: cast on card 5 This move killed you" in player.keys("a a a").text
    assert "☠" not in player.keys("a").text


def test_one_move_can_be_the_mistake_and_the_killer():
    text = at("Mole Run/000 OMMMX s1 rh rb b2 h2 rs").keys("a b").text
    assert "☠ BREACH: cast on card 2 Mistake" in text


@pytest.mark.parametrize(
    ("line", "notice"),
    [("Windmill/000 XMMTR", "has turned"), ("Carousel Lane/000 XMMMR", "has turned 2 times")],
)
def test_a_press_that_skips_red_does_not_hide_that_the_row_turned(line, notice):
    player = play(at(line), "b1 h1 rs", wait=False).press(buttons.A)
    assert player.text.endswith(notice)


@pytest.mark.parametrize("scene", ["Fork", "Board", "Ending", "Tally", "Shop"])
def test_a_power_cut_keeps_the_spare_cycles(scene):
    player = reach(at_row(2, kit=1, ram=4, depth=2), scene)
    if scene == "Board":
        play(player, "rs")
    again = continued(player)
    assert again.pixels[:640] == player.pixels[:640]
    assert again.save.descent == player.save.descent


def test_the_shop_sells_time_only_to_one_who_asks():
    player = reach(at_row(0, kit=0, depth=1), "Tally")
    state = player.save.descent
    state[layout.RAM], state[layout.SPARE] = min(run.price(state, at) for at in range(3)) - 1, 1
    assert "⧗1 pays for 2" in player.keys("a").text
    row = player.scene.rows[run.affordable(state)[0]]
    assert readable(row[1]).startswith("⧗")
    assert "Pay RAM and ⧗1" in choose(player, row[0]).text
    player.keys("a")
    assert (screen(player), state[layout.RAM], state[layout.SPARE]) == ("Fork", 1, 0)


@pytest.mark.parametrize(
    ("depth", "rest"),
    [(1, "b2 h2 rs b2 h2 rs b4 h4 rs"), (2, "b5 h5 rs b3 h3 rs b2 h2 rs b4 h4 rs")],
)
def test_a_new_process_offers_its_lesson_which_leaves_the_run_and_the_dives_alone(depth, rest):
    save = Player(scenes.School, 2).save
    player = begun(depth=depth, save=save)
    while "Lesson" not in player.text:
        player.keys("a")
    before = bytes(save.dive), bytes(save.progress), bytes(save.descent)
    play(follow_guide(player.keys("a")), "b4 rs")
    assert "Try again" in player.text
    play(follow_guide(player.keys("a")), rest)
    while screen(player) == "Lesson":
        player.keys("a")
    assert screen(player) == "Fork"
    assert (save.dive, save.progress, save.descent, bookmark.lesson(save.dive)) == (*before, 2)
    assert screen(choose(player.keys("b"), "Lesson")) == "Lesson"


@pytest.mark.parametrize("depth", DEEP)
def test_a_last_row_states_its_rule_and_the_codex_has_it(depth):
    player = at_row(5, kit=0, depth=depth).keys("a")
    rule = ("SEESAW", "CAROUSEL", "RELAY", "THRONE")[depth - 1]
    page = " ".join(player.scene.pages[0])
    assert player.text == f"RULE: {rule} {page} Ⓐ OK Ⓑ Back"
    assert page in choose(choose(reach(player, "Board").keys("b"), "Codex"), rule).text


@pytest.mark.parametrize("depth", DEEP)
def test_random_presses_leave_every_picture_whole_and_the_save_sound(depth):
    chance = random.Random(depth)
    presses = [buttons.A] * 5 + [buttons.RIGHT] * 2 + [buttons.LEFT, buttons.DOWN, buttons.B]
    player, visited = at_row(4, 13, depth=depth), set()
    for _ in range(400):
        player.press(chance.choice(presses))
        while player.stage.wait_ms and chance.random() < 0.7:
            player.tick()
        assert not table.dive(player.save.descent) or soundness.is_sound(player.save.descent)
        if screen(player) == "DiveMenu":
            player = at_row(4, 13, depth=depth)
        visited.add(screen(player))
    assert {"Board", "Summary"} <= visited


def test_the_survey_holds_its_plans_to_the_games_scores(capsys):
    survey.main(2, 1)
    assert "depth 1, 2 seeds, all won" in capsys.readouterr().out


def test_the_recipes_do_clear_rows_at_depth_0_and_few_below_it():
    shield = next(recipe for recipe in recipes.RECIPES if recipe.needs == ("Shield",))

    def share(depth):
        offered = [pair for pair in pairs_at(depths()[depth]) if pair.kit == 3]
        rows = [(pair, row) for pair in offered for row in pair.roster.dive.lawful_rows()]
        return sum(recipes.clears(shield, False, *each) for each in rows) / len(rows)

    assert share(0) > 0.1 > share(1)
