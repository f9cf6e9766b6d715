"""The Base, its upgrades, research and crafting."""

import pytest

from core.survival import rules
from core.survival.mechanics import dealing, holdings, inventory
from core.survival.moves import furnishing, move_items, projects
from core.survival.state import adjacency, tables, upgrades, world
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    amenities,
    balance,
    cautions,
    changes,
    domains,
    events,
    geometry,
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
    cautions_of,
    contents,
    fight,
    give,
    grant,
    hit,
    hold,
    kinds,
    opened,
    row,
    settle_down,
    settled,
    sleep,
    stack,
    stand,
    start,
)

ARM, GUT = "piston_arm", "second_gut"


def finish(game, action, arg=0):
    """Succeed at a project until it is done. Return its Domain, TN, successes and price."""
    for _ in range(3):
        give(game.stash, "supplies")
    game.scrap = 99
    means = game.scrap + holdings.provisions(game.stash)
    successes = 0
    while True:
        game.actor.ap = 12 if action == actions.RESEARCH else balance.PROJECT_AP
        check = opened(game, action, arg)
        stack(game, "AS")
        told = rules.play(game, actions.RESOLVE, 0)
        successes += 1
        assert game.actor.ap == 0
        if kinds(told)[-1] != events.PROGRESS:
            price = means - game.scrap - holdings.provisions(game.stash)
            return check.domain, check.tn, successes, price


def test_establish_base():
    """Tabletop: A Base is a project on a [Shelter]: TN 12, 5 successes. Here it is [Endure]."""
    assert (actions.BUILD, structures.BASE) not in rules.offers(stand(start(), "5H", cleared=True))
    game = stand(start(), "4C", cleared=True)
    assert (actions.BUILD, structures.BASE) in rules.offers(game)
    assert finish(game, actions.BUILD, structures.BASE) == (domains.RESILIENCE, 12, 5, 0)
    assert world.at_base(game)


def test_one_base():
    """Simplified: There is one Base. Starting on another site gives up the first."""
    game = stand(start(), "4C", cleared=True)
    attempt(game, actions.BUILD, structures.BASE)
    stand(game, "3S", OUTER, cleared=True)
    assert finish(game, actions.BUILD, structures.BASE)[2] == 5
    assert (actions.BUILD, structures.BASE) not in rules.offers(stand(game, "4C", cleared=True))


def test_a_failed_project_check_loses_only_its_ap():
    """Ours: A project is paid for at its start, and failure loses only the AP."""
    game = stand(start(), "4C", cleared=True)
    attempt(game, actions.BUILD, structures.BASE, "2S")
    assert (game.actor.ap, game.actor.wounds) == (26 - balance.PROJECT_AP, 0)
    assert projects.terms(game, actions.BUILD, structures.BASE) == (0, 5, 12, 0)


def test_groundwork():
    """Ours: Each success adds 2 to the rest of that project's checks, and to no other check."""
    game = stand(start(), "4C", cleared=True)
    totals = []
    for _ in range(3):
        totals.append(opened(game, actions.BUILD, structures.BASE).total())
        stack(game, "AS")
        rules.play(game, actions.RESOLVE, 0)
    assert totals == [1, 3, 5]
    assert opened(stand(game, "5H", OUTER), actions.APPROACH, 0).total() == 1


@pytest.mark.parametrize(("grit", "checks_of_ap", "done"), [(6, 4, 3), (0, 4, 2), (6, 1, 1)])
def test_sure_work_is_one_move(grit, checks_of_ap, done):
    """Ours: One move makes every check of a project that is sure, as far as AP go."""
    game = stand(start(), "4C", cleared=True)
    survivor = game.actor
    survivor.grit, survivor.ap = grit, checks_of_ap * balance.PROJECT_AP
    hold(survivor, "QS", "10S", "10C", "8S", "2S")
    rules.play(game, actions.BUILD, structures.BASE)
    before = bytes(game.section)
    promised = rules.forecast(game, actions.WORK_ON)
    assert (promised.checks, game.section) == (done, before)
    told = rules.play(game, actions.WORK_ON)
    assert projects.terms(game, actions.BUILD, structures.BASE)[0] == done
    assert survivor.ap == (checks_of_ap - done) * balance.PROJECT_AP
    assert survivor.grit == grit - promised.price.amount(changes.LOSE_GRIT)
    assert not any(event.b for event in told if event.kind == events.CHECKED)


def test_work_that_is_not_sure_is_not_one_move():
    game = stand(start(), "4C", cleared=True)
    rules.play(game, actions.BUILD, structures.BASE)
    assert rules.refusal(game, actions.WORK_ON) == refusals.NOT_NOW


