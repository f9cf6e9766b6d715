import pytest

from core.ui import pages


@pytest.mark.parametrize("room", [3, 6])
@pytest.mark.parametrize("ending", ["", "."])
def test_no_line_is_left_alone_and_no_page_is_added(room, ending):
    for count in range(2, 30):
        lines = [f"line {number}{ending}" for number in range(count)]
        split = pages.split(lines, room)
        assert [line for page in split for line in page] == lines
        assert len(split) == -(-count // room)
        assert all(2 <= len(page) <= room for page in split)


def test_a_page_ends_with_a_sentence_where_it_can():
    lines = ["It is", "over.", "The", "Garden", "gives", "you 14", "Food."]
    assert pages.split(lines, 6) == [lines[:2], lines[2:]]
