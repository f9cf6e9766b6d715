"""Cards in their own suit, each enemy's weakness, and the Knacks that bend a rule."""

import pytest

from core.survival import gm, rules
from core.survival.mechanics import checks, holdings
from core.survival.state import tables
from core.survival.terms import actions, domains, phases, refusals, structures
from tests.survival import rooms
from tests.survival.situations import (
    INNER,
    attempt,
    card,
    fight,
    give,
    grant,
    hold,
    opened,
    outwait,
    settle_down,
    sleep,
    stack,
    stand,
    start,
)

AT_ONCE = actions.UNARMED + actions.AT_ONCE


def knack(key):
    return grant(start(), tables.KNACKS, key)


def called(domain, *hand, game=None, tn=3):
    """Pass a check at the GM table with the whole hand."""
    game = game or start()
    game.actor.domains[domain] = 2
    hold(game.actor, *hand)
    gm.call(game, 0, domain, tn)
    check = checks.Check(game)
    check.cards = (1 << len(hand)) - 1
    stack(game, "AS", "AH", "AC", "AD")
    gm.resolve(game, check.spend())
    return game.actor


def dancer(bar, game=None, engaged=True):
    """Its third beats are shaky, clumsy, tiring and guarded, in that order."""
    game = fight(game or start(), "dancer", engaged)
    game.bar = bar
    return game


def blow(game, picked, extra=0):
    stack(game, "AS", "AH", "AC")
    before = game.resolve
    rules.play(game, actions.ATTACK, AT_ONCE + extra + picked * actions.PICKED)
    return before - game.resolve


def test_each_suit_pays_in_its_own_check_and_in_no_other():
    """Ours: A club gives 2 AP, a heart 3 Grit and a diamond a card."""
    assert called(domains.FINESSE, "5C", "6C", "7H").ap == 26 + 4
    assert called(domains.KNOWLEDGE, "5D", "6C").focus_held() == 1
    game = start()
    game.actor.grit = 1
    assert called(domains.RESILIENCE, "5H", "6S", game=game).grit == 4


def test_a_failed_check_and_a_project_pay_nothing():
    game = stand(start(), "4C", cleared=True)
    hold(game.actor, "2H", "3C")
    check = opened(game, actions.BUILD, structures.BASE)
    check.cards = 1
    game.actor.grit = 0
    assert not rules.forecast_check(game, check).earned
    game = dancer(1)
    hold(game.actor, "3C")
    stack(game, "2S", "2H")
    rules.play(game, actions.FOIL, actions.AT_ONCE + actions.PICKED)
    assert (game.actor.ap, game.actor.focus_held()) == (26 - 3, 0)


@pytest.mark.parametrize(("picked", "damage"), [(0, 2), (1, 3), (3, 4), (4, 2)])
def test_each_spade_in_an_attack_hits_for_1_more(picked, damage):
    game = dancer(3)
    hold(game.actor, "2S", "3S", "4H")
    assert blow(game, picked) == damage
    assert game.actor.focus_held() == 3 - picked.bit_count()


def test_picked_cards_are_topped_up_and_keep_to_the_limit():
    game = dancer(2)
    hold(game.actor, "2S", "KH", "KD")
    assert (
        rules.refusal(game, actions.ATTACK, AT_ONCE + 7 * actions.PICKED) == refusals.TOO_MANY_CARDS
    )
    assert rules.refusal(game, actions.ATTACK, AT_ONCE + 8 * actions.PICKED) == refusals.OVERSPENT
    assert blow(game, 1, actions.ALL_OUT) == 3
    assert (game.actor.focus_held(), game.actor.grit, game.cards_left) == (1, 0, 3)


@pytest.mark.parametrize(("bar", "opener"), list(enumerate(["hit", "step", "take", "answer"])))
def test_only_the_right_reply_leaves_it_open(bar, opener):
    """Ours: Each intent has one weakness."""
    replies = {
        "hit": lambda game: blow(game, 0),
        "step": lambda game: rules.play(game, actions.REPOSITION),
        "take": lambda game: rules.play(game, actions.WAIT),
        "failed answer": outwait,
        "answer": lambda game: attempt(game, actions.FOIL),
    }
    opened_by = set()
    for name, reply in replies.items():
        game = dancer(bar)
        game.tempo = 2 * (name != "hit")
        reply(game)
        opened_by |= {name} if game.opening else set()
    # A drain reaches anywhere, so stepping on its beat lets it land.
    assert opened_by == ({"take", "step"} if opener == "take" else {opener})


