"""The one way into the games. It checks what they have saved, so no screen meets a damaged one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes, settings
from core.descent import soundness as descent_soundness
from core.descent.layout import DEPTH, MET
from core.dive import progress
from core.dive import soundness as dive_soundness
from core.dive.layout import BOOKMARK
from core.survival.soundness import campaign, gm_table
from core.survival.state.campaign import SEATS_AT

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Stage, Way

# The games that a save holds.
DIVE: Final = 0
DESCENT: Final = 1
CAMPAIGN: Final = 2
TERMINAL: Final = 3
TABLE: Final = 4


def enter(stage: Stage, kind: int, way: Way, after_discard: bool = True) -> None:
    """Go the way into a kind of play that `settings` names.

    A damaged game is announced instead. Discarding it leads on there, or to the main menu.
    """
    save = stage.save
    for game in _within_reach(save, kind):
        # A check takes a board about 100 ms, and from then on only the rules change the game.
        if not save.checked >> game & 1 and is_damaged(save, game):
            stage.restart(scenes.BrokenGame, game, kind, way if after_discard else None)
            return
        save.checked |= 1 << game
    # The group's menu also leads to a party, and the table notes for itself that it was chosen.
    last = settings.SURVIVAL if kind == settings.TABLE else kind
    settings.put(save.settings, settings.LAST_GAME, last)
    stage.restart(*way)


def is_damaged(save: Save, game: int) -> bool:
    """Say whether there is such a game in the save, and its check refuses it."""
    if game == DIVE:
        return bool(save.dive[0]) and not dive_soundness.is_sound(save.dive)
    if game == DESCENT:
        is_begun = bool(save.descent[0] or save.descent[DEPTH])
        return is_begun and not descent_soundness.is_sound(save.descent)
    if game == TABLE:
        return bool(save.table[0]) and not gm_table.is_sound(save.table)
    if not save.campaign[0]:
        return False
    if game == CAMPAIGN:
        return not campaign.is_sound(save.campaign, progress.last_dive())
    return any(save.terminal) and not dive_soundness.is_sound(save.terminal)


def discard(save: Save, game: int) -> None:
    """Empty one game. The open lesson and the best Descents stay."""
    state = (save.dive, save.descent, save.campaign, save.terminal, save.table)[game]
    size = BOOKMARK if game == DIVE else MET if game == DESCENT else len(state)
    state[:size] = bytes(size)


def _within_reach(save: Save, kind: int) -> tuple[int, ...]:
    """Return the games that can be continued from there without passing the main menu."""
    if kind == settings.SURVIVAL:
        return CAMPAIGN, TERMINAL
    if kind == settings.TABLE:
        return (TABLE, CAMPAIGN, TERMINAL) if save.campaign[SEATS_AT] > 1 else (TABLE,)
    return (DIVE, DESCENT) if kind == settings.DIVE else (DESCENT, DIVE)
