"""Traits, Knacks, augments and usable items: each small rule does what its row says."""

import pytest

from core.survival import rules
from core.survival.mechanics import checks, holdings, wounds
from core.survival.state import columns, tables, world
from core.survival.terms import (
    actions,
    balance,
    causes,
    effects,
    events,
    geometry,
    phases,
    refusals,
    tags,
)
from tests.survival import rooms
from tests.survival.situations import (
    INNER,
    attempt,
    contents,
    cost,
    fight,
    give,
    grant,
    hit,
    kinds,
    opened,
    outwait,
    settled,
    sleep,
    stack,
    stand,
    start,
)

TRAIT, KNACK, AUGMENT, EVENT = tables.BACKGROUNDS, tables.KNACKS, tables.AUGMENTS, tables.EVENTS


def ap_of(action, arg=0):
    return lambda game: cost(game, action, arg)


def vital(name):
    return lambda game: getattr(game.actor, name)()


def approach(game):
    return opened(stand(game, "JH"), actions.APPROACH, 1)


def attack(game):
    return opened(fight(game, "turret"), actions.ATTACK, actions.UNARMED)


def forage(game):
    return rules.play(stand(game, "5H", cleared=True), actions.FORAGE)[0].a


def tools(game):
    give(game.actor, "rope")
    return sum(bonus for _, bonus, _ in approach(game).tool_choices)


def shoot(game):
    return hit(fight(game, "turret", engaged=False), give(game.actor, "bow"))[1].a


def punch(game):
    return hit(fight(game, "burnt_man"))[1].a


def kill(game):
    game.actor.grit = 0
    fight(game, "bloat", own=True).resolve = 1
    rules.play(game, actions.ATTACK, actions.UNARMED)
    stack(game, "AS", "AC")
    rules.play(game, actions.RESOLVE, 0)
    return game.actor


def fumble(game):
    """Draw a 2 twice against an enemy that sickens."""
    fight(game, "burnt_man")
    for _ in range(2):
        attempt(game, actions.ATTACK, actions.UNARMED, "2S")
    return game.actor


def night_wounds(game):
    game.actor.wounds = 2
    give(game.actor, "supplies")
    sleep(game)
    return game.actor.wounds


def storm_checks(game):
    game.weekday = 6
    sleep(game)
    return game.phase == phases.CHECK


def loud_threats(game):
    return kinds(attempt(stand(game, "2S"), actions.APPROACH, 0, "3S")).count(events.THREAT)


def can_shoot(game):
    return not rules.refusal(fight(game, "turret", False), actions.ATTACK, actions.UNARMED)


# Each lasting effect: a row that has it, what it changes, and by how much.
CHANGES = {
    effects.COMBAT_CHECKS: (KNACK, "brawler", lambda game: attack(game).total(), 1),
    effects.FINESSE_CHECKS: (AUGMENT, "carapace", lambda game: approach(game).total(), -2),
    effects.PROJECT_CHECKS: (
        TRAIT,
        "mechanic",
        lambda game: opened(stand(game, "4C", cleared=True), actions.BUILD).total(),
        1,
    ),
    effects.CHANCE_DRAW: (
        AUGMENT,
        "oracle_chip",
        lambda game: checks.least_card(game.actor, 10),
        -3,
    ),
    effects.TOOL_BONUS: (KNACK, "tinkerer", tools, 1),
    effects.NO_TOOLS: (AUGMENT, "claws", tools, -2),
    effects.FOCUS_CARDS: (EVENT, "whispers", vital("focus_points"), -1),
    effects.FOCUS_LIMIT: (TRAIT, "teacher", lambda game: attack(game).card_limit, 1),
    effects.DAILY_AP: (AUGMENT, "mycelium", vital("max_ap"), -4),
    effects.MAX_GRIT: (TRAIT, "boxer", vital("max_grit"), 2),
    effects.SLOTS: (KNACK, "pack_mule", vital("slots"), 1),
    effects.EXPLORE_AP: (AUGMENT, "spring_legs", ap_of(actions.GO, INNER), -2),
    effects.FORAGE_AP: (TRAIT, "farmer", ap_of(actions.FORAGE), -1),
    effects.HEAL_AP: (TRAIT, "nurse", ap_of(actions.HEAL), -4),
    effects.CONCEDE_AP: (
        KNACK,
        "light_foot",
        lambda game: cost(fight(game, "echo"), actions.CONCEDE),
        -1,
    ),
    effects.FORAGE_SUPPLIES: (AUGMENT, "mycelium", forage, 2),
    effects.MEAL: (AUGMENT, "second_gut", vital("meal"), 1),
    effects.MELEE_DAMAGE: (AUGMENT, "piston_arm", punch, 1),
    effects.RANGED_DAMAGE: (TRAIT, "hunter", shoot, 1),
    effects.BUILT_IN_GUN: (AUGMENT, "arc_palm", can_shoot, 1),
    effects.GRIT_FOR_KILL: (TRAIT, "soldier", lambda game: kill(game).grit, 1),
    effects.SUPPLIES_FOR_FLESH: (
        AUGMENT,
        "second_gut",
        lambda game: holdings.provisions(kill(game).pack),
        4,
    ),
    effects.ATTRITION_SHIELD: (
        AUGMENT,
        "carapace",
        lambda game: outwait(fight(game, "rats")).actor.grit,
        1,
    ),
    effects.PLATING: (AUGMENT, "dermal_plate", lambda game: fumble(game).wounds, -1),
    effects.UNTRACKED: (
        KNACK,
        "light_foot",
        lambda game: len(rules.play(fight(game, "echo"), actions.REPOSITION)),
        1,
    ),
    effects.SILENT: (TRAIT, "thief", loud_threats, -1),
    effects.NO_SCARS: (TRAIT, "firefighter", lambda game: sum(fumble(game).scars), -2),
    effects.IMMUNE: (
        TRAIT,
        "chemist",
        lambda game: outwait(fight(game, "bloat")).actor.status,
        -tags.SICK,
    ),
    effects.REGROWTH: (AUGMENT, "black_blood", night_wounds, -1),
    effects.SCAN_ANYWHERE: (AUGMENT, "survey_eye", lambda game: len(rules.offers(game)), 1),
    effects.STORM_PROOF: (AUGMENT, "storm_born", storm_checks, -1),
    effects.ENEMY_RESOLVE: (EVENT, "hunger_moon", lambda game: fight(game, "turret").resolve, 1),
}


