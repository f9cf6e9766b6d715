"""The Fracture, terminals and the goal."""

import pytest

from core.survival import goal, rules
from core.survival.mechanics import checks, dealing, holdings
from core.survival.moves import terminal
from core.survival.state import adjacency, columns, tables, world
from core.survival.state.campaign import Campaign
from core.survival.terms import (
    actions,
    elites,
    events,
    geometry,
    milestones,
    phases,
    refusals,
    structures,
    tallies,
    tile_marks,
)
from tests.survival import rooms
from tests.survival.situations import (
    GUARDIAN,
    INNER,
    OUTER,
    RIFT,
    attempt,
    card,
    carry_on,
    contents,
    hit,
    lay,
    row,
    settle_down,
    sleep,
    stack,
    stand,
    start,
)


def gateway(**options):
    game = settle_down(start(**options), 1, 2, 3, rooms.REPEATER)
    rules.play(game, actions.OPEN_GATE)
    game.anchor, game.actor.ap = geometry.TILES - 1, 26
    return game


def inside(name="5H", **options):
    game = gateway(**options)
    rules.play(game, actions.CROSS, lay(game, name, RIFT))
    return game


def at_anchor(suit="H"):
    game = inside()
    game.anchor = lay(game, "5" + suit, RIFT + 1)
    stack(game, "9S")
    rules.play(game, actions.GO, game.anchor)
    return game


def test_gateway():
    """Tabletop: The Signal Repeater opens the gateway, for 12 AP."""
    assert (actions.OPEN_GATE, 0) not in rules.offers(settle_down(start(), 1, 2, 3))
    game = settle_down(start(), rooms.REPEATER)
    assert (actions.OPEN_GATE, 0) in rules.offers(game)
    rules.play(game, actions.OPEN_GATE)
    assert game.actor.ap == 14
    assert (actions.CROSS, RIFT) in rules.offers(game)


def test_the_grid():
    """Tabletop: The Anchor and 23 other World cards make a face-down grid of 6x4."""
    anchors = set()
    for seed in range(120):
        game = settle_down(start(seed=seed), rooms.REPEATER)
        rules.play(game, actions.OPEN_GATE)
        anchors.add(game.anchor)
        assert len(set(game.tile_cards[RIFT:]) - set(game.tile_cards[:RIFT])) == 24
        assert not any(world.card(game, t) or world.is_anchor(game, t) for t in range(RIFT, 49))
    assert len(anchors) > 20


def test_the_anchor_is_not_at_the_gateway():
    """Ours: The Anchor is never the tile that the gateway opens on."""
    game = start()
    for _ in range(200):
        dealing.deal_fracture(game)
        assert RIFT < game.anchor < geometry.TILES
    assert (adjacency.neighbours(RIFT + 5), adjacency.neighbours(48)) == (
        [RIFT + 11, RIFT + 4],
        [42, 47],
    )


def test_steps():
    """Tabletop: A step onto a face-down tile takes 2 AP. Here a face-up one takes 1, as does
    going home.
    """
    game = inside()
    assert game.actor.ap == 24
    assert (actions.CROSS, game.base) in rules.offers(game)
    rules.play(game, actions.CROSS, game.base)
    rules.play(game, actions.CROSS, RIFT)
    assert game.actor.ap == 22


def test_rich_soil():
    """Tabletop: Foraging in the Fracture yields an item and 3 Supplies."""
    game = stand(gateway(), "5H", RIFT, cleared=True)
    rules.play(game, actions.FORAGE)
    assert (holdings.food(game, game.actor), len(contents(game.actor))) == (3, 1)


@pytest.mark.parametrize(
    ("name", "threat"), [("5S", 1), ("5C", 1), ("5H", 0), ("5D", 0), ("QD", 1)]
)
def test_instability(name, threat):
    """Tabletop: Spades and clubs are Threats here, as well as face cards."""
    game = inside(name)
    assert (game.phase == phases.FIGHT) == threat


def test_scan():
    """Tabletop: A Scan, for 2 AP, turns up the tiles beside you. A spade or club gets its
    enemy, who waits.
    """
    game = inside()
    lay(game, "5S", RIFT + 1)
    lay(game, "QH", RIFT + 6)
    stack(game, "7H")
    rules.play(game, actions.SCAN)
    assert (game.phase, game.here, game.actor.ap) == (phases.MAP, RIFT, 22)
    assert [t for t in range(RIFT, 49) if world.card(game, t)] == [RIFT, RIFT + 1, RIFT + 6]
    assert [world.enemy(game, RIFT + t) for t in (1, 6)] == [row(tables.ENEMIES, "bellman"), 0]
    assert rules.refusal(game, actions.SCAN) == refusals.NOTHING_HIDDEN
    rules.play(game, actions.GO, RIFT + 1)
    assert (game.phase, game.enemy) == (phases.FIGHT, row(tables.ENEMIES, "bellman"))


def test_guardian():
    """Tabletop: The Anchor reveals the Guardian, an Elite with 10 Resolve."""
    game = at_anchor()
    assert (game.enemy, game.buff, game.resolve) == (GUARDIAN, elites.VICIOUS, 10)


@pytest.mark.parametrize("suit", "SCHD")
def test_victory(suit):
    """Tabletop: The Guardian's death gives 3 items of the Anchor's suit, and returns you to
    the Base.
    """
    game = at_anchor(suit)
    game.actor.engaged = game.resolve = 1
    hit(game)
    rules.play(game, actions.CHOOSE, 0)
    assert (game.phase, world.at_base(game), game.victory_day) == (phases.VICTORY, True, 1)
    found = [event.a for event in carry_on(game) if event.kind == events.FOUND]
    of_suit = set(columns.ITEM_OF_CARD[card("2" + suit) :: 4])
    assert len(found) == 3
    assert set(found) <= of_suit


