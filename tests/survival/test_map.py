"""The map: dealing, moving, clearing, foraging and the pack."""

import pytest

from core.survival import rules
from core.survival.mechanics import holdings, inventory
from core.survival.moves import move_items
from core.survival.state import adjacency, cards, columns, world
from core.survival.terms import (
    actions,
    cautions,
    changes,
    events,
    geometry,
    phases,
    refusals,
    sizes,
    tags,
    tile_marks,
)
from host_sim.bots import games
from tests.survival.situations import (
    INNER,
    OUTER,
    attempt,
    card,
    cautions_of,
    contents,
    fight,
    give,
    hit,
    kinds,
    lay,
    opened,
    stack,
    stand,
    start,
)


def test_the_deal():
    """Ours: The map is 5x5 and face-down around a bare, cleared centre. Moves are orthogonal."""
    game = start()
    assert [tile for tile in range(25) if world.card(game, tile)] == [12]
    assert (world.place(game, 12), world.tags(game, 12)) == (0, 0)
    assert rules.offers(game) == [(actions.REST, 0)]
    assert [adjacency.neighbours(tile) for tile in (12, 4, 20)] == [
        [7, 17, 11, 13],
        [9, 3],
        [15, 21],
    ]
    assert [[adjacency.zone(tile) for tile in range(25)].count(zone) for zone in range(3)] == [
        1,
        8,
        16,
    ]


def test_every_deal_has_havens():
    """Ours: Every deal has a number-card [Shelter] in ring 1, and a [Medical] place."""
    for seed in range(150):
        game = games.new_game(seed)
        game.tile_marks[:25] = bytes([tile_marks.REVEALED]) * 25
        assert len(set(game.tile_cards[:25])) == 25
        assert any(world.tags(game, tile) & tags.MEDICAL for tile in range(25))
        assert any(
            world.tags(game, tile) & tags.SHELTER and not cards.is_face(world.card(game, tile))
            for tile in range(25)
            if adjacency.zone(tile) == 1
        )


def test_place_and_terrain():
    """Ours: Rank and colour pick the place, and the suit adds a terrain's tags."""
    game = stand(start(), "6S")
    assert world.tags(game, INNER) == tags.BOT | tags.URBAN | tags.DARK
    assert world.tags(stand(game, "6D"), INNER) == tags.BOT | tags.URBAN | tags.RAD


def test_travel_costs():
    """Ours: Exploring a face-down tile takes 4 AP, and moving to a face-up one 1."""
    game = start()
    assert [*map(tuple, rules.play(game, actions.GO, lay(game, "5H")))] == [
        (events.ENTERED, 0, INNER, True)
    ]
    assert game.actor.ap == 22
    rules.play(game, actions.GO, geometry.CENTRE)
    assert game.actor.ap == 21


def test_actions_need_ap():
    """Tabletop: A day is spent in AP, and an action that needs more than are left is refused."""
    game = start()
    game.actor.ap = 3
    assert rules.refusal(game, actions.GO, INNER) == refusals.NO_AP
    assert not rules.refusal(game, actions.REST)


@pytest.mark.parametrize("rank", [*"23456789", "10"])
def test_number_cards_are_safe(rank):
    """Tabletop: Entering a number card brings no Threat."""
    game = start()
    rules.play(game, actions.GO, lay(game, rank + "S"))
    assert game.phase == phases.MAP


@pytest.mark.parametrize("rank", "JQKA")
def test_face_cards_are_occupied(rank):
    """Tabletop: Entering a J, Q, K or A brings a Threat at once."""
    game = start()
    stack(game, "6H")
    rules.play(game, actions.GO, lay(game, rank + "H"))
    assert (game.phase, game.enemy) == (phases.FIGHT, columns.ENEMY_OF_CARD[card("6H")])


def test_a_beaten_threat_stays_beaten():
    game = start()
    stack(game, "6C")
    rules.play(game, actions.GO, lay(game, "KH"))
    game.foes = game.resolve = 1
    hit(game)
    rules.play(game, actions.GO, geometry.CENTRE)
    rules.play(game, actions.GO, INNER)
    assert game.phase == phases.MAP


def test_clearing():
    """Tabletop: Succeeding at either of a place's approaches clears it. An attempt takes 2 AP."""
    for index in (0, 1):
        game = stand(start(), "5H")
        attempt(game, actions.APPROACH, index)
        assert world.marked(game, INNER, tile_marks.CLEARED)
        assert game.actor.ap == 24
        assert (actions.APPROACH, 0) not in rules.offers(game)


def test_failed_approach():
    """Ours: A failed approach costs a Wound. An uncleared place does not bar the way."""
    game = stand(start(), "5H")
    attempt(game, actions.APPROACH, 0, "3S")
    assert (game.actor.wounds, game.phase) == (1, phases.MAP)
    assert not rules.refusal(game, actions.GO, OUTER)


def test_loud():
    """Tabletop: Failing a [Loud] check brings a Threat, here in place of the Wound."""
    game = stand(start(), "2S")
    rules.play(game, actions.APPROACH, 0)
    stack(game, "3S")
    rules.play(game, actions.RESOLVE, 0)
    assert (game.actor.wounds, game.phase) == (0, phases.FIGHT)


