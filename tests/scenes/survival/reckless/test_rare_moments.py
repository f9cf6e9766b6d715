"""Moments that take too much luck for reckless play to meet."""

import pytest

from core import assets, scenes
from core.scenes.survival.check.stops import EXTRA, WHY
from core.survival.mechanics import best_spend, checks
from core.survival.state import cards, columns, tables
from core.survival.state.fields import wipe
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    domains,
    effects,
    fight_balance,
    item_uses,
    named_rows,
    refusals,
    structures,
    tags,
    tallies,
    tile_marks,
)
from host_sim.bots import presses
from host_sim.situations import setting
from tests.scenes.survival import camp
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.plights import at_place, start
from tests.survival import rooms


def card_of_food():
    """Return a card that names a Provision. With no room, that is left where gear would ask."""
    items = columns.ITEM_OF_CARD
    return next(
        card
        for card, item in enumerate(items)
        if columns.ITEM_TAGS[item] & tags.PROVISION and item != named_rows.SUPPLIES
    )


def fill_pack(survivor):
    while survivor.room():
        camp.give(survivor.pack, "rope")


def augment(game, effect):
    """Give the actor the augment that has an effect."""
    for row in plights.rows(tables.AUGMENTS):
        game.actor.augments = 1 << row
        game.refresh()
        if game.actor.effects[effect]:
            return
    raise LookupError(effect)


def attack(player):
    """Make sure of a hit, on the check's own screen."""
    check = checks.Check(player.do(actions.ATTACK, actions.UNARMED).game)
    assert best_spend.propose(check)
    player.do(actions.RESOLVE, check.spend())


@pytest.mark.parametrize("day", [1, 2, 3])
def test_the_spoils_of_a_kill_lie_beside_a_full_pack(day):
    save, game = plights.fresh(1)
    camp.stand(game, "bunker")
    camp.meet(game, "shambler", engaged=True)
    game.enemy_marks[game.here] |= tile_marks.GUARDS_LOOT
    game.day, game.weekday = day, day - 1
    game.foes = game.resolve = 1
    fill_pack(game.actor)
    wipe(game.deck)
    game.deck[cards.value(card_of_food()) - cards.LOWEST] = 1 << cards.suit(card_of_food())
    game.cards_left = 1
    attack(start(save, game))
    assert game.tally(tallies.KILLS) == 1
    assert game.ground.filled()


def test_a_foraged_provision_lies_beside_a_full_pack():
    save, game = plights.fresh(1)
    camp.stand(game, "garage", cleared=True)
    game.tile_cards[game.here] = card_of_food()
    fill_pack(game.actor)
    start(save, game).do(actions.FORAGE, actions.FOR_LOOT)
    assert game.ground.filled()


def test_plating_stops_the_wound_of_a_place():
    save, game = plights.fresh(1)
    augment(game, effects.PLATING)
    plights.stumble(save, game)
    assert (game.actor.wounds, game.actor.plating_used) == (0, 1)


def test_a_built_in_gun_kills_from_afar():
    save, game = plights.fresh(1)
    augment(game, effects.BUILT_IN_GUN)
    camp.meet(game, "shambler")
    game.foes = game.resolve = 1
    player = start(save, game)
    player.browse()
    attack(player)
    assert not game.foes


def test_a_wound_grows_shut_in_the_night():
    save, game = plights.fresh(1)
    augment(game, effects.REGROWTH)
    camp.give(game.actor.pack, "supplies")
    game.actor.wounds = 1
    start(save, game).do(actions.REST)
    assert game.actor.wounds == 0


def test_a_check_explains_what_a_party_adds_to_it():
    player = start(*plights.sample("party-guardian-1")).do(actions.FOIL)
    presses.point(player, WHY)
    assert player.keys("a").showing == "Why"
    player.browse()
    assert player.game.tn_parts[check_parts.PART_PARTY]


def test_a_check_explains_what_a_pack_adds_to_it():
    save, game = plights.fresh(1)
    camp.meet(game, "hounds", engaged=True)
    player = start(save, game).do(actions.ATTACK, actions.UNARMED)
    presses.point(player, WHY)
    player.keys("a").browse()
    assert player.has_read("+1 for each other enemy that is standing.")


def test_a_finished_base_lists_no_work():
    save, game = plights.fresh(1)
    camp.settle_down(game, *range(rooms.GARDEN, rooms.LAB), rooms.REPEATER)
    player = at_place(start(save, game)).enter(scenes.Base)
    assert player.keys("a").showing == "Place"


def test_research_says_that_it_lacks_a_schematic():
    save, game = plights.fresh(1)
    camp.settle_down(game, rooms.LAB)
    player = at_place(start(save, game)).enter(scenes.Base)
    assert player.has_read(tables.name(tables.REFUSALS, refusals.NO_SCHEMATIC))


