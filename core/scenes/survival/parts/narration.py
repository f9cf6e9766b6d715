"""Turns the events of a move into pages, as content/survival/story/tables/events.toml says."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.scenes.survival.parts import captions, change_words, phrases, situation
from core.scenes.survival.parts.page import Page
from core.survival.state import columns, tables
from core.survival.state.survivor import bits
from core.survival.terms import events, named_rows

if TYPE_CHECKING:
    from collections.abc import Callable

    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Event

# A packed telling is a sound, what picks the sentence and whether it is minor, a byte each; then
# the table that names `a`, a picture, a title and the sentences, with SEPARATOR between.
SEPARATOR: Final = "|"
BY_A: Final = 0
BY_B: Final = 1
BY_DAY: Final = 2


def opening(game: Campaign) -> Page | None:
    """Return the page that starts a campaign, if its first survivor is being made."""
    if game.day > 1 or game.seat:
        return None
    return Page(tables.name(tables.MODES, game.mode), "shift", phrases.say("create.opening"))


def pages(game: Campaign, untold: list[Event], whose: Callable[[int], str]) -> list[Page]:
    """Tell events. One with a new picture starts a page, and the rest join it."""
    told: list[Page] = []
    before_a_fight = False
    for kind, seat, a, b in untold:
        if kind == events.THREAT and game.foes:
            before_a_fight = True
            continue
        if kind == events.BROKE and a == named_rows.MUTAGEN:
            continue  # of course it is
        page = tell(game, "survival.event", kind, a, b)
        if not page:
            continue
        page.text = whose(seat) + page.text
        if told and told[-1].minor and (page.picture or page.minor):
            told.pop()
        last = told[-1] if told else None
        if last and _joins(page, last):
            last.text += "\n" + page.text
            last.minor = last.minor and page.minor
            if not last.picture:
                last.title, last.picture = page.title, page.picture
                last.sound = page.sound or last.sound
        else:
            told.append(page)
    for page in told:
        if not page.picture:  # never an enemy that is yet to be announced
            page.backdrop = (
                captions.place(game, game.here) if before_a_fight else situation.subject(game)
            )
    return told


def _joins(page: Page, last: Page) -> bool:
    hurts = page.picture == "wound" and last.picture in ("wound", "omen")
    return hurts or not (page.picture and last.picture)


def tell(game: Campaign, tellings: str, kind: int, a: int, b: int) -> Page | None:
    """Return an event as one list of tellings has it, unless it passes in silence there."""
    telling = assets.blob(tellings, kind)
    if not telling:
        return None
    sound, by, minor = telling[:3]
    table, picture, title, *sentences = telling[3:].decode().split(SEPARATOR)
    choice = game.day % len(sentences) if by == BY_DAY else min(b if by else a, len(sentences) - 1)
    if not sentences[choice]:
        return None
    name = about = key = ""
    if table:
        row = bits(a)[0] if table == tables.STATUSES else a
        key, name, about = tables.words(table, row)
    if kind == events.FOUND:
        about += "".join([f" [{tag}]" for tag in captions.tag_names(columns.ITEM_TAGS[a])])
    if kind == events.SUFFERED:
        about = change_words.change(b >> 8, b & 0xFF) if b else phrases.say("fight.no_harm")
    if kind == events.NOTED:
        about = change_words.change(a, b)
    if kind == events.AUGMENTED:
        key = "bionic" if columns.AUGMENT_IS_BIONIC[a] else "mutation"
    picture, title, text = (
        part.format(a, b, name, about, key) for part in (picture, title, sentences[choice])
    )
    page = Page(title, picture, text, sound)
    page.minor = bool(minor)
    return page
