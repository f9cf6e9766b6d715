"""The Focus cards in a fight. They are a third line of stops, numbered after the six moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons
from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, INVERSE, PAGE, WIDTH
from core.scenes.survival.fight import news
from core.scenes.survival.fight.outlook import COLUMNS
from core.scenes.survival.parts import captions, phrases
from core.survival.mechanics import intents, suits
from core.survival.moves import combat
from core.survival.state import cards, tables
from core.survival.terms import actions, domains

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.fight.sight import Sight
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor

FIRST: Final = 2 * COLUMNS
_X: Final = WIDTH - news.ROOM
_Y: Final = 3 * PAGE
# The pixels that a card takes.
_WIDEST: Final = 19
_WITH_POINTER: Final = 18
_WITH_RANK: Final = 14


def read(sight: Sight, game: Campaign) -> None:
    """Note each card's slot and face."""
    held = enumerate(game.actor.hand)
    sight.hand = [(slot, captions.face(card)) for slot, card in held if card]


def moved(sight: Sight, game: Campaign, cursor: int, button: int) -> int:
    """Return where a direction takes the cursor. It comes into the hand on a spade, if it can."""
    stops = [at for at, choice in enumerate(sight.choices) if choice]
    held = [FIRST + slot for slot, _ in sight.hand]
    if button not in (buttons.UP, buttons.DOWN):
        stops += held
        return stops[(stops.index(cursor) + buttons.step(button)) % len(stops)]
    line = min(cursor, FIRST) // COLUMNS
    onto = (line + buttons.step(button)) % (3 if held else 2)
    if onto * COLUMNS == FIRST:
        actor = game.actor
        spades = [at for at in held if _earns(actor, at - FIRST, actions.ATTACK, domains.COMBAT)]
        return (spades + held)[0]
    cursor = onto * COLUMNS + (cursor % COLUMNS if cursor < FIRST else 0)
    return cursor if cursor in stops else cursor - 1


def note(game: Campaign, slot: int, picked: int) -> str:
    """Return what a card adds to a move, and what it would earn in which."""
    actor = game.actor
    if picked >> slot & 1:
        return phrases.say("fight.picked")
    worth = cards.worth(actor, actor.hand[slot])
    for action in actions.ATTACK, actions.FOIL:
        domain = combat.domain_of(game, action)
        if _earns(actor, slot, action, domain):
            earns = phrases.say("match", domain).format(suits.reward(actor, domain))
            move = phrases.say("fight.unnamed")
            move = move if action == actions.ATTACK else tables.answer(intents.current(game))
            return phrases.say("fight.card_earns").format(worth, move, earns)
    return phrases.say("fight.card").format(worth)


def _earns(actor: Survivor, slot: int, action: int, domain: int) -> bool:
    return suits.matches(actor, actor.hand[slot], action, domain)


def draw(canvas: Canvas, sight: Sight, cursor: int) -> None:
    """Draw the cards. Those that would be spent are lit."""
    pitch = min(_WIDEST, news.ROOM // len(sight.hand))
    x, spent = _X + pitch, sight.choice(cursor).spent
    for slot, face in sight.hand:
        if slot == cursor - FIRST:
            face = icons.RIGHT + (face.replace("10", "T") if pitch >= _WITH_POINTER else face[-1:])
        elif pitch < _WIDEST:
            face = face.replace("10", "T") if pitch >= _WITH_RANK else face[-1:]
        canvas.text(face, min(x, WIDTH), _Y, FLUSH_RIGHT | INVERSE * (spent >> slot & 1))
        x += pitch
