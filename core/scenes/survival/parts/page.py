"""One moment of a story."""

from __future__ import annotations


class Page:
    """A picture as wide as the screen stands above the words, a small one beside."""

    minor = False  # it goes without saying, if a page with a picture follows
    backdrop = "", ""  # the title and picture of one that has none of its own

    def __init__(self, title: str, picture: str, text: str, sound: int = 0) -> None:
        self.title = title
        self.picture = picture
        self.text = text
        self.sound = sound