def test_a_loud_tool_makes_the_check_loud():
    game = stand(start(), "AS")
    give(game.actor, "radio", 1)
    check = opened(game, actions.APPROACH, 0)
    assert rules.forecast(game, actions.RESOLVE, 0).failure.amount(changes.WOUND)
    check.tools = 1
    assert rules.forecast(game, actions.RESOLVE, check.spend()).failure.amount(changes.THREAT)
    stack(game, "3S")
    assert events.THREAT in kinds(rules.play(game, actions.RESOLVE, check.spend()))


@pytest.mark.parametrize(
    ("kind", "pack", "scrap"),
    [
        (actions.FOR_SUPPLIES, [("supplies", 4)], 0),
        (actions.FOR_SCRAP, [], 1),
        (actions.FOR_LOOT, [("knife", 1)], 0),
    ],
)
def test_forage(kind, pack, scrap):
    """Ours: A cleared place gives one thing for 6 AP: its Food, its Scrap or its card's item."""
    game = stand(start(), "2S")
    assert rules.refusal(game, actions.FORAGE, kind) == refusals.NOT_CLEARED
    rules.play(stand(game, "2S", cleared=True), actions.FORAGE, kind)
    assert (contents(game.actor), game.scrap, game.actor.ap) == (pack, scrap, 20)
    assert rules.refusal(game, actions.FORAGE, actions.FOR_LOOT) == refusals.FORAGED


def test_a_place_offers_only_what_it_has():
    moves = rules.offers(stand(start(), "5H", cleared=True))
    kinds_of_find = [arg for action, arg in moves if action == actions.FORAGE]
    assert kinds_of_find == [actions.FOR_SUPPLIES, actions.FOR_LOOT]


def test_new_gear_in_a_full_pack_asks_what_to_drop():
    game = stand(start(), "2S", cleared=True)
    for _ in range(game.actor.slots()):
        give(game.actor, "rope")
    rules.play(game, actions.FORAGE, actions.FOR_LOOT)
    assert game.phase == phases.DROP
    rules.play(game, actions.SHED, 0)
    assert ("knife", 1) in contents(game.actor)


def test_terrain_shows_from_afar():
    """Ours: A face-down tile shows its suit, but not in the Fracture."""
    game = start()
    assert world.terrain(game, lay(game, "5H")) == cards.suit(card("5H"))
    assert world.terrain(game, lay(game, "5H", geometry.FRACTURE)) == -1


def test_a_free_and_sure_check_makes_itself():
    """Ours: A check that is sure with nothing spent is never asked about."""
    for score, phase in ((10, phases.CHECK), (11, phases.MAP)):
        game = stand(start(), "2S")
        game.actor.domains[0] = score
        rules.play(game, actions.APPROACH, 0)
        assert game.phase == phase
    assert world.marked(game, INNER, tile_marks.CLEARED)


def test_stacks():
    """Ours: Supplies stack in fives, a stack takes a slot, and stacks merge."""
    game = start()
    for _ in range(4):
        inventory.supply(game, game.actor, 3)
    assert contents(game.actor) == [("supplies", 2), ("supplies", 5), ("supplies", 5)]
    inventory.consume((game.actor.pack,), 3)
    assert contents(game.actor) == [("supplies", 4), ("supplies", 5)]


def test_the_ground():
    """Ours: What does not fit the pack, or is dropped, lies on its tile and can be taken again."""
    game = stand(start(), "5H", cleared=True)
    game.actor.wounds = 5
    give(game.actor, "supplies", 4)
    told = rules.play(game, actions.FORAGE, actions.FOR_SUPPLIES)
    assert [*map(tuple, told)] == [(events.SUPPLIED, 0, 5, events.ON_GROUND)]
    assert (contents(game.ground), holdings.food(game, game.actor)) == ([("supplies", 4)], 9)
    assert rules.refusal(game, actions.TAKE, 0) == refusals.PACK_FULL
    rules.play(game, actions.DISCARD, 0)
    rules.play(game, actions.GO, geometry.CENTRE)
    assert not move_items.offers(game)
    rules.play(game, actions.GO, INNER)
    rules.play(game, actions.TAKE, 0)
    assert holdings.provisions(game.actor.pack) + holdings.provisions(game.ground) == 9


def test_a_littered_world_loses_what_lies_elsewhere():
    game = start()
    for _ in range(sizes.GROUND_SIZE):
        inventory.drop(game, game.actor, give(game.actor, "rope"))
    stand(game, "5H")
    inventory.drop(game, game.actor, give(game.actor, "knife"))
    inventory.drop(game, game.actor, give(game.actor, "axe"))
    assert contents(game.ground) == [("axe", 1), ("knife", 1)]


def test_warnings_on_the_last_ap():
    game = start()
    assert not cautions_of(game, actions.GO, INNER)
    game.actor.ap = 4
    assert cautions_of(game, actions.GO, INNER) == (cautions.AMBUSH,)
    stand(game, "2S").actor.ap = 2
    assert [cautions_of(game, actions.APPROACH, n) for n in (0, 1)] == [(cautions.AMBUSH,), ()]
    game.here, game.tile_enemies[INNER], game.actor.ap = geometry.CENTRE, 2, 1
    assert cautions_of(game, actions.GO, INNER) == (cautions.COLLAPSE,)


def test_moves_belong_to_their_phase():
    game = start()
    for action in (actions.ATTACK, actions.RESOLVE, actions.CONTINUE, actions.PICK_KNACK):
        assert rules.refusal(game, action) == refusals.NOT_NOW
    fight(game, "bloat")
    for action in (actions.GO, actions.HEAL, actions.DISCARD):
        assert rules.refusal(game, action) == refusals.NOT_NOW
