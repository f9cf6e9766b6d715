"""A stand-in for mpremote's transport, which runs the code that it is sent over a folder."""

import builtins
import errno
import io
import os
import traceback
from types import SimpleNamespace

from host_sim.profiles.pinouts import PINOUTS

SERIAL_NUMBER = "E6605481DB4A5C2A"
BLOCK = 512


class UnpluggedError(BaseException):
    """Not an OSError, since code on a board cannot catch the loss of its power."""


class Pin:
    pass


class FakeBoard:
    """A Pico. As on CircuitPython, it is read-only until its drive is ejected and remounted."""

    def __init__(self, root, runtime="circuitpython", version=(10, 2, 1)):
        root.mkdir()
        self.root, self.runtime, self.version = root, runtime, version
        self.board_id = "raspberry_pi_pico"
        self.pins = set(PINOUTS[self.board_id].gpio)
        self.drive_held = False
        self.writable = False
        self.free_blocks = 4000
        self.blocks_that_really_fit = 4000
        self.garbles = None
        self.changes_until_unplugged = None
        self.changes = []
        self.restarts = []
        self.serial = SimpleNamespace(write=lambda _: self.restarts.append("soft"), flush=list)

    def put(self, files):
        for path, content in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(content)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    # What mpremote offers.

    def enter_raw_repl(self):
        self._output = io.StringIO()
        self._modules = self._make_modules()
        self._unplugged = False
        overrides = {
            "__import__": self._import,
            "open": self._open,
            "print": lambda *values: print(*values, file=self._output),
        }
        self._globals = {"__builtins__": vars(builtins) | overrides}

    def exec_raw(self, code, timeout=None):
        self._output = io.StringIO()
        failure = ""
        try:
            if self._unplugged:
                raise UnpluggedError
            exec(code, self._globals)
        except UnpluggedError:
            self._unplugged, self.writable = True, False
            raise OSError(errno.EIO, "Input/output error") from None
        except Exception:
            failure = traceback.format_exc()
        return self._output.getvalue().encode(), failure.encode()

    exec_raw_no_follow = exec_raw

    def exit_raw_repl(self):
        pass

    def read_until(self, *arguments, timeout):
        pass

    def close(self):
        pass

    # What the board offers.

    def _make_modules(self):
        pins = {name: Pin() for name in self.pins}
        implementation = SimpleNamespace(name=self.runtime, version=(*self.version, ""))
        chip = SimpleNamespace(uid=bytes.fromhex(SERIAL_NUMBER))
        return {
            "sys": SimpleNamespace(implementation=implementation, path=[]),
            "board": SimpleNamespace(board_id=self.board_id, **pins),
            "microcontroller": SimpleNamespace(Pin=Pin, cpu=chip, reset=self._reset),
            "machine": SimpleNamespace(Pin=Pin, reset=self._reset),
            "storage": SimpleNamespace(remount=self._remount),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine="Raspberry Pi Pico with RP2040"),
                statvfs=lambda _: (BLOCK, BLOCK, 0, self.free_blocks, self.free_blocks),
                stat=lambda path: os.stat(self._path(path)),
                listdir=lambda path: os.listdir(self._path(path)),
                mkdir=lambda path: self._change(path).mkdir(),
                rmdir=lambda path: self._change(path).rmdir(),
                remove=lambda path: self._change(path).unlink(),
                rename=lambda path, new: self._change(path).rename(self._path(new)),
            ),
        }

    def _import(self, name, *rest):
        if name == "binascii":
            return __import__(name)
        if name not in self._modules:
            raise ImportError(name)
        return self._modules[name]

    def _remount(self, path, readonly):
        if self.drive_held:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.writable = not readonly

    def _reset(self):
        self.writable = False
        self.restarts.append("hard")

    def _path(self, path):
        return self.root / path.lstrip("/")

    def _change(self, path):
        if self.runtime == "circuitpython" and not self.writable:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if self.changes_until_unplugged == len(self.changes):
            raise UnpluggedError
        self.changes.append(path.lstrip("/"))
        return self._path(path)

    def _open(self, path, mode):
        if mode == "rb":
            return io.BytesIO(self._path(path).read_bytes())
        self._change(path).write_bytes(b"")

        def write(content):
            self.blocks_that_really_fit -= len(content) // BLOCK
            if self.blocks_that_really_fit < 0:
                raise OSError(errno.ENOSPC, "No space left on device")
            with self._change(path).open("ab") as file:
                file.write(content.swapcase() if path.lstrip("/") == self.garbles else content)

        return SimpleNamespace(write=write, close=list)