def test_food_and_parts_go_to_the_stash():
    """Ours: With a Base, Food and things for research go to the stash from anywhere."""
    game = stand(settle_down(start()), "5H", OUTER, cleared=True)
    rules.play(game, actions.FORAGE, actions.FOR_SUPPLIES)
    for key in ("tins", "servo", "rope"):
        inventory.gain(game, game.actor, row(tables.ITEMS, key))
    assert contents(game.stash) == [("servo", 1), ("supplies", 5), ("tins", 8)]
    assert contents(game.actor) == [("rope", 3)]
    assert len(move_items.stashed(game)) == 1


@pytest.mark.parametrize(
    ("move", "price"), [((actions.CRAFT, 1), 5), ((actions.BREW, 0), 6), ((actions.HEAL, 0), 1)]
)
def test_nothing_takes_tonights_food_unannounced(move, price):
    for food, warned in ((price + 2, (cautions.LAST_FOOD,)), (price + 3, ())):
        game = settle_down(start())
        inventory.supply(game, game.actor, food)
        assert cautions_of(game, *move) == warned


def test_a_room_is_one_move():
    """Ours: A room takes its Scrap and 6 AP, with no check."""
    game = settle_down(start())
    game.scrap = 7
    assert rules.refusal(game, actions.FURNISH, rooms.WALLS) == refusals.NO_SCRAP
    game.scrap = 9
    rules.play(game, actions.FURNISH, rooms.WALLS)
    assert (game.phase, game.actor.ap, game.scrap) == (phases.MAP, 20, 1)
    assert upgrades.rooms(game) == [rooms.WALLS]
    assert (actions.FURNISH, rooms.WALLS) not in furnishing.offers(game)


@pytest.mark.parametrize(("way", "space"), [(0, 3), (1, 1), (2, 4)])
def test_the_base_holds_only_so_many_rooms(way, space):
    """Ours: It holds three, or as the start says. The Repeater is none of them."""
    game = start()
    game.start = way
    assert len(furnishing.offers(settle_down(game, *range(1, space), rooms.REPEATER))) > 1
    assert furnishing.offers(settle_down(game, *range(1, space + 1))) == [
        (actions.FURNISH, rooms.REPEATER)
    ]


def test_a_room_may_come_with_an_item_or_show_the_ring():
    game = settle_down(start())
    game.scrap = 99
    rules.play(game, actions.FURNISH, rooms.LAB)
    rules.play(game, actions.FURNISH, rooms.LOOKOUT)
    assert contents(game.stash) == [("schematic", 1)]
    for _ in range(2):
        assert all(world.card(game, tile) for tile in range(25) if adjacency.zone(tile) == 1)
        dealing.deal_map(game)


def test_repeater():
    """Ours: The Signal Repeater takes four Parts, and no Scrap."""
    game = settle_down(start())
    game.parts, game.scrap = 3, 99
    assert rules.refusal(game, actions.FURNISH, rooms.REPEATER) == refusals.NO_PARTS
    game.parts = 4
    rules.play(game, actions.FURNISH, rooms.REPEATER)
    assert (game.parts, game.scrap, world.using(game, amenities.GATEWAY)) == (0, 99, True)


def test_stash():
    """Ours: The stash holds 20 slots, and its Food is in reach anywhere."""
    game = settle_down(start())
    for key in ["supplies"] + ["rope"] * 19:
        rules.play(game, actions.STORE, give(game.actor, key))
    assert rules.refusal(game, actions.STORE, give(game.actor, "knife")) == refusals.STASH_FULL
    rules.play(game, actions.FETCH, 1)
    assert contents(game.actor) == [("knife", 1), ("rope", 3)]
    assert events.ATE in kinds(sleep(game))
    rules.play(game, actions.GO, geometry.CENTRE)
    assert holdings.food(game, game.actor) == 2


def test_workshop():
    """Ours: The Workshop repairs an item for 4 AP and 1 Scrap, but refills no [Consumable]."""
    game = settle_down(start(), rooms.WORKSHOP)
    vest = give(game.actor, "vest", 0)
    give(game.actor, "supplies", 2)
    assert rules.refusal(game, actions.REPAIR, vest) == refusals.NO_SCRAP
    game.scrap = 1
    assert [move for move in move_items.offers(game) if move[0] == actions.REPAIR] == [
        (actions.REPAIR, vest)
    ]
    rules.play(game, actions.REPAIR, vest)
    assert (game.actor.ap, contents(game.actor)) == (22, [("supplies", 2), ("vest", 4)])
    assert game.scrap == 0


@pytest.mark.parametrize(("tile", "left"), [(INNER, 1), (geometry.CENTRE, 3)])
def test_infirmary(tile, left):
    """Ours: The Infirmary is a [Medical] place, and a fed Rest there heals 2 Wounds."""
    game = settle_down(start(), rooms.INFIRMARY)
    assert not rules.refusal(game, actions.CURE, tags.SICK)
    give(game.stash, "supplies")
    game.here, game.actor.wounds = tile, 3
    sleep(game)
    assert game.actor.wounds == left


