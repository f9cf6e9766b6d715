"""What commit 5822197 saved in each phase of play goes on, and its key scripts play the same."""

import tomllib
from pathlib import Path

import pytest

from core.descent import run
from core.dive import progress, replay, table
from host_sim import cli
from host_sim.saves import save_file
from tests.dive.test_released import moves_of
from tests.player import Player
from tests.scenes.dive.diver import choose, row_of, screen

FOLDER = Path(__file__).parent / "phases"
PHASES = tomllib.loads((FOLDER / "phases.toml").read_text())
SCRIPTS = tomllib.loads((FOLDER / "scripts.toml").read_text())


def switched_on(name):
    return Player(save=save_file.load(FOLDER / f"{name}.sav")).keys("a")


@pytest.mark.parametrize("name", PHASES)
def test_a_save_continues_where_it_was(name):
    player = switched_on(name)
    if "Continue" in player.text:
        choose(player, "Continue")
    save = player.save
    expected = PHASES[name]
    if name.startswith("link-"):
        expected = expected | {"open": 6}  # that release opened nothing for a win of dive 5
    assert expected == {
        "screen": screen(player),
        "open": progress.unlocked(save.progress),
        "streak": progress.streak(save.progress),
        "beats": max(map(table.beats_played, (save.dive, save.descent, save.terminal))),
        "score": run.points(save.descent),
    }


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_key_script_plays_the_same_moves(name, tmp_path):
    script, path = SCRIPTS[name], tmp_path / "game.sav"
    (tmp_path / "keys").write_text(script["keys"])
    assert cli.main(["run", "--save", str(path), "--script", str(tmp_path / "keys")]) == 0
    state = getattr(save_file.load(path), script["game"])
    row = row_of(replay.opening(state))
    assert f"{table.dive(state)} {row} {moves_of(state)}" == script["played"]