def test_a_hit_stops_a_shaky_intent_and_starts_the_count_again():
    game = dancer(0)
    game.tempo = 2
    blow(game, 0)
    assert (game.actor.wounds, game.bar, game.tempo, game.actor.ap) == (0, 1, 0, 25)


@pytest.mark.parametrize(("ap", "held"), [(3, 4), (4, 6)])
def test_an_early_night_deals_more_and_the_best_card_can_last_it(ap, held):
    game = settle_down(knack("bender"), rooms.CARD_TABLE)
    give(game.stash, "supplies")
    game.actor.ap = ap
    hold(game.actor, "2S", "KH")
    stack(game, "3S", "3H", "3C", "3D", "4S")
    sleep(game)
    assert (game.actor.ap, game.actor.focus_held(), max(game.actor.hand)) == (26, held, card("KH"))


@pytest.mark.parametrize(("wounds", "bonus"), [(0, 0), (2, 2), (5, 3)])
def test_wounds_can_add_to_checks(wounds, bonus):
    game = dancer(3, knack("bender"))
    game.actor.wounds = wounds
    assert rules.forecast(game, actions.FOIL).total == 1 + bonus


def test_a_gleaner_takes_food_scrap_and_a_card_at_once():
    game = stand(knack("bender"), "4C", cleared=True)
    assert [arg for action, arg in rules.offers(game) if action == actions.FORAGE] == [
        actions.FOR_SUPPLIES,
        actions.FOR_LOOT,
    ]
    hold(game.actor)
    rules.play(game, actions.FORAGE, actions.FOR_SUPPLIES)
    assert holdings.food(game, game.actor) > 0 < game.scrap
    assert game.actor.focus_held() == 1


def test_free_tools_add_their_bonus_with_no_use():
    game = dancer(1, knack("bender"))
    slot = give(game.actor, "rope")
    assert opened(game, actions.FOIL).free == 1 + 2
    rules.play(game, actions.RESOLVE, 0)
    assert game.actor.pack.uses[slot] == 3


def test_knacks_add_to_what_the_cards_pay():
    game = dancer(3, knack("sharp"))
    hold(game.actor, "2S")
    assert (blow(game, 1), game.actor.focus_held()) == (4, 1)  # the draw has dealt another


@pytest.mark.parametrize("domain", [domains.RESILIENCE, domains.KNOWLEDGE])
@pytest.mark.parametrize(("played", "wounds"), [("5H", 1), ("5C", 2)])
def test_a_heart_can_heal_in_any_check(domain, played, wounds):
    game = knack("sharp")
    game.actor.wounds = 2
    assert called(domain, played, game=game).wounds == wounds


def test_colours_match_and_low_cards_count_for_five():
    assert called(domains.FINESSE, "2S", "2C", "2H", game=knack("colours"), tn=17).ap == 26 + 4
    game = dancer(3, knack("colours"))
    hold(game.actor, "2C", "AH")
    assert [opened(game, actions.FOIL).worth(0), checks.Check(game).worth(1)] == [5, 7]


def test_an_ambusher_starts_open_and_a_headhunter_draws():
    game = fight(knack("killer"), "rats")
    assert game.opening
    blow(game, 0)
    assert (game.foes, game.actor.focus_held()) == (2, 1)


def test_a_riposte_hits_a_guarded_enemy_alone_and_can_win():
    game = dancer(3, knack("fencer"))
    attempt(game, actions.FOIL)
    assert game.resolve == game.full_resolve - 1
    game.resolve = 1
    attempt(game, actions.FOIL)  # which is shaky
    assert game.resolve == 1
    game.bar = 3
    attempt(game, actions.FOIL)
    assert game.phase == phases.MAP


def test_a_sidestep_opens_whatever_misses():
    for game, is_open in ((start(), 0), (knack("fencer"), 1)):
        rules.play(fight(game, "bloat", engaged=False), actions.WAIT)
        assert game.opening == is_open


def test_founding_the_base_brings_a_knack():
    game = stand(start(), "4C", cleared=True)
    game.base, game.progress[structures.BASE] = INNER, 5
    attempt(game, actions.BUILD, structures.BASE)
    assert (game.phase, len(rules.offers(game))) == (phases.KNACK, 3)


def test_waiting_spends_the_beats_that_are_left():
    """Ours: It draws no card, and lets the third beat fall."""
    game = dancer(2)
    game.tempo, left = 1, game.cards_left
    ap = game.actor.ap
    rules.play(game, actions.WAIT)
    assert (ap - game.actor.ap, game.tempo, game.opening, game.cards_left) == (2, 0, 1, left)
