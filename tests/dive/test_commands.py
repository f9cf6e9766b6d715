"""`judge`, `deals` and `solve`, as people use them."""

import json
import subprocess
import sys
import tracemalloc
from collections import deque
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.dive.catalogue import dives
from host_sim.dive.notation import MAX_LINE_BYTES, parse_line, read_lines
from host_sim.dive.verdict import judge
from tests.dive.playing import EVERY_LOADOUT

CLEAN = "1 MMTW s4 b4 h4\n2 MXMTW h5 b5+s x\n"
VERDICTS = "executed after 3 beats: jam flipped slot 4 (scanned W)\nplaying after 3 beats\n"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(arguments), *capsys.readouterr()

    return run


@pytest.fixture
def judged(run, tmp_path):
    def judged(content, *flags):
        path = tmp_path / "lines.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("judge", str(path), *flags)

    return judged


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.swapcase(),
        CLEAN.strip(),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", ", "),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n \n,\n"),
        "\ufeff" + CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\n\ufeff"),
        "# title\n" + CLEAN.replace("\n", "# b9 ?\n"),
        b"# caf\xe9\n" + CLEAN.encode(),
    ],
)
def test_judge_reads_lines_however_they_were_typed(judged, content):
    assert judged(content) == (0, VERDICTS, "")


def test_judge_prints_json(judged):
    _, out, _ = judged("1 MMTW s4 b4 h4\n1 MMTW s4 s1\n", "--json")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"result": "executed", "cause": "jam", "beats": 3, "scans": "W", "slot": 4, "move": None},
        {"result": "illegal", "cause": None, "beats": 1, "scans": "W", "slot": None, "move": "s1"},
    ]


def test_judge_reads_standard_input():
    command = [Path(sys.executable).with_name("thirdbeat"), "judge"]
    done = subprocess.run(command, input=("\ufeff" + CLEAN).encode(), capture_output=True)
    assert (done.returncode, done.stdout.decode()) == (0, VERDICTS)


@pytest.mark.parametrize("move", ["s5", "b9", "b1+b", "q1+s", "m1", "rm", "us"])
def test_a_well_formed_move_that_the_dive_lacks_is_illegal(judged, move):
    assert judged(f"1 MMTW {move}") == (0, f"illegal after 0 beats: {move} cannot be played\n", "")


@pytest.mark.parametrize(
    ("text", "token"),
    [
        ("0 MMTW", "0"),
        ("99 MMTW", "99"),
        ("MMTW b1", "MMTW"),
        ("1", "1"),
        ("1 MMTX", "MMTX"),
        ("1 b1 h1", "b1"),
        ("1 MMTW z4", "z4"),
        ("1 MMTW b", "b"),
        ("1 MMTW h0", "h0"),
        ("1 MMTW B4+", "B4+"),
        ("1 MMTW s4+h", "s4+h"),
        ("1 MMTW b1 rs rh oops", "oops"),
        ("1 MMTW @shhb", "@shhb"),
        ("1 MMTW b\N{SUPERSCRIPT TWO}", "b\N{SUPERSCRIPT TWO}"),
    ],
)
def test_a_bad_token_names_its_line_and_itself(judged, text, token):
    status, out, error = judged(f"1 MMTW\n\n{text}\n1 MMTW\n")
    assert (status, out, error.count("\n")) == (2, "playing after 0 beats\n", 1)
    assert "line 3: " in error
    assert f"'{token}'" in error


def test_a_line_over_64_kb_is_refused(judged):
    longest = "1 MMTW".ljust(MAX_LINE_BYTES)
    assert judged(longest + "\r\n")[0] == 0
    for line in (longest + " ", "#" + "é" * (MAX_LINE_BYTES // 2)):
        assert judged(f"\n{line}\n") == (2, "", "thirdbeat: line 2: longer than 64 KB\n")


def test_a_long_bad_token_is_cut_short(judged):
    status, _, error = judged("1 MMTW b" + "1" * 9000 + "?")
    assert (status, len(error) < 150) == (2, True)


def test_a_file_saved_as_utf_16_is_told_so(judged):
    assert judged(CLEAN.encode("utf-16")) == judged(CLEAN.encode())


def test_judge_keeps_no_line_that_it_has_judged(tmp_path):
    def peak(count):
        path = tmp_path / "lines.txt"
        path.write_text("".join(f"1 MMTW b4 # {number:20}\n" for number in range(count)))
        with path.open() as file:
            tracemalloc.start()
            deque(map(judge, read_lines(file)), maxlen=0)
            _, most = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        return most

    peak(2500)  # The interpreter fills its own bounded caches first.
    assert peak(10) + 30_000 > peak(2500)


def test_judge_names_a_missing_file(run):
    assert run("judge", "no-such") == (2, "", "thirdbeat: no-such: No such file or directory\n")


def test_deals_lists_the_rows(run):
    assert run("deals", "1") == (0, "MMTW\nMTMW\nTMMW\nWMMT\nWMTM\nWTMM\n", "")


@pytest.mark.parametrize(("number", "beats"), [(1, 12), (2, 15), (3, 18)])
def test_solve_is_as_short_as_one_kill_a_cycle(run, number, beats):
    _, out, _ = run("solve", str(number), dives()[number].fixed_row.lower())
    assert (out.count("\n"), judge(parse_line(out)).beats) == (1, beats)


@pytest.mark.parametrize(("number", "loadout"), EVERY_LOADOUT)
def test_solve_prints_a_line_that_judge_calls_won(run, number, loadout):
    dive = dives()[number]
    _, out, _ = run("solve", str(number), dive.fixed_row, "@" + dive.loadouts[loadout].hand)
    line = parse_line(out)
    assert (line.row, line.loadout, judge(line).result) == (dive.fixed_row, loadout, "won")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("deals", "0"), "'0' is not a dive"),
        (("deals", "one"), "'one' is not a dive"),
        (("solve", "1", "MMT"), "'MMT' is not a row of dive 1"),
        (("solve", "2", "MWXTM"), "2 MWXTM cannot be won"),
    ],
)
def test_deals_and_solve_refuse_in_one_line(run, arguments, cause):
    status, out, error = run(*arguments)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
