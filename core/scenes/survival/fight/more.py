"""The rest of a fight's moves: gear, checks ticked by hand, and passing the turn."""

from __future__ import annotations

from core import scenes
from core.scenes.survival.fight import news, notes
from core.scenes.survival.parts import danger_words, phrases, situation, widgets
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import Row
from core.survival import rules
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.terms import actions


class More(CampaignPanel):
    gives_way = True

    def refresh(self) -> None:
        game = self.game
        pack = game.actor.pack
        self.title, picture = situation.subject(game)
        self.corner = self.session.turn()
        self.picture = widgets.picture(picture)
        looming = rules.looming(game)
        intent = looming.intent
        gear: list[Row] = []
        by_hand: list[Row] = []
        for action, arg in combat.offers(game):
            if action == (actions.WAIT if looming.opens else actions.REPOSITION):
                continue  # the fight's own screen has it
            forecast = rules.forecast(game, action, arg)
            label, note = tables.answer(intent), phrases.say("fight.by_hand")
            if action == actions.USE:
                label = tables.name(tables.ITEMS, pack.items[arg])
                note = notes.gear(game, forecast)
            elif action == actions.ATTACK:
                label = notes.weapon_name(game, arg)
                note = notes.blow(game, forecast)
            elif action != actions.FOIL:
                label = notes.plain_label(game, forecast)
                note = notes.note(game, forecast, looming)
            row = self.offer(label, note, action, arg, forecast)
            if action == actions.REPOSITION:
                gear.insert(0, row)
            else:
                (gear if action == actions.USE else by_hand).append(row)
        doors = [self.door(*one) for one in self.session.doors()]
        self.session.chosen = None
        threat = danger_words.threat(game, looming, news.ROOM)
        prose = f"{tables.name(tables.INTENTS, intent)}: {threat}"
        self.show(doors + gear + by_hand + [self.door("fight.study", scenes.Look)], prose)

    def explain(self, row: Row) -> str:
        actor = self.game.actor
        is_item = row.arg != actions.UNARMED or actor.engaged  # and not a built-in gun
        if row.action in (actions.USE, actions.ATTACK) and is_item:
            return tables.about(tables.ITEMS, blows.weapon(actor, row.arg))
        return ""

    def carry_on(self) -> None:
        if (self.rows and self.session.untold) or self.game.phase != self.phase:
            self.stage.close()  # the fight tells what came of it
        else:
            self.refresh()
