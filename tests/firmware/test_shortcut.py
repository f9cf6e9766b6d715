"""The import shortcut, in the real bundle on a real MicroPython."""

import ast

import pytest

from host_sim.bundle import contents
from host_sim.profiles import profile_file
from tests import micropython

PROGRAM = """
import os, sys, vfs
disk = vfs.VfsPosix(os.getcwd())
searched = []
class Watched:
    def mount(self, *_): pass
    def chdir(self, path): pass
    def open(self, path, mode): return disk.open("/" + path, mode)
    def stat(self, path):
        searched.append(path.rpartition("/")[2])
        return disk.stat("/" + path)
vfs.umount("/")
vfs.mount(Watched(), "/")
sys.path[:] = ["/thirdbeat"]
class Part:
    IN = PULL_UP = IRQ_FALLING = IRQ_RISING = 0
    def __init__(self, *_, **__): pass
    init = irq = value = duty_u16 = __init__
class Machine:
    Pin = PWM = Part
sys.modules["machine"] = Machine
from firmware import main
hardware = main.open_hardware("pico")
open(sys.path[0] + "/assets.bin", "rb").close()
from core.modules import shelf
print(shelf.NAME.__file__)
import core.stage
hardware.close()
main.open_hardware("pico").close()
print((list(sys.modules), searched, sys.path))
"""


@pytest.mark.parametrize("as_source", [False, True])
def test_a_games_modules_load_with_no_search_and_the_rest_as_usual(tmp_path, as_source):
    for path, content in contents.build(
        profile_file.load("pico"), "micropython", as_source
    ).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    name = contents.game("micropython").paged["core.dive.rules"]
    file, rest = micropython.run("-c", PROGRAM.replace("NAME", name), folder=tmp_path).splitlines()
    loaded, searched, path = ast.literal_eval(rest)
    assert file == f"/~/{name}.{'py' if as_source else 'mpy'}"
    assert "core.stage" in loaded
    assert "stage.py" in searched
    assert not [one for one in searched if one.partition(".")[0] == name]
    assert path == ["/thirdbeat"]
