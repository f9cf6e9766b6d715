"""The measure of text counts what a player could read, and no less."""

import pytest

from core.survival.state import tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import events
from tests.reach import texts


def words(name, index):
    return [piece.text for piece in texts.pieces().get((name, index), ())]


def test_a_row_is_its_name_and_description_without_its_key():
    assert words("table.items", 1) == [tables.name(tables.ITEMS, 1), tables.about(tables.ITEMS, 1)]


def test_stories_and_tellings_are_text_and_art_is_none():
    assert words("table.encounters.story", 1) == [Encounter(1).story]
    assert words("survival.event", events.CLEARED)
    assert not words("title.logo", 0)


@pytest.mark.parametrize(
    ("text", "lines", "is_drawn"),
    [
        ("Take {} Food", {"Take 3 Food"}, True),
        ("Take {} Food", {"Take 3 Scrap", "Food"}, False),
        ("Rest", {"Restart"}, False),
        ("Wrench", {"Wre."}, False),
        ("one two three", {"one two", "three"}, True),
        ("one two three", {"one two"}, False),
        ("one two\nfour", {"one two"}, False),
    ],
)
def test_a_piece_is_drawn_only_whole(text, lines, is_drawn):
    drawn = texts.rejoined(lines, {("one two", "three")})
    assert texts.Piece("name", 0, text).is_among(drawn) == is_drawn
