"""The moves of a fight, as two lines of three: the attack above, and the foil below.

A check is offered twice: as a bare draw, and with the least that makes it sure. So a move is one
press, and the check screen is left for those who want to count.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import widgets
from core.survival import rules
from core.survival.mechanics import intents
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, effects, fight_balance

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.state.campaign import Campaign

    Choice: TypeAlias = tuple[str, str, str, int, int]  # label, odds, note, action, argument

COLUMNS: Final = 3
_ROOM: Final = 60  # for a label and its odds
_EVEN: Final = 50
_FATAL: Final = 4  # the last wording of "fight.attack"
MORE: Final = 0  # as an action


def lay_out(game: Campaign, intent: intents.Intent) -> list[Choice | None]:
    """Return the six choices. None stands where spending would change nothing."""
    survivor = game.actor
    slot = combat.handiest(game)
    way = survivor.engaged + combat.tracked(game, survivor)
    label, note = widgets.say("fight.move", way).split("|")
    move = label, "", note, actions.REPOSITION, 0
    above: list[Choice | None] = [move, None]
    if rules.refusal(game, actions.ATTACK, slot):
        label, note = flight(game, intent)
        move = label, "", note, actions.CONCEDE, 0
    else:
        above = _checked(
            game, weapon_name(game, slot), attack_note(game, slot), actions.ATTACK, slot
        )
    note = widgets.say("fight.foil").format(
        tables.name(intents.TABLE, intent.row), rules.cost(game, actions.FOIL)
    )
    below = _checked(game, intent.answer, note, actions.FOIL, 0)
    label, note = widgets.say("fight.more").split("|")
    return above + [move] + below + [(label, "", note, MORE, 0)]


def first(game: Campaign, choices: list[Choice | None]) -> int:
    """Return where the cursor starts: on the attack, unless that is a wild swing."""
    attack = choices[0]
    wild = attack and attack[1].endswith("%") and int(attack[1][:-1]) < _EVEN and not game.opening
    return COLUMNS if wild else 0


def flight(game: Campaign, intent: intents.Intent) -> list[str]:
    """Return the label of fleeing, and what it costs."""
    words = widgets.say("fight.flee", intents.follows(intent))
    name = tables.name(intents.TABLE, intent.row)
    return words.format(rules.cost(game, actions.CONCEDE), name).split("|")


def weapon_name(game: Campaign, slot: int) -> str:
    """Return what an attack is made with."""
    item = blows.weapon(game.actor, slot)
    if item or game.actor.engaged or not game.actor.effects[effects.BUILT_IN_GUN]:
        return tables.name(tables.ITEMS, item)
    return widgets.say("fight.built_in_gun")


def attack_note(game: Campaign, slot: int) -> str:
    """Return what a hit does, and what a miss costs or that the third beat follows."""
    survivor = game.actor
    uses = 0 if slot == actions.UNARMED else survivor.pack.uses[slot]
    damage, counter = blows.damage(survivor, slot), blows.counter_wounds(game)
    if survivor.engaged and survivor.wounds + counter >= survivor.slots():
        return widgets.say("fight.attack", _FATAL).format(damage)
    risk = 1 + counter if survivor.engaged else uses > 0
    note = widgets.say("fight.attack", risk).format(damage, uses)
    last = game.tempo + rules.cost(game, actions.ATTACK) >= fight_balance.BEATS
    if last and (game.foes > 1 or damage < game.resolve):
        return note.split(".")[0] + "." + widgets.say("fight.last_beat")
    return note


def _checked(game: Campaign, label: str, note: str, action: int, slot: int) -> list[Choice | None]:
    unaided, check = combat.preview(game, action, slot)
    wins, left = check.odds()
    arg = slot + actions.AT_ONCE
    free = check.sure() and not check.spend()
    odds = _odds(free, unaided, left)
    bare = widgets.fit(_ROOM - font.width(odds), label), odds, note, action, arg
    if wins == unaided:
        return [bare, None]
    held = len([card for card in check.survivor.hand if card])
    counts = len(bits(check.cards)), check.grit, len(bits(check.tools))
    spent = [widgets.say("fight.spend", at).format(n, held) for at, n in enumerate(counts) if n]
    price = ", ".join(spent)
    note = widgets.fit(WIDTH - 1, widgets.say("fight.spends").format(price), price)
    return [bare, ("", _odds(check.sure(), wins, left), note, action, arg + actions.ALL_OUT)]


def _odds(sure: bool, wins: int, left: int) -> str:
    return widgets.say("fight.all_out", sure).format(wins * 100 // left)
