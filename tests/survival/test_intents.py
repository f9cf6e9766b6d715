"""The third beat: what enemies do on it, and the answers to it."""

import tomllib

import pytest

from core.survival import rules
from core.survival.mechanics import holdings, intents, threats
from core.survival.moves import combat
from core.survival.state import columns, tables
from core.survival.terms import (
    actions,
    changes,
    elites,
    events,
    intent_kinds,
    noises,
    phases,
    tags,
    tallies,
)
from core.survival.terms.fight_balance import LARGEST_PACK, OPENING
from tests.own_tables import OWN
from tests.survival.situations import (
    attempt,
    card,
    fight,
    give,
    hit,
    hold,
    kinds,
    opened,
    outwait,
    stack,
    start,
)

ENEMIES = list(tomllib.loads((OWN / "enemies.toml").read_text("utf-8")))
AT_ONCE = actions.UNARMED + actions.AT_ONCE


def readied(game):
    return tables.key(tables.INTENTS, intents.current(game))


def about_to(enemy, intent, engaged=True, **options):
    game = fight(start(**options), enemy, engaged)
    game.bar = [
        tables.key(tables.INTENTS, row) for row in tables.column("enemies.intents", game.enemy)
    ].index(intent)
    return game


def need(game):
    return rules.forecast(game, actions.ATTACK, actions.UNARMED).tn


def test_the_intent_falls_on_every_third_ap_and_the_list_goes_round():
    game = fight(start(), "burnt_man")
    game.resolve = game.full_resolve = 50
    seen = [(readied(game), events.SUFFERED in kinds(hit(game))) for _ in range(7)]
    bar = [False, False, True]
    assert seen == [*zip(["glare"] * 3 + ["burst"] * 3, bar * 2, strict=True), ("glare", False)]


def test_a_new_fight_starts_its_list_again_and_is_not_open():
    game = fight(start(), "burnt_man")
    attempt(game, actions.FOIL)
    fight(game, "burnt_man")
    assert (readied(game), game.opening, game.tempo) == ("glare", 0, 0)


@pytest.mark.parametrize("spent", [0, 1, 2])
def test_a_foil_takes_the_beats_that_are_left(spent):
    game = fight(start(), "burnt_man")
    game.tempo = spent
    attempt(game, actions.FOIL)
    assert (game.actor.ap, game.tempo, game.bar) == (26 - 3 + spent, 0, 1)


def test_a_foil_leaves_it_open_until_the_next_third_beat():
    game = fight(start(), "echo")
    closed = need(game)
    attempt(game, actions.FOIL)
    game.resolve = 50
    needs = [(need(game), hit(game))[0] for _ in range(4)]
    assert needs == [closed - OPENING] * 3 + [closed]


def test_an_intent_can_guard_or_expose():
    needs = [need(about_to("warden", intent)) for intent in ("bulwark", "crush")]
    usual = columns.ENEMY_TN[about_to("warden", "crush").enemy]
    assert needs == [usual + 3, usual - 4]


@pytest.mark.parametrize("enemy", [enemy for enemy in ENEMIES if enemy != "dancer"])
def test_every_intent_does_harm_unless_it_is_foiled(enemy):
    def after(bar, draw):
        game = fight(start(), enemy)
        give(game.actor, "supplies")
        hold(game.actor, "9S", "4H")
        game.bar, game.resolve = bar, game.resolve - 1
        game.foes = min(game.foes, 2)
        survivor = game.actor
        survivor.engaged = columns.INTENT_REACH[intents.current(game)] != intent_kinds.FAR
        survivor.ap += 3

        def sheet():
            body = survivor.grit, survivor.wounds, survivor.status, bytes(survivor.hand)
            return body, holdings.food(game, survivor), game.foes, game.resolve

        before = sheet(), survivor.ap - 3
        attempt(game, actions.FOIL, draw=draw)
        return (sheet(), survivor.ap) == before, game.opening

    for bar in range(3):
        assert (after(bar, "AS"), after(bar, "2S")) == ((True, 1), (False, 0))


def test_no_two_enemies_do_the_same():
    lists = {tables.column("enemies.intents", row + 1) for row in range(len(ENEMIES))}
    assert len(lists) == len(ENEMIES)


@pytest.mark.parametrize(
    ("intent", "engaged", "wounds"),
    [("shoot", False, 2), ("shoot", True, 0), ("vent", True, 2), ("vent", False, 0)],
)
def test_a_blow_falls_in_one_zone(intent, engaged, wounds):
    game = about_to("turret", intent, not engaged)
    game.tempo = 2
    told = kinds(rules.play(game, actions.REPOSITION))
    assert (game.actor.wounds, events.EVADED in told, game.opening) == (wounds, not wounds, 0)


@pytest.mark.parametrize(("grit", "left", "wounds"), [(6, 0, 0), (5, 0, 1), (3, 0, 2), (0, 0, 3)])
def test_a_drain_grows_with_the_pack_and_wounds_once_grit_is_gone(grit, left, wounds):
    game = about_to("rats", "swarm")
    game.actor.grit = grit
    outwait(game)
    assert (game.actor.grit, game.actor.wounds) == (left, wounds)


def test_forgetting_takes_the_best_focus():
    game = about_to("choir", "hymn")
    hold(game.actor, "9S", "3H", "KD")
    assert [held for held in outwait(game).actor.hand if held] == [card("3H")]


def test_lost_ap_never_bring_a_collapse():
    game = about_to("echo", "skip")
    game.actor.ap = 5
    assert (outwait(game).actor.ap, game.phase) == (1, phases.FIGHT)


