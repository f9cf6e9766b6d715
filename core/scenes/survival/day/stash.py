"""The pack, and below it the Base's stash. A moves a thing from either to the other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import phrases
from core.scenes.survival.pause.pack import Holdings
from core.survival.moves import move_items
from core.survival.terms import actions, balance

if TYPE_CHECKING:
    from core.scenes.survival.parts.row import Row


class Stash(Holdings):
    def listed(self) -> list[Row]:
        stash, pack = self.game.stash, self.game.actor.pack
        self.title = f"{self.session.turn() or 'Stash'} {len(stash.filled())}/{balance.STASH_SIZE}"
        stashed = move_items.stashed(self.game)
        fetch, store = phrases.say("pack.fetch"), phrases.say("pack.store")
        mark = icons.FULL_BOX + " "
        rows = [self.item_row(pack, slot, actions.STORE, mark, store) for slot in pack.filled()]
        rows += [self.item_row(stash, slot, actions.FETCH, "", fetch) for slot in stashed]
        return rows
