"""What commit 5a02897 saved, dealt and played must stay as it was."""

import tomllib
from pathlib import Path
from zlib import crc32

import pytest

from core import scenes
from core.dive import codes, deal, layout, names, progress, replay, table
from host_sim.dive.notation import spell
from host_sim.profiles import profile_file
from host_sim.saves import save_file
from host_sim.virtual_board.virtual import VirtualBoard
from tests.dive.playing import after
from tests.player import Player
from tests.scenes.dive.diver import choose, dive_in, play, row_of, screen, winning_line

RELEASED = Path(__file__).parent / "released"
SAVES = tomllib.loads((RELEASED / "saves.toml").read_text())
SCRIPTS = tomllib.loads((RELEASED / "scripts.toml").read_text())["script"]
# The CRC-32 of the states that a dive's codes deal, one after another.
DEALS = (
    *(1739112756, 3038135266, 3198074637, 3147646761, 2105392033, 3689729984),
    *(532580112, 2955877305, 1511787744, 2532999629, 1298417789),
)


def moves_of(state):
    return " ".join(spell(replay.move_at(state, at)) for at in range(table.beats_played(state)))


def continued(name):
    return choose(Player(save=save_file.load(RELEASED / f"{name}.sav")).keys("a"), "Continue")


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_continues_where_it_was(name):
    player = continued(name)
    state, kept = player.save.dive, player.save.progress
    assert SAVES[name] == {
        "screen": screen(player),
        "dive": table.dive(state),
        "row": row_of(state),
        "moves": moves_of(state),
        "code": deal.code(state),
        "open": progress.unlocked(kept),
        "streak": progress.streak(kept),
    }
    again = replay.opening(state)
    hand = " @shbm" if name == "loadout" else ""
    today = after(f"{table.dive(state)} {row_of(again)}{hand} {moves_of(state)}")
    assert state[layout.RESULT : layout.TABLE_SIZE] == today[layout.RESULT : layout.TABLE_SIZE]


@pytest.mark.parametrize("name", ["lesson", "briefing", "mid-dive", "mid-choice", "endless"])
def test_a_released_dive_can_be_won(name):
    player = dive_in(continued(name))
    line = winning_line(replay.opening(player.save.dive)).split()
    played = table.beats_played(player.save.dive)
    assert " ".join(line[:played]) == moves_of(player.save.dive)
    assert table.result(play(player, " ".join(line[played:])).save.dive) == names.WON


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda each: f"{each['board']}-{each['seed']}")
def test_a_released_key_script_plays_the_same_moves(script):
    scene = (scenes.Direct, "dive", "", script["dive"]) if "dive" in script else ()
    board = VirtualBoard(profile_file.load(script["board"]), seed=script["seed"], scene=scene)
    board.play(script["keys"])
    state = board.stage.save.dive
    assert (row_of(replay.opening(state)), moves_of(state)) == (script["row"], script["moves"])


@pytest.mark.parametrize(("number", "expected"), list(enumerate(DEALS, 1)))
def test_every_code_deals_what_it_did(number, expected):
    state = bytearray(layout.STATE_SIZE)
    found = 0
    for code in range(1, codes.COUNT + 1):
        deal.from_code(state, number, code)
        found = crc32(state, found)
    assert found == expected
