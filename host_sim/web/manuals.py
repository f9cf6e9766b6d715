"""Turns the players' and builders' pages of docs/ into HTML."""

import re
from itertools import takewhile
from typing import NamedTuple

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from host_sim.bundle.contents import SOURCE_ROOT

FOLDER = SOURCE_ROOT / "docs"
NAMES = ("dive", "descent", "survival", "group", "web", "boards", "flashing")
# The headings from which on a page is for developers.
_LEFT_OUT_FROM = ("on-the-desktop", "publishing-it", "how-the-firmware-works")


class Manual(NamedTuple):
    title: str
    html: str
    pictures: dict[str, bytes]  # by their place on the site


def read(name: str) -> Manual:
    page = _parse(name)
    places = [str(picture["src"]) for picture in page.find_all("img")]
    pictures = {place: (FOLDER / place).read_bytes() for place in places}
    return Manual(page.find_all("h1")[0].get_text(), str(page), pictures)


def section(name: str, anchor: str) -> str:
    """Return what stands under a heading, or nothing if the page has no such heading."""
    heading = _parse(name).find(id=anchor)
    if not heading:
        return ""
    under = takewhile(lambda tag: tag.name != heading.name, heading.find_next_siblings())
    return "".join(map(str, under))


def _parse(name: str) -> BeautifulSoup:
    text = (FOLDER / f"{name}.md").read_text(encoding="utf-8")
    page = BeautifulSoup(MarkdownIt("js-default").render(text), "html.parser")
    for heading in page.find_all(re.compile(r"h\d")):
        heading["id"] = re.sub(r"[^\w -]", "", heading.get_text()).lower().replace(" ", "-")
    for heading in page.find_all(id=_LEFT_OUT_FROM):
        for tag in (*heading.find_next_siblings(), heading):
            tag.decompose()
    for link in page.find_all("a"):
        path, mark, anchor = str(link["href"]).partition("#")
        if path.removesuffix(".md") in NAMES:
            link["href"] = f"{path.removesuffix('.md')}.html{mark}{anchor}"
        elif path and "://" not in path:
            link.unwrap()  # a developer's page, which the site lacks
    return page
