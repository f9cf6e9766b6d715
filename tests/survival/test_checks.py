"""Checks: tags, Grit, Focus, tools and the Chance Draw."""

import pytest

from core.survival import rules
from core.survival.mechanics import attempts, best_spend, checks, difficulty, inventory
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    check_parts,
    domains,
    events,
    modes,
    phases,
    refusals,
    sizes,
    tags,
)
from tests.survival.situations import (
    INNER,
    OUTER,
    RIFT,
    card,
    contents,
    give,
    grant,
    hold,
    kinds,
    opened,
    settled,
    stack,
    stand,
    start,
)

TRIGGERS = {
    domains.COMBAT: (tags.MELEE, tags.RANGED, tags.FORCE),
    domains.FINESSE: (tags.STEALTH, tags.MOBILITY, tags.MECHANIC),
    domains.RESILIENCE: (tags.ENDURE,),
    domains.KNOWLEDGE: (tags.SCIENCE, tags.MEDICAL, tags.SOCIAL, tags.PERCEIVE),
}
SYNERGIES = [1 << bit for bit in bits(tags.SYNERGIES)]


def against(game, mask=tags.ENDURE, tn=12):
    """Open an approach with any tags and TN."""
    stand(game, "3C")
    attempts.begin(game, difficulty.challenge(game, actions.APPROACH, 0, mask, tn))
    return checks.Check(settled(game))


@pytest.mark.parametrize("domain", TRIGGERS)
def test_domain_triggers(domain):
    """Tabletop: Each of the eleven trigger tags names the Domain of a check, at no cost."""
    for trigger in TRIGGERS[domain]:
        game = start()
        game.actor.domains[domain] = 4
        check = against(game, trigger)
        assert (check.domain, check.total()) == (domain, 4)


@pytest.mark.parametrize("tag", SYNERGIES)
def test_synergy(tag):
    """Tabletop: Each of the nine synergy tags gives +2 against a target or place that has it."""
    game = start()
    game.actor.tag_sources = [tag]
    assert against(game, tags.ENDURE | tag).total() == 1 + 2
    assert against(game, tags.ENDURE | tags.SYNERGIES ^ tag).total() == 1


def test_sources_stack():
    """Tabletop: Bonuses from different sources stack, tag by tag."""
    game = grant(start(), tables.BACKGROUNDS, "thief")
    give(game.actor, "cloak")
    check = against(game, tags.STEALTH | tags.DARK)
    assert check.total() == 1 + 2 + 2 + 2
    assert sum(part[2] for part in check.bonus_parts) == check.total()


def test_two_of_a_kind():
    """Ours: Two of the same item count once, and a broken one not at all."""
    game = start()
    give(game.actor, "boots")
    give(game.actor, "boots")
    give(game.actor, "lead_apron", 0)
    assert against(game, tags.MOBILITY | tags.RAD).total() == 1 + 2


def test_grit():
    """Tabletop: Each Grit spent adds 1, and a total that reaches the TN needs no draw."""
    game = start()
    check = against(game, tn=6)
    check.grit = 5
    left = game.cards_left
    told = rules.play(game, actions.RESOLVE, check.spend())
    assert tuple(told[0]) == (events.CHECKED, 0, True, 0)
    assert (game.actor.grit, game.cards_left) == (1, left)


def test_focus():
    """Tabletop: A discarded Focus card adds its Intensity."""
    game = start()
    hold(game.actor, "KS", "4H", "9D")
    check = against(game, tn=13)
    check.cards = 0b101
    assert check.total() == 1 + 7 + 5
    rules.play(game, actions.RESOLVE, check.spend())
    assert list(game.actor.hand[:3]) == [0, card("4H"), 0]


@pytest.mark.parametrize(("score", "refused"), [(1, refusals.OVERSPENT), (2, 0)])
def test_focus_limit(score, refused):
    """Tabletop: A check takes at most 1 + Domain Focus cards."""
    game = start()
    game.actor.domains[domains.RESILIENCE] = score
    hold(game.actor, "KS", "4H", "9D")
    check = against(game)
    check.cards = 0b111
    assert rules.refusal(game, actions.RESOLVE, check.spend()) == refused


@pytest.mark.parametrize("ticked", [{"grit": 7}, {"cards": 2}, {"tools": 1}, {"tools": 2}])
def test_only_what_is_held_can_be_spent(ticked):
    game = start()
    hold(game.actor, "KS")
    give(game.actor, "rope")
    check = against(game)
    vars(check).update(ticked)
    before = bytes(game.section)
    with pytest.raises(ValueError, match=str(refusals.OVERSPENT)):
        rules.play(game, actions.RESOLVE, check.spend())
    assert game.section == before


@pytest.mark.parametrize(("draw", "success"), [("8S", False), ("9S", True)])
def test_chance_draw(draw, success):
    """Tabletop: Short of the TN, one card is drawn. Its value is added after all spending."""
    game = start()
    check = against(game, tn=12)
    check.grit = 2
    stack(game, draw)
    assert tuple(rules.play(game, actions.RESOLVE, check.spend())[0])[2:] == (success, card(draw))


