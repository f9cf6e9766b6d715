"""Explains the enemy in a fight, or else the place underfoot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival import codex, narration
from core.survival import cards, marks, tables, tags, world

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage


class Look(codex.Codex):
    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        game = session.game
        here = game.here
        place = world.place(game, here)
        mask = world.tags(game, here)
        entries = [(tables.PLACES, place, "")]
        if game.foes:
            entries = [(tables.ENEMIES, game.enemy, "")]
            if game.buff:
                entries.append((tables.BUFFS, game.buff, "Elite"))
            entries += codex.tag_entries(tables.ENEMY_TAGS[game.enemy] | mask & tags.SYNERGIES)
            entries += [(codex.TERMS, term, "") for term in codex.FIGHT_TERMS]
        elif place:
            entries.append((tables.TERRAINS, cards.suit(world.card(game, here)), ""))
            if not world.marked(game, here, marks.CLEARED):
                for index in (0, 1):
                    trigger, _, loud = world.approach(game, index)
                    mask |= 1 << trigger | (tags.LOUD if loud else 0)
            entries += codex.tag_entries(mask)
        super().__init__(stage, narration.subject(game)[0], entries)


SCENE = Look
