"""Encounters: when they come, what opens an option, and what each effect does."""

import pytest

from core.survival import rules
from core.survival.mechanics import encounter_deck, holdings, inventory
from core.survival.state import tables, world
from core.survival.state.encounter_rows import Encounter, epilogue
from core.survival.terms import (
    actions,
    causes,
    cautions,
    changes,
    events,
    geometry,
    phases,
    tags,
    tile_marks,
)
from host_sim.bots import encounters as judge
from tests.survival.situations import (
    INNER,
    RIFT,
    attempt,
    contents,
    give,
    grant,
    hold,
    lay,
    row,
    settled,
    sleep,
    stack,
    stand,
    start,
)

NAMES = [
    "",
    "Cache",
    "Door",
    "Trader",
    "Creditor",
    "Ambush",
    "Omen",
    "Inside",
    "Safe",
    "Spoils",
    "Last",
]


def facing(name, game=None):
    game = stand(game or start(), "3C")
    game.encounter = NAMES.index(name)
    return settled(game)


def choose(game, option):
    return rules.play(game, actions.CHOOSE, option)


def odds_of(game, option):
    return tuple(one.percent() for one in rules.extremes(game, actions.CHOOSE, option))


def refused(game, option):
    return bool(rules.refusal(game, actions.CHOOSE, option))


def met(game, look=encounter_deck.on_the_road):
    game.encounter = 0
    look(game)
    return NAMES[game.encounter]


def test_the_names_here_are_those_of_the_table():
    assert [Encounter(number).name for number in range(1, len(NAMES))] == NAMES[1:]


@pytest.mark.parametrize(("day", "phase"), [(1, phases.MAP), (2, phases.ENCOUNTER)])
def test_the_first_comes_on_a_new_tile_from_the_second_day(day, phase):
    game = start()
    game.day, game.encounter_day = day, 0
    rules.play(game, actions.GO, lay(game, "3C"))
    assert game.phase == phase


def test_none_comes_beside_an_enemy_or_on_the_last_ap():
    for card, ap in (("JC", 26), ("3C", 5)):
        game = start()
        game.day, game.encounter_day, game.actor.ap = 2, 0, ap
        rules.play(game, actions.GO, lay(game, card))
        assert not game.encounter


def test_one_who_stays_at_home_meets_one_every_second_morning():
    game = start()
    game.encounter_day = 0
    give(game.actor, "tins", 30)
    days = []
    for _ in range(5):
        sleep(game)
        if game.encounter:
            days.append(game.day)
            game.encounter = 0
            settled(game)
    assert days == [3, 5]


@pytest.mark.parametrize("seed", range(5))
def test_none_comes_twice_until_all_have_been_seen(seed):
    game = stand(start(seed=seed), "3C")
    game.day = 20
    assert met(game) == "Omen"
    assert sorted(met(game) for _ in range(4)) == ["Ambush", "Cache", "Door", "Trader"]
    assert met(game) == met(game) == ""
    assert met(stand(game, "3H", RIFT)) == "Inside"
    assert [met(stand(game, "3C")), met(game)] == ["", "Omen"]


def test_a_setting_is_waited_for_and_a_terrain_only_while_there_are_others():
    game = stand(start(), "3S")
    assert sorted(met(game) for _ in range(3)) == ["Cache", "Door", "Trader"]
    assert met(game, encounter_deck.at_dawn) == ""
    assert met(game) == "Ambush"


def test_a_sequel_comes_first_after_the_next_shift_and_not_before():
    game = stand(start(), "3C")
    met(game)
    choose(facing("Trader", game), 1)
    assert "Creditor" not in [met(game) for _ in range(6)]
    game.week += 1
    assert [met(game), met(game)] == ["Creditor", ""]


def test_a_last_word_colours_the_ending():
    for option, said in ((0, "You paid."), (1, "")):
        game = facing("Creditor")
        game.scrap = 2
        choose(game, option)
        assert epilogue(game.epilogue) == said