def slay(game, enemy):
    game.actor.ap = 26
    fight(game, enemy).foes = game.resolve = 1
    hit(game)
    return [key for key, _ in contents(game.stash) + contents(game.actor)]


def test_salvage():
    """Ours: Enemies leave the parts, samples and Schematics that a station still needs."""
    assert slay(settle_down(start(), rooms.CHEM_STATION), "turret") == []
    game = settle_down(start(), rooms.LAB, rooms.CHEM_STATION)
    assert slay(game, "turret") == slay(game, "turret") == ["schematic", "servo"]
    game.researched = 1 << row(tables.AUGMENTS, GUT)
    assert "gland" not in slay(game, "rats")


def test_a_body_holds_three_augments():
    """Ours: A fourth can be neither fitted, drunk nor given."""
    game = settle_down(start(), rooms.LAB, rooms.CHEM_STATION)
    game.researched = (1 << tables.count(tables.AUGMENTS)) - 2
    for key in ("survey_eye", "arc_palm", "spring_legs"):
        grant(game, tables.AUGMENTS, key)
    assert rules.refusal(game, actions.CRAFT, 1) == refusals.BODY_FULL
    assert rules.refusal(game, actions.USE, give(game.actor, "mutagen")) == refusals.NO_USE
    game.encounter = tables.column("enemies.spoils")[row(tables.ENEMIES, "bailiff")]
    assert not rules.forecast(settled(game), actions.CHOOSE, 1).success.amount(changes.AUGMENT)


def test_research_bionic():
    """Tabletop: A bionic's research needs the Lab, a Schematic and an item, which it
    consumes: TN 14, 12 AP.
    """
    move = actions.RESEARCH, row(tables.AUGMENTS, ARM)
    assert move not in projects.offers(settle_down(start(), rooms.CHEM_STATION))
    game = settle_down(start(), rooms.LAB)
    assert move in projects.offers(game)
    assert rules.refusal(game, *move) == refusals.NO_SCHEMATIC
    give(game.actor, "schematic")
    assert rules.refusal(game, *move) == refusals.NO_SPECIMEN
    give(game.actor, "servo")
    attempt(game, *move, "3S")
    assert len(contents(game.actor)) == 2
    assert finish(game, *move) == (domains.KNOWLEDGE, 14, 1, 0)
    assert contents(game.actor) == [("schematic", 1)]
    assert (actions.CRAFT, move[1]) in projects.offers(game)


def test_craft_bionic():
    """Tabletop: Crafting a bionic is TN 13, 4 successes and 5 Supplies. Here it is fitted at
    once.
    """
    game = settle_down(start(), rooms.LAB)
    arm = row(tables.AUGMENTS, ARM)
    assert finish(game, actions.CRAFT, arm)[1:] == (13, 4, 5)
    assert bits(game.actor.augments) == [arm]
    assert rules.refusal(game, actions.CRAFT, arm) == refusals.ALREADY_HELD


def test_research_mutation():
    """Tabletop: A mutation's research needs the Chem Station and a sample, which it consumes:
    TN 14, 12 AP.
    """
    game = settle_down(start(), rooms.CHEM_STATION)
    move = actions.RESEARCH, row(tables.AUGMENTS, GUT)
    assert (actions.BREW, 0) not in projects.offers(game)
    assert rules.refusal(game, *move) == refusals.NO_SPECIMEN
    give(game.actor, "gland")
    assert finish(game, *move) == (domains.KNOWLEDGE, 14, 1, 0)
    assert contents(game.actor) == []
    assert (actions.BREW, 0) in projects.offers(game)


def test_brew_mutagen():
    """Tabletop: A mutagen is TN 14, 5 successes and 6 Supplies, for a single dose."""
    game = settle_down(start(), rooms.CHEM_STATION)
    assert finish(game, actions.BREW)[1:] == (14, 5, 6)
    assert contents(game.actor) == [("mutagen", 1)]


def test_mutagen_is_random():
    """Tabletop: The dose is random: here, any researched mutation that the survivor lacks."""
    known = [row(tables.AUGMENTS, key) for key in (ARM, GUT, "claws", "carapace")]
    gained = set()
    for seed in range(20):
        game = grant(start(seed=seed), tables.AUGMENTS, "carapace")
        game.researched = sum(1 << augment for augment in known)
        gained.add(rules.play(game, actions.USE, give(game.actor, "mutagen"))[-1].a)
        assert contents(game.actor) == []
    assert gained == set(known[1:3])


def test_food_on_the_ground_goes_into_a_new_bases_stash():
    game = stand(start(), "4C", cleared=True)
    inventory.drop(game, game.actor, give(game.actor, "supplies", 3))
    game.base, game.progress[structures.BASE] = game.here, balance.BASE_SUCCESSES
    attempt(game, actions.BUILD, structures.BASE)
    assert (contents(game.stash), contents(game.ground)) == ([("supplies", 3)], [])
