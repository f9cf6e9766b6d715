"""A new survivor: who they were, and where their one free point goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.gfx import icons
from core.scenes.survival.parts import captions, phrases, widgets
from core.scenes.survival.parts.move_list import Panel
from core.scenes.survival.parts.page import Page
from core.survival.state import tables
from core.survival.terms import actions, domains

if TYPE_CHECKING:
    from core.scenes.survival.parts.row import Row


class Create(Panel):
    def refresh(self) -> None:
        game = self.game
        survivor = game.actor
        background = survivor.background
        portrait = "background." + tables.key(tables.BACKGROUNDS, background)
        self.title = captions.full_name(survivor.name, background)
        if self.session.introduced != survivor.seat:
            self.session.introduced = survivor.seat
            pack = survivor.pack
            gear = ", ".join([tables.name(tables.ITEMS, pack.items[at]) for at in pack.filled()])
            trait = tables.about(tables.BACKGROUNDS, background)
            tag = captions.tag_line(tables.numbers("backgrounds.perk", background)[0])
            pages = [
                Page(self.title, portrait, phrases.say("create.sheet").format(trait, tag, gear))
            ]
            if opening := self.session.opening():
                pages.insert(0, opening)
            self.stage.open(scenes.Story, pages)
            return
        self.picture = widgets.picture(portrait)
        rows = []
        for domain in range(domains.DOMAINS):
            label = captions.SUITS[domain] + " " + tables.name(tables.DOMAINS, domain)
            row = self.offer(label, phrases.say("create.note"), actions.PICK_DOMAIN, domain)
            score = survivor.domains[domain]
            row.value = f"{score}{icons.ARROW}{score + 1}"
            rows.append(row)
        self.show(rows)

    def explain(self, row: Row) -> str:
        return phrases.say("create.domain", row.arg)

    def back(self) -> None:
        self.session.pause()
