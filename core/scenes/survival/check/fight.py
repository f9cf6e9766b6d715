"""A fight: the enemy, the distance between you, and the clock of Attrition."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERSE, PAGE, WIDTH
from core.scenes.survival.parts import hints, narration, widgets
from core.scenes.survival.parts.move_list import PROSE_Y, Panel, Row
from core.survival.mechanics import difficulty, inventory
from core.survival.moves import combat
from core.survival.state import tables
from core.survival.terms import actions, balance, tags

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

_X: Final = widgets.PICTURE_SIZE + 4
_MOST_PIPS: Final = 7
_HABITS: Final = tags.AGGRESSIVE | tags.TRACKING | tags.PACK_TACTIC


class Fight(Panel):
    news_lines = 1
    gives_way = True
    top = 2 * PAGE

    def refresh(self) -> None:
        game = self.game
        survivor = game.actor
        name, picture = narration.subject(game)
        pack = f" x{game.foes}" if game.foes > 1 else ""
        self.corner = f"{self.session.turn()} {survivor.ap} AP".strip()
        elite = tables.name(tables.BUFFS, game.buff) + " " if game.buff else ""
        star = icons.STAR if game.buff else ""
        room = WIDTH - 12 - font.width(self.corner)
        self.title = widgets.fit(room, elite + name + pack, star + name + pack)
        self.picture = widgets.picture(picture)
        self._mood = self._outlook()
        self._drain = combat.drain(game, survivor)
        self._burden = widgets.burden(survivor, 22 if self._drain > survivor.grit else 46)
        rows = [self._row(action, arg) for action, arg in combat.offers(game)]
        label, note = widgets.say("door.study").split("|")
        rows += [Row(label, note, "core.scenes.survival.pause.inspect")] + self.session.extra_rows()
        # After a change of zone, the attack is what comes next.
        if self.session.chosen == (actions.REPOSITION, 0):
            self.session.chosen = None
        self.show(rows)
        self.hint(hints.FIGHT)

    def back(self) -> None:
        self.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        game = self.game
        left, full = game.resolve, game.full_resolve
        pips = icons.DISC * left + icons.RING * (full - left)
        canvas.text(pips if full <= _MOST_PIPS else f"{icons.DISC} {left}/{full}", _X, PAGE)
        if game.actor.engaged:
            canvas.text("ENGAGED", WIDTH - 1, PAGE, FLUSH_RIGHT | INVERSE)
        else:
            canvas.text("Ranged", WIDTH - 1, PAGE, FLUSH_RIGHT)

    def draw_prose(self, canvas: Canvas) -> None:
        game = self.game
        grit = game.actor.grit
        canvas.text(self._burden, WIDTH, PROSE_Y, FLUSH_RIGHT)
        due = balance.ATTRITION_AP - game.tempo
        if self._drain > grit:
            wounds = widgets.say("fight.wounds", self._drain - grit > 1).format(self._drain - grit)
            canvas.text(f"Grit {grit}: {wounds} in {due}AP", 1, PROSE_Y, INVERSE)
        else:
            canvas.text(f"Grit {grit}{icons.ARROW}{grit - self._drain} in {due}AP", 0, PROSE_Y)
        canvas.text(self.news[0] if self.news else self._mood, 0, PROSE_Y + PAGE)

    def _outlook(self) -> str:
        """Return what it takes to hit the enemy, and how it fights."""
        game = self.game
        habits = tables.ENEMY_TAGS[game.enemy] & _HABITS
        tn = combat.ENEMY_TN[game.enemy] + combat.party_tn(game, game.enemy)
        tn += sum(difficulty.surcharges(game)) + (game.foes - 1 if habits & tags.PACK_TACTIC else 0)
        words = " ".join(widgets.tag_names(habits & ~tags.PACK_TACTIC or habits)) or widgets.say(
            "fight.mood", game.actor.engaged
        )
        return widgets.fit(WIDTH, f"{icons.SPADE}TN {tn}. {words}")

    def _row(self, action: int, arg: int) -> Row:
        game = self.game
        survivor = game.actor
        if action == actions.CONCEDE:
            label, note = widgets.say("fight.concede").split("|")
        elif action == actions.REPOSITION:
            way = survivor.engaged + combat.tracked(game, survivor)
            label, note = widgets.say("fight.reposition", way).split("|")
        else:
            item = combat.weapon(survivor, arg)
            label = tables.name(tables.ITEMS, item)
            uses = survivor.pack.uses[arg] if item and inventory.wears(item) else 0
            if action == actions.USE:
                note = widgets.say("fight.use").format(uses)
            else:
                note = widgets.say("fight.attack", survivor.engaged and combat.counter_wounds(game))
                note = note.format(combat.damage(survivor, arg), uses)
                if not (item or survivor.engaged):
                    note = note.split(".")[0] + "."
                elif tables.ITEM_TAGS[item] & tags.LOUD:
                    note = widgets.fit(WIDTH - 1, note + " Loud", note)
        row = self.offer(label, note, action, arg)
        if row.refusal and action == actions.ATTACK:
            row.label = "Attack"  # and not "Bare hands", to one who holds a knife
        return row


SCENE = Fight
