"""The real storage adapters on a model of the flash: a Pico's on each runtime, and a Feather's."""

import contextlib
import errno
import sys
from types import SimpleNamespace
from unittest import mock

from littlefs import LittleFS, LittleFSError, UserContext

from core import modules
from core.save.store import Save
from firmware.circuitpython import checkpoint, ring_storage, saving
from firmware.circuitpython.nvm_storage import NvmStorage
from firmware.micropython import saving as micropython
from host_sim.saves.flash_model import BLOCK, SECTOR, Drive, ErasingNvm, Flash, Nvm


class CircuitPythonPico:
    """Its checkpoint file lies across sectors, between the data of other files."""

    FILE_AT = 2 * SECTOR + 7 * BLOCK
    FILE_SIZE = checkpoint.FILE_SIZE

    def __init__(self, flash=None, shown=False, file_at=FILE_AT):
        self.flash = flash or self._installed(file_at)
        self.drive = Drive(self.flash, file_at, held_by_computer=shown)
        self.nvm = Nvm(self.flash)

    def _installed(self, file_at):
        flash = Flash.erased(3 + self.FILE_SIZE // SECTOR)
        flash.program(Drive.DIRECTORY_SECTOR * SECTOR, self.FILE_SIZE.to_bytes(3, "little"))
        flash.program(2 * SECTOR, b"o" * (file_at - 2 * SECTOR))
        end = file_at + self.FILE_SIZE
        flash.program(end, b"o" * (len(flash.contents) - end))
        return flash

    def power_on(self):
        storage = NvmStorage(
            self.nvm, checkpoint.Checkpoint(self.drive, self.drive.sync), modules.is_tight
        )
        return Save(storage)

    def modules(self):
        """Let code that imports the hardware run on this board."""
        hardware = {"microcontroller": SimpleNamespace(nvm=self.nvm), "storage": self.drive}
        return _together(
            mock.patch.dict(sys.modules, hardware),
            mock.patch("os.sync", self.drive.sync, create=True),
        )

    def with_flash(self, flash):
        return type(self)(flash, self.drive.held_by_computer, self.drive.file_at)

    def restarted(self, shown):
        """The same board, with its drive shown to a computer or hidden."""
        return type(self)(self.flash, shown, self.drive.file_at)

    def others(self):
        """The directory, and the other files' data."""
        contents, file_at = self.flash.contents, self.drive.file_at
        return contents[SECTOR:file_at] + contents[file_at + self.FILE_SIZE :]


class Feather(CircuitPythonPico):
    """A chip that erases a sector for every write, to its nvm or to its drive."""

    FILE_SIZE = ring_storage.FILE_SIZE

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self.drive.path = ring_storage.PATH
        self.nvm = ErasingNvm(self.flash)

    def power_on(self):
        with self.modules():
            return saving.open_save()


class RinglessFeather(Feather):
    """One whose drive has room only for the backup."""

    FILE_SIZE = checkpoint.FILE_SIZE

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self.drive.path = checkpoint.PATH


class MicroPythonPico:
    """Real littlefs, set up as MicroPython sets it up. The last one powered on has the files."""

    def __init__(self, flash=None, sectors=64):
        self.flash = flash or Flash.erased(sectors)
        self.files = LittleFS(
            _BlockDevice(self.flash),
            mount=False,
            block_size=SECTOR,
            block_count=len(self.flash.contents) // SECTOR,
            read_size=32,
            prog_size=256,
            cache_size=1024,
            lookahead_size=32,
            block_cycles=100,
        )
        if not flash:
            self.files.format()
        self.files.mount()
        if not flash:
            with self.open("/main.py", "wb") as file:
                file.write(b"the game")

    def open(self, path, mode):
        return _File(_as_os_error(self.files.open)(path, mode, buffering=0))

    def power_on(self):
        micropython.open = self.open
        micropython.os = SimpleNamespace(
            mkdir=_as_os_error(self.files.mkdir), rename=_as_os_error(self.files.rename)
        )
        return micropython.open_save()

    def modules(self):
        return _together()

    def with_flash(self, flash):
        return MicroPythonPico(flash)

    def others(self):
        with self.open("/main.py", "rb") as file:
            return file.read()


PICOS = {"circuitpython": CircuitPythonPico, "micropython": MicroPythonPico}


class _BlockDevice(UserContext):
    def __init__(self, flash):
        super().__init__(buffer=flash.contents)
        self._flash = flash

    def read(self, cfg, block, off, size):
        return self.buffer[block * SECTOR + off : block * SECTOR + off + size]

    def prog(self, cfg, block, off, data):
        self._flash.program(block * SECTOR + off, data)
        return 0

    def erase(self, cfg, block):
        self._flash.erase(block)
        return 0


class _File:
    def __init__(self, file):
        for name in ("read", "write", "flush", "close"):
            setattr(self, name, _as_os_error(getattr(file, name)))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()


def _as_os_error(function):
    def call(*args, **keywords):
        try:
            return function(*args, **keywords)
        except FileNotFoundError:
            raise OSError(errno.ENOENT, "ENOENT") from None
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from None

    return call


def _together(*managers):
    stack = contextlib.ExitStack()
    for manager in managers:
        stack.enter_context(manager)
    return stack