def test_a_price_must_be_paid_whole():
    game = facing("Cache")
    give(game.actor, "supplies", 2)
    assert refused(game, 0)
    give(game.actor, "supplies", 2)
    game.actor.ap = 1
    assert refused(game, 0)
    game.actor.ap = 2
    choose(game, 0)
    assert (game.phase, game.actor.ap, game.scrap) == (phases.MAP, 0, 2)
    assert contents(game.actor) == [("knife", 1), ("supplies", 1)]


def test_a_loss_takes_what_there_is_and_only_what_befell_is_told():
    game = grant(facing("Cache"), tables.BACKGROUNDS, "chemist")
    give(game.actor, "supplies", 3)
    stack(game, "2S", "3S", "2C")
    told = choose(game, 1)
    assert [(event.a, event.b) for event in told if event.kind == events.BEFELL] == [
        (changes.LOSE_FOOD, 3),
        (changes.LOOT, 2),
    ]
    assert not game.actor.status
    assert (len(contents(game.actor)), holdings.food(game, game.actor)) == (2, 0)


@pytest.mark.parametrize(
    ("equip", "opens"),
    [
        (lambda game: None, False),
        (lambda game: give(game.actor, "lockpicks"), True),
        (lambda game: give(game.actor, "lockpicks", 0), False),
        (lambda game: give(game.survivors[1], "rope"), True),
        (lambda game: grant(game, tables.BACKGROUNDS, "thief"), True),
        (lambda game: grant(game, tables.BACKGROUNDS, "nurse"), True),
        (lambda game: grant(game, tables.AUGMENTS, "claws"), True),
    ],
)
def test_a_tag_item_background_or_augment_of_anyone_opens_an_option(equip, opens):
    game = facing("Cache", start(seats=2))
    equip(game)
    assert refused(game, 2) != opens


def test_no_other_move_is_open_and_no_option_that_is_not_there():
    game = facing("Creditor")
    assert all(rules.refusal(game, action) for action in (actions.REST, actions.CONTINUE))
    assert all(refused(game, option) for option in (2, 3, -3))
    assert refused(start(), 0)


def test_a_check_may_be_left_and_is_paid_for_when_resolved():
    game = facing("Door")
    choose(game, 0)
    rules.play(game, actions.CANCEL)
    assert (game.phase, game.actor.ap) == (phases.ENCOUNTER, 26)
    attempt(game, actions.CHOOSE, 0, "JS")
    assert (game.phase, game.actor.ap, game.actor.domains[0]) == (phases.MAP, 25, 2)
    attempt(facing("Door", game), actions.CHOOSE, 0, "9S")
    assert (game.actor.wounds, game.actor.cause) == (2, causes.CAUSE_ENCOUNTER)


@pytest.mark.parametrize(("card", "food", "scars"), [("9S", 4, 0), ("8S", 0, 1)])
def test_luck_turns_one_card(card, food, scars):
    game = facing("Door")
    stack(game, card)
    choose(game, 1)
    assert (holdings.food(game, game.actor), game.actor.scars[1]) == (food, scars)


def test_the_odds_are_counted_from_the_deck_and_change_no_saved_byte():
    game = facing("Door")
    stack(game, "2S", "8S", "9S", "JS")
    game.actor.grit = 1
    hold(game.actor, "3H")
    before = bytes(game.section)
    odds = [odds_of(game, option) for option in range(3)]
    assert odds == [(25, 75), (50, 50), (100, 100)]
    assert game.section == before


def test_nobody_may_pay_with_their_last_wound():
    game = facing("Door")
    game.actor.wounds = game.actor.slots() - 2
    assert refused(game, 2)
    assert rules.forecast(game, actions.CHOOSE, 0).kills
    game.actor.wounds -= 1
    assert not rules.forecast(game, actions.CHOOSE, 0).kills
    choose(game, 2)
    assert game.actor.augments == 1 << row(tables.AUGMENTS, "claws")
    assert game.actor.max_grit() == 8