def test_a_full_body_says_why_nothing_more_is_fitted():
    save, game = plights.fresh(1)
    camp.settle_down(game, rooms.LAB)
    bionics = [row for row in plights.rows(tables.AUGMENTS) if columns.AUGMENT_IS_BIONIC[row]]
    game.researched = sum(1 << row for row in bionics)
    game.actor.augments = sum(1 << row for row in bionics[: balance.MOST_AUGMENTS])
    player = at_place(start(save, game)).enter(scenes.Base)
    for refusal in (refusals.ALREADY_HELD, refusals.BODY_FULL):
        assert player.has_read(tables.name(tables.REFUSALS, refusal))


def test_work_that_needs_no_spending_is_done_in_one_press():
    save, game = plights.fresh(1)
    camp.settle_down(game, rooms.LAB)
    bionic = columns.AUGMENT_IS_BIONIC.index(True)
    game.researched = 1 << bionic
    game.actor.domains[domains.FINESSE] = 5
    game.actor.background = camp.row(tables.BACKGROUNDS, "mechanic")
    game.progress[8 + bionic] = balance.BIONIC_SUCCESSES  # one more than the work done
    player = at_place(start(save, game)).enter(scenes.Base)
    assert player.has_read("1 of 1 sure: 6AP")
    assert player.do(actions.CRAFT, bionic).game.actor.augments == 1 << bionic


def test_one_with_nothing_left_cannot_assist():
    save, game = plights.fresh(2)
    game.party[1].grit = 0
    wipe(game.party[1].hand)
    player = start(save, game).do(actions.APPROACH)
    presses.point(player, EXTRA)
    assert "has nothing to lend" in player.keys("a a").text
    assert player.showing == "Helpers"


def test_the_sheet_explains_an_unlocked_start():
    save, game = plights.fresh(1)
    game.start = camp.row(tables.STARTS, "sleepless")
    player = start(save, game).keys("b")
    player.point(player.scene.entries.index("sheet")).keys("a").browse()
    assert player.has_read(tables.about(tables.STARTS, game.start))


@pytest.mark.parametrize("story", plights.rows(tables.STORIES, 0))
def test_each_guardian_speaks_as_it_is_met(story):
    save, game = plights.fresh(1)
    game.story = story
    setting.enter_fracture(game, at_anchor=True)
    game.here, game.tile_marks[game.anchor] = game.came_from, 0
    player = start(save, game).do(actions.GO, game.anchor)
    assert player.has_read(assets.text("table.stories.lines", story * fight_balance.FORMS))


def test_a_broken_gadget_says_why_it_is_neither_used_nor_repaired():
    save, game = plights.fresh(1)
    camp.settle_down(game, rooms.WORKSHOP)
    plights.give(game.actor, columns.ITEM_USE.index(item_uses.SCAN))
    game.actor.pack.uses[0] = 0
    player = at_place(start(save, game)).enter(scenes.Pack).enter(scenes.Item)
    for refusal in (refusals.BROKEN, refusals.NO_SCRAP):
        assert player.has_read(tables.name(tables.REFUSALS, refusal))


def test_a_check_explains_what_earlier_work_adds_to_it():
    save, game = plights.fresh(1)
    camp.stand(game, "cabin", cleared=True)
    game.base, game.progress[structures.BASE] = game.here, 2
    game.actor.grit = 0
    wipe(game.actor.hand)
    cards.reshuffle(game)
    player = start(save, game).do(actions.BUILD, structures.BASE)
    presses.point(player, WHY)
    player.keys("a").browse()
    assert player.has_read("Work done")


def test_a_loud_miss_is_told_before_armor_is_offered():
    save, game = plights.fresh(1)
    camp.stand(game, "bunker")
    camp.give(game.actor.pack, "pistol", "jacket")
    camp.meet(game, "drone")
    game.tempo = 2
    camp.stack_deck(game, cards.LOWEST)
    pistol = list(game.actor.pack.items).index(camp.row(tables.ITEMS, "pistol"))
    player = start(save, game).do(actions.ATTACK, pistol).do(actions.RESOLVE)
    assert player.showing == "Prompt"
    assert player.has_read("Something heard.")


def test_the_fall_of_one_of_a_pack_is_told_before_armor_is_offered():
    save, game = plights.fresh(1)
    camp.stand(game, "bunker")
    camp.give(game.actor.pack, "jacket")
    camp.meet(game, "rats", engaged=True)
    game.resolve, game.tempo, game.bar = 1, 2, 1  # and a Wound falls with the blow
    player = start(save, game)
    attack(player)
    assert player.has_read("One falls. The next comes.")


def test_a_long_answer_gives_way_to_a_certain_foil_with_a_skull():
    save, game = plights.fresh(1)
    camp.stand(game, "bunker")
    camp.meet(game, "bloat", engaged=True)
    camp.stack_deck(game, 14)
    game.actor.ap = 3
    assert start(save, game).has_read("Stop it")
