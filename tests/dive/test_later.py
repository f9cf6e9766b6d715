"""The rules of the dives from 4 on: each repair, and its counter."""

from core.dive import ladders, names, table
from core.dive.names import BREACH, HIBERNATE, NO_SLOT, READY, SCAN, SPENT
from tests.dive.playing import after, events, offered, row_after, verdict


def test_a_warden_does_not_hear_a_silent_kill():
    assert verdict("4 WXTMG b2 h2 rs") == "warden"
    assert row_after("4 WXTMG q2+s h2 x") == "W.TMG"


def test_a_watchdog_flips_beside_a_silent_kill_only():
    assert verdict("4 WXTMG q4+s h4 x") == "watchdog"
    assert verdict("4 WXTMG b4 h4 rs") == "playing"


def test_a_silent_cast_still_ticks_and_takes_three_beats():
    assert verdict("4 WXTMG q2+s rh") == "tick"
    assert row_after("4 WXTMG h2 q2+s x") == "WXTMG"


def test_a_dive_offers_only_its_own_paid_cast():
    assert [verdict(f"4 WXTMG {cast}2+s") for cast in "bqfp"] == [
        "illegal",
        "playing",
        "illegal",
        "illegal",
    ]


def test_move_swaps_two_living_neighbours():
    assert row_after("5 WXMMP m2") == "WMXMP"
    assert offered("5 WXMMP b4 h4 rs rs rh") == "b1 b2 b3 b5 m1 m2 b1+m b2+m b3+m b5+m rb rm"


def test_a_jam_and_a_cast_travel_with_their_card():
    state = after("5 WXMMP h2 b2 rs m2")
    assert [table.cast_age(state, slot) for slot in range(5)] == [0, 0, 3, 0, 0]
    assert table.is_sideways(after("5 WXMMP h2 m2"), 2)
    assert row_after("5 WXMMP b2 h2 m2") == "WM.MP"


def test_a_pin_flips_if_it_is_moved_unjammed():
    assert verdict("5 WXMMP m4") == "pin"
    assert table.flipped_slot(after("5 WXMMP m4")) == 3
    assert row_after("5 WXMMP h5 m4") == "WXMPM"


def test_a_daemon_restarts_what_dies_beside_it():
    assert row_after("6 PMDDW b2 h2 rs") == "PMDDW"
    assert (names.RESTARTED, 1, NO_SLOT) in events("6 PMDDW b2 h2 rs")
    assert row_after("6 PMDDW b1 h1 rs") == ".MDDW"


def test_a_death_that_is_undone_is_still_heard():
    assert verdict("6 PMDDW b4 h4 rs") == "warden"


def test_a_permanent_kill_deletes_the_slot_and_the_row_closes_up():
    assert row_after("6 PMDDW p2+s h2 x") == "PDDW"
    assert row_after("6 DDWMP b5 h5 rs p1+s h1 x") == "DWM."


def test_a_pin_flips_if_it_slides_unjammed():
    assert verdict("6 DDWMP p1+s h1 x") == "pin"
    assert row_after("6 DDWMP h1 p1+s x h5 x x") == "DWMP"


def test_two_casts_kill_on_one_red():
    told = events("7 EMDDW rs b2 h2 b1 h1 rs")
    assert [slot for what, slot, _ in told if what == names.KILLED] == [0, 1]


def test_a_card_takes_one_cast():
    assert verdict("7 EMWDD h1 b1 b1") == "illegal"


def test_daemons_that_die_together_stay_dead():
    assert row_after("7 DDMWE b1 h1 rs") == "DDMWE"
    assert row_after("7 DDMWE rs b1 h1 b2 h2 h5") == "..MWE"


def test_kills_land_left_to_right_so_order_decides_who_hears():
    pair = "b1 h1 rs rs b3 h3 b4 h4 rs"
    assert row_after(f"7 EMWDD {pair}") == ".M.DD"
    assert verdict(f"7 EMDWD {pair}") == "warden"


def test_an_echo_flips_at_a_second_death_unless_it_is_jammed():
    assert verdict("7 DDMWE rs b1 h1 b2 h2 rs") == "echo"
    assert verdict("7 DDMWE rs b1 h1 b2 h2 h5") == "playing"


