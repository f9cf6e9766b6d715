import random
from pathlib import Path

import pytest

from core import assets, buttons, scenes
from core.descent import best, layout, path, run
from core.dive import names, progress, table
from core.gfx import font
from core.gfx.canvas import WIDTH
from host_sim import cli
from host_sim.descent_tables.catalogue import rosters, upgrades
from host_sim.saves import save_file
from tests.player import Player
from tests.scenes.descent.descender import at_row, begun, reach
from tests.scenes.dive.diver import (
    at_board,
    choose,
    continued,
    play,
    save_with_open_dives,
    screen,
    win,
)

SAMPLES = Path(__file__).parents[2] / "descent" / "samples"
RUN = slice(0, layout.MET)


def front_page(**options):
    return Player(scenes.DescentMenu, **options)


def test_it_is_listed_only_once_dive_3_is_won_and_that_win_says_so():
    save = save_with_open_dives(3)
    assert "Descent" not in str(Player(scenes.DiveMenu, save=save).scene.rows)
    assert "THE DESCENT is open" in win(at_board(3, save=save)).text
    player = Player(scenes.DiveMenu, save=save)
    assert screen(choose(player, "The Descent")) == "DescentMenu"


@pytest.mark.parametrize(("three_buttons", "is_risky"), [(False, True), (True, False)])
def test_a_whole_descent_is_won_by_buttons_and_leaves_the_dives_alone(three_buttons, is_risky):
    save = play(at_board(1), "s1").save
    before = bytes(save.dive), bytes(save.progress)
    player = choose(front_page(save=save, three_buttons=three_buttons), "New")
    text = reach(player, "Summary", is_risky).text
    assert f"Final score {best.score(save.descent, 0)} ★ Your best yet" in text
    assert "Clean rows: 9 of 9" in text
    assert path.spell(best.code(save.descent, 0)) in player.keys("b").text
    assert not any(save.descent[RUN])
    assert (save.dive, save.progress) == before


def test_solve_prints_keys_that_run_plays_to_the_score(tmp_path, capsys):
    assert cli.main(["solve", "--descent", "--seed", "7"]) == 0
    (tmp_path / "keys").write_text(capsys.readouterr().out)
    assert cli.main(["run", "--script", str(tmp_path / "keys"), "--text"]) == 0
    shown = capsys.readouterr().out
    assert "BOTTOM" in shown
    assert "score" in shown


@pytest.mark.parametrize("scene", ["Fork", "Ending", "Tally", "Shop"])
def test_a_power_cut_loses_nothing_and_pays_nothing_twice(scene):
    player = reach(at_row(2, kit=1, ram=4), scene)
    again = continued(player)
    assert again.pixels == player.pixels
    assert again.save.descent == player.save.descent


def test_every_move_of_a_row_is_saved():
    player = play(reach(begun(), "Board"), "s1 rh")
    assert continued(player).pixels[: 5 * WIDTH] == player.pixels[: 5 * WIDTH]


def test_a_death_is_explained_replayed_and_final():
    player = reach(choose(front_page(), "New"), "Tally")
    points = run.points(player.save.descent)
    player = continued(play(reach(player, "Board"), "b1 rs", wait=False))
    assert "your cast ticked" in player.text
    summary = player.keys("a").text
    assert f"LOST ON ROW 2 Final score {points}" in summary
    assert screen(player.keys("b")) == "Replay"
    assert player.keys("b").text == summary
    assert "Continue" not in player.power_cycle().keys("a").text
    assert [best.score(player.save.descent, place) for place in (0, 1)] == [points, 0]


def test_a_shown_code_gives_the_same_descent_elsewhere_and_no_record():
    first = reach(choose(front_page(seed=9), "New"), "Tally")
    second = choose(front_page(three_buttons=True), "Enter")
    for digit in path.spell(run.code(first.save.descent))[2:]:
        second.keys("next " * (int(digit) - 1) + "a")
    assert reach(second, "Tally").save.descent[: layout.PHASE] == first.save.descent[: layout.PHASE]
    assert "no record" in play(reach(second, "Board"), "b1 rs").keys("a").text
    assert not best.score(second.save.descent, 0)


