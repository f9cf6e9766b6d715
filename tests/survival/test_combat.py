"""Fights."""

import pytest

from core.survival import rules
from core.survival.mechanics import threats
from core.survival.state import columns, tables, world
from core.survival.terms import (
    actions,
    cautions,
    changes,
    domains,
    elites,
    events,
    geometry,
    modes,
    noises,
    phases,
    refusals,
    tile_marks,
)
from tests.survival.situations import (
    INNER,
    OUTER,
    RIFT,
    attempt,
    card,
    carry_on,
    cautions_of,
    contents,
    fight,
    give,
    hit,
    kinds,
    lay,
    miss,
    opened,
    outwait,
    row,
    settled,
    slay,
    sleep,
    stack,
    stand,
    start,
)


def threat(game, *names):
    stack(game, *names)
    threats.provoke(game)
    return settled(game)


@pytest.mark.parametrize(("name", "engaged"), [("7S", 0), ("7C", 1), ("7H", 0), ("7D", 0)])
def test_threat(name, engaged):
    """Ours: A Threat is one card. Its rank names the enemy, and a club opens Engaged."""
    game = threat(stand(start(), "3C"), name)
    assert (game.enemy, game.actor.engaged) == (columns.ENEMY_OF_CARD[card(name)], engaged)


def test_engaged_zone():
    """Tabletop: Engaged, a [Melee] weapon gives synergy."""
    game = fight(start(), "burnt_man")
    knife, bow = give(game.actor, "knife"), give(game.actor, "bow")
    give(game.actor, "axe")
    assert (actions.ATTACK, bow) not in rules.offers(game)
    assert opened(game, actions.ATTACK, knife).total() == 1 + 2


def test_ranged_zone():
    """Tabletop: At Ranged, a [Ranged] weapon gives synergy, and a miss draws no counter-attack."""
    game = fight(start(), "burnt_man", engaged=False)
    bow = give(game.actor, "bow")
    assert opened(game, actions.ATTACK, bow).total() == 1 + 2
    stack(game, "3S")
    rules.play(game, actions.RESOLVE, 0)
    assert (game.actor.wounds, game.actor.status) == (0, 0)


def test_melee_attack():
    """Ours: Engaged, anyone can attack for 1 AP, and a hit takes 2 Resolve."""
    game = fight(start(), "burnt_man")
    hit(game)
    assert (game.full_resolve - game.resolve, game.actor.ap) == (2, 25)


def test_counter_attack():
    """Ours: A miss while Engaged draws a counter-attack: 1 Wound."""
    game = fight(start(), "burnt_man")
    miss(game)
    assert (game.actor.wounds, game.actor.status) == (1, 0)


def test_ranged_attack():
    """Ours: Ranged needs a weapon. A hit takes 1 Resolve, and a miss 1 Durability."""
    game = fight(start(), "burnt_man", engaged=False)
    assert rules.refusal(game, actions.ATTACK, actions.UNARMED) == refusals.NO_WEAPON
    bow = give(game.actor, "bow")
    hit(game, bow)
    assert (game.full_resolve - game.resolve, contents(game.actor)) == (1, [("bow", 4)])
    miss(game, bow)
    assert contents(game.actor) == [("bow", 3)]


def test_weapon_damage():
    """Ours: Some weapons take more Resolve."""
    game = fight(start(), "burnt_man")
    hit(game, give(game.actor, "axe"))
    assert game.full_resolve - game.resolve == 3


def provoked_by_a_miss():
    game = fight(start(), "turret", engaged=False)
    pistol = give(game.actor, "pistol")
    assert events.HEARD in kinds(miss(game, pistol))
    game.resolve = 1
    hit(game, pistol)
    return game


def provoked_by_a_way_in():
    game = stand(start(), "2S")
    attempt(game, actions.APPROACH, 0, "3S")
    return game


@pytest.mark.parametrize("misses", [0, 2])
def test_loud_attack(misses):
    """Ours: If any [Loud] attack misses, one Threat follows a won fight."""
    game = fight(start(), "turret", engaged=False)
    pistol = give(game.actor, "pistol")
    for _ in range(misses):
        miss(game, pistol)
    game.resolve = 1
    assert kinds(hit(game, pistol)).count(events.THREAT) == bool(misses)
    assert game.noise == (noises.ANSWERED if misses else noises.QUIET)


