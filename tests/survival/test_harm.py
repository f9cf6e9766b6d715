"""Rest, statuses, Wounds, Scars and death."""

import pytest

from core.survival import next_phase, rules
from core.survival.calendar import death
from core.survival.mechanics import inventory
from core.survival.state import tables, world
from core.survival.terms import (
    actions,
    balance,
    causes,
    cautions,
    domains,
    elites,
    events,
    phases,
    refusals,
    tags,
    tallies,
)
from tests.survival import rooms
from tests.survival.situations import (
    attempt,
    card,
    carry_on,
    cautions_of,
    contents,
    cost,
    fight,
    give,
    grant,
    hold,
    kinds,
    lay,
    miss,
    opened,
    settle_down,
    settled,
    sleep,
    stack,
    stand,
    start,
)


def fed(game):
    for survivor in game.party:
        give(survivor, "supplies")
    return game


def stumble(game, draw="3S"):
    """Fail a Finesse approach."""
    return attempt(stand(game, "5H"), actions.APPROACH, 0, draw)


def test_rest():
    """Tabletop: A Rest eats 3 Supplies and restores Grit, and the morning brings the day's AP."""
    game = fed(start())
    game.actor.grit = game.actor.ap = 0
    assert not cautions_of(game, actions.REST)
    sleep(game)
    assert contents(game.actor) == [("supplies", 2)]
    assert (game.day, game.actor.grit, game.actor.ap) == (2, 6, 26)


def test_no_rest_in_a_fight():
    """Ours: A Rest can be taken anywhere but in a fight."""
    assert rules.refusal(fight(start(), "turret"), actions.REST) == refusals.NOT_NOW


def test_focus_is_redrawn():
    """Tabletop: Each morning the old Focus is discarded, and a card drawn for each Focus Point."""
    game = fed(start())
    hold(game.actor, "AS", "AH", "AD", "AC", "KS")
    stack(game, "2S", "3S", "4S")
    sleep(game)
    assert sorted(filter(None, game.actor.hand)) == [card("2S"), card("3S"), card("4S")]


def test_provisions():
    """Tabletop: Any [Provision] feeds a Rest or a healing, and without one neither is possible."""
    game = start()
    game.actor.wounds = 2
    assert rules.refusal(game, actions.HEAL) == refusals.NO_SUPPLIES
    give(game.actor, "tins")
    rules.play(game, actions.HEAL)
    assert events.ATE in kinds(sleep(game))
    assert contents(game.actor) == [("tins", 4)]


def test_starving():
    """Tabletop: Without 3 Supplies you are Starving: no Grit returns, and at 0 Grit comes a
    Wound.
    """
    for grit, after in ((3, (1, 0)), (2, (0, 1))):
        game = start()
        give(game.actor, "supplies", 2)
        game.actor.grit = grit
        assert cautions_of(game, actions.REST) == (cautions.STARVE,)
        sleep(game)
        assert (game.actor.grit, game.actor.wounds) == after
        assert (game.actor.status, contents(game.actor)) == (tags.STARVING, [("supplies", 2)])


def test_starving_again():
    """Ours: A hungry night drains 2 Grit. From the second in a row it Exhausts, and deals a
    Wound for each hungry night of the week.
    """
    game = start()
    sleep(game)
    assert (game.actor.grit, game.actor.wounds) == (4, 0)
    sleep(game)
    assert (game.actor.status, game.actor.wounds) == (tags.STARVING | tags.EXHAUSTED, 2)
    sleep(game)
    assert game.actor.wounds == 2 + 3


def test_no_fasting_by_turns():
    """Ours: The third hungry night between Shifts is as bad as a second in a row."""
    game = settle_down(start())
    wounds = []
    for night in range(1, 11):
        inventory.supply(game, game.actor, 3 * (night % 2))
        game.actor.knacks = (1 << tables.count(tables.KNACKS)) - 2  # so that none is offered
        sleep(game)
        wounds.append(game.actor.wounds)
    assert wounds == [0, 0, 0, 0, 0, 3, 3, 3, 3, 3]


