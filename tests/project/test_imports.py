"""No module needs the pack, or another module, to have come first."""

import subprocess
import sys

from tests.project.test_layers import ROOT, SOURCES


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)


def test_the_game_and_its_bots_import_before_there_is_a_pack():
    names = [
        name
        for name, path in SOURCES.items()
        if path.suffix == ".py" and name.startswith(("core.", "host_sim.bots."))
    ]
    assert len(names) > 200
    result = python("\n".join(f"import {name}" for name in reversed(names)))
    assert (result.returncode, result.stderr) == (0, "")


def test_opening_a_game_with_no_pack_says_so():
    result = python("from core.survival.state.campaign import Campaign; Campaign(bytearray(896))")
    assert result.stderr.endswith("RuntimeError: no pack is open: call assets.use\n")
