"""Chooses and prepares the files for one board and runtime."""

from collections.abc import Mapping
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from itertools import takewhile
from pathlib import Path

from firmware import damage
from host_sim import packing
from host_sim.bundle import code_files, damage_screen, launcher, manifest
from host_sim.bundle.stripping import stripper
from host_sim.profiles import needs
from host_sim.profiles.profile_file import Profile
from host_sim.saves import transfer
from host_sim.support.errors import UserError

RUNTIMES = tuple(launcher.NAMES)
SOURCE_ROOT = Path(__file__).resolve().parents[2]
DRIVER = "adafruit_displayio_ssd1306.py"
DRIVER_PACKAGE = "adafruit-circuitpython-displayio-ssd1306"
DRIVER_LICENCE = "adafruit_displayio_ssd1306.LICENSE.txt"

Files = dict[str, bytes]

# The game writes to these, so they are put in place only where they are absent.
BLANK_SAVE_FILES: Files = transfer.starter_files("circuitpython")


def build(profile: Profile, runtime: str, as_source: bool = False) -> Files:
    """Every file for the board, by its path from the board's root."""
    texts = {f"boards/{profile.name}.py": profile.source(runtime)}
    if runtime == "circuitpython" and profile.uses_driver:
        texts |= _driver()
    code = code_files.for_board(game(runtime, not as_source), runtime, as_source)
    needless = needs.needless_adapters(profile, runtime)
    binaries = {path: code[path] for path in code if Path(path).stem not in needless}
    binaries |= {"assets.bin": packing.pack(), damage.PICTURE: damage_screen.pixels()}
    binaries |= {path: text.encode() for path, text in texts.items()}
    files = {f"{launcher.FOLDER}/{path}": content for path, content in binaries.items()}
    files[manifest.PATH] = manifest.encode(files)
    files[launcher.NAMES[runtime]] = launcher.source(profile.name)
    if runtime == "circuitpython":
        files[launcher.BOOT] = launcher.boot(profile)
        files[launcher.SAFE_MODE] = launcher.safe_mode(profile)
    return files | transfer.starter_files(runtime)


@cache
def game(runtime: str, for_bytecode: bool = False) -> stripper.Stripped:
    """The game's modules as they ship for one runtime."""
    return stripper.strip_game(sources(runtime), for_bytecode)


def stripped(runtime: str) -> Mapping[str, str]:
    """Their text, by path."""
    return game(runtime).files


def sources(runtime: str) -> dict[str, str]:
    """The game's source for one runtime, by its path from the top of the project."""
    paths = (
        path.relative_to(SOURCE_ROOT).as_posix()
        for package in ("core", "firmware")
        for path in (SOURCE_ROOT / package).rglob("[!.]*.py")
    )
    return {
        path: (SOURCE_ROOT / path).read_text(encoding="utf-8-sig")
        for path in paths
        if not fnmatch(path, "firmware/*/*") or path.startswith(f"firmware/{runtime}/")
    }


def _driver() -> dict[str, str]:
    """The display driver, stripped but for its copyright notice, and its licence."""
    source = driver_file(DRIVER)
    notice = "".join(takewhile(lambda line: line.startswith("#"), source.splitlines(keepends=True)))
    code = stripper.strip({DRIVER: source})[DRIVER]
    return {
        DRIVER: notice + code.removeprefix("\n" * notice.count("\n")),
        DRIVER_LICENCE: driver_file("LICENSE"),
    }


def driver_file(name: str) -> str:
    """A file of the display driver's package."""
    for package in metadata.distributions(name=DRIVER_PACKAGE):
        for file in package.files or ():
            if file.name == name:
                return file.read_text(encoding="utf-8")
    raise UserError(f"the display driver's {name} is missing: run pip install {DRIVER_PACKAGE}")