@pytest.mark.parametrize("effect", CHANGES)
def test_effects(effect):
    """Ours: Each Trait, Knack, bionic, mutation and lasting event is made of small rules."""
    table, key, measure, change = CHANGES[effect]
    assert measure(grant(start(), table, key)) - measure(start()) == change


BENDING = range(effects.EARLY_NIGHT, effects.COUNT)  # in test_bent_rules.py


def test_every_effect_in_the_tables_is_tested():
    for table in (TRAIT, KNACK, AUGMENT, EVENT):
        for number in range(1, tables.count(table)):
            assert set(tables.numbers(table + ".perk", number)[1::2]) <= {*CHANGES, *BENDING}


def test_every_mutation_has_a_price():
    """Ours: Each mutation has a price, and nothing makes the Garden enough to live on."""
    for number in range(1, tables.count(AUGMENT)):
        perk = tables.numbers("augments.perk", number)
        amounts = dict(zip(perk[1::2], perk[2::2], strict=True))
        price = {effects.MEAL, effects.NO_TOOLS} & set(amounts) or min(amounts.values()) < 0
        assert price or columns.AUGMENT_STATION[number] == rooms.LAB
        assert amounts.get(effects.MEAL, 0) >= 0
    assert tables.column("upgrades.harvest")[rooms.GARDEN] < balance.MEAL * balance.WEEK


def use(game, key):
    return rules.play(game, actions.USE, give(game.actor, key))


def test_usable_items():
    """Ours: Using an item takes 1 AP and 1 Durability, for Grit, AP, Focus, a repair or a Scan."""
    game = start()
    game.actor.grit = 0
    give(game.actor, "vest", 1)
    for key in ("stim", "coffee", "notebook", "tape", "binoculars"):
        use(game, key)
    assert (game.actor.grit, game.actor.ap, len(set(game.actor.hand))) == (5, 26, 2)
    assert sum(bool(world.card(game, tile)) for tile in range(25)) == 5
    assert [left for _, left in contents(game.actor)] == [2, 1, 3, 1, 1, 3]


def test_items_for_a_fight():
    """Ours: A grenade takes Resolve with no check, and a smoke bomb leaves a fight from any
    zone.
    """
    game = start()
    assert rules.refusal(game, actions.USE, give(game.actor, "grenade")) == refusals.ONLY_IN_FIGHT
    rules.play(fight(game, "warden"), actions.USE, 0)
    assert (game.full_resolve - game.resolve, game.noise, game.tempo) == (5, True, 1)
    assert rules.refusal(game, actions.USE, give(game.actor, "tape")) == refusals.NOT_IN_FIGHT
    use(game, "smoke_bomb")
    assert (game.phase, game.here) == (phases.MAP, geometry.CENTRE)


def test_plating_stops_one_wound_each_day():
    game = grant(start(), AUGMENT, "dermal_plate")
    give(game.actor, "tins")
    for day in (1, 2):
        wounds.deal(game.actor, 2, causes.CAUSE_PLACE)
        assert settled(game).actor.wounds == day
        sleep(game)
