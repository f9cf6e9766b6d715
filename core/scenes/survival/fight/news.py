"""Turns a fight's events into flashes: a line, a stamp on the picture and a sound."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import sounds
from core.scenes.survival.parts import widgets
from core.survival.mechanics import guardian, intents
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import events, intent_kinds, named_rows

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.scenes.survival.parts.contracts import Session
    from core.survival.state.campaign import Campaign

    Flash: TypeAlias = tuple[str, str, int]  # the stamp, the words and the sound

SPEECH: Final = "\n"  # as a stamp: the words take the whole space beside the picture
ROOM: Final = 93

# Each event, then its sound, in the order of their words in fights.toml.
_TOLD: Final = bytes(
    (
        events.HIT,
        events.MISSED,
        events.FOILED,
        events.EVADED,
        events.SUFFERED,
        events.PULLED,
        events.MOVED,
        events.HELD,
        events.COUNTERED,
        events.WOUNDED,
        events.BLOCKED,
        events.BROKE,
        events.USED,
        events.CONCEDED,
        events.WON,
    )
)
_SOUNDS: Final = bytes(
    (
        sounds.HIT,
        sounds.MISS,
        sounds.SUCCESS,
        sounds.MISS,
        sounds.RED,
        sounds.BEAT_TWO,
        sounds.BEAT_ONE,
        sounds.FAILURE,
        sounds.RED,
        sounds.WOUND,
        sounds.CONFIRM,
        sounds.FAILURE,
        sounds.CONFIRM,
        sounds.BEAT_ONE,
        sounds.KILL,
    )
)


def effect(intent: intents.Intent, amount: int) -> str:
    """Return what an intent does, as `2 Wounds`."""
    if intent.kind == intent_kinds.AFFLICT:
        return tables.name(tables.STATUSES, bits(amount)[0])
    words = widgets.say("fight.effect", intent.kind).format(amount)
    return words + "s" if intent.kind == intent_kinds.WOUND and amount > 1 else words


def take(session: Session) -> list[Flash]:
    """Take the untold events that a fight tells itself, as far as the one that ends it."""
    flashes = []
    left = []
    card = ""
    ended = False
    for event in session.untold:
        kind = event.kind
        ended = ended or kind == events.COLLAPSED
        if ended:
            left.append(event)
        elif kind == events.CHECKED:
            card = widgets.face(event.b) + " "
        elif kind in (events.THREAT, events.CHANGED_FORM):
            flashes += _speeches(session.game, kind)
        elif kind in list(_TOLD):
            flashes.append(
                _flash(kind, event.a, event.b, session.whose(event.seat) or card.lstrip())
            )
            card = ""
            ended = kind == events.WON
        else:
            left.append(event)
    session.untold = left
    return flashes


def _flash(kind: int, a: int, b: int, lead: str) -> Flash:
    name = ""
    if kind in (events.FOILED, events.EVADED, events.SUFFERED):
        name = tables.name(intents.TABLE, a)
        if kind == events.SUFFERED:
            name += ": " + effect(intents.Intent(a), b)
    elif kind in (events.BLOCKED, events.BROKE, events.USED):
        name = tables.name(tables.ITEMS, a)
    at = list(_TOLD).index(kind)
    words = widgets.say("fight.news", at).format(a, name).split("|")
    other = b > 1 if kind == events.HIT else a > (kind == events.WOUNDED)
    line = words[-1 if other else 1]
    return words[0], widgets.fit(ROOM, lead + line, line, line.split(": ")[-1]), _SOUNDS[at]


def _speeches(game: Campaign, kind: int) -> list[Flash]:
    texts = []
    if kind == events.THREAT:
        texts.append(tables.about(tables.ENEMIES, game.enemy))
        if game.buff:
            buff = tables.name(tables.BUFFS, game.buff), tables.about(tables.BUFFS, game.buff)
            texts.append(": ".join(buff))
    if game.enemy == named_rows.GUARDIAN:
        form = guardian.form(game)
        texts.append(widgets.say("fight.form", form).format(guardian.aid(game, game.actor, form)))
    return [(SPEECH, text, sounds.ALERT) for text in texts]
