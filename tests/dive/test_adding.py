"""A dive is one file and its proof, and a slip in that file gets one clear line."""

import shutil

import pytest

from core import scenes
from core.dive import progress
from host_sim import packing
from host_sim.dive import catalogue, dive_file, proofs, prove
from host_sim.packing import dive as dive_packing
from host_sim.support.errors import UserError
from tests.player import Player
from tests.scenes.dive.diver import choose, dive_in, follow_guide, save_with_open_dives, win

NEW_DIVE = """
[rules]
row = "MTD"
hand = "shb"
powers = ["GENTLE_JAM"]
trace = 6

[briefing]
title = "Encore"
teaser = "One more."
poster = "daemon"
topics = ""
story = "They are back."
law = "No law."

[lesson]
table = "DMT"
steps = [["b1", "The daemon goes first."], ["h1"], ["rs"]]
alone = ["Kill one more."]
spare = 1
farewell = "Good."
"""


def forget():
    for reader in (dive_file.dive_files, catalogue.dives, proofs._lines):
        reader.cache_clear()


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Keeps dive 1 alone of the game's own, and gives a way to add a second."""
    for name in ("dives/01.toml", "proofs/01.txt"):
        (tmp_path / name).parent.mkdir()
        shutil.copy(dive_file.TABLES / name, tmp_path / name)
    with monkeypatch.context() as patch:
        patch.setattr(dive_file, "TABLES", tmp_path)
        patch.setattr(proofs, "TABLES", tmp_path)
        patch.setattr(packing, "pack", lambda: packing.archive(packing.entries()))
        forget()
        yield lambda text, name="02.toml": (tmp_path / "dives" / name).write_text(text)
    forget()
    packing.install()


def test_one_file_and_its_proof_make_a_dive_that_can_be_learnt_and_won(add, capsys):
    add(NEW_DIVE)
    prove.main(["2"])
    assert "dive 2: 6 fair of 6 lawful rows, par 3" in capsys.readouterr().out
    packing.install()
    assert progress.last_dive() == 2
    assert not follow_guide(Player(scenes.School, 2)).scene.wanted
    player = choose(Player(scenes.DiveMenu, save=save_with_open_dives(2)), "Dive 2: Encore")
    assert "CLEARED" in win(dive_in(choose(player, "New"))).text


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("", "", "dive 2 has no proof that fits it: run `make proof DIVE=2`"),
        ("[lesson]", "[lessons]", "02.toml: the [lesson] part is missing"),
        ('story = "They are back."', "", "02.toml: [briefing] has no story"),
        ("trace = 6", 'trace = "6"', "[rules] trace must be a whole number"),
        ("trace = 6", "trace = 13", "[rules] trace must be from 1 to 12"),
        ('"MTD"', '"MTZ"', "[rules] row must be 2 to 6 of the cards"),
        ('"shb"', '"shx"', "[rules] hand must be 1 to 6 of the scripts"),
        ("GENTLE_JAM", "GENTLE", "[rules] powers must be among"),
        ("trace = 6", 'trace = 6\nnever = "("', "[rules] never is not a regular expression"),
        ('"daemon"', '"demon"', "[briefing] names 'demon', which is not a topic"),
        ('["h1"]', '"h1"', "[lesson] steps must each be like"),
        ('["h1"]', '["z1"]', "[lesson] 'z1' is not a move"),
        ('["h1"], ["rs"]', '["rs"]', "[lesson] steps must leave the dive in play, not executed"),
        ("spare = 1", "spare = 3", "[lesson] spare must be from 0 to 2"),
    ],
)
def test_a_slip_is_named(add, old, new, complaint):
    add(NEW_DIVE.replace(old, new))
    with pytest.raises(UserError) as raised:
        list(dive_packing.entries())
    assert complaint in str(raised.value)


def test_dives_are_numbered_with_no_gap(add):
    add(NEW_DIVE, "03.toml")
    with pytest.raises(UserError, match=r"must be named 02\.toml"):
        catalogue.dives()