@pytest.mark.parametrize(("tn", "draw", "success"), [(30, "AS", True), (2, "2S", False)])
def test_aces_and_twos(tn, draw, success):
    """Ours: A drawn Ace always succeeds, and a 2 always fails."""
    game = start()
    against(game, tn=tn)
    stack(game, draw)
    assert rules.play(game, actions.RESOLVE, 0)[0].a == success


@pytest.mark.parametrize("tn", range(1, 19))
def test_exact_odds(tn):
    """Ours: The odds shown count the cards really left."""
    left = ["2S", "2H", "3C", "7D", "7S", "10C", "KH", "AD"]
    wins = 0
    for name in left:
        game = grant(start(), tables.KNACKS, "reckless")
        check = against(game, tn=tn)
        stack(game, *left)
        odds = check.odds()
        stack(game, name)
        wins += rules.play(game, actions.RESOLVE, 0)[0].a
    assert odds == (wins, len(left))


@pytest.mark.parametrize(
    ("tn", "ticked"),
    [
        (1, (0, 0b000, 0)),
        (5, (0, 0b100, 0)),  # the 9 alone, keeping the King
        (10, (0, 0b011, 0)),  # 7 and 2 exactly
        (16, (3, 0b101, 0)),  # the best two cards, then Grit
        (20, (5, 0b101, 1)),  # the mask only when all that falls short
        (22, None),
    ],
)
def test_cheapest_sure_success(tn, ticked):
    """Ours: The cheapest sure success takes Focus first, then Grit, then Durability."""
    game = start()
    hold(game.actor, "KS", "4H", "9D")
    give(game.actor, "gas_mask")
    check = against(game, tn=tn)
    assert best_spend.propose(check) == check.sure() == bool(ticked)
    assert (check.grit, check.cards, check.tools) == (ticked or (0, 0, 0))


def test_tool_bonus():
    """Tabletop: A [Tool] gives its +2 only for 1 Durability."""
    game = stand(start(), "JH")  # the quarry: a face card, with a [Mobility] approach
    give(game.actor, "rope")
    check = opened(game, actions.APPROACH, 1)
    assert check.total() == 1
    check.tools = 1
    assert check.total() == 1 + 2
    rules.play(game, actions.RESOLVE, check.spend())
    assert contents(game.actor) == [("rope", 2)]


def test_tool_passes():
    """Tabletop: A [Tool] can succeed outright for 1 Durability: here, on a number card that
    names it.
    """
    game = stand(start(), "5H")
    give(game.actor, "rope")
    game.actor.grit = 1
    check = opened(game, actions.APPROACH, 0)
    assert best_spend.propose(check)
    assert (check.grit, check.tools) == (0, 1)
    assert events.CLEARED in kinds(rules.play(game, actions.RESOLVE, check.spend()))


@pytest.mark.parametrize(("key", "after"), [("medkit", []), ("gas_mask", [("gas_mask", 0)])])
def test_consumable(key, after):
    """Tabletop: At 0 Durability a [Consumable] is destroyed. Anything else stays, broken."""
    game = start()
    inventory.wear(game.actor, give(game.actor, key, 1))
    assert contents(game.actor) == after
    assert not against(game, tags.ENDURE | tags.MEDICAL).tool_choices


def test_backing_out_costs_nothing():
    game = stand(start(), "5H")
    generator = bytes(game.section[sizes.GENERATOR_AT :][:4])
    rules.play(game, actions.APPROACH, 0)
    rules.play(game, actions.CANCEL)
    assert (game.phase, game.actor.ap) == (phases.MAP, 26)
    assert game.section[sizes.GENERATOR_AT :][:4] == generator


def tn_parts(mode, tile, week=1):
    game = stand(start(mode), "5H", tile)
    game.week = week
    check = opened(game, actions.APPROACH, 0)
    parts = check.challenge.tn_parts
    assert check.tn == sum(parts)
    return [part for part in enumerate(parts) if part[1]][1:]


def test_standard():
    """Tabletop: Standard mode adds nothing to a TN."""
    assert tn_parts(modes.STANDARD, OUTER, week=9) == []


def test_hardcore_ring():
    """Tabletop: In Hardcore, ring 2 adds 2 to a TN and ring 1 nothing."""
    assert tn_parts(modes.HARDCORE, INNER) == []
    assert tn_parts(modes.HARDCORE, OUTER) == [(check_parts.PART_RING, 2)]


def test_hardcore_fracture():
    """Ours: In Hardcore the Fracture takes ring 2's +2 as well as its own +4."""
    assert tn_parts(modes.HARDCORE, RIFT) == [
        (check_parts.PART_ZONE, 4),
        (check_parts.PART_RING, 2),
    ]


@pytest.mark.parametrize(("week", "added"), [(1, 1), (2, 2), (80, 80), (65535, 99)])
def test_nightmare(week, added):
    """Tabletop: Nightmare adds 1 to every TN for each week, the first included."""
    assert tn_parts(modes.NIGHTMARE, INNER, week) == [(check_parts.PART_NIGHTMARE, added)]


def test_zone_three():
    """Tabletop: Every check in the Fracture is at +4 TN."""
    assert tn_parts(modes.STANDARD, RIFT) == [(check_parts.PART_ZONE, 4)]
