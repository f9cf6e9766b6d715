"""Rules that say what does not happen."""

import pytest

from core.survival import rules
from core.survival.mechanics import inventory, limits, threats
from core.survival.state import tables
from core.survival.state.forecast import Outcome
from core.survival.terms import (
    actions,
    balance,
    changes,
    check_parts,
    modes,
    refusals,
    tags,
    tile_marks,
)
from tests.survival import rooms
from tests.survival.situations import (
    attempt,
    contents,
    fight,
    give,
    grant,
    hit,
    miss,
    opened,
    row,
    settle_down,
    settled,
    sleep,
    stack,
    stand,
    start,
)


def test_a_trigger_costs_no_durability():
    """Tabletop: A trigger tag on an item that is no [Tool] costs no Durability."""
    game = stand(start(), "JH")
    give(game.actor, "boots")
    before = contents(game.actor)
    assert opened(game, actions.APPROACH, 1).total() == 1 + 2
    stack(game, "AS")
    rules.play(game, actions.RESOLVE, 0)
    assert contents(game.actor) == before


def test_only_the_player_draws():
    """Tabletop: Only players make checks: a counter-attack and a third beat draw no card."""
    game = fight(start(), "burnt_man")
    game.resolve, game.actor.grit = 50, 6
    hit(game)
    hit(game)
    opened(game, actions.ATTACK, actions.UNARMED)
    stack(game, "3S", "3H", "3D")
    rules.play(game, actions.RESOLVE, 0)
    assert (game.cards_left, game.actor.wounds, game.bar) == (2, 1, 1)


def test_a_fight_has_no_turns():
    """Tabletop: A fight has no turns: anyone may act, and act again."""
    game = fight(start(seats=2), "turret")
    hit(game)
    miss(game)
    rules.play(game, actions.SWITCH, 1)
    hit(game)
    first, second = game.party
    assert (first.max_ap() - first.ap, second.max_ap() - second.ap) == (2, 1)


def test_no_grit_for_the_exhausted():
    """Tabletop: A Rest restores no Grit to a survivor who is still Exhausted."""
    game = stand(start(), "5H", cleared=True)
    give(game.actor, "supplies")
    game.actor.status, game.actor.grit = tags.EXHAUSTED, 0
    sleep(game)
    assert (game.day, game.actor.grit) == (2, 0)


def test_no_grit_for_the_starving():
    """Tabletop: While Starving, not even an item restores Grit."""
    game = start()
    game.actor.grit = 1
    stim = give(game.actor, "stim")
    assert not rules.refusal(game, actions.USE, stim)
    game.actor.status = tags.STARVING
    assert rules.refusal(game, actions.USE, stim) == refusals.NO_USE


def test_the_hardcore_centre():
    """Tabletop: Hardcore's centre adds no TN and makes no Elite."""
    game = start(modes.HARDCORE)
    stack(game, "KS", "KH")
    threats.provoke(game)
    assert not settled(game).buff
    game.actor.engaged = True
    assert not any(opened(game, actions.ATTACK, actions.UNARMED).challenge.tn_parts[1:])


def test_regrowth_heals_one_wound_of_several():
    game = grant(start(), tables.AUGMENTS, "black_blood")
    give(game.actor, "supplies")
    game.actor.wounds = 3
    sleep(game)
    assert game.actor.wounds == 2


@pytest.mark.parametrize(("enemy", "more"), [("hounds", 2), ("shambler", 0)])
def test_numbers_alone_are_no_pack_tactic(enemy, more):
    game = fight(start(), enemy)
    opened(game, actions.ATTACK, actions.UNARMED)
    assert (game.foes, game.tn_parts[check_parts.PART_PACK]) == (3, more)


@pytest.mark.parametrize(("face", "own", "guards"), [("JC", 1, 1), ("JC", 0, 0), ("3C", 1, 0)])
def test_no_loot_is_guarded_but_by_a_face_cards_own_enemy(face, own, guards):
    game = stand(start(), face)
    threats.lurk(game, game.here, own)
    assert bool(game.enemy_marks[game.here] & tile_marks.GUARDS_LOOT) == guards


def test_a_mutagen_needs_no_more_food_than_its_price_and_the_next_is_not_paid_for():
    game = settle_down(start(), rooms.CHEM_STATION)
    game.researched = 1 << row(tables.AUGMENTS, "claws")
    inventory.supply(game, game.actor, balance.MUTAGEN_SUPPLIES)
    for _ in range(balance.MUTAGEN_SUCCESSES):
        game.actor.ap = 26
        attempt(game, actions.BREW)
    assert not any(game.progress)
    assert rules.refusal(game, actions.BREW) == refusals.NO_SUPPLIES


@pytest.mark.parametrize(
    ("kind", "number", "takes_hold"),
    [
        (changes.STATUS, tags.SICK, True),
        (changes.AUGMENT, 1, False),
        (changes.AUGMENT, 2, True),
        (changes.KNACK, 1, True),
    ],
)
def test_an_encounter_promises_only_what_is_not_held_already(kind, number, takes_hold):
    game = start()
    game.actor.augments = 1 << 1
    outcome = Outcome()
    limits.note(game, outcome, game.actor, kind, number)
    assert bool(outcome.amount(kind)) == takes_hold
