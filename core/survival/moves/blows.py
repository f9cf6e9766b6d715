"""What comes of a move in a fight: hits, misses, and the beats that it takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    ap_costs,
    guardian,
    intents,
    inventory,
    threats,
    wounds,
)
from core.survival.moves import spoils
from core.survival.state import tables
from core.survival.terms import (
    actions,
    balance,
    causes,
    check_parts,
    effects,
    elites,
    events,
    fight_balance,
    named_rows,
    tags,
    tallies,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an attack, a foil, or a Reposition under [Tracking]."""
    survivor = check.survivor
    spent = ap_costs.pay(game, check.action)
    if check.action == actions.FOIL:
        game.tempo = 0
        exert(game, survivor, fight_balance.BEATS, check.success)
        return
    if check.action == actions.REPOSITION:
        if check.success:
            change_zone(survivor)
        else:
            survivor.tell(events.HELD)
    elif not check.success:
        _miss(game, check)
    elif strike(game, survivor, damage(survivor, check.arg)):
        if not game.foes:
            spoils.claim(game, survivor)
        return
    if game.helper:
        spent += ap_costs.wearily(game.survivors[game.helper - 1], balance.ASSIST_AP)
    exert(game, survivor, spent)


def weapon(survivor: Survivor, slot: int) -> int:
    """Return the item that an attack is made with, or 0."""
    return 0 if slot == actions.UNARMED else survivor.pack.items[slot]


def damage(survivor: Survivor, slot: int, engaged: bool | None = None) -> int:
    """Return the Resolve that a hit takes from a zone, or from the survivor's own."""
    if survivor.engaged if engaged is None else engaged:
        base = fight_balance.MELEE_DAMAGE + survivor.effects[effects.MELEE_DAMAGE]
    else:
        base = fight_balance.RANGED_DAMAGE + survivor.effects[effects.RANGED_DAMAGE]
    return max(1, base + tables.ITEM_DAMAGE[weapon(survivor, slot)])


def strike(game: Campaign, survivor: Survivor, amount: int) -> bool:
    """Take Resolve from the enemy in front. True if that ends the fight, or a Guardian's form."""
    least = 0
    if game.enemy == named_rows.GUARDIAN:
        least = guardian.bounds(game)[1]
    amount = min(amount, game.resolve - least)
    game.resolve -= amount
    survivor.tell(events.HIT, amount, 0 if game.resolve else game.foes)
    if game.resolve > least:
        return False
    if least:
        guardian.change_form(game, survivor)
        return True
    game.tally(tallies.KILLS, 1)
    survivor.regain(survivor.effects[effects.GRIT_FOR_KILL])
    game.foes -= 1
    if game.foes:
        threats.next_foe(game)
    return not game.foes


def withdraw(game: Campaign) -> None:
    """Leave the fight."""
    game.actor.tell(events.CONCEDED)
    threats.retreat(game)


def exert(game: Campaign, survivor: Survivor, ap: int, foiled: bool = False) -> None:
    """Count AP as beats, unless a Collapse has ended the fight first."""
    if all(one.ap for one in game.party):
        due, game.tempo = divmod(game.tempo + ap, fight_balance.BEATS)
        if due:
            intents.third_beat(game, survivor, foiled)


def counter_wounds(game: Campaign) -> int:
    """Return the Wounds that a counter-attack deals."""
    return 2 if game.buff == elites.VICIOUS else 1


def change_zone(survivor: Survivor) -> None:
    survivor.engaged = not survivor.engaged
    survivor.tell(events.MOVED, survivor.engaged)


def _miss(game: Campaign, check: Check) -> None:
    survivor = check.survivor
    countered = check.lost == check_parts.STAKE_COUNTER
    survivor.tell(events.MISSED, countered)
    if check.noisy:
        game.noise = True
    if check.lost == check_parts.STAKE_AMMO:
        inventory.wear(survivor, check.arg)
    if not countered:
        return
    count, cause = counter_wounds(game), causes.CAUSE_ENEMY + game.enemy
    wounds.punish(check, count, cause)
    if tables.ENEMY_TAGS[game.enemy] & tags.AREA:
        for other in game.party:
            if other.engaged and other is not survivor:
                other.tell(events.COUNTERED)
                wounds.deal(other, count, cause)
