"""What each effect of an encounter would come to for the actor, and doing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import encounter_deck, inventory, threats, wounds
from core.survival.state import cards, tables
from core.survival.state.survivor import bits
from core.survival.terms import (
    balance,
    causes,
    effects,
    events,
    geometry,
    named_rows,
    sizes,
    tags,
    tile_marks,
)
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def extent(game: Campaign, kind: int, number: int, food: int) -> int:
    """Return an effect's number as far as it would take hold: 0 if it would change nothing.

    `food` is what the actor can reach. Callers count it, since that takes five nested calls.
    """
    actor = game.actor
    most = number
    if kind == terms.LOSE_FOOD:
        most = food
    elif kind == terms.LOSE_SCRAP:
        most = game.scrap
    elif kind == terms.LOSE_AP:
        most = actor.ap
    elif kind == terms.LOSE_GRIT:
        most = actor.grit
    elif kind == terms.GRIT:
        most = (
            0 if actor.status & (tags.STARVING | tags.INFECTED) else actor.max_grit() - actor.grit
        )
    elif kind == terms.FOCUS:
        most = list(actor.hand).count(0)
    elif kind == terms.HEAL:
        most = 0 if actor.status & tags.INFECTED else actor.wounds
    elif _is_moot(game, kind, number):
        most = 0
    return max(0, min(number, most))


def _is_moot(game: Campaign, kind: int, number: int) -> object:
    actor = game.actor
    if kind == terms.CURE:
        return not actor.status & ~tags.STARVING
    if kind == terms.MEND:
        return not _worn(game)
    if kind == terms.MAP:
        return not _face_down(game)
    if kind == terms.STATUS:
        return actor.status & number or (actor.effects[effects.IMMUNE] and number != tags.EXHAUSTED)
    return (
        (kind == terms.AUGMENT and actor.augments >> number & 1)
        or (kind == terms.KNACK and actor.knacks >> number & 1)
        or (kind == terms.DOMAIN and actor.domains[number - 1] >= balance.MAX_DOMAIN)
        or (kind == terms.SCAR and actor.effects[effects.NO_SCARS])
    )


def apply(game: Campaign, kind: int, number: int) -> None:
    """Do an effect, whose number is its `extent`."""
    actor = game.actor
    if kind == terms.FOOD:
        inventory.gain(game, actor, named_rows.SUPPLIES, number)
    elif kind == terms.LOSE_FOOD:
        inventory.consume(inventory.reach(game, actor), number)
    elif kind in (terms.SCRAP, terms.LOSE_SCRAP):
        game.scrap = min(
            game.scrap + (number if kind == terms.SCRAP else -number), sizes.BYTE_LIMIT
        )
    elif kind in (terms.AP, terms.LOSE_AP):
        actor.ap = min(actor.ap + (number if kind == terms.AP else -number), sizes.BYTE_LIMIT)
    elif kind in (terms.GRIT, terms.LOSE_GRIT):
        actor.grit += number if kind == terms.GRIT else -number
    elif kind == terms.FOCUS:
        cards.draw_focus(game, actor, number)
    elif kind == terms.LOOT:
        for _ in range(number):
            inventory.gain(game, actor, tables.ITEM_OF_CARD[cards.draw(game)])
    elif kind == terms.ITEM:
        inventory.gain(game, actor, number)
    elif kind == terms.MEND:
        for slot in _worn(game):
            actor.pack.uses[slot] = tables.ITEM_USES[actor.pack.items[slot]]
    elif kind in (terms.KNACK, terms.AUGMENT):
        if kind == terms.KNACK:
            actor.knacks |= 1 << number
        else:
            actor.augments |= 1 << number
            actor.tell(events.AUGMENTED, number)
        actor.refresh(game.event)
        actor.grit = min(actor.grit, actor.max_grit())
    elif kind in (terms.MAP, terms.CLEAR, terms.FIGHT, terms.LATER):
        _change_world(game, kind, number)
    else:
        _change_body(game, kind, number)


def _change_body(game: Campaign, kind: int, number: int) -> None:
    actor = game.actor
    if kind == terms.WOUND:
        wounds.deal(actor, number, causes.CAUSE_ENCOUNTER)
    elif kind == terms.HEAL:
        actor.wounds -= number
    elif kind == terms.STATUS:
        actor.afflict(number)
    elif kind == terms.CURE:
        for bit in bits(actor.status & ~tags.STARVING):
            actor.relieve(1 << bit)
    elif kind == terms.SCAR:
        wounds.scar(actor, number - 1)
    elif kind == terms.DOMAIN:
        actor.domains[number - 1] += 1


def _change_world(game: Campaign, kind: int, number: int) -> None:
    here = game.here
    if kind == terms.LATER:
        encounter_deck.note(game, number, encounter_deck.PROMISED)
    elif kind == terms.CLEAR:
        game.tile_marks[here] |= tile_marks.CLEARED
    elif kind == terms.FIGHT:
        game.tile_enemies[here] = number
        game.enemy_marks[here] = 0
        threats.engage(game)
    else:
        for tile in _face_down(game):
            game.tile_marks[tile] |= tile_marks.REVEALED


def _worn(game: Campaign) -> list[int]:
    pack = game.actor.pack
    return [
        slot
        for slot in pack.filled()
        if pack.uses[slot] < tables.ITEM_USES[pack.items[slot]]
        and not tables.ITEM_TAGS[pack.items[slot]] & tags.CONSUMABLE
    ]


def _face_down(game: Campaign) -> list[int]:
    noted = game.tile_marks
    return [tile for tile in range(geometry.FRACTURE) if not noted[tile] & tile_marks.REVEALED]
