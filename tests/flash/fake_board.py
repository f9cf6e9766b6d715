"""A stand-in for mpremote's transport, which runs the code that it is sent over a folder."""

import builtins
import errno
import io
import os
import traceback
from types import SimpleNamespace

from mpremote.transport import TransportError

from host_sim.profiles.pinouts import PINOUTS, RADIO

SERIAL_NUMBER = "E6605481DB4A5C2A"
BLOCK = 512
RESTARTED = "再起動\r\n".encode()  # it speaks no English
BOOT_OUT = (
    b"Adafruit CircuitPython 9.2.9 on 2025-09-07; Raspberry Pi Pico with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\nUID:E6605481DB4A5C2A\r\n"
)
CIRCUITPYTHON_MODULES = (
    *("bitmaptools", "bitops", "busdisplay", "busio", "digitalio", "displayio", "fourwire"),
    *("i2cdisplaybus", "keypad", "pwmio", "supervisor", "traceback"),
)


class UnpluggedError(BaseException):
    """Not an OSError, since code on a board cannot catch the loss of its power."""


class Pin:
    pass


class CywPin:
    """A pin of a Pico W's radio chip, which is no `microcontroller.Pin`."""


def display(width, height, kind="BusDisplay"):
    return type(kind, (), {"width": width, "height": height, "bus": type("FourWire", (), {})()})()


class FakeBoard:
    """A Pico. As on CircuitPython, it is read-only until its drive is ejected and remounted.

    CircuitPython 10 then offers the drive again, and a computer that may write to it holds it.
    """

    def __init__(self, root, runtime="circuitpython", version=(10, 2, 1)):
        root.mkdir()
        self.root, self.runtime, self.version = root, runtime, version
        self.become("raspberry_pi_pico")
        self.chip, self.platform, self.nvm = "rp2040", "RP2040", bytearray(4096)
        self.display = None
        self.free_heap = 160_000
        self.built_without = set()
        self.console = RESTARTED + b"Third Beat: started.\r\n"
        self.failing_file = None
        self.block, self.total_blocks = BLOCK, 4000
        self.drive_held = False
        self.writable = False
        self.free_blocks = 4000
        self.blocks_that_really_fit = 4000
        self.garbles = None
        self.changes_until_unplugged = None
        self.changes = []
        self.restarts = []
        self.safe_mode_reason = "none"
        self._globals, self._unread = None, b""
        self.serial = SimpleNamespace(write=self._soft_restart, flush=list)

    def become(self, board_id):
        self.board_id, self.pins = board_id, dict(PINOUTS[board_id].gpio)

    def put(self, files):
        for path, content in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(content)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    # What mpremote offers.

    def enter_raw_repl(self, soft_reset=True):
        if soft_reset:  # mpremote would wait for the English
            raise TransportError("could not enter raw repl")
        self._globals = self._globals or {"is": "at its prompt"}

    def _start_afresh(self):
        self._unread = b"OK\r\n" + RESTARTED + b"raw REPL; CTRL-B to exit\r\n>"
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
        assert self._globals, "the board is not at its prompt"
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
        self._globals = None

    def _soft_restart(self, _):
        if self._globals:
            self._start_afresh()
            return
        self.restarts.append("soft")
        self.serial.readline = io.BytesIO(self.console).readline

    def read_until(self, least, ending, timeout=10, timeout_overall=None):
        heard, found, self._unread = self._unread.partition(ending)
        return heard + found

    def close(self):
        pass

    # What the board offers.

    def _make_modules(self):
        gpio = {f"GPIO{number}": Pin() for number in range(48)}
        pins = {
            name: CywPin() if at == RADIO else gpio[f"GPIO{at}"] for name, at in self.pins.items()
        }
        if self.display:
            pins["DISPLAY"] = self.display
        name = "Raspberry Pi Pico" if self.chip == "rp2040" else "Generic module"
        implementation = SimpleNamespace(name=self.runtime, version=(*self.version, ""))
        chip = SimpleNamespace(uid=bytes.fromhex(SERIAL_NUMBER))
        own = {"machine": SimpleNamespace(Pin=Pin), "errno": errno}
        if self.runtime == "circuitpython":
            own = dict.fromkeys(CIRCUITPYTHON_MODULES, SimpleNamespace()) | {
                "board": SimpleNamespace(board_id=self.board_id, **pins),
                "microcontroller": SimpleNamespace(
                    pin=SimpleNamespace(**gpio), cpu=chip, nvm=self.nvm, reset=self._reset
                ),
                "supervisor": SimpleNamespace(
                    runtime=self, SafeModeReason=SimpleNamespace(NONE="none")
                ),
                "storage": SimpleNamespace(remount=self._remount),
            }
        return own | {
            **{name: __import__(name) for name in ("array", "binascii", "struct", "time")},
            "gc": SimpleNamespace(collect=list, mem_free=lambda: self.free_heap),
            "sys": SimpleNamespace(implementation=implementation, path=[], platform=self.platform),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine=f"{name} with {self.chip.upper()}"),
                statvfs=lambda _: (*[self.block] * 2, self.total_blocks, *[self.free_blocks] * 2),
                sync=list,
                stat=lambda path: os.stat(self._path(path)),
                listdir=lambda path: os.listdir(self._path(path)),
                mkdir=lambda path: self._change(path).mkdir(),
                rmdir=lambda path: self._change(path).rmdir(),
                remove=lambda path: self._change(path).unlink(),
                rename=lambda path, new: self._change(path).rename(self._path(new)),
            ),
        }

    def _import(self, name, *rest):
        if name in self.built_without or name not in self._modules:
            raise ImportError(name)
        return self._modules[name]

    def _remount(self, path, readonly):
        if self.drive_held:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.writable = not readonly
        self.drive_held = readonly and self.version >= (10,)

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
        if path.lstrip("/") == self.failing_file:
            raise OSError(errno.EIO, "Input/output error")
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
