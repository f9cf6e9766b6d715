"""The cause that is read from the log agrees with what the player saw happen."""

from collections import Counter
from random import Random

from core.dive import autopsy, layout, moves, names, rules, table
from host_sim.dive.catalogue import dives

TORN = range(names.BY_SHREDDER, names.BY_TORN_SHIELD + 1)


def origin(state, slot):
    return state[table.card_at(slot)] & layout.ORIGIN


def died(chance, number):
    """Play at random. Return the end, the cards shredded in its last cycle, and the last events."""
    state = dives()[number].opening(chance.choice(dives()[number].orders()))
    torn, events = set(), []
    while legal := moves.legal(state):
        if table.beat(state) == 1:
            torn = set()
        jams = [move for move in legal if moves.verb(move) == names.HIBERNATE]
        events = rules.play(state, chance.choice(jams if jams and chance.random() < 0.5 else legal))
        torn |= {origin(each.after, each.slot) for each in events if each.what == names.SHREDDED}
    return state, torn, [each.what for each in events]


def test_a_shredder_or_a_slide_is_blamed_exactly_when_it_was_seen_to_matter():
    chance, causes = Random(1), Counter()
    for number in (2, 3, 5, 6, 9) * 1200:
        state, torn, seen = died(chance, number)
        if table.result(state) != names.EXECUTED:
            continue
        trigger, cause = table.cause(state), autopsy.cause(state)
        guards = set()  # the cards whose jam would have stopped it
        is_heard = trigger in (names.BY_WARDEN, names.BY_CHAIN, names.BY_CRON)
        if not is_heard or table.has_power(state, names.SHIELD):
            guards.add(origin(state, table.flipped_slot(state)))
        if trigger == names.BY_CHAIN:
            guards.add(origin(state, table.culprit_slot(state)))
        assert (cause in TORN) == bool(guards & torn)
        assert (cause == names.BY_SLIDE) == (names.CLOSED_UP in seen)
        assert cause in (trigger, names.BY_SLIDE, *TORN)
        causes[cause] += 1
    assert {names.BY_SLIDE, *TORN} <= set(causes)