def test_a_pack_and_a_mending_have_their_limits():
    game = about_to("hounds", "howl")
    game.buff = elites.SWIFT
    assert outwait(game).foes == LARGEST_PACK
    game = about_to("echo", "rewind")
    game.resolve -= 1
    assert outwait(game).resolve == game.full_resolve


@pytest.mark.parametrize(("enemy", "wounds"), [("stalker", [0, 2, 0]), ("turret", [0, 2, 2])])
def test_a_blow_finds_someone_in_reach_and_area_finds_them_all(enemy, wounds):
    game = about_to(enemy, "lunge" if enemy == "stalker" else "vent", seats=3)
    game.actor.engaged = False
    assert [survivor.wounds for survivor in outwait(game).party] == wounds


def test_a_blow_falls_first_on_whoever_spent_the_beat():
    game = about_to("stalker", "lunge", seats=3)
    rules.play(game, actions.SWITCH, 2)
    assert [survivor.wounds for survivor in outwait(game).party] == [0, 0, 2]


@pytest.mark.parametrize("enemy", ENEMIES[1:])
def test_no_enemy_closes_in_or_rallies_as_a_fight_ends(enemy):
    """It was once told "It closes in. You get away."."""
    for ending in ("concede", "smoke_bomb", "grenade", "bow", "collapse"):
        game = fight(start(), enemy, engaged=False)
        game.tempo, game.foes, game.resolve = 2, 1, 1
        if ending == "concede":
            told = rules.play(game, actions.CONCEDE)
        elif ending == "collapse":
            game.actor.ap = 1
            told = attempt(game, actions.FOIL, draw="2S")
        elif ending == "bow":
            told = hit(game, give(game.actor, ending))
        else:
            game.actor.pack.uses[slot := give(game.actor, ending)] = 2
            told = rules.play(game, actions.USE, slot)
        assert not {events.PULLED, events.EVADED} & set(kinds(told)), ending
        assert ending == "concede" or events.SUFFERED not in kinds(told)
        assert {events.CONCEDED, events.WON, events.COLLAPSED} & set(kinds(told))


@pytest.mark.parametrize(
    ("enemy", "intent", "lands"),
    [("turret", "shoot", 1), ("turret", "vent", 0), ("echo", "skip", 1), ("echo", "rewind", 0)],
)
def test_an_intent_that_can_reach_falls_on_one_who_flees(enemy, intent, lands):
    told = kinds(rules.play(about_to(enemy, intent, engaged=False), actions.CONCEDE))
    assert told[: lands + 1] == [events.SUFFERED] * lands + [events.CONCEDED]


@pytest.mark.parametrize(("enemy", "engaged"), [("warden", 1), ("turret", 0)])
def test_an_aggressive_enemy_opens_up_close(enemy, engaged):
    game = fight(start(), enemy, engaged=False)
    threats.engage(game)
    assert game.actor.engaged == engaged


def test_a_move_at_once_draws_and_spends_nothing():
    game = fight(start(), "burnt_man")
    hold(game.actor, "KS")
    stack(game, "AS")
    rules.play(game, actions.ATTACK, AT_ONCE)
    assert (game.phase, game.full_resolve - game.resolve) == (phases.FIGHT, 2)
    assert (game.actor.grit, game.actor.hand[0], game.tally(tallies.DRAWS)) == (6, card("KS"), 1)


def test_all_out_spends_what_the_forecast_said_and_the_forecast_changes_nothing():
    game = fight(start(), "burnt_man")
    hold(game.actor, "KC", "9H")
    stack(game, "2S", "AS")
    before = bytes(game.section)
    bare, best = rules.extremes(game, actions.ATTACK, AT_ONCE)
    assert (bytes(game.section), bare.wins, best.is_sure()) == (before, 1, True)
    rules.play(game, actions.ATTACK, AT_ONCE + actions.ALL_OUT)
    assert (game.actor.grit, any(game.actor.hand)) == (
        6 - best.price.amount(changes.LOSE_GRIT),
        False,
    )
    assert (game.full_resolve - game.resolve, game.cards_left) == (2, 2)


def test_a_foil_is_a_check_of_its_own_tag():
    game = about_to("stalker", "lunge")
    give(game.actor, "boots")
    check = opened(game, actions.FOIL)
    assert (check.tags & tags.TRIGGERS, check.total()) == (tags.MOBILITY, 1 + 2)


@pytest.mark.parametrize(("enemy", "best"), [("turret", "shock_rod"), ("burnt_man", "axe")])
def test_the_handiest_weapon_suits_the_enemy(enemy, best):
    game = fight(start(), enemy)
    slots = {key: give(game.actor, key) for key in ("knife", "axe", "shock_rod", "bow")}
    assert combat.handiest(game) == slots[best]


@pytest.mark.parametrize(
    ("resolve", "noise", "gear", "best"),
    [
        (2, noises.QUIET, ("axe", "knife"), "knife"),
        (4, noises.QUIET, ("axe", "knife"), "knife"),
        (3, noises.QUIET, ("axe", "knife"), "axe"),
        (2, noises.HEARD, ("axe", "knife"), "axe"),
        (2, noises.QUIET, ("axe",), "axe"),
    ],
)
def test_a_quiet_weapon_comes_first_where_it_needs_no_more_hits(resolve, noise, gear, best):
    game = fight(start(), "burnt_man")
    game.resolve, game.noise = resolve, noise
    slots = {key: give(game.actor, key) for key in gear}
    assert combat.handiest(game) == slots[best]


@pytest.mark.parametrize("field", ["tempo", "bar", "opening", "resolve", "foes"])
def test_odd_bytes_still_give_a_move_that_ends(field):
    game = fight(start(), "guardian")
    setattr(game, field, 255)
    attempt(game, actions.FOIL, draw="2S")
    assert game.tempo == 0
