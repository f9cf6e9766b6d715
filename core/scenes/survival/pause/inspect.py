"""Explains the enemy in a fight, or else the place underfoot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import explained_list, glossary, phrases, situation
from core.survival.state import cards, columns, tables, world
from core.survival.terms import tags, tile_marks

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Look(explained_list.Codex):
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
            rows = sorted(set(tables.column("enemies.intents", game.enemy)))
            for row in rows:
                stance = phrases.say("fight.stance", columns.INTENT_WEAKNESS[row])
                entries.append((tables.INTENTS, row, f"{icons.SKULL} {stance}"))
            entries += explained_list.tag_entries(
                columns.ENEMY_TAGS[game.enemy] | mask & tags.SYNERGIES
            )
            entries += [(explained_list.TERMS, term, "") for term in glossary.OF_A_FIGHT]
        elif place:
            entries.append((tables.TERRAINS, cards.suit(world.card(game, here)), ""))
            if not world.marked(game, here, tile_marks.CLEARED):
                for index in (0, 1):
                    trigger, _, loud = world.approach(game, index)
                    mask |= 1 << trigger | (tags.LOUD if loud else 0)
            entries += explained_list.tag_entries(mask)
        super().__init__(stage, situation.subject(game)[0], entries)
