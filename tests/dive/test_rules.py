"""The rules of dives 1 to 3, one at a time."""

from core.dive import names, table
from core.dive.names import BREACH, HELD, HIBERNATE, NO_SLOT, READY, SCAN, SPENT
from tests.dive.playing import after, events, offered, row_after, verdict


def faces(text):
    state = after(text)
    return "".join(names.LETTERS[table.face(state, slot)] for slot in range(table.width(state)))


def test_the_hand_is_one_of_each_script():
    assert table.hand(after("1 MMTW")) == [(SCAN, READY), (HIBERNATE, READY), (BREACH, READY)]


def test_three_beats_make_a_cycle():
    states = [after("1 MMTW " + played) for played in ("", "rs", "rs rh", "rs rh rb")]
    assert [(table.cycle(s), table.beat(s)) for s in states] == [(1, 1), (1, 2), (1, 3), (2, 1)]


def test_red_passes_over_a_clean_row():
    assert [what for what, *_ in events("1 MMTW rs rh rb")] == [
        names.PLAYED,
        names.RED,
        names.RETURNED,
    ]


def test_red_kills_then_calms_then_straightens_then_returns():
    assert events("3 MXTWSM b4 h4 rs h6 b6 rs s5 h5 x") == [
        (names.PLAYED, NO_SLOT, NO_SLOT),
        (names.RED, NO_SLOT, NO_SLOT),
        (names.KILLED, 5, NO_SLOT),
        (names.CALMED, 4, NO_SLOT),
        (names.STRAIGHTENED, NO_SLOT, NO_SLOT),
        (names.RETURNED, NO_SLOT, NO_SLOT),
    ]


def test_a_script_is_spent_until_red():
    assert offered("2 MXMTW s1 h5") == "b1 b2 b3 b4 b5 rb"
    assert offered("2 MXMTW s1 h5 rb") == offered("2 MXMTW")


def test_scan_reaches_the_edges_of_the_living_row():
    assert offered("1 MMTW rh rb") == "s1 s4 rs"
    assert offered("1 MMTW b4 h4 rs rh rb") == "s1 s3 rs"
    assert offered("1 MMTW b4 h4 rs b3 h3 rs b1 h1 rs rh rb") == "s2 rs"


def test_from_dive_3_scan_reaches_any_living_slot():
    assert offered("3 MXTWSM b4 h4 rs rh rb") == "s1 s2 s3 s5 s6 rs"


def test_a_face_shows_until_the_next_move_even_through_red():
    assert faces("1 MMTW s4") == "...W"
    assert faces("1 MMTW s4 rh") == "...."
    assert faces("1 MMTW rh rb s4") == "...W"


def test_a_sideways_card_can_be_scanned():
    assert faces("2 MXMTW h5 s5") == "....W"


def test_a_killed_card_leaves_unseen_and_its_slot_stays():
    assert faces("1 MMTW b4 h4 rs") == "...."
    assert row_after("1 MMTW b1 h1 rs") == ".MTW"


def test_a_death_turns_the_row_up_and_names_both_cards():
    state = after("1 MMTW b3 h3 rs")
    assert faces("1 MMTW b3 h3 rs") == "MM.W"
    assert (table.flipped_slot(state), table.culprit_slot(state)) == (3, 2)
    assert table.killed_kind(state, 2) == names.TRIPWIRE


def test_a_cast_ticks_once_at_age_two_unless_covered():
    assert verdict("1 MMTW b1 rs") == "tick"
    assert (names.COVERED, 0, NO_SLOT) in events("1 MMTW b1 h1")
    assert verdict("2 MXMTW rs b5 h5 rs rh") == "playing"


def test_a_cast_kills_on_red_from_age_three():
    assert row_after("2 MXMTW b5 h5 rs") == "MXMT."
    assert row_after("2 MXMTW rs b5 h5") == "MXMTW"
    assert row_after("2 MXMTW rs b5 h5 rs rh") == "MXMTW"
    assert row_after("2 MXMTW rs b5 h5 rs rh x") == "MXMT."


def test_a_condensed_cast_kills_from_age_two():
    assert row_after("1 MMTW h4 b4+s x") == "MMT."
    assert row_after("2 MXMTW rh rs rb rh rb rs h5 rs rb") == "MXMTW"


