"""Makes the rarer changes, most of which only an encounter brings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import finale, holdings, inventory, scanning, threats, wounds
from core.survival.state import encounter_marks
from core.survival.state.survivor import bits
from core.survival.terms import balance, changes, events, tags, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def make(game: Campaign, survivor: Survivor, kind: int, number: int) -> None:
    """Make one change."""
    _change_goods(game, survivor, kind, number)
    _change_body(game, survivor, kind, number)
    _change_world(game, kind, number)


def _change_goods(game: Campaign, survivor: Survivor, kind: int, number: int) -> None:
    if kind == changes.LOSE_SCRAP:
        game.scrap -= number
    elif kind == changes.LOSE_PARTS:
        game.parts -= number
    elif kind in (changes.PART, changes.PRIZE):
        game.parts = min(game.parts + 1, balance.PARTS)
        if kind == changes.PRIZE or game.parts == balance.PARTS:
            game.door = 0
        survivor.tell(events.GOT_PART, game.parts, balance.PARTS)
    elif kind == changes.LOOT:
        for _ in range(number):
            inventory.loot(game, survivor)
    elif kind == changes.ITEM:
        inventory.gain(game, survivor, number)
    elif kind == changes.MEND:
        pack = survivor.pack
        for slot in pack.filled():
            pack.uses[slot] += holdings.worn(pack, slot)


def _change_body(game: Campaign, survivor: Survivor, kind: int, number: int) -> None:
    if kind == changes.LOSE_FOCUS:
        for _, slot in sorted([(card, at) for at, card in enumerate(survivor.hand)])[-number:]:
            survivor.hand[slot] = 0
    elif kind == changes.HEAL:
        survivor.wounds -= number
        survivor.tell(events.HEALED)
    elif kind == changes.CURE:
        for bit in bits(survivor.status & ~tags.STARVING):
            survivor.relieve(1 << bit)
    elif kind == changes.SCAR:
        wounds.scar(survivor, number - 1)
    elif kind == changes.DOMAIN:
        survivor.domains[number - 1] += 1
    elif kind in (changes.KNACK, changes.AUGMENT):
        if kind == changes.KNACK:
            survivor.knacks |= 1 << number
        else:
            survivor.augments |= 1 << number
            survivor.tell(events.AUGMENTED, number)
        survivor.refresh(game)
        survivor.grit = min(survivor.grit, survivor.max_grit())


def _change_world(game: Campaign, kind: int, number: int) -> None:
    here = game.here
    if kind == changes.LATER:
        encounter_marks.note(game, number, encounter_marks.PROMISED)
    elif kind == changes.THREAT:
        threats.provoke(game)
    elif kind == changes.FIGHT:
        game.tile_enemies[here] = number
        game.enemy_marks[here] = 0
        threats.engage(game)
    elif kind == changes.ENDING:
        finale.end(game, number)
    elif kind == changes.MAP:
        for tile in scanning.face_down(game):
            game.tile_marks[tile] |= tile_marks.REVEALED
