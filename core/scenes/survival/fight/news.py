"""Turns a fight's events into flashes, as content/survival/story/tables/flashes.toml says."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, sounds
from core.scenes.survival.parts import captions, narration, phrases
from core.survival.mechanics import guardian
from core.survival.moves import fight_checks
from core.survival.state import hunter, tables
from core.survival.terms import events, fight_balance, noises, ranks

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.scenes.survival.parts.session import Session
    from core.survival.state.campaign import Campaign

    Flash: TypeAlias = tuple[int, str, str, int]  # the event, a stamp, the words and a sound

SPEECH: Final = events.THREAT  # its words take the whole space beside the picture
ROOM: Final = 93


def take(session: Session) -> list[Flash]:
    """Take the untold events that a fight tells itself, as far as the one that ends it."""
    game = session.game
    flashes: list[Flash] = []
    left = []
    card = ""
    ended = False
    for event in session.untold:
        kind, seat, a, b = event
        ended = ended or kind == events.COLLAPSED
        if ended:
            left.append(event)
        elif kind == events.CHECKED:
            card = captions.face(b) + " " if b else ""
        elif kind in (events.THREAT, events.CHANGED_FORM):
            flashes += _speeches(game, kind)
        elif page := narration.tell(game, "survival.flash", kind, a, b):
            line, lead = page.text, session.whose(seat, True) or card
            words = phrases.fit(ROOM, lead + line, lead + line.split(": ")[-1], line)
            flashes.append((kind, page.title, words, page.sound))
            card = ""
            ended = kind == events.WON
        else:
            left.append(event)
    session.untold = left
    return flashes


def _speeches(game: Campaign, kind: int) -> list[Flash]:
    texts = []
    if kind == events.THREAT:
        about = tables.about(tables.ENEMIES, game.enemy)
        drawn = game.noise == noises.ANSWERED
        texts.append(phrases.say("fight.drawn") + "\n" + about if drawn else about)
        if game.buff:
            buff = tables.name(tables.BUFFS, game.buff), tables.about(tables.BUFFS, game.buff)
            texts.append(": ".join(buff))
    if game.rank() == ranks.GUARDIAN:
        form = guardian.form(game)
        line = assets.text("table.stories.lines", game.story * fight_balance.FORMS + form)
        texts.append(line + "\n" + phrases.say("fight.form", form).format(fight_checks.aid(game)))
    elif game.rank():
        edge = [phrases.say("fight.snared")] * hunter.is_snared(game, game.here)
        if aid := fight_checks.aid(game):
            edge.append(phrases.say("fight.form", fight_balance.FORMS - 1).format(aid))
        texts[0] = "\n".join([texts[0]] + edge)
    return [(SPEECH, "", text, sounds.ALERT) for text in texts]