def test_a_shielded_warden_hears_nothing():
    assert verdict("8 UMWWMS b1 h1 rs b3 h3 rs") == "warden"
    assert row_after("8 UMWWMS b1 h1 rs b3 h3 h4") == ".M.WMS"


def test_a_shield_stops_a_chain():
    assert verdict("9 TMWXXC f1+s rh") == "chain"
    assert row_after("9 TMWXXC f1+s h2") == ".MWXXC"


def test_a_mutex_flips_at_red_if_two_other_cards_are_sideways():
    assert verdict("8 UMWWMS h2 h3 rs") == "mutex"
    assert verdict("8 UMWWMS h1 h3 rs") == "playing"
    assert verdict("8 UMWWMS h3 h3 rs") == "playing"


def test_a_fast_cast_kills_at_its_tick_with_no_cover():
    assert row_after("9 XXMCTW f1+h rs") == ".XMCTW"


def test_a_fast_casts_scripts_return_at_once():
    assert table.hand(after("9 XXMCTW f1+h rs")) == [
        (SCAN, SPENT),
        (HIBERNATE, READY),
        (BREACH, READY),
    ]


def test_a_fast_kill_can_win_off_red():
    state = after("9 CMWXXT rs f1+h x f3+h rs f2+h rs f5+h x f4+h rs f6+h rs")
    assert (table.result(state), table.cycle(state), table.beat(state)) == (names.WON, 5, 1)


def test_a_cron_flips_if_a_neighbour_dies_before_the_third_beat():
    assert verdict("9 XXMCTW f3+h rs") == "cron"
    assert verdict("9 XXMCTW rs f3+h x") == "playing"


def test_with_ladders_ram_banks_once_a_cycle():
    assert table.ram(after("10 LMWWG b1 h1 rs rs rh rb")) == 2


def test_a_rung_is_bought_on_the_red_beat_for_its_number_in_ram():
    assert "u" not in offered("10 LMWWG rs")
    assert offered("10 LMWWG rs rh") == "b1 b2 b3 b4 b5 rb us uh ub"
    assert offered("10 LMWWG rs rh ub rs rh").endswith("rb us uh")
    state = after("10 LMWWG b1 h1 rs rs rh ub rs rh ub")
    assert (ladders.rungs(state, BREACH), table.ram(state)) == (2, 0)
    assert offered(climbed("b", 2) + " rs rh rb" * 3 + " rs rh").endswith("rb us uh")


def climbed(letter, rungs):
    return "10 LMWWG b1 h1 rs" + f" rs rh u{letter}" * rungs


def test_the_scan_ladder_gives_reach_then_a_second_scan():
    assert [verdict(climbed("s", rungs) + " s3") for rungs in (0, 1)] == ["illegal", "playing"]
    assert [verdict(climbed("s", rungs) + " s2 s5") for rungs in (1, 2)] == ["illegal", "playing"]


def test_the_hibernate_ladder_gives_a_second_jam_then_the_shield():
    lines = [climbed("h", rungs) + " b2 h2 h3" for rungs in (0, 1, 2)]
    assert [verdict(line) for line in lines] == ["illegal", "warden", "playing"]


def test_the_breach_ladder_gives_condense_then_silent():
    assert [verdict(climbed("b", rungs) + " b2+s") for rungs in (0, 1)] == ["illegal", "playing"]
    assert [verdict(climbed("b", rungs) + " q2+s") for rungs in (1, 2)] == ["illegal", "playing"]


def test_a_leech_drains_ram_at_red_unless_it_is_jammed():
    assert table.ram(after("10 LMWWG rs rh rb")) == 0
    assert (names.DRAINED, NO_SLOT, NO_SLOT) in events("10 LMWWG rs rh rb")
    assert table.ram(after("10 LMWWG rs h1 rb")) == 1


def test_the_declared_loadout_is_the_hand():
    hands = [
        "".join("shbm"[script] for script, _ in table.hand(after(f"11 ESWDUP @{hand}")))
        for hand in ("shhb", "shbm", "shhbb")
    ]
    assert hands == ["shhb", "shbm", "shhbb"]


def test_a_bigger_hand_has_a_shorter_trace():
    assert table.trace(after("11 ESWDUP @shhbb")) < table.trace(after("11 ESWDUP @shhb"))
