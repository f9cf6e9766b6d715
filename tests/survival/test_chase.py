"""The week's Part, and its hunter."""

import pytest

from core.survival import rules
from core.survival.mechanics import dealing, holdings, threats
from core.survival.state import adjacency, hunter, tables, upgrades, world
from core.survival.state.campaign import Campaign
from core.survival.terms import (
    actions,
    amenities,
    balance,
    cautions,
    changes,
    geometry,
    named_rows,
    phases,
    tags,
    tallies,
    tile_marks,
)
from host_sim.bots import games
from tests.survival import rooms
from tests.survival.situations import (
    INNER,
    attempt,
    cautions_of,
    lay,
    row,
    settled,
    slay,
    sleep,
    stack,
    stand,
    start,
)

HOME = geometry.CENTRE
SAFE = 8  # the door, among the tests' own encounters


def hunted(tile, *built):
    """Return the first day of week 2, at a Base in the centre, with the hunter on a tile."""
    game = start()
    stand(game, "4C", HOME, cleared=True)
    game.has_base, game.base, game.week = True, HOME, 2
    game.upgrades = sum(1 << room for room in built)
    game.refresh()
    game.stash.add(named_rows.SUPPLIES, 41, 9)
    game.tile_enemies[tile] = game.hunter = row(tables.ENEMIES, "bailiff")
    return game


def walk(game, nights):
    visited = []
    for _ in range(nights):
        shown = hunter.next_step(game)
        sleep(game, hunted=True)
        visited.append(hunter.tile(game))
        assert visited[-1] in (shown, hunter.GONE)
    return visited


def at_the_part(name):
    game = start()
    lay(game, name)
    game.tile_marks[INNER] = tile_marks.REVEALED
    game.prize, game.door = INNER, SAFE
    stack(game, "6S", "6H", "6D")
    rules.play(game, actions.GO, INNER)
    return game


def test_each_deal_has_a_part_face_up_far_from_home_and_a_hunter_in_a_corner():
    """Ours: The first lies behind a door. Later ones may have a terminal, or an Elite."""
    later = set()
    for seed in range(24):
        game = games.new_game(seed)
        assert not world.enemy(game, game.prize)
        for _ in range(2):
            assert (game.door, adjacency.steps(game.prize, HOME)) == (SAFE, 3)
            assert world.card(game, game.prize)
            assert hunter.tile(game) in (0, 4, 20, 24)
            assert adjacency.steps(hunter.tile(game), game.prize) > 1
            game.tally(tallies.SHIFTS, 1)
            dealing.deal_map(game)
        is_wired = bool(world.tags(game, game.prize) & tags.BOT)
        later.add("elite" if world.buff(game, game.prize) else "terminal" if is_wired else "door")
        assert world.buff(game, hunter.tile(game))  # by the third week it is an Elite too
    assert later == {"door", "terminal", "elite"}


def test_no_part_is_dealt_once_there_are_enough():
    game = start()
    game.parts = balance.PARTS
    dealing.deal_map(game)
    assert not game.door
    assert not world.card(game, game.prize)


def test_a_door_can_be_left_and_tried_again_until_it_opens():
    game = at_the_part("5C")
    assert (game.phase, game.encounter) == (phases.ENCOUNTER, SAFE)
    rules.play(game, actions.CHOOSE, 2)
    rules.play(game, actions.KNOCK)
    attempt(game, actions.CHOOSE, 1, "2S")
    assert (game.parts, game.actor.wounds) == (0, 1)
    rules.play(game, actions.KNOCK)
    attempt(game, actions.CHOOSE, 1)
    assert game.parts == 1
    assert (actions.KNOCK, 0) not in rules.offers(game)


def test_an_elite_guards_a_part_on_a_face_card():
    game = at_the_part("QC")
    assert (game.phase, bool(game.buff), game.encounter) == (phases.FIGHT, True, 0)
    slay(game)
    assert (game.parts, game.door) == (1, 0)


def test_a_terminal_gives_the_part_that_lies_there():
    game = at_the_part("6S")
    rules.play(game, actions.CHOOSE, 2)
    rules.play(game, actions.JACK_IN, 1)
    rules.play(game, actions.JACK_OUT, actions.DIVE_WON)
    assert (game.parts, game.door) == (1, 0)


