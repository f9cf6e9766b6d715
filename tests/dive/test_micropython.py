"""The stripped rules deal, play and review alike on CPython and on a real MicroPython."""

from random import Random

from host_sim import packing
from host_sim.bundle import contents
from host_sim.bundle.stripping import stripper
from tests.bundle import running
from tests.dive.playing import EVERY_LOADOUT, proven_lines, wander

PLAYER = """
from binascii import crc32
from core import assets
from core.dive import codes, deal, moves, review, rules

assets.use(open("assets.bin", "rb"))
state = bytearray(192)
for dive, row, loadout, played in LINES:
    deal.fresh(state, dive, row.encode())
    print(codes.text(dive, deal.code(state)), crc32(state))
    deal.from_row(state, dive, row)
    deal.declare(state, loadout)
    for move in played:
        print(moves.legal(state), [list(event.sight()) for event in rules.play(state, move)])
        print(crc32(state))
    found = review.Review(state)
    while not found.step():
        pass
    print(found.verdict, found.index, found.doomed, found.possible)
"""


def test_every_dive_is_the_same_on_micropython(tmp_path):
    lines = [
        (number, line.row, loadout, line.moves)
        for number, loadout in EVERY_LOADOUT
        for line in (proven_lines(number, loadout)[0], wander(Random(1), number, loadout))
    ]
    needed = (
        "core/dive/",
        "core/assets.py",
        "core/modules.py",
        "core/rng.py",
        "core/start_up.py",
        "core/__init__.py",
    )
    sources = {
        path: text
        for path, text in contents.sources("micropython").items()
        if path.startswith(needed)
    } | {"main.py": PLAYER.replace("LINES", repr(lines))}
    source = running.write(sources, tmp_path / "source")
    stripped = running.write(stripper.strip(sources), tmp_path / "stripped")
    for folder in (source, stripped):
        (folder / "assets.bin").write_bytes(packing.pack())
    expected = running.on_cpython(source).splitlines()
    assert len(expected) > 400
    assert running.on_micropython(stripped).splitlines() == expected
