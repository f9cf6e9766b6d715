"""The third beat: what an enemy means to do on it, and what happens if nobody stops it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.survival.mechanics import guardian, inventory, wounds
from core.survival.state import tables
from core.survival.terms import (
    causes,
    effects,
    elites,
    events,
    fight_balance,
    intent_kinds,
    named_rows,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor

TABLE: Final = "intents"


class Intent:
    """A row of intents.toml. It is foiled by a check of `trigger` against `tn`."""

    def __init__(self, row: int) -> None:
        packed = assets.blob("table.intents.row", row)
        self.row = row
        self.kind, self.power, self.reach, self.trigger, self.tn, guard = packed[:6]
        self.guard = guard - intent_kinds.NO_GUARD  # added to an attack's TN while this is readied
        self.answer = packed[6:].decode()

    def reaches(self, survivor: Survivor) -> bool:
        """Say whether a survivor stands where it will fall."""
        return self.reach in (intent_kinds.ANYWHERE, survivor.engaged)


def current(game: Campaign) -> Intent:
    """Return what the enemy will do next. It goes round its list, so it can be learned."""
    rows = tables.column("enemies.intents", game.enemy)
    if game.enemy == named_rows.GUARDIAN:
        each = fight_balance.FORM_INTENTS
        return Intent(rows[guardian.form(game) * each + game.bar % each])
    return Intent(rows[game.bar % len(rows)])


def strength(game: Campaign, intent: Intent, survivor: Survivor) -> int:
    """Return how much an intent will take or give, or the status that it brings."""
    if intent.kind == intent_kinds.AFFLICT:
        return intent.power
    power = intent.power * (2 if game.buff == elites.SWIFT else 1)
    if intent.kind == intent_kinds.DRAIN:
        return max(0, power * game.foes - survivor.effects[effects.ATTRITION_SHIELD])
    return power


def unheld(game: Campaign, drain: int, survivor: Survivor) -> int:
    """Return the Wounds of a drain: one from each enemy that the Grit left cannot hold off."""
    return game.foes - game.foes * survivor.grit // drain if drain > survivor.grit else 0


def third_beat(game: Campaign, survivor: Survivor, foiled: bool) -> None:
    """Play the beat that a survivor's move has reached, and ready the next intent."""
    intent = current(game)
    enemy_tags = tables.ENEMY_TAGS[game.enemy]
    others = [one for one in game.party if one is not survivor]
    reached = [one for one in [survivor] + others if intent.reaches(one)]
    if foiled:
        survivor.tell(events.FOILED, intent.row)
    elif not reached:
        survivor.tell(events.EVADED, intent.row)
    else:
        everyone = enemy_tags & tags.AREA and intent.kind < intent_kinds.STEAL
        for one in reached if everyone else reached[:1]:
            _land(game, intent, one)
    game.opening = foiled
    game.bar = (game.bar + 1) & 0xFF
    if enemy_tags & tags.AGGRESSIVE and not survivor.engaged:
        survivor.engaged = True
        survivor.tell(events.PULLED)


def follows(intent: Intent) -> bool:
    """Say whether an intent would fall on one who flees."""
    return intent.reach != intent_kinds.CLOSE and intent.kind < intent_kinds.MEND


def parting_blow(game: Campaign, survivor: Survivor) -> None:
    """Land the intent on one who flees, if it can. Nothing else follows them."""
    intent = current(game)
    if follows(intent):
        _land(game, intent, survivor)


def _land(game: Campaign, intent: Intent, survivor: Survivor) -> None:
    kind, amount = intent.kind, strength(game, intent, survivor)
    cause = causes.CAUSE_ENEMY + game.enemy
    survivor.tell(events.SUFFERED, intent.row, amount)
    if kind == intent_kinds.WOUND:
        wounds.deal(survivor, amount, cause)
    elif kind == intent_kinds.DRAIN:
        if amount > survivor.grit:
            wounds.deal(survivor, unheld(game, amount, survivor), cause)
        survivor.grit = max(0, survivor.grit - amount)
    elif kind == intent_kinds.AFFLICT:
        survivor.afflict(amount)
    elif kind == intent_kinds.FORGET:
        for _, slot in sorted([(card, at) for at, card in enumerate(survivor.hand)])[-amount:]:
            survivor.hand[slot] = 0
    elif kind == intent_kinds.DELAY:
        survivor.ap = max(1, survivor.ap - amount)  # a Collapse always has its warning
    elif kind == intent_kinds.STEAL:
        inventory.consume(inventory.reach(game, survivor), amount)
    elif kind == intent_kinds.CALL:
        game.foes = min(game.foes + amount, fight_balance.LARGEST_PACK)
    else:
        most = game.full_resolve
        if game.enemy == named_rows.GUARDIAN:
            most = guardian.bounds(game)[0]
        game.resolve = min(game.resolve + amount, most)
