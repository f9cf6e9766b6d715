"""Reads and checks board profiles. A profile is parsed, never run."""

import ast
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import boards
from host_sim.profiles import needs
from host_sim.profiles.pinouts import PINOUTS
from host_sim.profiles.profile import (
    ANY_DISPLAY,
    DISPLAYS,
    SIX_BUTTONS,
    THREE_BUTTONS,
    TWO_BUTTONS,
    hint,
)
from host_sim.profiles.profile import Profile as Profile  # what `load` returns
from host_sim.support import files
from host_sim.support.errors import UserError

DEFAULT = "pico"
CUSTOM = "custom"  # the module name of a user's own profile
MAX_BYTES = 64 * 1024

_FOLDER = Path(boards.__file__).parent
_REQUIRED = ("BOARD_IDS", "DISPLAY", "BUTTONS")
_I2C = ("SDA", "SCL")
_SPI = ("SCK", "MOSI", "DC")
_PINS = (*_I2C, *_SPI, "CS", "RESET", "SPEAKER", "SPEAKER_ENABLE", "LED")
_SETTINGS = (*_REQUIRED, *_PINS, "ROTATION", "ACTIVE_HIGH")
# What is printed beside the pins of the modules that shops sell.
_OTHER_SPELLINGS = {
    **dict.fromkeys(("CLK", "SCLK", "D0"), "SCK"),
    **dict.fromkeys(("DIN", "D1"), "MOSI"),
    **dict.fromkeys(("RES", "RST"), "RESET"),
}


def names() -> list[str]:
    """List the profiles that come with the game."""
    return sorted(_files())


def summary(name: str) -> str:
    """Return what one of those is for: the first sentence of its docstring."""
    docstring = ast.get_docstring(ast.parse(files.read_text(_files()[name]))) or name
    return " ".join(docstring.split()).partition(". ")[0].removesuffix(".")


def _files() -> dict[str, Path]:
    return {path.stem.lower(): path for path in _FOLDER.glob("[!_.]*.py")}


