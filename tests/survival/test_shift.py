"""The Great Shift, weekly events and Knacks."""

import pytest

from core.survival import rules
from core.survival.calendar import weekly
from core.survival.mechanics import ap_costs, checks, holdings, inventory
from core.survival.state import hunter, tables, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    cautions,
    domains,
    events,
    phases,
    refusals,
    structures,
    tags,
)
from tests.survival import rooms
from tests.survival.situations import (
    INNER,
    OUTER,
    attempt,
    card,
    carry_on,
    cautions_of,
    contents,
    give,
    kinds,
    row,
    settle_down,
    sleep,
    stack,
    stand,
    start,
)


def last_night(game):
    game.day, game.weekday = 7, 6
    for survivor in game.party:
        give(survivor, "supplies")
    return game


def shift(game, event="JS"):
    """Rest under shelter on the seventh day, with the event's rank on the deck."""
    stack(last_night(game), *[event[:-1] + suit for suit in "SCHD"])
    return sleep(game)


def test_every_seventh_day():
    """Tabletop: The Shift comes at the end of every seventh day."""
    game = settle_down(start())
    storms = []
    while game.day < 22:
        if game.phase == phases.KNACK:
            rules.play(game, *rules.offers(game)[0])
            carry_on(game)
        inventory.supply(game, game.actor, 3)
        day = game.day
        storms += [day] * (events.STORM in kinds(sleep(game)))
    assert storms == [7, 14, 21]


def test_shelter_is_safe():
    """Tabletop: Recall: those in a Base or a [Shelter] are safe. A [Shelter] counts once
    cleared.
    """
    game = last_night(stand(start(), "4C"))
    assert cautions_of(game, actions.REST) == (cautions.STORM,)
    stand(game, "4C", cleared=True)
    assert not cautions_of(game, actions.REST)
    assert kinds(sleep(game))[:2] == [events.STORM, events.SHIFTED]


@pytest.mark.parametrize(("draw", "wounds"), [("JS", 0), ("10S", 2)])
def test_caught_outdoors(draw, wounds):
    """Tabletop: Outside, a TN 18 check, or be swept away: here [Endure], for 2 Wounds and a
    Scar.
    """
    game = last_night(start())
    sleep(game)
    check = checks.Check(game)
    assert (check.tn, check.domain) == (18, domains.RESILIENCE)
    assert rules.refusal(game, actions.CANCEL) == refusals.NO_ESCAPE
    check.grit = 6
    stack(game, draw)
    rules.play(game, actions.RESOLVE, check.spend())
    assert (game.actor.wounds, game.actor.scars[domains.RESILIENCE]) == (wounds, bool(wounds))


def test_shift_comes_before_rest():
    """Ours: The Shift comes before the seventh Rest, so its check uses what the day has left."""
    game = last_night(start())
    game.actor.grit = 1
    sleep(game)
    assert (game.phase, game.actor.grit, holdings.food(game, game.actor)) == (phases.CHECK, 1, 5)


def test_reshuffle_and_recenter():
    """Tabletop: All but the Base is reshuffled, and a new world is dealt around it."""
    game = settle_down(start())
    stand(game, "9S", OUTER, cleared=True)
    game.tile_enemies[0] = 2
    inventory.drop(game, game.actor, give(game.actor, "knife"))
    game.here = INNER
    before = bytes(game.tile_cards)
    shift(game)
    assert (game.here, world.card(game, 12), world.at_base(game)) == (12, card("4C"), True)
    assert [tile for tile in range(25) if world.card(game, tile)] == sorted([12, game.prize])
    assert len(set(game.tile_cards[:25])) == 25
    assert bytes(game.tile_cards) != before
    assert {tile for tile in range(25) if game.tile_enemies[tile]} <= {
        game.prize,
        hunter.tile(game),
    }
    assert not any(game.ground.items)