def test_once_a_week():
    """Ours: Play goes on after a victory, and the gateway opens once a week."""
    game = at_anchor()
    game.actor.engaged = game.resolve = 1
    hit(game)
    rules.play(game, actions.CHOOSE, 0)
    carry_on(game)
    assert (game.phase, game.tally(tallies.FRACTURES)) == (phases.MAP, 1)
    assert rules.refusal(game, actions.OPEN_GATE) == refusals.GATE_USED


def test_closes_at_the_shift():
    """Ours: Nothing in the Fracture is shelter, and it closes at the Shift."""
    game = stand(gateway(), "4H", RIFT, cleared=True)
    game.weekday = 6
    sleep(game)
    assert checks.Check(game).tn == 18 + 4
    stack(game, "AS")
    rules.play(game, actions.RESOLVE, 0)
    carry_on(game)
    assert (world.at_base(game), game.gate) == (True, structures.GATE_SHUT)


def test_terminal():
    """Ours: A [Bot] place has a terminal, good for one dive at 4 AP."""
    assert actions.JACK_IN not in dict(rules.offers(stand(start(), "5H")))
    game = stand(start(), "6S")
    assert actions.JACK_IN in dict(rules.offers(game))
    rules.play(game, actions.JACK_IN, 8)
    assert (Campaign(game.section).phase, game.dive, game.actor.ap) == (phases.DIVE, 1, 22)
    rules.play(game, actions.JACK_OUT, actions.DIVE_WON)
    assert actions.JACK_IN not in dict(rules.offers(game))


@pytest.mark.parametrize(("name", "scrap", "gear"), [("6S", 3, 0), ("9S", 6, 1), ("KS", 9, 1)])
def test_dive_won(name, scrap, gear):
    """Ours: A won dive clears the place, and pays by its depth. A Lab gets its Schematic."""
    game = stand(settle_down(start(), rooms.LAB), name, OUTER)
    stack(game, "2S", "3S")
    rules.play(game, actions.JACK_IN, 9)
    rules.play(game, actions.JACK_OUT, actions.DIVE_WON)
    assert world.marked(game, OUTER, tile_marks.CLEARED)
    assert (game.scrap, len(contents(game.actor))) == (scrap, gear)
    assert contents(game.stash) == [("schematic", 1)]


@pytest.mark.parametrize(("result", "wounds"), [(actions.DIVE_LOST, 0), (actions.DIVE_EXECUTED, 1)])
def test_dive_lost(result, wounds):
    """Ours: A lost dive is a failed [Loud] check, and being Executed adds a Wound."""
    game = stand(start(), "6S")
    rules.play(game, actions.JACK_IN, 1)
    rules.play(game, actions.JACK_OUT, result)
    assert (game.phase, game.actor.wounds) == (phases.FIGHT, wounds)


def test_a_base_has_no_terminal():
    game = stand(start(), "KH", cleared=True)
    game.base, game.progress[structures.BASE] = INNER, 5
    attempt(game, actions.BUILD, structures.BASE)
    assert actions.JACK_IN not in dict(rules.offers(game))


def test_the_next_step():
    game = start()
    assert goal.next_step(game) == (milestones.GOAL_SHELTER, 0, 0)
    attempt(stand(game, "4C", cleared=True), actions.BUILD, structures.BASE)
    assert goal.next_step(game) == (milestones.GOAL_BASE, 1, 5)
    assert goal.next_step(inside()) == (milestones.GOAL_ANCHOR, 0, 0)
    game = at_anchor()
    assert goal.next_step(game)[0] == milestones.GOAL_GUARDIAN
    game.actor.engaged = game.resolve = 1
    hit(game)
    rules.play(game, actions.CHOOSE, 0)
    assert goal.next_step(game)[0] == milestones.GOAL_WON


@pytest.mark.parametrize(
    ("name", "week", "highest", "wins", "dive"),
    [
        ("6S", 1, 8, 0, 1),
        ("9S", 1, 8, 0, 2),
        ("KS", 1, 8, 0, 3),
        ("6S", 4, 8, 0, 3),
        ("KS", 999, 2, 0, 2),
        ("KS", 999, 1, 2, 3),
        ("KS", 999, 11, 0, 6),
    ],
)
def test_which_dive(name, week, highest, wins, dive):
    """Ours: The dive is deeper for a high card and every second week, up to one past those won."""
    game = stand(start(), name)
    game.week = week
    game.tally(tallies.DIVES, wins)
    assert terminal.dive_here(game, highest) == dive


def test_a_dive_can_be_given_up():
    """Ours: That takes 4 Grit and the terminal, and brings no fight."""
    game = stand(start(), "6S")
    rules.play(game, actions.JACK_IN, 1)
    rules.play(game, actions.JACK_OUT, actions.DIVE_LEFT)
    assert (game.phase, game.actor.grit) == (phases.MAP, 2)
    assert (actions.JACK_IN, 1) not in rules.offers(game)


def test_each_scan_narrows_down_the_anchor():
    """Ours: A Scan marks the face-down tiles as far off as the Anchor that earlier ones marked."""
    game = inside()
    game.anchor = RIFT + 2 * 6 + 3

    def humming():
        return [
            divmod(tile - RIFT, 6) for tile in range(RIFT, geometry.TILES) if world.hums(game, tile)
        ]

    assert humming() == []
    rules.play(game, actions.SCAN)
    assert humming() == [(0, 5), (1, 4), (2, 3), (3, 2)]
    stand(game, "5H", RIFT + 3 * 6)
    rules.play(game, actions.SCAN)
    assert humming() == [(2, 3)]
