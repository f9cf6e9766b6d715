"""Runs the tests, then reports the code that no press reaches and the text that no screen draws."""

import argparse
import json
import shutil
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path

from host_sim import packing
from host_sim.packing.text import readable
from tests.reach import plugin, texts

FOLDER = Path("build/reach").resolve()


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="All else is passed to pytest.")
    parser.add_argument("--text", default="", help="list only the text whose name starts with this")
    options, for_pytest = parser.parse_known_args()
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    pytest = [sys.executable, "-m", "pytest", "-q", "-p", plugin.__name__, f"--reach={FOLDER}"]
    failed = subprocess.run(pytest + for_pytest).returncode
    undrawn = report_text(options.text)
    report_code()
    sys.exit(failed or bool(undrawn))


def report_text(prefix):
    drawn = {
        texts.Piece(*piece)
        for path in FOLDER.glob("drawn.*")
        for piece in json.loads(path.read_text())
    }
    pieces = [
        piece
        for entry in texts.pieces().values()
        for piece in entry
        if piece.name.startswith(prefix)
    ]
    undrawn = sorted(set(pieces) - drawn)
    for name, index, text in undrawn:
        print(f"undrawn: {name} {index}: {readable(text)!r}")
    print(f"Text: {len(pieces) - len(undrawn)} of {len(pieces)} pieces are drawn.")
    return undrawn


def report_code():
    meter = plugin.meter(FOLDER)
    pack = packing.pack()
    with meter.collect():
        load_core(pack)
    meter.save()
    meter.combine()
    meter.exclude("if TYPE_CHECKING:")
    with (FOLDER / "missed.txt").open("w") as missed:
        meter.report(file=missed, show_missing=True, skip_covered=True)
    meter.json_report(outfile=FOLDER / "totals.json")
    totals = json.loads((FOLDER / "totals.json").read_text())["totals"]
    for what, run, of in (
        ("Lines", "covered_lines", "num_statements"),
        ("Branches", "covered_branches", "num_branches"),
    ):
        print(f"{what} of core/: {totals[run]} of {totals[of]}, {totals[run] / totals[of]:.1%}.")
    print(f"Those that no press reaches are in {FOLDER / 'missed.txt'}")


def load_core(pack):
    """Run each module's top level, as a board's presses do. Here the tests' imports came first."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "core"]:
        del sys.modules[name]
    import_module("core.assets").use(BytesIO(pack))
    for path in sorted(plugin.CORE.rglob("*.py")):
        parts = path.relative_to(plugin.CORE.parent).with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))


if __name__ == "__main__":
    main()