@pytest.mark.parametrize(("place", "status", "grit"), [("5H", tags.EXHAUSTED, 0), ("4C", 0, 6)])
def test_statuses_lapse(place, status, grit):
    """Simplified: A fed Rest ends Starving, and under shelter Exhausted too, with no [Medical]."""
    game = fed(stand(start(), place, cleared=True))
    game.actor.status, game.actor.grit = tags.STARVING | tags.EXHAUSTED, 0
    sleep(game)
    assert (game.actor.status, game.actor.grit) == (status, grit)


def test_exhausted():
    """Tabletop: Exhausted sets Max Grit to 1, and adds 1 AP to every action."""
    game = start()
    game.actor.afflict(tags.EXHAUSTED)
    assert (game.actor.max_grit(), game.actor.grit) == (1, 1)
    rules.play(game, actions.GO, lay(game, "5H"))
    assert game.actor.ap == 26 - 5
    assert [cost(game, one) for one in (actions.FORAGE, actions.REST)] == [7, 0]


def test_infected():
    """Tabletop: While Infected, no Grit returns and no Wound heals."""
    game = grant(fed(start()), tables.AUGMENTS, "black_blood")
    game.actor.status, game.actor.grit, game.actor.wounds = tags.INFECTED, 2, 1
    stim = give(game.actor, "stim")
    assert rules.refusal(game, actions.HEAL) == refusals.FESTERING
    assert rules.refusal(game, actions.USE, stim) == refusals.NO_USE
    sleep(game)
    assert (game.actor.grit, game.actor.wounds) == (2, 1)


def test_sick():
    """Tabletop: Sick halves Max Grit, here rounding up."""
    survivor = start().actor
    survivor.domains[domains.COMBAT] = 2
    survivor.afflict(tags.SICK)
    assert (survivor.max_grit(), survivor.grit) == (4, 4)


@pytest.mark.parametrize("status", [tags.INFECTED, tags.SICK, tags.EXHAUSTED])
def test_cure(status):
    """Tabletop: A cure needs [Medical]: a cleared place, or 1 Durability of an item. It takes
    4 AP.
    """
    game = stand(start(), "4S")
    game.actor.status = status
    assert rules.refusal(game, actions.CURE, status) == refusals.NO_MEDICINE
    give(game.actor, "medkit")
    rules.play(game, actions.CURE, status)
    assert (game.actor.status, contents(game.actor)) == (0, [("medkit", 2)])
    stand(game, "4S", cleared=True).actor.status = status
    rules.play(game, actions.CURE, status)
    assert (game.actor.status, contents(game.actor)) == (0, [("medkit", 2)])
    assert game.actor.ap == 26 - 2 * (5 if status == tags.EXHAUSTED else 4)


def test_healing():
    """Ours: Healing a Wound takes AP and 1 Food."""
    game = fed(start())
    game.actor.wounds = 2
    rules.play(game, actions.HEAL)
    left = 26 - balance.HEAL_AP
    assert (game.actor.wounds, game.actor.ap, contents(game.actor)) == (1, left, [("supplies", 4)])


def test_wounds_take_slots():
    """Tabletop: A Wound takes a slot. With none free, the player drops an item."""
    game = start()
    game.actor.wounds = 4
    give(game.actor, "knife")
    axe = give(game.actor, "axe")
    stumble(game)
    assert game.phase == phases.DROP
    rules.play(game, actions.SHED, axe)
    assert (game.phase, contents(game.ground)) == (phases.MAP, [("axe", 1)])


def test_armor():
    """Tabletop: [Armor] negates 1 Wound for 1 Durability, if the player chooses."""
    game = fight(start(), "turret", buff=elites.VICIOUS)
    vest = give(game.actor, "vest")
    miss(game)
    assert rules.offers(game) == [(actions.BLOCK, vest), (actions.SUFFER, 0)]
    rules.play(game, actions.BLOCK, vest)
    rules.play(game, actions.SUFFER)
    assert (game.phase, game.actor.wounds, contents(game.actor)) == (phases.FIGHT, 1, [("vest", 3)])


