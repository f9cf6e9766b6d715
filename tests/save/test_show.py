import json
from pathlib import Path

import pytest

from core.save import writer
from core.save.store import Save
from host_sim import cli
from host_sim.saves import save_file

SAMPLES = Path(__file__).parent / "samples"


def show(capsys, path, *flags):
    assert cli.main(["save", "show", str(path), *flags]) == 0
    return capsys.readouterr().out


def test_a_released_save_is_told_as_json_and_in_words(capsys):
    found = json.loads(show(capsys, SAMPLES / "format-1-games.sav", "--json"))
    assert found["campaign"]["day"] == 36
    first, *others = found["campaign"]["survivors"]
    assert (first["name"], first["wounds"], first["grit"], len(others)) == ("Quin", 0, 8, 2)
    assert first["items"][:3] == ["Axe", "Knife", "Radio"]
    assert found["dive"]["dive"] == 7
    record = {"dive": 3, "wins": 1, "losses": 0, "best_cycles": 6, "clean": False}
    assert found["dive_records"][2] == record
    words = show(capsys, SAMPLES / "format-1-games.sav")
    assert "Campaign: day 36, Standard\n  Quin: Wounds 0, Grit 8, carries Axe, Knife" in words
    assert "Dive 3: 1 won, 0 lost, best 6 cycles" in words


def test_a_descent_and_the_best_campaigns_are_told(capsys, tmp_path):
    save = save_file.load(SAMPLES.parents[1] / "descent" / "samples" / "shop.sav")
    save.scores[2:4] = (1234).to_bytes(2, "big")
    (tmp_path / "save").write_bytes(writer.snapshot(save.sections))
    found = json.loads(show(capsys, tmp_path / "save", "--json"))
    assert found["best_campaigns"] == {"Hardcore": 1234}
    assert found["descent"]["cleared"] > 0
    assert "Best campaign, Hardcore: score 1234" in show(capsys, tmp_path / "save")


def test_an_empty_save_has_no_campaign(capsys, tmp_path):
    (tmp_path / "save").write_bytes(writer.snapshot(Save().sections))
    found = json.loads(show(capsys, tmp_path / "save", "--json"))
    assert (found["campaign"], found["unreadable"], found["dives_open"]) == (None, [], 1)


@pytest.mark.parametrize("name", ["item-removed", "background-removed"])
def test_an_unreadable_campaign_is_named_and_the_rest_is_told(name, capsys):
    words = show(capsys, SAMPLES / "unsound" / f"{name}.sav")
    assert "Campaign: cannot be continued" in words
    assert "Dives open: 1" in words


def test_a_file_that_is_no_save_gets_one_line(capsys):
    assert cli.main(["save", "show", __file__]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "not a Third Beat save" in line
