"""The party, and the GM table."""

import pytest

from core.survival import gm, rules
from core.survival.mechanics import checks
from core.survival.moves import party, projects
from core.survival.state.campaign import TABLE_SIZE, Table
from core.survival.terms import (
    actions,
    changes,
    domains,
    events,
    geometry,
    phases,
    refusals,
    structures,
    tags,
)
from host_sim.bots import games
from tests.survival import rooms
from tests.survival.situations import (
    INNER,
    OUTER,
    card,
    carry_on,
    cautions_of,
    contents,
    fight,
    give,
    hit,
    hold,
    item,
    lay,
    miss,
    opened,
    settle_down,
    sleep,
    stack,
    stand,
    start,
)


def trio():
    game = start(seats=3)
    return (game, *game.party)


def test_up_to_four():
    """Ours: One to four survivors share a handheld, each with their own sheet and Focus."""
    game = games.new_game(0, seats=4)
    for seat in range(4):
        assert (game.phase, game.actor.seat) == (phases.CREATE, seat)
        rules.play(game, actions.PICK_DOMAIN, seat)
    held = [one for survivor in game.party for one in survivor.hand if one]
    assert len(set(held)) == len(held) >= 12
    assert len({survivor.name for survivor in game.party}) == 4
    with pytest.raises(ValueError, match="5"):
        games.new_game(0, seats=5)


def test_day_ends_when_all_rest():
    """Tabletop: The day ends when everyone Rests."""
    game, *_ = trio()
    rules.play(game, actions.SWITCH, 1)
    turns = []
    for _ in range(3):
        turns.append((game.phase, game.actor.seat))
        rules.play(game, actions.REST)
    assert turns == [(phases.MAP, 1), (phases.MAP, 2), (phases.MAP, 0)]
    assert game.phase == phases.NIGHT


def test_travel_together():
    """Ours: The party travels together, and each pays for it."""
    game, first, second, third = trio()
    third.ap = 5
    rules.play(game, actions.GO, lay(game, "5H"))
    assert (first.ap, second.ap, third.ap) == (22, 22, 1)
    assert rules.refusal(game, actions.GO, OUTER) == refusals.PARTY_TIRED


def test_each_may_forage():
    """Ours: Each survivor may forage a place once."""
    game, _, second, _ = trio()
    rules.play(stand(game, "5H", cleared=True), actions.FORAGE)
    rules.play(game, actions.SWITCH, 1)
    rules.play(game, actions.FORAGE)
    assert contents(second) == [("supplies", 5)]


def test_trading():
    """Ours: Items change hands for no AP."""
    game, first, second, third = trio()
    slot = give(first, "rope", 2)
    third.wounds = 5
    give(third, "knife")
    assert rules.refusal(game, actions.GIVE, party.gift(2, slot)) == refusals.PACK_FULL
    rules.play(game, actions.GIVE, party.gift(1, slot))
    assert (contents(first), contents(second), first.ap) == ([], [("rope", 2)], 26)


@pytest.mark.parametrize(("grit", "focus", "added"), [(4, 0, 4), (0, 0b11, 7 + 2)])
def test_assist(grit, focus, added):
    """Tabletop: For 1 AP, another survivor adds their Grit or their Focus to a check."""
    game, _, second, _ = trio()
    hold(second, "KS", "4H")
    rules.play(stand(game, "5H"), actions.APPROACH, 0)
    assert opened(game, actions.ASSIST, party.pledge(1, grit, focus)).total() == 1 + added
    assert second.ap == 26
    rules.play(game, actions.RESOLVE, 0)
    assert (second.ap, second.grit, any(second.hand)) == (25, 6 - grit, not focus)


def test_assist_limits():
    """Tabletop: An Assist is Grit or Focus but not both, and a check takes only one."""
    game, _, second, third = trio()
    hold(second, "KS", "4H", "5H")
    rules.play(stand(game, "5H"), actions.APPROACH, 0)
    assert rules.refusal(game, actions.ASSIST, party.pledge(1, 1, 1)) == refusals.EITHER_OR
    assert rules.refusal(game, actions.ASSIST, party.pledge(1, 0, 7)) == refusals.OVERSPENT
    assert rules.refusal(game, actions.ASSIST, party.pledge(1, 7, 0)) == refusals.OVERSPENT
    assert rules.refusal(game, actions.ASSIST, party.pledge(0, 1, 0)) == refusals.NOT_NOW
    rules.play(game, actions.ASSIST, party.pledge(1, 4, 0))
    assert opened(game, actions.ASSIST, party.pledge(2, 2, 0)).total() == 1 + 2
    rules.play(game, actions.RESOLVE, 0)
    assert (second.grit, second.ap, third.grit) == (6, 26, 4)


def test_a_withdrawn_assist_costs_nothing():
    game, _, second, _ = trio()
    rules.play(stand(game, "5H"), actions.APPROACH, 0)
    rules.play(game, actions.ASSIST, party.pledge(1, 4, 0))
    assert opened(game, actions.ASSIST, 0).total() == 1
    rules.play(game, actions.ASSIST, party.pledge(1, 4, 0))
    rules.play(game, actions.CANCEL)
    assert (opened(game, actions.APPROACH).total(), second.grit, second.ap) == (1, 6, 26)


@pytest.mark.parametrize(("enemy", "wounds"), [("turret", [1, 1, 0]), ("burnt_man", [1, 0, 0])])
def test_area(enemy, wounds):
    """Tabletop: An [Area] counter-attack hits everyone in the zone."""
    game, _, _, third = trio()
    fight(game, enemy)
    third.engaged = False
    miss(game)
    assert [survivor.wounds for survivor in game.party] == wounds


