import pytest

from core import scenes
from core.dive import codes, deal, progress, table
from host_sim.dive import proofs
from host_sim.dive.catalogue import dives
from tests.player import Player
from tests.scenes.dive.diver import (
    DIVES,
    at_board,
    choose,
    continued,
    dive_in,
    play,
    row_of,
    save_with_open_dives,
    screen,
    win,
)

ROOT = 11  # the dive with a choice of hands


@pytest.mark.parametrize("three_buttons", [False, True])
def test_every_dive_is_won_by_buttons_and_opens_the_next(three_buttons):
    player = choose(Player(three_buttons=three_buttons, seed=three_buttons).keys("a"), "Dive")
    choose(player, "Dive 1")
    for number in DIVES:
        assert progress.unlocked(player.save.progress) == number
        dive_in(choose(player, "New deal"))
        assert row_of(player.save.dive) in proofs.dealt_rows(dives()[number])
        assert "CLEARED" in win(player).text
        assert "A record" in player.keys("a").text
        assert not any(player.save.dive)
        if number < DIVES[-1]:
            choose(player, "Next dive")


@pytest.mark.parametrize("loadout", range(deal.loadouts(ROOT)))
def test_each_loadout_can_be_declared_and_win(loadout):
    player = Player(scenes.Direct, "dive", "", ROOT).keys("right " * loadout + "a")
    assert table.hand(player.save.dive) == table.hand(deal.opening(ROOT, loadout))
    assert "CLEARED" in win(player).text
    assert ("You have root" in player.text) == (progress.last_dive() == ROOT)


def test_the_codex_roster_and_settings_lead_back_to_the_same_table():
    player = play(at_board(3, "MXTWSM"), "s4")
    before = player.pixels
    for label in ("Codex", "Roster", "Settings"):
        assert screen(choose(player.keys("b"), label).keys("b")) == "Pause"
        assert player.keys("b").pixels[: 5 * 128] == before[: 5 * 128]


def test_the_way_back_from_the_codex_shows_the_table_at_once():
    player = play(at_board(3, "MXTWSM"), "s4")
    table_pages = player.pixels[: 5 * 128]
    choose(player.keys("b"), "Codex").keys("b").keys("b", wait=False)
    assert (screen(player), player.pixels[: 5 * 128]) == ("Board", table_pages)


def test_a_locked_dive_does_not_open():
    player = choose(Player(scenes.DiveMenu), "Dive 2")
    assert "Win dive 1" in player.text


def test_the_fixed_row_can_be_chosen():
    player = choose(Player(scenes.DiveMenu, 2, save=save_with_open_dives(2)), "Fixed")
    assert row_of(player.save.dive) == "MXMTW"


def test_backing_out_of_a_briefing_leaves_nothing_to_continue():
    player = choose(Player(scenes.DiveMenu, 1), "New deal").keys("a b b")
    assert screen(player) == "DiveMenu"
    assert not any(player.save.dive)


def test_a_retry_deals_afresh():
    player = at_board(3)
    rows = set()
    for _ in range(4):
        rows.add(row_of(player.save.dive))
        choose(play(player, "b1 rs").keys("a"), "Dive again")
    assert len(rows) > 2


def test_a_result_counts_once_even_if_its_ending_is_never_seen():
    save = play(at_board(1, "MMTW"), "b1 rs", wait=False).power_cycle().save
    player = Player(scenes.DiveMenu, save=save)
    assert progress.losses(save.progress, 1) == 1
    assert "EXECUTED" in choose(player, "Continue").text
    assert progress.losses(save.progress, 1) == 1


def test_continue_rebuilds_the_table_from_the_save_alone():
    player = play(at_board(3, "MXTWSM"), "s4 h5 b4 h4", wait=False)
    after_cut = continued(player)
    table_pages = slice(0, 5 * 128)
    assert after_cut.pixels[table_pages] == player.wait().pixels[table_pages]


