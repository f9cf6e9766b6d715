"""The questions that cannot be put off: armor, what to drop, and which Knack to take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.parts import captions, hints, phrases, widgets
from core.scenes.survival.parts.move_list import CampaignPanel
from core.survival import rules
from core.survival.state import columns, tables
from core.survival.terms import actions, changes, phases, tags
from core.survival.terms.named_rows import SUPPLIES

if TYPE_CHECKING:
    from core.scenes.survival.parts.row import Row


class Prompt(CampaignPanel):
    def refresh(self) -> None:
        game = self.game
        survivor = game.actor
        kind = {phases.ARMOR: "armor", phases.DROP: "drop", phases.KNACK: "knack"}[self.phase]
        due = survivor.wounds_due
        self.title = phrases.counted(f"prompt.{kind}.title", due).format(due)
        self.corner = self.session.turn()
        self.picture = b"" if kind == "knack" else widgets.picture("wound")
        note = phrases.say(f"prompt.{kind}.note")
        rows: list[Row] = []
        moves = rules.offers(game)
        if kind == "drop":
            moves = [move for _, move in sorted([(self._need(move[1]), move) for move in moves])]
        for action, arg in moves:
            if action == actions.PICK_KNACK:
                row = self.offer(tables.name(tables.KNACKS, arg), note, action, arg)
            elif action == actions.SUFFER:
                forecast = self.session.forecast(action, arg)
                scars = bool(forecast.success.amount(changes.SCAR))
                label, outcome = phrases.say("prompt.suffer", scars).split("|")
                row = self.offer(label, outcome, action, arg, forecast)
            else:
                item = survivor.pack.items[arg]
                row = self.offer(tables.name(tables.ITEMS, item), note, action, arg)
                row.value = captions.wear(item, survivor.pack.uses[arg])
            rows.append(row)
        self.session.chosen = None  # a slot's number means something else by now
        self.show(
            rows, captions.burden(survivor, 128, "Pack ") + "\n" + phrases.say("prompt.fills")
        )
        if kind == "drop" and survivor.wounds:
            self.hint(hints.WOUND)

    def _need(self, slot: int) -> int:
        """Rank an item: what is broken or held twice, then tools, then all else."""
        pack = self.game.actor.pack
        item = pack.items[slot]
        if not pack.uses[slot] or (item != SUPPLIES and item in list(pack.items[:slot])):
            return 0
        mask = columns.ITEM_TAGS[item]
        return 2 if not mask or mask & (tags.WEAPONS | tags.ARMOR | tags.PROVISION) else 1

    def explain(self, row: Row) -> str:
        if row.action == actions.SHED:
            return tables.about(tables.ITEMS, self.game.actor.pack.items[row.arg])
        return tables.about(tables.KNACKS, row.arg) if row.action == actions.PICK_KNACK else ""

    def back(self) -> None:
        self.session.pause()
