"""Rules that say what does not happen."""

from core.survival import rules
from core.survival.mechanics import threats
from core.survival.terms import actions, modes, refusals, tags
from tests.survival.situations import (
    contents,
    fight,
    give,
    hit,
    miss,
    opened,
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
    stack(game, "KS", "QS")
    threats.provoke(game)
    assert not settled(game).buff
    game.actor.engaged = True
    assert not opened(game, actions.ATTACK, actions.UNARMED).tn_parts[1:]
