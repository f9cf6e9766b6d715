"""Every screen of the game, for the golden tests and for `make screens`.

Each tour_*.py beside this file has `tour()`, which plays and yields (name, player) at each stop.
"""

import argparse
from importlib import import_module
from pathlib import Path

from host_sim import packing
from host_sim.virtual_board import pictures

HERE = Path(__file__).parent
GOLDEN = HERE / "golden"
BUILD = HERE.parents[1] / "build"
TOURS = sorted(path.stem.removeprefix("tour_") for path in HERE.glob("tour_*.py"))


def screens(tour):
    stops = import_module(f"tests.screens.tour_{tour}").tour()
    return {name: player.pixels for name, player in stops}


def accept(tour, frames):
    folder = GOLDEN / tour
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.png"):
        stale.unlink()
    for name, pixels in frames.items():
        pictures.image(pixels).save(folder / f"{name}.png", optimize=True)


def main():
    parser = argparse.ArgumentParser(description="Draw every screen on one sheet.")
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"any of {', '.join(TOURS)}")
    parser.add_argument("--accept", action="store_true", help="make these the golden screens")
    parser.add_argument("--out", type=Path, default=BUILD / "screens.png")
    options = parser.parse_args()
    packing.install()
    shown = {}
    for tour in options.tours or TOURS:
        frames = screens(tour)
        if options.accept:
            accept(tour, frames)
        shown |= {f"{tour}: {name}": pictures.image(pixels, 3) for name, pixels in frames.items()}
    options.out.parent.mkdir(parents=True, exist_ok=True)
    pictures.sheet(shown, across=4 if options.tours else 8).save(options.out)
    print(f"{len(shown)} screens in {options.out}")


if __name__ == "__main__":
    main()
