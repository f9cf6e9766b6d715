"""What one campaign leaves to the next, and what a released one brings to these rules."""

import pytest

from core.save.store import Save
from core.survival import migration, rules
from core.survival.calendar import weekly
from core.survival.mechanics import dealing, encounter_deck, instability
from core.survival.soundness import campaign as soundness
from core.survival.state import adjacency, cards, legacy, tables, world
from core.survival.state.survivor import bits
from core.survival.terms import actions, geometry, phases, structures, tallies
from host_sim.bots import games
from host_sim.bots.sensible import Sensible
from tests.survival import rooms
from tests.survival.situations import opened, settle_down, stack, stand, start


def after(*endings):
    past, game = Save().scores, games.new_game(0)
    for game.ending in endings:
        legacy.meet(past, game, 0)
    return past


@pytest.mark.parametrize(
    ("endings", "stories"),
    [((), [0, 1, 0]), ((1,), [1, 1, 1]), ((2, 5), [0, 1, 0]), ((1, 4, 6), [0, 0, 0])],
)
def test_the_story_with_fewer_endings_comes_next_and_else_they_take_turns(endings, stories):
    past = after(*endings)
    assert [games.new_game(seed, past=past).story for seed in range(3)] == stories
    assert [row for row in range(1, 7) if legacy.has_ended(past, row)] == list(endings)


@pytest.mark.parametrize("story", [0, 1])
def test_a_campaign_meets_only_its_own_story_hunters_and_guardian(story):
    game = games.new_game(story)
    met = [row for _, row in games.outcome(game, Sensible(), 7).met]
    openers = tables.column("stories.opens")
    assert [row for row in met if row in openers] == [openers[story]]
    assert game.hunter in tables.column("stories.hunters", story)
    dealing.deal_fracture(game)
    instability.reveal(game, game.anchor)
    assert world.enemy(game, game.anchor) == tables.column("stories.guardian")[story]


def test_unmet_encounters_come_first_and_the_rest_when_none_suits():
    weights, wants = tables.column("encounters.weight"), tables.column("encounters.when")
    anywhere = [row for row, weight in enumerate(weights) if weight and not wants[row]]
    past, game = Save().scores, games.new_game(0)
    for row in range(1, len(weights)):
        if row not in anywhere[:3]:
            legacy.meet(past, game, row)
    game, met = games.new_game(0, past=past), []
    for _ in range(8):
        encounter_deck.at_dawn(game)
        met.append(game.encounter)
    assert sorted(met[:3]) == anywhere[:3]
    assert len(set(met)) == 8


@pytest.mark.parametrize(
    ("built", "scrap", "parts"),
    [
        ((), 15, 0),
        ((1,), 16, 2),
        ((1, 2, 4), 0, 3),
        ((1, 2, 3, 4, 5), 40, 4),
        ((1, 2, 4, rooms.REPEATER), 40, 0),
    ],
)
def test_rooms_and_scrap_of_a_released_campaign_become_parts_and_are_kept(built, scrap, parts):
    game = settle_down(start(), *built)
    game.edition, game.scrap = 0, scrap
    migration.apply(game)
    assert (game.parts, game.scrap, bits(game.upgrades), game.edition) == (
        parts,
        scrap,
        list(built),
        1,
    )


def test_work_that_a_released_campaign_has_paid_for_is_finished():
    game = games.new_game(0)
    rules.play(game, actions.PICK_DOMAIN, 0)
    opened(stand(game, "4C", cleared=True), actions.BUILD, structures.BASE)
    settle_down(game)
    game.edition, game.check_arg = 0, rooms.GARDEN
    game.progress[rooms.GARDEN], game.progress[rooms.REPEATER] = 1, 14
    assert soundness.is_sound(game.section, 11)
    migration.apply(game)
    assert (game.phase, bits(game.upgrades)) == (phases.MAP, [rooms.GARDEN, rooms.REPEATER])
    assert soundness.is_sound(game.section, 11)


def test_no_face_card_lies_around_the_centre_of_the_first_map():
    ring = [tile for tile in range(geometry.FRACTURE) if adjacency.zone(tile) == 1]
    first, later = [], []
    for seed in range(20):
        game = games.new_game(seed)
        first += [game.tile_cards[tile] for tile in ring]
        game.tally(tallies.SHIFTS, 1)
        dealing.deal_map(game)
        later += [game.tile_cards[tile] for tile in ring]
    assert (any(map(cards.is_face, first)), any(map(cards.is_face, later))) == (False, True)


def test_a_week_that_draws_the_last_ones_event_draws_again():
    game = start()
    stack(game, "6S", "6H", "5C")
    weekly.draw_event(game)
    weekly.draw_event(game)
    assert tables.key(tables.EVENTS, game.event) == "fog"