@pytest.mark.parametrize("begin", [provoked_by_a_miss, provoked_by_a_way_in])
def test_a_fight_begun_by_noise_calls_no_other(begin):
    """Ours: So one Loud miss costs one more fight, at the most."""
    game = begin()
    game.foes = game.resolve = game.actor.engaged = 1
    axe = give(game.actor, "axe")
    assert not rules.forecast(game, actions.ATTACK, axe).failure.amount(changes.NOISE)
    assert events.HEARD not in kinds(miss(game, axe))
    assert events.THREAT not in kinds(hit(game, axe))
    assert game.phase == phases.MAP


def test_a_kill_with_the_last_ap_is_no_collapse_however_loud_the_fight_was():
    game = fight(start(), "turret", engaged=False)
    pistol = give(game.actor, "pistol")
    miss(game, pistol)
    game.resolve = game.actor.ap = 1
    assert not {events.THREAT, events.COLLAPSED} & {*kinds(hit(game, pistol))}
    assert game.phase == phases.MAP


def test_what_takes_no_ap_warns_of_no_collapse():
    game = fight(start(), "turret")
    game.actor.ap = 0
    assert not cautions_of(game, actions.SHED, 0)


def test_reposition():
    """Ours: A Reposition changes zone for 1 AP."""
    game = fight(start(), "turret")
    rules.play(game, actions.REPOSITION)
    assert (game.actor.engaged, game.actor.ap) == (0, 25)


@pytest.mark.parametrize(("draw", "engaged"), [("JS", 0), ("10S", 1)])
def test_tracking(draw, engaged):
    """Tabletop: Under [Tracking], a Reposition out of Engaged is a Finesse check at TN 12."""
    game = fight(start(), "echo", engaged=False)
    rules.play(game, actions.REPOSITION)
    check = opened(game, actions.REPOSITION)
    assert (check.domain, check.tn) == (domains.FINESSE, 12)
    stack(game, draw)
    rules.play(game, actions.RESOLVE, 0)
    assert (game.actor.engaged, game.actor.ap, game.actor.wounds) == (engaged, 24, 0)


def test_aggressive():
    """Tabletop: An [Aggressive] enemy pulls you from Ranged at the end of a turn: each
    third beat.
    """
    for enemy, pulled in (("warden", 1), ("turret", 0)):
        game = fight(start(), enemy, engaged=False)
        bow = give(game.actor, "bow")
        zones = [hit(game, bow) and game.actor.engaged for _ in range(3)]
        assert zones == [0, 0, pulled]


def test_pack_tactic():
    """Tabletop: [Pack Tactic] adds 1 TN for each other enemy of the kind."""
    game = fight(start(), "hounds")
    added = []
    while game.foes:
        added.append(
            opened(game, actions.ATTACK, actions.UNARMED).tn - columns.ENEMY_TN[game.enemy]
        )
        stack(game, "AS")
        rules.play(game, actions.RESOLVE, 0)
    assert added == [2, 1, 0]


def test_concede():
    """Ours: Conceding takes 3 AP, from Ranged. The enemy stays and recovers."""
    game = fight(start(), "turret")
    assert rules.refusal(game, actions.CONCEDE) == refusals.TOO_CLOSE
    hit(game)
    rules.play(game, actions.REPOSITION)
    rules.play(game, actions.CONCEDE)
    assert (game.here, game.actor.ap, game.actor.grit) == (geometry.CENTRE, 21, 6)
    rules.play(game, actions.GO, INNER)
    assert (game.enemy, game.resolve) == (row(tables.ENEMIES, "turret"), game.full_resolve)


def test_nobody_steps_back_onto_an_enemy():
    game = fight(stand(start(), "3C", OUTER), "turret", engaged=False)
    game.tile_marks[INNER] = tile_marks.REVEALED | tile_marks.MET
    game.tile_enemies[INNER], game.came_from = 2, INNER
    rules.play(game, actions.CONCEDE)
    assert game.here == geometry.CENTRE