def test_no_armor_against_hunger():
    """Ours: [Armor] does not stop a Wound from hunger."""
    game = grant(start(), tables.AUGMENTS, "dermal_plate")
    give(game.actor, "vest")
    game.actor.grit = 0
    sleep(game)
    assert (game.phase, game.actor.wounds) == (phases.MAP, 1)


def test_scars():
    """Ours: A drawn 2 that wounds leaves a Scar, which is -1 on that Domain's checks."""
    game = start()
    jacket = give(game.actor, "jacket", 1)
    stumble(game, "2S")
    rules.play(game, actions.BLOCK, jacket)
    stumble(game, "3S")
    assert not any(game.actor.scars)
    stumble(game, "2S")
    assert list(game.actor.scars) == [0, 1, 0, 0]


def test_scars_stack():
    """Tabletop: Scars stack."""
    game = start()
    stumble(game, "2S")
    stumble(game, "2H")
    assert opened(game, actions.APPROACH, 0).total() == 1 - 2


def die(game):
    game.actor.wounds = game.actor.slots() - 1
    told = stumble(game)
    assert (events.DIED, game.seat, causes.CAUSE_PLACE, 0) in map(tuple, told)
    return carry_on(game)


def test_death():
    """Tabletop: A survivor whose slots are all Wounds dies, and their items drop."""
    game = start()
    give(game.actor, "knife")
    die(game)
    assert (game.party, contents(game.ground)) == ([], [("knife", 1)])


def test_no_base_no_successor():
    """Ours: With no Base, the last death ends the campaign."""
    game = start()
    die(game)
    assert (game.phase, rules.offers(game)) == (phases.OVER, [])


def based_afar(*upgrades):
    game = settle_down(start(), *upgrades)
    game.base = 13
    stand(game, "4C", 13, cleared=True)
    return game


def test_legacy():
    """Tabletop: The Base and its upgrades outlive a survivor. Another starts there next morning."""
    game = based_afar(rooms.GARDEN)
    give(game.stash, "rifle")
    grant(game, tables.KNACKS, "stubborn")
    die(game)
    assert (game.phase, game.day, game.here) == (phases.CREATE, 2, 13)
    assert (game.actor.wounds, game.actor.knacks) == (0, 0)
    assert world.built(game, rooms.GARDEN)
    assert world.at_base(game)
    assert contents(game.stash) == [("rifle", 2)]


def test_memorial():
    """Ours: The memorial keeps the last eight of the dead."""
    game = based_afar()
    buried = []
    for _ in range(10):
        game.weekday = 0
        buried.append((game.actor.name, game.actor.background, causes.CAUSE_PLACE, game.day))
        game.actor.wounds = game.actor.slots()
        carry_on(settled(game))
        rules.play(game, actions.PICK_DOMAIN, 0)
    assert death.memorial(game) == buried[::-1][:8]
    assert len({grave[0] for grave in death.memorial(game)}) == 8
    assert game.tally(tallies.DEATHS) == 10


def test_dying_is_no_harvest():
    """Ours: A successor's Supplies come out of the stash, and the last death loses work in hand."""
    game = based_afar()
    give(game.stash, "tins")
    game.progress[rooms.GARDEN] = 3
    die(game)
    assert (contents(game.stash), game.progress[rooms.GARDEN]) == ([("tins", 3)], 0)


def test_dropping_the_armor_that_would_stop_a_collapse_is_known_to_kill():
    game = fight(start(), "rats")
    actor = game.actor
    give(actor, "jacket")
    give(actor, "knife")
    actor.wounds, actor.ap = actor.slots() - 1, 0
    next_phase.settle(game)
    kills = {
        tables.key(tables.ITEMS, actor.pack.items[slot]): rules.forecast(game, action, slot).kills
        for action, slot in rules.offers(game)
    }
    assert (game.phase, kills) == (phases.DROP, {"knife": 0, "jacket": 1})
