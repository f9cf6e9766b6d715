"""The stripped game shows the same frames, and keeps the same state, as its source."""

from host_sim import packing
from host_sim.bundle import contents
from host_sim.bundle.stripping import stripper
from tests.bundle import running

PLAYER = """
from binascii import crc32
from core import assets, buttons, modules, rng, scenes
from core.save.store import Save
from core.stage import Stage

KEYS = (buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT, buttons.A, buttons.A, buttons.B)
assets.use(open("assets.bin", "rb"))
dice = bytearray(rng.SIZE)
rng.seed(dice, 0, b"keys")
STARTS = (
    (scenes.Title,),
    (scenes.Direct, "dive", "", 3),
    (scenes.Direct, "descent"),
    (scenes.Direct, "survival"),
)
for start in STARTS:
    save = Save()
    stage = Stage(save, b"seed", False)
    stage.start(*start)
    for _ in range(400):
        stage.press(KEYS[rng.below(dice, 0, len(KEYS))])
        modules.forget()
        stage.elapse(300)
        stage.draw()
        state = save.settings + save.progress + save.dive + save.campaign + save.table
        print(crc32(stage.canvas.pixels), crc32(state), stage.sound)
"""


def test_play_is_the_same_from_source_and_with_all_code_let_go_after_every_press(tmp_path):
    sources = contents.sources("micropython") | {"main.py": PLAYER}
    source = running.write(sources, tmp_path / "source")
    stripped = running.write(stripper.strip(sources), tmp_path / "stripped")
    for folder in (source, stripped):
        (folder / "assets.bin").write_bytes(packing.pack())
    expected = running.on_cpython(source).splitlines()
    assert len(set(expected)) > 100
    assert running.on_cpython(stripped).splitlines() == expected
    assert running.on_micropython(stripped).splitlines() == expected