def test_the_hunter_steps_toward_the_base_and_is_fought_there_at_dawn():
    """Ours: At home each room takes 1 off every check against it."""
    game = hunted(0, rooms.GARDEN, rooms.LAB)
    assert hunter.nights_to_base(game) == 4
    assert walk(game, 3) == [1, 6, 7]
    assert cautions_of(game, actions.REST) == (cautions.HUNTED,)
    assert walk(game, 1) == [HOME]
    assert (game.phase, game.resolve, game.actor.ap) == (phases.FIGHT, 8, 26)
    assert rules.forecast(game, actions.FOIL).tn == 10 - 2


def test_in_the_first_week_only_noise_moves_it():
    game = hunted(0)
    game.week = 1
    assert walk(game, 1) == [0]
    stand(game, "5C", 2)
    threats.provoke(game)
    game.foes = game.tile_enemies[2] = 0
    game.here = HOME
    assert walk(settled(game), 3) == [1, 2, 2]


def test_it_never_comes_on_the_night_of_the_shift():
    """Tabletop: Those in the Base are safe from the Shift."""
    game = hunted(INNER)
    game.weekday = balance.WEEK - 1
    assert (hunter.next_step(game), hunter.nights_to_base(game)) == (hunter.GONE, 0)
    assert cautions.HUNTED not in cautions_of(game, actions.REST)


@pytest.mark.parametrize(("built", "left"), [(rooms.GARDEN, (0, 1, 19)), (rooms.WALLS, (1, 2, 38))])
def test_an_empty_base_loses_a_room_a_part_and_half_its_food_unless_it_has_walls(built, left):
    game = stand(hunted(INNER, built, rooms.REPEATER), "5C", 13)
    game.parts = 2
    assert (cautions.SACKED in cautions_of(game, actions.REST)) == (built != rooms.WALLS)
    assert walk(game, 1) == [hunter.GONE]
    assert (len(upgrades.rooms(game)), game.parts, holdings.provisions(game.stash)) == left
    assert world.has(game, amenities.GATEWAY)


def test_fleeing_from_it_at_home_gives_it_the_base():
    game = hunted(INNER, rooms.GARDEN)
    walk(game, 1)
    assert cautions.SACKED in cautions_of(game, actions.CONCEDE)
    rules.play(game, actions.CONCEDE)
    assert (game.phase, game.here, game.upgrades, hunter.tile(game)) == (
        phases.MAP,
        HOME,
        0,
        hunter.GONE,
    )


def test_a_far_decoy_leads_it_round_the_base_until_the_shift():
    game = stand(hunted(10), "5C", 14)
    game.scrap, game.weekday = balance.DECOY_SCRAP, 0
    assert rules.forecast(game, actions.DECOY).success.amount(changes.SPARED)
    rules.play(game, actions.DECOY)
    assert (game.scrap, game.actor.ap) == (0, 24)
    game.here = HOME
    assert walk(game, 6) == [11, 6, 7, 8, 9, 14]


def test_noise_does_not_draw_it_from_a_decoy():
    game = stand(hunted(0), "5C", 14)
    game.scrap = balance.DECOY_SCRAP
    rules.play(game, actions.DECOY)
    threats.provoke(stand(game, "5S", 13))
    assert game.lure == 14 + 1


@pytest.mark.parametrize(("built", "resolve"), [((), 5), ((rooms.WORKSHOP,), 3)])
def test_a_decoy_catches_it_hurt_and_open(built, resolve):
    game = stand(hunted(0, *built), "5C", 1)
    game.scrap = balance.DECOY_SCRAP
    rules.play(game, actions.DECOY)
    walk(game, 1)
    assert (game.phase, game.resolve, game.opening) == (phases.FIGHT, resolve, 1)


def test_walls_catch_it_too():
    game = hunted(INNER, rooms.WALLS)
    walk(game, 1)
    assert (game.resolve, game.opening) == (5, 1)


@pytest.mark.parametrize(("option", "gained"), [(0, (1, 0)), (1, (0, 2))])
def test_its_death_leaves_a_part_or_an_augment(option, gained):
    game = hunted(INNER)
    walk(game, 1)
    slay(game)
    rules.play(settled(game), actions.CHOOSE, option)
    assert ((game.parts, game.actor.augments), hunter.tile(game)) == (gained, hunter.GONE)


def test_a_successor_waits_for_a_morning_with_no_fight():
    game = hunted(INNER)
    game.seats = 2
    game.refresh()
    walk(game, 1)
    assert (game.phase, len(Campaign(game.section).party)) == (phases.FIGHT, 1)
