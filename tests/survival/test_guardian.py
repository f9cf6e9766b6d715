"""The Guardian's three forms, and the faces that cards show inside the Fracture."""

import pytest

from core.survival import rules
from core.survival.mechanics import guardian, intents, threats
from core.survival.state import tables, world
from core.survival.terms import actions, effects, elites, events, phases
from tests.survival import rooms
from tests.survival.situations import (
    RIFT,
    attempt,
    fight,
    give,
    grant,
    hit,
    hold,
    kinds,
    outwait,
    slay,
    stand,
    start,
)


def at(resolve):
    game = fight(start(), "guardian")
    game.resolve = resolve
    return game


def needs(game):
    return [
        rules.forecast(game, move, actions.UNARMED).tn for move in (actions.ATTACK, actions.FOIL)
    ]


@pytest.mark.parametrize("buff", [elites.VICIOUS, elites.JUGGERNAUT])
def test_no_blow_passes_over_a_form(buff):
    game = fight(start(), "guardian", buff=buff)
    left = []
    while game.foes:
        slay(game)
        left.append(game.resolve)
    assert left == [7, 4, 0]


def test_a_new_form_throws_everyone_back_and_begins_the_count_again():
    game = fight(start(seats=2), "guardian")
    attempt(game, actions.FOIL)
    game.resolve, game.tempo = 8, 2
    told = kinds(hit(game))
    assert told[-2:] == [events.HIT, events.CHANGED_FORM]
    assert (game.tempo, game.bar, game.opening, game.phase) == (0, 0, 0, phases.FIGHT)
    assert not any(survivor.engaged for survivor in game.party)


def test_each_form_has_intents_of_its_own():
    rows = set()
    for resolve in (8, 7, 4):
        game = at(resolve)
        for game.bar in range(4):
            rows.add((guardian.form(game), intents.current(game)))
    assert len(rows) == len({row for _, row in rows}) == 6


def test_it_cannot_mend_into_an_earlier_form():
    game = at(2)
    game.bar = 1
    assert outwait(game).resolve == 4


def test_it_can_be_fled_in_any_form_and_is_whole_when_next_met():
    game = at(4)
    game.actor.engaged, here = False, game.here
    rules.play(game, actions.CONCEDE)
    game.actor.ap = 20
    game.here = here
    threats.engage(game)
    assert (game.resolve, guardian.form(game)) == (10, 0)


@pytest.mark.parametrize(("held", "after"), [((), 3), (("2H",), 3), (("2H", "3H", "4H", "5H"), 4)])
def test_a_broken_form_refills_the_hand_and_takes_no_card_away(held, after):
    game = at(8)
    game.actor.engaged = True
    hold(game.actor, *held)
    hit(game)
    assert (guardian.form(game), game.actor.focus_held()) == (1, after)


def gear(game):
    for key in ("boots", "vest", "supplies", "coffee"):
        give(game.actor, key)


def body(game):
    grant(grant(game, tables.KNACKS, "stitcher"), tables.AUGMENTS, "mycelium")


def base(game):
    game.upgrades = 1 << rooms.GARDEN | 1 << rooms.REPEATER


@pytest.mark.parametrize(
    ("build", "helps"), [(gear, [4, 0, 0]), (body, [0, 3, 0]), (base, [0, 0, 4])]
)
def test_each_form_tests_one_thing_that_was_built(build, helps):
    for resolve, help_given in zip((10, 7, 4), helps, strict=True):
        game = at(resolve)
        build(game)
        assert needs(game) == [need - help_given for need in needs(at(resolve))]


@pytest.mark.parametrize(("is_open", "damage"), [(False, 1), (True, 2)])
def test_an_attack_only_grazes_it_unless_it_is_open(is_open, damage):
    game = at(10)
    game.opening, game.actor.engaged = is_open, True
    hit(game)
    assert game.resolve == 10 - damage


def test_breaking_a_form_counts_as_a_kill_for_what_a_kill_gives():
    game = at(8)
    game.actor.effects[effects.GRIT_FOR_KILL] = 2
    game.actor.grit, game.actor.engaged = 0, True
    hit(game)
    assert (guardian.form(game), game.actor.grit) == (1, 2)


def test_a_grenade_that_ends_a_form_brings_no_third_beat():
    game = at(10)
    game.tempo = 2
    told = kinds(rules.play(game, actions.USE, give(game.actor, "grenade")))
    assert (game.resolve, game.tempo, events.SUFFERED in told) == (7, 0, False)


@pytest.mark.parametrize(("table", "least"), [(tables.PLACES, 6), (tables.ENEMIES, 5)])
def test_the_fracture_has_faces_of_its_own(table, least):
    inside, outside = (
        set(tables.column(table + deck)) - {0} for deck in (".fracture_cards", ".cards")
    )
    assert len(inside) >= least
    assert not inside & outside


def test_a_card_is_another_place_inside():
    places = [world.place(stand(start(), "9S", tile), tile) for tile in (0, RIFT)]
    assert [tables.key(tables.PLACES, place) for place in places] == ["server_hall", "sickroom"]
