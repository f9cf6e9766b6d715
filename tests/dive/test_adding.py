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
farewell = "That will do."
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
        yield lambda text, name="02.toml": (tmp_path / "dives" / name).write_text(text, "utf-8")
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
        ("trace = 6", 'trace = 6\nnevr = "TD"', "[rules] has no key 'nevr'"),
        ("trace = 6", 'trace = 6\nnever = "TD"', "[rules] row MTD breaks the dive's own law"),
        ("trace = 6", 'trace = 6\nnever = "TM"', "[briefing] law must say LAW"),
        ("Encore", "An encore of some length", "[briefing] title is 33 pixels too wide"),
        ("Encore", "Éncore", "02.toml: [briefing] title has 'É', which the font lacks"),
        ("One more.", "One more. " * 4, "[briefing] teaser is"),
        ("No law.", "No law. " * 20, "[briefing] law must fit 3 lines"),
        ("They are back.", "They are back.\\fRun.", "[briefing] story has a page of under two"),
        ("The daemon goes first.", "It goes first. " * 9, "[lesson] step 1 must fit 3 lines"),
        ("That will do.", "Good.", "[lesson] farewell has a page of one word"),
        ("That will do.", "", "[lesson] farewell is empty"),
        ("spare = 1", "spare = 2", "[lesson] spare must be under the 2 cards"),
        ("spare = 1", "spare = 3", "[lesson] spare must be from 0 to 2"),
    ],
)
def test_a_slip_is_named_by_the_packer_and_by_make_proof(add, old, new, complaint):
    add(NEW_DIVE.replace(old, new))
    for command in (lambda: list(dive_packing.entries()), lambda: prove.main(["2"])):
        with pytest.raises(UserError) as raised:
            command()
        assert complaint in str(raised.value)


@pytest.mark.parametrize(
    ("edits", "complaint"),
    [
        ({"trace = 6": "trace = 2"}, "[lesson] cannot be passed"),
        (
            {"trace = 6": "trace = 2", "spare = 0": "spare = 2", ', ["rs"]]': "]"},
            "[rules] hand shb cannot clear",
        ),
        ({"MTD": "MWTM", "DMT": "MMTW", "GENTLE_JAM": "CONDENSE", "= 6": "= 8"}, "is not fair"),
    ],
)
def test_make_proof_refuses_what_cannot_be_won_and_writes_nothing(add, tmp_path, edits, complaint):
    text = NEW_DIVE.replace("spare = 1", "spare = 0")
    for old, new in edits.items():
        text = text.replace(old, new)
    add(text)
    with pytest.raises(UserError) as raised:
        prove.main(["2"])
    assert complaint in str(raised.value)
    assert not (tmp_path / "proofs" / "02.txt").exists()


@pytest.mark.parametrize("edit", [None, ("trace = 6", "trace = 2")])
def test_a_proof_that_is_missing_or_outdated_is_named(add, edit):
    add(NEW_DIVE)
    if edit:
        prove.main(["2"])
        add(NEW_DIVE.replace(*edit))
        forget()
    with pytest.raises(
        UserError, match=r"02\.toml: .* no proof that fits it: run `make proof DIVE=2`"
    ):
        list(dive_packing.entries())


def test_dives_are_numbered_with_no_gap(add):
    add(NEW_DIVE, "03.toml")
    with pytest.raises(UserError, match=r"must be named 02\.toml"):
        catalogue.dives()