def test_unfinished_base():
    """Ours: An unfinished Base is lost, and with none everyone wakes at a bare centre."""
    game = stand(start(), "4C", cleared=True)
    attempt(game, actions.BUILD, structures.BASE)
    shift(game)
    assert (game.here, world.place(game, 12), game.progress[structures.BASE]) == (12, 0, 0)


def test_weekly_event():
    """Tabletop: One drawn card picks the weekly event."""
    game = settle_down(start())
    assert (events.WEEKLY, 0, row(tables.EVENTS, "fog"), 0) in map(tuple, shift(game, "5S"))
    assert ap_costs.price(game, game.actor, actions.GO, INNER) == 5
    rules.play(game, *rules.offers(game)[0])
    carry_on(game)
    shift(game, "JS")
    assert ap_costs.price(game, game.actor, actions.GO, INNER) == 4


@pytest.mark.parametrize(("seats", "event", "grown"), [(1, "JS", 14), (3, "JS", 42), (1, "6S", 7)])
def test_garden(seats, event, grown):
    """Ours: The Garden gives 14 Supplies a survivor at each Shift."""
    game = settle_down(start(seats=seats), rooms.GARDEN)
    shift(game, event)
    assert holdings.provisions(game.stash) == grown


def test_the_harvest_counts_for_tonight():
    game = settle_down(start(), rooms.GARDEN)
    assert cautions_of(game, actions.REST) == (cautions.STARVE,)
    game.weekday = 6
    assert not cautions_of(game, actions.REST)


def test_events_that_happen_once():
    """Ours: Other events sicken, rust, give items or show the first ring."""
    games_by_event = {}
    for event in ("4S", "7S", "KS", "AS"):
        games_by_event[event] = game = settle_down(start())
        give(game.actor, "rope")
        shift(game, event)
    assert games_by_event["4S"].actor.status == tags.SICK
    assert ("rope", 2) in contents(games_by_event["7S"].actor)
    assert len(contents(games_by_event["KS"].actor)) == 4
    assert (
        sum(bool(world.card(games_by_event["AS"], tile)) for tile in range(25)) == 9 + 1
    )  # and the Part


def test_knack_offer():
    """Ours: After each Shift a survivor picks a Knack from up to three."""
    game = settle_down(start())
    shift(game)
    assert (game.phase, len(rules.offers(game))) == (phases.KNACK, 3)
    _, knack = rules.offers(game)[1]
    rules.play(game, actions.PICK_KNACK, knack)
    assert (bits(game.actor.knacks), game.phase) == ([knack], phases.NIGHT)


def test_knacks_do_not_stack():
    """Tabletop: The same Knack cannot be held twice."""
    every = (1 << tables.count(tables.KNACKS)) - 2
    game = settle_down(start())
    game.actor.knacks = every ^ 1 << 4
    shift(game)
    assert rules.offers(game) == [(actions.PICK_KNACK, 4)]
    rules.play(game, actions.PICK_KNACK, 4)
    carry_on(game)
    shift(game)
    assert game.phase == phases.MAP


def test_no_knack_is_offered_that_would_do_nothing():
    game = settle_down(start())
    survivor = game.actor
    moot = [row(tables.KNACKS, key) for key in ("tinkerer", "clear_head", "pack_mule")]
    survivor.knacks = (1 << tables.count(tables.KNACKS)) - 2 - sum(1 << knack for knack in moot)
    survivor.augments = 1 << row(tables.AUGMENTS, "claws")
    survivor.domains[domains.KNOWLEDGE] = survivor.domains[domains.RESILIENCE] = 7
    assert events.MORNING in kinds(shift(game))


def test_an_event_tells_only_of_what_it_did():
    game = settle_down(start())
    game.actor.background = row(tables.BACKGROUNDS, "chemist")
    for event in ("4S", "3S", "2S"):
        stack(game, event, event[0] + "C")
        weekly.draw_event(game)
        assert kinds(game.told()) == [events.WEEKLY]
        assert "Sick" not in tables.about(tables.EVENTS, game.event)
