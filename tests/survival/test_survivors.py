"""The decks, and making a survivor."""

import pytest

from core.survival import rules
from core.survival.calendar import creation
from core.survival.state import cards, tables
from core.survival.terms import actions, domains, effects, phases, tags
from host_sim.bots import games
from tests.survival.situations import (
    card,
    contents,
    hold,
    stack,
    start,
)


def test_two_decks():
    """Tabletop: There are two 52-card decks: one for draws, and one that deals the world."""
    game = start()
    world_before = bytes(game.tile_cards)
    cards.reshuffle(game)
    assert sorted(cards.draw(game) for _ in range(52)) == list(range(card("2S"), card("AD") + 1))
    assert bytes(game.tile_cards) == world_before
    assert len(set(game.tile_cards[:25])) == 25


def test_reshuffle():
    """Ours: Discards are reshuffled when the deck runs out, leaving out the Focus in hand."""
    game = start()
    hold(game.actor, "AS", "2H")
    stack(game, "9D")
    assert cards.draw(game) == card("9D")
    drawn = {cards.draw(game) for _ in range(game.cards_left)}
    assert len(drawn) == 49
    assert not drawn & {card("AS"), card("2H"), card("9D")}


def test_draws_are_even():
    game = start()
    counts = dict.fromkeys(map(card, ["2S", "2D", "9C", "AH", "AD"]), 0)
    for _ in range(2000):
        stack(game, "2S", "2D", "9C", "AH", "AD")
        counts[cards.draw(game)] += 1
    assert all(340 < count < 460 for count in counts.values())


def test_card_values():
    """Ours: J, Q, K and A are worth 11 to 14. Intensity is half the value, rounded up."""
    named = [card(name) for name in ("2S", "3C", "10H", "JD", "QS", "KS", "AS")]
    assert [cards.value(one) for one in named] == [2, 3, 10, 11, 12, 13, 14]
    assert [cards.intensity(one) for one in named] == [1, 2, 5, 6, 6, 7, 7]


def test_background_is_drawn():
    """Tabletop: A drawn card picks the background, which gives gear, a Trait, a tag and Domains."""
    game = start()
    stack(game, "3H")
    creation.arrive(game, game.actor)
    assert tables.name(tables.BACKGROUNDS, game.actor.background) == "Courier"
    assert list(game.actor.domains) == [1, 3, 1, 1]
    assert game.actor.tag_sources == [tags.MOBILITY]
    assert game.actor.effects[effects.EXPLORE_AP] == -1


@pytest.mark.parametrize("rank", [*"23456789", "10", *"JQKA"])
def test_starting_gear(rank):
    """Tabletop: A survivor starts with the background's two items and a stack of 5 Supplies."""
    game = start()
    stack(game, rank + "S")
    creation.arrive(game, game.actor)
    assert len(contents(game.actor)) == 3
    assert ("supplies", 5) in contents(game.actor)
    assert sum(game.actor.domains) == 4 + 2


@pytest.mark.parametrize(("before", "after"), [(1, 2), (4, 5), (5, 5)])
def test_extra_domain_point(before, after):
    """Tabletop: One more point goes to any Domain, and none passes 5."""
    game = games.new_game(1)
    assert game.phase == phases.CREATE
    game.actor.domains[domains.FINESSE] = before
    rules.play(game, actions.PICK_DOMAIN, domains.FINESSE)
    assert (game.actor.domains[domains.FINESSE], game.phase) == (after, phases.MAP)
    assert game.actor.ap == game.actor.max_ap()


def test_vitals():
    """Tabletop: AP is 24 + 2 Finesse, Max Grit 5 + Combat, slots 5 + Resilience, Focus 2 +
    Knowledge.
    """
    survivor = start().actor
    survivor.domains[:] = bytes((2, 3, 4, 5))
    assert survivor.max_ap() == 30
    assert survivor.max_grit() == 7
    assert survivor.slots() == 9
    assert survivor.focus_points() == 7


def test_a_seed_gives_one_game():
    assert games.new_game(5).section == games.new_game(5).section != games.new_game(6).section
