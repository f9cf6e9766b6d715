"""CircuitPython's stand-ins, with a bundle on their drive."""

import errno
import sys
from functools import partial
from io import BytesIO, StringIO
from types import SimpleNamespace

from firmware import archive
from host_sim.bundle import launcher
from host_sim.virtual_board.interpreter import Interpreter


class Installed(Interpreter):
    """Imports from the bundle's files, and from the disk that the game mounts."""

    def __init__(self, files, stand_ins, drive):
        self.files = {path.removeprefix(f"{launcher.FOLDER}/"): files[path] for path in files}
        self.files["launch.py"] = files["code.py"]
        self.disk = None
        self.console = StringIO()
        storage = SimpleNamespace(
            getmount=drive.getmount,
            remount=drive.remount,
            VfsFat=lambda disk: disk,
            mount=self.mount,
        )
        vars(stand_ins["os"]).update(
            chdir=lambda _: None, sync=drive.sync, stat=lambda path: [len(self.read(path))] * 10
        )
        functions = {"open": self.open, "print": partial(print, file=self.console)}
        super().__init__("circuitpython", stand_ins | {"storage": storage}, functions)
        vars(self.modules["sys"]).update(maxsize=sys.maxsize, path=[])
        self._builtins["__file__"] = "module.py"

    def launch(self):
        self.load("launch")

    def read(self, path):
        path = path.removeprefix("./").removeprefix(f"/{launcher.FOLDER}/")
        if path not in self.files:
            raise OSError(errno.ENOENT, path)
        return self.files[path]

    def open(self, path, mode="r"):
        return BytesIO(self.read(path)) if "b" in mode else StringIO(self.read(path).decode())

    def mount(self, disk, place, *, readonly):
        assert any(f"/{launcher.FOLDER}/{path}".startswith(f"{place}/") for path in self.files)
        self.disk = disk

    def is_private(self, top_name):
        tops = {path.partition("/")[0].removesuffix(".py") for path in self.files}
        return top_name in tops | {archive.MODULE}

    def code(self, name):
        path = name.replace(".", "/")
        if name == archive.MODULE:
            source = bytearray(archive.FILE_SECTORS * archive.SECTOR)
            self.disk.readblocks(archive.SYSTEM_SECTORS, source)
        elif any(other.startswith(f"{path}/") for other in self.files):
            source = self.files.get(f"{path}/__init__.py", b"")
        elif f"{path}.py" in self.files:
            source = self.files[f"{path}.py"]
        else:
            raise ImportError(name)
        return compile(source, name, "exec")