def test_a_trader_takes_the_piece_that_is_chosen_and_never_food():
    game = facing("Trader")
    give(game.actor, "tins")
    assert refused(game, 0)
    give(game.actor, "knife")
    give(game.actor, "rope", 0)
    assert [arg for _, arg in rules.offers(game)] == [0, 4, 1, 2]
    assert judge.first(game) == (actions.CHOOSE, 4)
    choose(game, 4)
    assert contents(game.actor) == [("knife", 1), ("supplies", 5), ("tins", 8)]


def test_care_stops_at_what_was_wrong():
    game = facing("Trader")
    actor = game.actor
    actor.wounds, actor.status, actor.grit = 1, tags.SICK, 0
    give(actor, "rope", 0)
    give(actor, "coffee", 1)
    choose(game, 2)
    assert (actor.wounds, actor.status, actor.grit) == (0, 0, 0)
    assert contents(actor) == [("coffee", 1), ("rope", 3)]
    choose(facing("Creditor", game), 1)
    assert (actor.grit, actor.ap) == (6, 29)


def test_a_map_turns_up_every_tile_and_focus_is_drawn():
    game = facing("Creditor")
    game.scrap = 3
    choose(game, 0)
    assert all(world.card(game, tile) for tile in range(geometry.FRACTURE))
    assert (game.scrap, len([card for card in game.actor.hand if card])) == (1, 2)


def test_a_choice_may_start_a_fight_or_clear_the_place():
    game = facing("Ambush")
    choose(game, 0)
    assert (game.phase, game.enemy) == (phases.FIGHT, row(tables.ENEMIES, "hounds"))
    game = facing("Ambush")
    choose(game, 1)
    assert world.marked(game, INNER, tile_marks.CLEARED)
    assert game.actor.grit == 4


def test_a_bot_takes_no_deadly_risk_that_the_first_option_holds():
    game = facing("Door")
    game.actor.wounds, game.actor.grit = game.actor.slots() - 1, 0
    assert (judge.first(game), judge.choose(game)) == ((actions.CHOOSE, 0), (actions.CHOOSE, 1))


def test_the_gm_is_given_every_row_before_any_again():
    game = start()
    drawn = [encounter_deck.read_out(game) for _ in range(2 * len(NAMES) - 2)]
    assert (
        sorted(drawn[: len(NAMES) - 1])
        == sorted(drawn[len(NAMES) - 1 :])
        == list(range(1, len(NAMES)))
    )


def test_the_best_odds_count_the_highest_focus_cards_that_may_be_spent():
    game = facing("Door")
    game.actor.grit = 0
    hold(game.actor, "2S", "8S", "4S")  # two may be spent: 4 + 2, and 1 for the Domain
    stack(game, "4S", "5S", "JS", "3H")
    assert odds_of(game, 0) == (25, 50)


@pytest.mark.parametrize(
    ("option", "food", "takes"),
    [(0, 5, True), (0, 6, False), (1, 6, True), (1, 7, False), (1, 0, False), (2, 1, False)],
)
def test_an_option_is_known_to_take_the_last_meal(option, food, takes):
    game = facing("Cache")
    inventory.supply(game, game.actor, food)
    assert (cautions.LAST_FOOD in rules.forecast(game, actions.CHOOSE, option).cautions) == takes


def test_a_new_augment_joins_those_already_held():
    game = grant(facing("Cache"), tables.AUGMENTS, "claws")
    choose(game, 2)
    held = (row(tables.AUGMENTS, key) for key in ("claws", "piston_arm"))
    assert game.actor.augments == sum(1 << number for number in held)


def test_a_gift_that_cannot_be_taken_is_gear_instead():
    game = grant(grant(facing("Cache"), tables.AUGMENTS, "claws"), tables.AUGMENTS, "piston_arm")
    gained = rules.forecast(game, actions.CHOOSE, 2).success.amount
    assert (gained(changes.AUGMENT), gained(changes.LOOT)) == (0, 1)
