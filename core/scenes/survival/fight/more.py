"""The rest of a fight's moves: gear, checks ticked by hand, and passing the turn."""

from __future__ import annotations

from core.scenes.survival.fight import choices
from core.scenes.survival.parts import narration, widgets
from core.scenes.survival.parts.move_list import Panel, Row
from core.survival.mechanics import intents
from core.survival.moves import combat
from core.survival.state import tables
from core.survival.terms import actions


class More(Panel):
    gives_way = True

    def refresh(self) -> None:
        game = self.game
        pack = game.actor.pack
        self.title, picture = narration.subject(game)
        self.corner = self.session.turn()
        self.picture = widgets.picture(picture)
        intent = intents.current(game)
        gear, by_hand = [], []
        for action, arg in combat.offers(game):
            label, note = intent.answer, widgets.say("fight.by_hand")
            if action == actions.USE:
                note = widgets.say("fight.use").format(pack.uses[arg])
                gear.append(
                    self.offer(tables.name(tables.ITEMS, pack.items[arg]), note, action, arg)
                )
                continue
            if action == actions.ATTACK:
                label = choices.weapon_name(game, arg)
            elif action == actions.CONCEDE:
                label, note = choices.flight(game, intent)
            elif action == actions.REPOSITION:
                continue  # the fight's own screen always has it
            by_hand.append(self.offer(label, note, action, arg))
        label, note = widgets.say("fight.study").split("|")
        study = Row(label, note, "core.scenes.survival.pause.inspect")
        self.session.chosen = None
        prose = (
            f"{tables.name(intents.TABLE, intent.row)}: {tables.about(intents.TABLE, intent.row)}"
        )
        self.show(self.session.extra_rows() + gear + by_hand + [study], prose)

    def explain(self, row: Row) -> str:
        if row.action == actions.USE:
            return tables.about(tables.ITEMS, self.game.actor.pack.items[row.arg])
        return ""

    def carry_on(self) -> None:
        if (self.rows and self.session.untold) or self.game.phase != self.phase:
            self.stage.close()  # the fight tells what came of it
        else:
            self.refresh()


SCENE = More