@pytest.mark.parametrize("way", ["New deal", "Fixed", "Endless", "Enter"])
def test_a_new_dive_asks_before_it_replaces_one(way):
    save = play(at_board(1), "s1").save
    before = bytes(save.dive)
    player = Player(scenes.DiveMenu, 1 if way in ("New deal", "Fixed") else 0, save=save)
    choose(player, way).keys("a a a a a" if way == "Enter" else "")
    assert "still open" in player.text
    assert player.keys("b").save.dive == before
    assert table.beats_played(player.keys("a a").save.dive) == 0


def test_a_shown_code_deals_the_same_row_elsewhere():
    first = play(at_board(3, seed=5), "b1 rs")
    row, code = row_of(first.save.dive), codes.text(3, deal.code(first.save.dive))
    assert code in first.keys("a").text
    second = Player(scenes.DiveMenu, save=save_with_open_dives(3), three_buttons=True)
    choose(second, "Enter")
    for digit in code.replace("-", ""):
        second.keys("next " * (int(digit) - 1) + "a")
    assert row_of(second.save.dive) == row


def test_a_link_with_a_code_deals_its_row():
    state = bytearray(at_board(3).save.dive)
    deal.from_code(state, 3, codes.parse("5172"))
    assert Player(scenes.Direct, "dive", "5172", 3).save.dive == state


def test_backing_out_of_a_briefing_keeps_an_endless_run():
    player = choose(Player(scenes.DiveMenu), "Endless").keys("b")
    assert "Continue streak 0" in player.text


def test_endless_runs_until_the_first_death_and_keeps_the_best_streak():
    player = choose(Player(scenes.DiveMenu, save=save_with_open_dives(2)), "Endless")
    assert "STREAK 1" in win(dive_in(player)).keys("a").text
    player = continued(player)
    assert table.dive(player.save.dive) == 2
    assert "STREAK 2" in win(dive_in(player)).keys("a").text
    play(dive_in(choose(player, "Go on")), "b1 rs").keys("a")
    assert "The run is over. Best: 2" in player.text
    choose(player, "Dive again")
    assert progress.streak(player.save.progress) == 0
    assert progress.best_streak(player.save.progress) == 2


def test_only_a_win_with_no_gamble_earns_the_mark():
    player = win(at_board(1))
    assert "You gambled" in player.keys("a").text
    assert not progress.has_clean_mark(player.save.progress, 1)
    edge = row_of(choose(player, "Dive again").save.dive).index("W") + 1
    kills = [edge] + [slot for slot in range(1, 5) if slot != edge]
    line = f"s{edge} rh rb " + " ".join(f"b{slot} h{slot} rs" for slot in kills)
    assert "★ Not one gamble" in play(player, line).keys("a").text
    assert "no gamble" in Player(scenes.DiveMenu, 1, save=player.save).text


def test_a_clean_win_of_a_known_row_shows_no_star():
    line = "s4 rh rb b4 h4 rs b1 h1 rs b2 h2 rs b3 h3 rs"
    text = play(at_board(1, "MMTW"), line).keys("a").text
    assert "Not one gamble" in text
    assert "★" not in text


def test_a_retry_of_the_last_dive_offers_the_hands_again():
    player = choose(play(at_board(ROOT), "b1 rs").keys("a"), "Dive again")
    assert screen(player) == "Loadout"


def test_a_replay_opens_on_the_first_mistake_and_steps_through_every_move():
    player = choose(play(at_board(1, "MMTW"), "s4 rh rb b3 h3 rs").keys("a"), "Replay")
    assert "BREACH: cast on card 3 Mistake" in player.text
    saved = bytes(player.save.progress)
    for words in ("HIBERNATE: jam card 3", "Recycle SCAN", "EXECUTED", "SCAN card 4"):
        assert words in player.keys("a").text
    assert screen(player.keys("b")) == "Debrief"
    assert player.save.progress == saved