def test_condense_is_paid_with_another_script_in_hand():
    assert offered("1 MMTW rs") == "h1 h2 h3 h4 b1 b2 b3 b4 b1+h b2+h b3+h b4+h rh rb"
    assert verdict("1 MMTW b1+b") == "illegal"


def test_a_cast_and_its_payment_are_held_until_it_resolves():
    assert table.hand(after("2 MXMTW h1 rs rb rh rs b5")) == [
        (SCAN, READY),
        (HIBERNATE, READY),
        (BREACH, HELD),
    ]
    assert table.hand(after("5 MMPWX rh rm b1+s h1"))[:3] == [
        (SCAN, HELD),
        (HIBERNATE, SPENT),
        (BREACH, HELD),
    ]
    assert table.hand(after("5 MMPWX rh rm b1+s h1 rm x")) == table.hand(after("5 MMPWX"))


def test_each_recycle_adds_one_ram():
    assert table.ram(after("1 MMTW rs rh rb rs")) == 4


def test_stall_is_offered_only_to_an_empty_hand():
    assert offered("1 MMTW h4 b4+s") == "x"
    assert verdict("1 MMTW rs rh x") == "illegal"


def test_a_jam_flips_its_card_at_red_on_dive_1_only():
    assert verdict("1 MMTW h1 rs rb") == "jam"
    assert verdict("2 MXMTW h5 rs rb") == "playing"


def test_a_mob_does_nothing():
    assert verdict("1 MMTW b2 h2 rs") == "playing"


def test_a_warden_hears_a_death_beside_it_even_when_jammed():
    assert verdict("1 MMTW b3 h3 rs") == "warden"
    assert verdict("2 MXTMW h4 b4 rs h5 rs x") == "warden"


def test_a_tripwire_chains_only_if_it_dies_unjammed():
    assert verdict("2 MXMTW b5 h5 rs h4 b4 rs rs rh x") == "chain"
    assert verdict("2 MXMTW b5 h5 rs h4 b4 rs h3 rs x") == "chain"
    assert verdict("2 MXMTW b5 h5 rs h4 b4 rs rs h4 x") == "playing"


def test_hearing_comes_before_a_chain():
    assert verdict("2 XMMTW h4 b4 rs rs rh x") == "warden"


def test_nothing_crosses_a_gap():
    assert verdict("2 MXMTW b2 h2 rs b5 h5 rs b3 h3 rs h4 b4 rs rs rh x") == "playing"


def test_a_shredder_straightens_its_neighbours_before_the_tick():
    assert (names.SHREDDED, 0, NO_SLOT) in events("2 MXMTW h1")
    state = after("2 MXMTW b1 h1")
    assert (table.cause(state), table.culprit_slot(state)) == (names.BY_TICK, 1)


def test_a_shredder_spares_itself():
    assert row_after("2 MXMTW b2 h2 rs") == "M.MTW"


def test_a_sentry_is_alerted_by_a_scan_of_itself_or_a_neighbour():
    alerted = [table.is_alerted(after(f"3 MXTWSM s{slot}"), 4) for slot in range(1, 7)]
    assert alerted == [False, False, False, True, True, True]


def test_a_jammed_sentry_notices_nothing():
    assert not table.is_alerted(after("3 MXTWSM h5 s5"), 4)


def test_an_alerted_sentry_flips_at_red_unless_dead_or_sideways():
    assert verdict("3 MXTWSM s5 rh rb") == "sentry"
    assert verdict("3 MXTWSM s5 h5 rb rs rh rb") == "playing"
    assert verdict("3 MXTWSM b4 h4 rs h5 b5 rs s5 rh x") == "playing"


def test_a_sentry_comes_before_the_trace_and_after_the_kills():
    assert verdict("3 MXTWSM" + " rs rh rb" * 11 + " s5 rh rb") == "sentry"
    assert verdict("3 MXTWSM b2 h2 rs b3 h3 s5") == "warden"


def test_the_trace_ends_the_dive_unless_that_red_clears_it():
    assert verdict("1 MMTW" + " rs rh rb" * 7 + " rs rh") == "playing"
    assert verdict("1 MMTW" + " rs rh rb" * 8) == "traced"
    assert verdict("1 MMTW" + " rs rh rb" * 4 + " b4 h4 rs b3 h3 rs b2 h2 rs b1 h1 rs") == "won"


