"""A wrong call between screens fails the type checker."""

from mypy import api

from tests.project.test_layers import ROOT

CALLS = """
from core import scenes
from core.scenes.survival.table.session import TableSession
from core.stage import Stage, way

def calls(stage: Stage, table: TableSession) -> None:
    stage.open(scenes.PartyCheck, table)
    stage.open(scenes.Place, table)  # wrong
    stage.switch(scenes.Board)  # wrong
    stage.restart(scenes.DivePage, "3")  # wrong
    way(scenes.Options, True, 1)  # wrong
    stage.open(scenes.Plaec, table)  # wrong
"""


def test_each_wrong_call_is_refused_and_the_right_one_is_not(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    report, _, _ = api.run(["--cache-dir", str(tmp_path), "-c", CALLS])
    refused = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert refused == {at for at, line in enumerate(CALLS.split("\n"), 1) if "# wrong" in line}
