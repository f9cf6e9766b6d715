"""What the ending says of the player's last word on the Fracture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def epilogue(game: Campaign) -> str:
    """Return two lines at most, or nothing if the player never learned what the Fracture is."""
    return assets.text("table.encounters.epilogue", game.epilogue) if game.epilogue else ""
