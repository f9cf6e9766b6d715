"""How one survivor among several is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival.parts import captions, widgets
from core.survival.state import tables

if TYPE_CHECKING:
    from core.survival.state.survivor import Survivor

_BURDEN_ROOM: Final = 48


def name(survivor: Survivor) -> str:
    """Return `Ada`."""
    return tables.name(tables.NAMES, survivor.name)


def portrait(survivor: Survivor) -> bytes:
    """Return the picture of a survivor's background, or a shadow for an empty seat."""
    key = tables.key(tables.BACKGROUNDS, survivor.background) if survivor.name else "unknown"
    return widgets.picture("background." + key)


def slots(survivor: Survivor) -> str:
    """Return the pack's slots and Wounds, in too little room for a label."""
    return captions.burden(survivor, _BURDEN_ROOM)


def vitals(survivor: Survivor) -> str:
    """Return Grit, slots and Wounds, in two thirds of a line."""
    return f"Grit {survivor.grit}  {slots(survivor)}"