def test_enemies_grow():
    """Ours: Each extra survivor adds half the Resolve. The Guardian's TN rises instead."""
    assert fight(start(seats=3), "turret").resolve == 2 * fight(start(), "turret").resolve
    added = []
    for seats in (1, 2, 3, 4):
        game = fight(start(seats=seats), "guardian")
        assert game.resolve == 10
        added.append(opened(game, actions.ATTACK, actions.UNARMED).tn)
    assert added[0] < added[1] < added[2] < added[3]


def test_rooms_grow():
    """Ours: A room's Scrap is multiplied by the seats. The Base's work and the Parts are not."""
    game = settle_down(start(seats=3))
    assert (
        rules.forecast(game, actions.FURNISH, rooms.GARDEN).price.amount(changes.LOSE_SCRAP) == 36
    )
    assert (
        rules.forecast(game, actions.FURNISH, rooms.REPEATER).price.amount(changes.LOSE_PARTS) == 4
    )
    assert projects.terms(game, actions.BUILD, structures.BASE) == (0, 5, 12, 0)


def test_leaving_together():
    """Ours: Conceding needs everyone at Ranged, and one Collapse ends the fight for all."""
    game, first, second, _ = trio()
    fight(game, "turret")
    first.ap, first.engaged = 1, False
    assert rules.refusal(game, actions.CONCEDE) == refusals.TOO_CLOSE
    rules.play(game, actions.REPOSITION)
    assert (game.phase, game.here, game.actor) == (phases.MAP, geometry.CENTRE, second)
    assert [survivor.wounds for survivor in game.party] == [1, 0, 0]
    assert rules.refusal(game, actions.SWITCH, 0) == refusals.NO_AP


def test_one_dies():
    """Ours: When one dies the rest go on. The seat is filled on a morning at the Base."""
    game, first, second, third = trio()
    settle_down(game)
    fight(stand(game, "3C", OUTER), "turret")
    first.wounds = 5
    miss(game)
    carry_on(game)
    assert (game.phase, game.party, game.actor) == (phases.FIGHT, [second, third], second)
    game.resolve = 1
    hit(game)
    sleep(game)
    assert len(game.party) == 2
    give(game.stash, "tins")
    rules.play(game, actions.GO, INNER)
    sleep(game)
    assert (game.phase, game.actor, len(game.party)) == (phases.CREATE, first, 3)


def test_each_meets_the_storm():
    game, *_ = trio()
    game.weekday = 6
    sleep(game)
    for seat in range(3):
        assert (game.phase, checks.Check(game).survivor.seat) == (phases.CHECK, seat)
        rules.play(game, actions.RESOLVE, 0)
    assert game.phase == phases.SHIFT


def test_the_stash_feeds_in_seat_order():
    game, *_ = trio()
    give(settle_down(game).stash, "tins")
    warned = []
    for _ in range(3):
        warned.append(cautions_of(game, actions.REST))
        rules.play(game, actions.REST)
    carry_on(game)
    assert [bool(one) for one in warned] == [bool(one.status) for one in game.party] == [0, 0, 1]


@pytest.fixture
def table():
    table = Table(bytearray(TABLE_SIZE))
    gm.begin(table, b"table", 2)
    while table.phase == phases.CREATE:
        gm.pick_domain(table, domains.KNOWLEDGE)
    return table


def test_gm_check(table):
    """Tabletop: With a GM, the GM names a Domain and a TN, and the player makes the usual check."""
    survivor = table.survivors[1]
    gm.call(table, 1, domains.FINESSE, 15)
    check = checks.Check(Table(table.section))
    assert (check.tn, check.free) == (15, survivor.domains[domains.FINESSE])
    party.assist(table, party.pledge(0, 2, 0))
    check.grit = 3
    stack(table, "2S")
    assert (events.CHECKED, 1, False, card("2S")) in map(tuple, gm.resolve(table, check.spend()))
    assert (table.phase, table.outcome, table.drawn) == (phases.MAP, gm.FAILED, card("2S"))
    assert [one.max_grit() - one.grit for one in table.party] == [2, 3]
    assert survivor.wounds == 0


def test_gm_sheets(table):
    """Ours: At the GM table, Wounds, Grit, items and statuses are set by hand, within a
    sheet's limits.
    """
    survivor = table.survivors[0]
    gm.set_grit(survivor, 99)
    assert survivor.grit == survivor.max_grit()
    gm.toggle_status(survivor, tags.EXHAUSTED)
    assert survivor.grit == 1
    gm.set_wounds(survivor, 99)
    assert (survivor.room(), gm.is_dead(survivor)) == (0, False)
    assert not gm.give(survivor, item("rope"))
    gm.set_uses(survivor, 2, 0)
    assert gm.give(survivor, item("rope"))
    for slot in survivor.pack.filled():
        survivor.pack.remove(slot)
    gm.set_wounds(survivor, 99)
    assert gm.is_dead(survivor)
    gm.replace(table, 0)
    assert (table.phase, survivor.wounds) == (phases.CREATE, 0)


def test_gm_day(table):
    """Ours: The GM's new day gives AP, Focus and the Grit that statuses allow."""
    first, second = table.party
    before = bytes(first.hand)
    first.ap = first.grit = second.grit = 0
    gm.toggle_status(second, tags.INFECTED)
    gm.new_day(table)
    assert (first.ap, first.grit, second.grit) == (first.max_ap(), first.max_grit(), 0)
    assert not set(before) & set(first.hand) - {0}


def test_turns_and_gifts_are_offered_only_to_the_others():
    game = start(seats=3)
    slot = give(game.actor, "rope")
    turns = [(actions.SWITCH, seat) for seat in (1, 2)]
    assert party.offers(game) == turns + [(actions.GIVE, party.gift(seat, slot)) for seat in (1, 2)]