def test_collapse():
    """Tabletop: At 0 AP a fight ends: 1 Wound, straight to Rest, and no Grit that night."""
    game = fight(start(), "turret")
    give(game.actor, "supplies")
    give(game.actor, "supplies")
    game.actor.ap, game.actor.grit = 1, 2
    assert cautions_of(game, actions.ATTACK, actions.UNARMED) == (cautions.COLLAPSE,)
    hit(game)
    assert (game.phase, game.here, game.actor.wounds) == (phases.NIGHT, geometry.CENTRE, 1)
    carry_on(game)
    assert (game.day, game.actor.grit) == (2, 2)
    sleep(game)
    assert game.actor.grit == 6


def test_collapse_on_arrival():
    """Ours: Arriving at an enemy with 0 AP is a Collapse."""
    game = start()
    game.actor.ap = 4
    assert events.COLLAPSED in kinds(rules.play(game, actions.GO, lay(game, "KH")))
    assert world.enemy(game, INNER)


def test_unaffordable_action():
    """Ours: In a fight, an action that you cannot afford takes your last AP and does nothing."""
    game = fight(start(), "turret", engaged=False)
    game.actor.ap = 2
    assert kinds(rules.play(game, actions.CONCEDE)) == [events.COLLAPSED, events.WOUNDED]


def test_the_last_ap_can_end_a_fight():
    """Ours: Winning or conceding on the last AP is no Collapse."""
    game = fight(start(), "turret")
    game.actor.ap = game.resolve = 1
    assert events.COLLAPSED not in kinds(hit(game))
    game.actor.ap = 3
    fight(game, "turret", engaged=False)
    assert not cautions_of(game, actions.CONCEDE)
    assert events.COLLAPSED not in kinds(rules.play(game, actions.CONCEDE))


@pytest.mark.parametrize("own", [False, True])
def test_spoils(own):
    """Ours: Only a face card's own Threat gives Loot."""
    game = fight(start(), "turret", own=own)
    game.resolve = 1
    hit(game)
    assert (game.phase, len(contents(game.actor))) == (phases.MAP, own)


@pytest.mark.parametrize(
    ("tile", "names", "buff"),
    [
        (INNER, ("KS", "QS"), 0),
        (OUTER, ("9S", "10S"), 0),
        (OUTER, ("KS", "QS"), elites.VICIOUS),
        (OUTER, ("KC", "QC"), elites.SWIFT),
        (RIFT, ("JH", "AH"), elites.JUGGERNAUT),
        (RIFT, ("JD", "AD"), elites.SHIELDED),
    ],
)
def test_elites(tile, names, buff):
    """Tabletop: In Zones 2 and 3 a face-card enemy is an Elite, and a second card's suit its
    buff.
    """
    assert threat(stand(start(), "3C", tile), *names).buff == buff


@pytest.mark.parametrize("tile", [INNER, OUTER])
def test_hardcore_elites(tile):
    """Tabletop: In Hardcore every enemy in rings 1 and 2 is an Elite."""
    assert threat(stand(start(modes.HARDCORE), "3C", tile), "2S", "3S").buff == elites.VICIOUS


def test_vicious():
    """Tabletop: A Vicious Elite deals 1 more Wound on a failure."""
    game = fight(start(), "turret", buff=elites.VICIOUS)
    miss(game)
    assert game.actor.wounds == 2


def test_swift():
    """Tabletop: A Swift Elite acts twice in Attrition."""
    game = outwait(fight(start(), "turret", engaged=False, buff=elites.SWIFT))
    assert game.actor.wounds == 2 * 2


def test_juggernaut():
    """Tabletop: A Juggernaut has 3 more Resolve. In a pack, only the leader does."""
    game = fight(start(), "rats", buff=elites.JUGGERNAUT)
    usual = columns.ENEMY_RESOLVE[game.enemy]
    assert game.resolve == usual + 3
    slay(game)
    assert game.resolve == usual


def test_shielded():
    """Tabletop: Attacking a Shielded Elite takes 2 AP."""
    game = fight(start(), "turret", buff=elites.SHIELDED)
    hit(game)
    assert (game.actor.ap, game.tempo) == (24, 2)
