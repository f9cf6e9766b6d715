"""The locks hold what pyproject.toml asks for, and belong to no one machine."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from host_sim.support import conda_lock

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GROUPS = PROJECT["dependency-groups"]
WANTED = {
    "locks/dev.txt": [
        *PROJECT["build-system"]["requires"],
        *PROJECT["project"]["dependencies"],
        *PROJECT["project"]["optional-dependencies"]["dev"],
    ],
    "locks/circuitpython-stubs.txt": GROUPS["circuitpython-stubs"],
    "locks/micropython-stubs.txt": GROUPS["micropython-stubs"],
    "host_sim/support/node_wheel.txt": GROUPS["node"],
}


@pytest.mark.parametrize("lock", WANTED)
def test_a_lock_meets_every_requirement(lock):
    text = (ROOT / lock).read_text(encoding="utf-8")
    versions = dict(re.findall(r"^([\w.-]+)==(\S+).*\n +--hash=sha256:", text, re.M))
    unmet = [
        str(wanted)
        for wanted in map(Requirement, WANTED[lock])
        if not (version := versions.get(canonicalize_name(wanted.name)))
        or version not in wanted.specifier
    ]
    assert unmet == [], "run make lock"


@pytest.mark.parametrize("lock", [*WANTED, conda_lock.PATH.relative_to(ROOT).as_posix()])
def test_a_lock_names_no_host_and_no_folder_of_a_machine(lock):
    assert re.findall(r"\S*://\S*|[\s\"]/\w\S*", (ROOT / lock).read_text(encoding="utf-8")) == []
