"""Turns the events of a move into pages, as content/survival/story/tables/events.toml says."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx import icons
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.story import Page
from core.survival import goal
from core.survival.mechanics import guardian
from core.survival.moves import explore
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, events, named_rows, structures

if TYPE_CHECKING:
    from core.scenes.survival.parts.contracts import Session
    from core.survival.state.campaign import Campaign

# A packed telling is a sound, what picks the sentence and whether it is minor, a byte each; then
# the table that names `a`, a picture, a title and the sentences, with SEPARATOR between.
SEPARATOR: Final = "|"
BY_A: Final = 0
BY_B: Final = 1
BY_DAY: Final = 2


def subject(game: Campaign) -> tuple[str, str]:
    """Return the name and picture of the enemy, or of the place."""
    if game.foes:
        enemy = game.enemy
        picture = "enemy." + tables.key(tables.ENEMIES, enemy)
        if enemy == named_rows.GUARDIAN and guardian.form(game):
            picture += f"_{guardian.form(game)}"
        return tables.name(tables.ENEMIES, enemy), picture
    return widgets.place(game, game.here)


def finds(game: Campaign, tile: int) -> list[str]:
    """Return the Food and the Scrap that a face-up tile holds, the more plentiful first."""
    food = explore.haul(game, tile, actions.FOR_SUPPLIES)
    scrap = explore.haul(game, tile, actions.FOR_SCRAP)
    found = [(food, f"{food} Food"), (scrap, f"{scrap} Scrap")]
    return [words for count, words in sorted(found, reverse=True) if count]


def aim(game: Campaign, kind: str) -> str:
    """Return the next step toward the Fracture, in the `short` or `long` form."""
    if kind == "short" and goal.must_shelter(game):
        return icons.STAR + widgets.say("indoors")
    step, have, need, scrap = goal.next_step(game)
    if kind == "short" and game.scrap < scrap:
        return f"{icons.STAR}Scrap {game.scrap}/{scrap}"
    words = widgets.say("goal", step) if kind == "short" else tables.name(tables.GOALS, step)
    return icons.STAR + words + (f" {have}/{need}" if need else "")


def pages(session: Session) -> list[Page]:
    """Take the untold events. One with a new picture starts a page, and the rest join it."""
    game = session.game
    told: list[Page] = []
    untold, session.untold = session.untold, []
    for kind, seat, a, b in untold:
        if kind == events.BROKE and a == named_rows.MUTAGEN:
            continue  # of course it is
        page = _tell(game, kind, a, b)
        if not page:
            continue
        page.text = session.whose(seat) + page.text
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
    return told


def _joins(page: Page, last: Page) -> bool:
    hurts = page.picture == "wound" and last.picture in ("wound", "omen")
    return hurts or not (page.picture and last.picture)


def _tell(game: Campaign, kind: int, a: int, b: int) -> Page | None:
    telling = assets.blob("survival.event", kind)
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
        name, about, key = tables.name(table, row), tables.about(table, row), tables.key(table, row)
    if kind == events.FOUND:
        about += "".join([f" [{tag}]" for tag in widgets.tag_names(tables.ITEM_TAGS[a])])
    if kind == events.AUGMENTED:
        key = "bionic" if tables.AUGMENT_STATION[a] == structures.LAB else "mutation"
    picture, title, text = (
        part.format(a, b, name, about, key) for part in (picture, title, sentences[choice])
    )
    page = Page(title, picture, text, sound)
    page.minor = bool(minor)
    return page
