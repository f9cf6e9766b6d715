from io import BytesIO

import pytest

from core import assets, modules, sounds
from host_sim import packing
from host_sim.packing import art, text, tunes
from host_sim.packing.archive import archive
from host_sim.support.errors import UserError


def test_every_entry_reads_back():
    for name, index, content in packing.entries():
        assert assets.blob(name, index) == content


def test_a_tight_heap_reads_the_same_and_keeps_no_index(monkeypatch):
    monkeypatch.setattr(modules, "is_tight", True)
    for kept in ("_pack", "_starts"):
        monkeypatch.setattr(assets, kept, None)
    assets.use(BytesIO(packing.pack()))
    assert assets._starts == b""
    for name, index, content in packing.entries():
        assert assets.blob(name, index) == content


def test_a_missing_entry_is_named(monkeypatch):
    for kept in ("_pack", "_starts"):
        monkeypatch.setattr(assets, kept, None)
    assets.use(BytesIO(archive([("word", 0, b"here")])))
    assert assets.text("word") == "here"
    with pytest.raises(KeyError, match="'word', 1"):
        assets.text("word", 1)


def test_a_name_used_twice_is_refused():
    with pytest.raises(UserError, match="word 0 is defined twice"):
        archive([("word", 0, b"one"), ("word", 0, b"two")])


def test_art_reads_the_same_however_it_was_saved(tmp_path):
    path = tmp_path / "dot.art"
    path.write_bytes("\ufeff; note\r\n\r\n[ dot  2 ]\r\n\t#. \r\n# note\r\n.#".encode())
    assert list(art.read_art(path)) == [("dot", 2, b"\x02\x01\x02")]


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [("[a]\n##\n#", "line 3: 1 wide"), ("##", "line 1"), ("[a]\n#x", "line 2"), ("[a]", "no rows")],
)
def test_a_slip_in_art_names_its_place(tmp_path, drawing, complaint):
    path = tmp_path / "bad.art"
    path.write_text(drawing)
    with pytest.raises(UserError, match=complaint):
        list(art.read_art(path))


def test_icons_go_to_the_board_and_back():
    assert text.encode("♠ Ⓐ") == b"\x01 \x05"
    assert text.readable("\x01 \x05") == "♠ Ⓐ"
    with pytest.raises(UserError, match="no 'é'"):
        text.encode("café")


def test_tunes_become_midi_notes():
    assert tunes.notes("A4:30 -:10 C#5:990") == bytes([69, 3, 0, 1, 73, 99])
    with pytest.raises(UserError, match="'H4:30'"):
        tunes.notes("H4:30")


def test_every_sound_has_a_tune():
    numbers = [number for name, number in vars(sounds).items() if name.isupper()]
    assert sorted(numbers) == sorted(index for _, index, _ in tunes.entries())