def test_a_gamble_earns_no_bonus():
    lucky = reach(begun("15578"), "Board")
    state = lucky.save.descent
    order = sorted(
        table.living(state), key=lambda slot: table.kind(state, slot) in (names.MOB, names.TRIPWIRE)
    )
    play(lucky, " ".join(f"b{slot + 1} h{slot + 1} rs" for slot in order))
    assert "You gambled" in lucky.keys("a").text
    points = run.points(state)
    assert "A gamble" in lucky.keys("b").text
    assert (screen(lucky.keys("b")), run.points(state)) == ("Tally", points)
    assert "You gambled +0 RAM earned: 3. You have 4." in continued(lucky).text


def test_a_new_descent_asks_before_it_replaces_one():
    save = reach(begun(), "Tally").save
    before = bytes(save.descent)
    player = begun("11111", save=save)
    assert "still open" in player.text
    assert (screen(player.keys("b")), save.descent) == ("Tally", before)


def test_a_process_is_introduced_once_and_not_if_a_won_dive_had_it():
    player = begun().keys("a a a")
    assert "NEW: MOB" in player.text
    assert screen(reach(player, "Roster").keys("b a")) == "Roster"
    save = save_with_open_dives(progress.OPENS_DESCENT + 4)
    assert screen(begun(save=save).keys("a a a")) == "Roster"


def test_the_shop_sells_only_what_the_ram_covers_and_can_be_passed_by():
    player = reach(at_row(2, kit=0), "Shop")
    state = player.save.descent
    ram = state[layout.RAM]
    (dear, *_) = set(range(3)) - set(run.affordable(state))
    choose(player, player.scene.rows[dear][0]).keys("a")
    assert screen(choose(player, "Save")) == "Fork"
    assert (state[layout.KIT], state[layout.RAM]) == (0, ram)


def test_every_law_and_every_introduction_fits_one_screen():
    for number in rosters():
        assert len(font.wrap(assets.text("dive.law", number), WIDTH)) <= 3
    room = WIDTH - assets.blob("dive.portrait.mob")[0] - 4
    dealt = {letter for roster in rosters().values() for letter in roster.dive.fixed_row}
    pages = [assets.text("descent.introduction", names.LETTERS.index(card)) for card in dealt]
    for page in pages + [upgrade.lesson for upgrade in upgrades()]:
        assert 1 < len(font.wrap(page, room)) <= 6, page


def test_every_roster_fits_the_fork():
    player = at_row(8, kit=0, ram=41)
    for number, roster in rosters().items():
        player.scene._offers = [number, number]
        player.stage.dirty = True
        assert roster.name in player.keys("down").text


@pytest.mark.parametrize("kit", [0, 8, 14, 20])
def test_random_presses_keep_every_picture_whole(kit):
    chance = random.Random(kit)
    presses = [buttons.A] * 5 + [buttons.RIGHT] * 2 + [buttons.LEFT, buttons.DOWN, buttons.B]
    player, visited = at_row(7, kit), set()
    for _ in range(300):
        player.press(chance.choice(presses))
        while player.stage.wait_ms and chance.random() < 0.7:
            player.tick()
        if screen(player) == "DiveMenu":
            player = at_row(7, kit)
        visited.add(screen(player))
    assert {"Board", "Summary"} <= visited


@pytest.mark.parametrize(
    ("name", "scene"), [("tally", "Tally"), ("shop", "Shop"), ("fork", "Fork"), ("row", "Board")]
)
def test_a_saved_descent_opens_where_it_was(name, scene):
    player = continued(Player(save=save_file.load(SAMPLES / f"{name}.sav")))
    assert screen(player) == scene
    assert run.points(player.save.descent) > 0
    assert best.cleared(player.save.descent, 0) == 9