def test_no_move_follows_the_end():
    assert offered("1 MMTW b1 rs") == ""
    assert verdict("1 MMTW b1 rs rh") == "illegal"


def test_a_dive_starts_with_its_whole_row_face_down():
    assert [faces(text) for text in ("1 MMTW", "2 MXMTW", "3 MXTWSM")] == [
        "." * 4,
        "." * 5,
        "." * 6,
    ]


def test_looking_again_takes_one_more_beat():
    assert faces("1 MMTW s4 rh rb") == "...."
    assert faces("1 MMTW s4 rh rb s4") == "...W"
    assert table.beat(after("1 MMTW s4 rh rb s4")) == 2


def test_a_jam_acts_at_once_and_no_card_notices():
    for slot in (2, 3, 4, 5):  # the warden, the sentry and the card on either side of them
        state = after(f"3 XMTWSM h{slot + 1}")
        assert table.is_sideways(state, slot)
        assert (table.result(state), table.is_alerted(state, 4)) == (names.PLAYING, False)


def test_a_recycle_is_always_on_offer_for_a_script_in_hand():
    assert offered("1 MMTW").endswith("rs rh rb")
    assert offered("1 MMTW b1").endswith("rs rh")
    assert offered("1 MMTW b1 h1").endswith(" rs")


def test_ram_buys_nothing_in_the_first_dives():
    for start in ("1 MMTW", "2 MXMTW", "3 MXTWSM"):
        assert offered(start + " rs rh rb" * 4 + " rs rh") == offered(start + " rs rh")


def test_one_cycle_kills_by_cast_then_jam_or_by_jam_then_condense():
    lines = [""]
    for _ in range(3):
        lines = [f"{line} {move}" for line in lines for move in offered("1 MMTW" + line).split()]
    survived = [line for line in lines if verdict("1 MMTW" + line) == "playing"]
    kills = {line.strip() for line in survived if row_after("1 MMTW" + line) == "M.TW"}
    assert kills == {"b2 h2 s1", "b2 h2 s4", "b2 h2 rs", "b2+s h2 x", "h2 b2+s x"}


def test_the_usual_kill_leaves_a_tripwire_jammed():
    assert verdict("1 MTMW b2 h2 rs") == "playing"


def test_from_dive_2_a_cycle_can_open_with_a_scan_and_still_cast():
    assert verdict("1 MMTW s4 b4 h4") == "jam"
    assert row_after("2 MXMTW s5 b5 h5 rs rh x") == "MXMT."


def test_the_next_cycles_jam_covers_a_cast_made_on_red():
    assert row_after("2 MXMTW rs rh b5 h5 rs x") == "MXMT."


def test_a_condensed_cast_on_beat_2_kills_on_the_same_red():
    assert row_after("2 MXMTW h5 b5+s x") == "MXMT."
    assert row_after("2 MXMTW h5 b5 rs") == "MXMTW"


def test_a_sentry_neither_hears_nor_shreds():
    assert row_after("3 MXTWSM b6 h6 rs") == "MXTWS."
    assert verdict("3 MXTWSM b6 h6 rs") == "playing"


def test_one_jam_on_a_sentry_lasts_the_cycle():
    assert verdict("3 MXTWSM h5 s4 rb") == "playing"
    assert verdict("3 MXTWSM h5 rb s6") == "playing"


def test_a_sentry_cannot_be_woken_and_then_killed_in_one_cycle():
    woken = "3 MXTWSM b4 h4 rs s5"
    for second in offered(woken).split():
        for third in offered(f"{woken} {second}").split():
            assert "S" in row_after(f"{woken} {second} {third}")


def test_in_dive_3s_fixed_row_the_warden_dies_before_the_sentry():
    assert verdict("3 MXTWSM b5 h5 rs") == "warden"
    assert verdict("3 MXTWSM b4 h4 rs b5 h5 rs") == "playing"


def test_the_trace_flips_nothing():
    state = after("1 MMTW" + " rs rh rb" * 8)
    assert table.result(state) == names.TRACED
    assert not table.cause(state)