def load(board: str) -> Profile:
    """Load a profile by its name, or a user's own by its path."""
    name = board.lower()
    if path := _files().get(name):
        if not (name.isascii() and name.isidentifier()):
            name = CUSTOM  # the board has to import it
    else:
        name, path = CUSTOM, Path(os.path.expanduser(board))
        if not path.is_file():
            raise UserError(
                f"no board or profile file {board!r}: give {', '.join(names())} or a file's path"
            )
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{board}: a profile is at most {MAX_BYTES // 1024} KB")
    return _parse(files.read_text(path), name, board)


def from_board(text: str, path: str, reported: str, runtime: str) -> Profile:
    """Read a profile as `Profile.source` has written it for a board, which has given its id."""
    if "ACTIVE_HIGH" not in text:  # the last line
        raise UserError(f"{path} is cut short")
    # On MicroPython a clone was installed as a Pico, and its pins have a Pico's names.
    ids = [board_id(reported), *["raspberry_pi_pico"] * (runtime == "micropython")]
    return _parse(text, CUSTOM, path, BOARD_IDS=ids)


def _parse(text: str, name: str, origin: str, **defaults: object) -> Profile:
    try:
        profile = _build(name, origin, defaults | _read_literals(text))
        _check_parts(profile)
    except _ProfileError as error:
        raise UserError(f"{origin}: {error}") from None
    needs.check_known_boards(profile)
    return profile


def own_path(profile: Profile | None) -> Path | None:
    """The file of a user's own profile."""
    return Path(os.path.expanduser(profile.origin)) if profile and profile.name == CUSTOM else None


def fitted(profile: Profile, board: str) -> Profile:
    """Check the wiring against the board that is really there, whatever the profile names."""
    profile = replace(profile, board_ids=(board, *profile.board_ids))
    needs.check_known_boards(profile)
    return profile


def board_id(reported: str) -> str:
    """Turn MicroPython's `os.uname().machine` into the board's id. An id is returned as it is."""
    name = reported.partition(" with ")[0]
    return next((key for key, pins in PINOUTS.items() if pins.micropython_name == name), reported)


def for_board(reported: str) -> Profile | None:
    """Find the profile for CircuitPython's `board.board_id` or MicroPython's machine name."""
    fitting = [name for name in names() if board_id(reported) in load(name).board_ids]
    if DEFAULT in fitting:  # another wiring of a Pico must not change what the usual one gets
        return load(DEFAULT)
    if len(fitting) > 1:
        raise UserError(f"{' and '.join(fitting)} fit {reported}: choose one with --board")
    return load(fitting[0]) if fitting else None


class _ProfileError(Exception):
    """A slip in a profile, described without the file's name."""


def _read_literals(text: str) -> dict[str, Any]:
    try:
        module = ast.parse(text)
    except SyntaxError as error:
        raise _ProfileError(f"line {error.lineno or 1}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise _ProfileError("not readable as Python") from None

    values: dict[str, Any] = {}
    for statement in module.body:
        where = f"line {statement.lineno}"
        match statement:
            case ast.Expr(ast.Constant(str())):
                continue
            case ast.Assign([ast.Name(name)], value):
                pass
            case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                pass
            case _:
                raise _ProfileError(f'{where}: a profile holds only lines like NAME = "value"')
        if name not in _SETTINGS:
            meant = _OTHER_SPELLINGS.get(name.upper(), name.upper())
            raise _ProfileError(f"{where}: unknown setting {name}{hint(meant, _SETTINGS)}")
        if name in values:
            raise _ProfileError(f"{where}: {name} is set twice")
        values[name] = _literal(value, f"{where}: {name}")
    return values


def _literal(node: ast.expr, where: str) -> object:
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError):
        raise _ProfileError(f'{where} must be a literal, with names in quotes like "GP4"') from None
    if isinstance(node, ast.Dict):
        keys = [str(ast.literal_eval(key)).lower() for key in node.keys if key]
        for key in keys:
            if keys.count(key) > 1:
                raise _ProfileError(f"{where} has {key!r} twice")
    return value


def _build(name: str, origin: str, values: dict[str, Any]) -> Profile:
    for setting in _REQUIRED:
        if setting not in values:
            raise _ProfileError(f"{setting} is missing")

    ids = values["BOARD_IDS"]
    ids = [ids] if isinstance(ids, str) else ids
    if not (ids and isinstance(ids, list | tuple) and all(isinstance(each, str) for each in ids)):
        raise _ProfileError('BOARD_IDS must list board ids, like ("raspberry_pi_pico",)')

    display = str(values["DISPLAY"]).lower()
    if display not in DISPLAYS:
        raise _ProfileError(f"DISPLAY is {values['DISPLAY']!r}, not one of {', '.join(DISPLAYS)}")

    rotation, active_high = values.get("ROTATION"), values.get("ACTIVE_HIGH")
    if rotation not in (None, 0, 180):
        raise _ProfileError(f"ROTATION is {rotation!r}, not 0 or 180")
    if active_high not in (None, False, True):
        raise _ProfileError(f"ACTIVE_HIGH is {active_high!r}, not True or False")

    buttons = _buttons(values["BUTTONS"])
    parts = {part: values.get(part) for part in _PINS}
    profile = Profile(
        name, origin, tuple(ids), display, buttons, parts, bool(rotation), bool(active_high)
    )
    for use, pin in profile.pins.items():
        if not (isinstance(pin, str) and pin.isascii() and pin.isidentifier()):
            raise _ProfileError(f'{use} is on {pin!r}, which is not a pin name like "GP4"')
    return profile


def _buttons(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise _ProfileError('BUTTONS must map buttons to pins, like {"up": "GP10", ...}')
    buttons = {str(button).lower(): pin for button, pin in value.items()}
    layout: tuple[str, ...] = SIX_BUTTONS
    if {"previous", "next"} & buttons.keys():
        layout = THREE_BUTTONS if "previous" in buttons else TWO_BUTTONS
    layouts = "a board has " + "; or just ".join(
        ", ".join(each) for each in (SIX_BUTTONS, THREE_BUTTONS, TWO_BUTTONS)
    )
    for button in buttons:
        if button not in layout:
            raise _ProfileError(f"unexpected button {button!r}: {layouts}")
    for button in layout:
        if button not in buttons:
            raise _ProfileError(f"button {button!r} is missing: {layouts}")
    return {button: buttons[button] for button in layout}


def _check_parts(profile: Profile) -> None:
    """Refuse wiring that could work on no board."""
    given = profile.pins.keys()
    on_i2c, on_spi = given & {*_I2C}, given & {*_SPI, "CS"}
    if on_i2c and on_spi:
        raise _ProfileError(
            f"{min(on_i2c)} is for I2C and {max(on_spi)} for SPI: on SPI, "
            "the pins that a module calls SCL and SDA are SCK and MOSI"
        )
    for part in _I2C if on_i2c else _SPI if on_spi else ():
        if part not in given:
            raise _ProfileError(f"{part} is missing")
    if profile.built_in_display and "RESET" in given:
        raise _ProfileError("RESET is set, but the display's other pins are missing")
    if profile.display == ANY_DISPLAY and not profile.built_in_display:
        raise _ProfileError(
            f"DISPLAY {ANY_DISPLAY!r} is the board's own display, and takes no pins"
        )
    if "SPEAKER_ENABLE" in given and "SPEAKER" not in given:
        raise _ProfileError("SPEAKER_ENABLE is set, but SPEAKER is missing")
