"""Lines of play with known verdicts. The notation is a promise, so no verdict here may change."""

import json
from pathlib import Path

import pytest

from host_sim.dive.notation import parse_line
from host_sim.dive.verdict import judge

CASES = [
    json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_verdict(case):
    expected = {key: value for key, value in case.items() if key not in ("name", "line")}
    verdict = vars(judge(parse_line(case["line"])))
    assert {key: verdict[key] for key in expected} == expected
