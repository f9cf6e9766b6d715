"""Reads and checks board profiles. A profile is parsed, never run."""

import ast
import difflib
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import boards
from host_sim.profiles.pinouts import PINOUTS, is_i2c_pair
from host_sim.support import files
from host_sim.support.errors import UserError

DEFAULT = "pico"
CUSTOM = "custom"  # the module name of a user's own profile
SIX_BUTTONS = ("up", "down", "left", "right", "a", "b")
THREE_BUTTONS = ("previous", "next", "a")
DISPLAYS = ("ssd1306", "sh1106", "sh1107")
MAX_BYTES = 64 * 1024

_FOLDER = Path(boards.__file__).parent
_REQUIRED = ("BOARD_IDS", "DISPLAY", "BUTTONS")
_OPTIONAL_PINS = ("SDA", "SCL", "SPEAKER", "SPEAKER_ENABLE", "LED")


@dataclass(frozen=True)
class Profile:
    """A checked profile. `name` is its module's name on the board; `origin` is what was typed."""

    name: str
    origin: str
    board_ids: tuple[str, ...]
    display: str
    buttons: Mapping[str, str]
    parts: Mapping[str, str | None]  # SDA, SCL, SPEAKER, SPEAKER_ENABLE and LED

    @property
    def three_buttons(self) -> bool:
        return "next" in self.buttons

    @property
    def built_in_display(self) -> bool:
        return self.parts["SDA"] is None

    @property
    def pins(self) -> dict[str, str]:
        """Map each use, such as "SDA" or "button a", to the name of its pin."""
        parts = {part: pin for part, pin in self.parts.items() if pin is not None}
        return parts | {f"button {button}": pin for button, pin in self.buttons.items()}

    def source(self, runtime: str = "circuitpython") -> str:
        """Return the module that the firmware reads, with nothing left out."""
        profile = self._for_micropython() if runtime == "micropython" else self
        values = {"DISPLAY": profile.display, "BUTTONS": dict(profile.buttons), **profile.parts}
        return "".join(f"{name} = {value!r}\n" for name, value in values.items())

    def check_pins(self, names: Collection[str], board: str = "this board") -> None:
        """Refuse a pin that is not among `names`, such as those of a live board's `dir(board)`."""
        for use, pin in self.pins.items():
            if pin not in names:
                raise UserError(
                    f"{self.origin}: {use} is on {pin!r}, but {board} has no such pin"
                    + _hint(pin.upper(), names)
                )

    def _for_micropython(self) -> "Profile":
        """Spell the pins as GPn, since MicroPython lacks CircuitPython's other names for them."""
        picos = [PINOUTS[known] for known in self.board_ids if known in PINOUTS]
        picos = [pinout for pinout in picos if pinout.micropython_name]
        if not picos or self.display == "sh1107":
            raise UserError(
                f"{self.origin} needs CircuitPython: "
                "MicroPython is supported with an SSD1306 or SH1106, and a Pico's id in BOARD_IDS"
            )

        def spell(pin: str) -> str:
            return pin if pin == "LED" else f"GP{picos[0].gpio[pin]}"

        return replace(
            self,
            buttons={button: spell(pin) for button, pin in self.buttons.items()},
            parts={part: pin and spell(pin) for part, pin in self.parts.items()},
        )


def names() -> list[str]:
    """List the profiles that come with the game."""
    return sorted(_files())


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
    try:
        profile = _build(name, board, _read_literals(path))
        _check_wiring(profile)
    except _ProfileError as error:
        raise UserError(f"{board}: {error}") from None
    return profile


def fitted(profile: Profile, board: str) -> Profile:
    """Check the wiring against the board that is really there, whatever the profile names."""
    profile = replace(profile, board_ids=(board, *profile.board_ids))
    try:
        _check_wiring(profile)
    except _ProfileError as error:
        raise UserError(f"{profile.origin}: {error}") from None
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


def _read_literals(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_BYTES:
        raise _ProfileError(f"a profile is at most {MAX_BYTES // 1024} KB")
    try:
        module = ast.parse(files.read_text(path))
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
        if name not in _REQUIRED + _OPTIONAL_PINS:
            hint = _hint(name.upper(), _REQUIRED + _OPTIONAL_PINS)
            raise _ProfileError(f"{where}: unknown setting {name}{hint}")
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

    parts = {part: values.get(part) for part in _OPTIONAL_PINS}
    profile = Profile(name, origin, tuple(ids), display, _buttons(values["BUTTONS"]), parts)
    for use, pin in profile.pins.items():
        if not (isinstance(pin, str) and pin.isascii() and pin.isidentifier()):
            raise _ProfileError(f'{use} is on {pin!r}, which is not a pin name like "GP4"')
    return profile


def _buttons(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise _ProfileError('BUTTONS must map buttons to pins, like {"up": "GP10", ...}')
    buttons = {str(button).lower(): pin for button, pin in value.items()}
    layout = THREE_BUTTONS if {"previous", "next"} & buttons.keys() else SIX_BUTTONS
    layouts = f"a board has {', '.join(SIX_BUTTONS)}; or just {', '.join(THREE_BUTTONS)}"
    for button in buttons:
        if button not in layout:
            raise _ProfileError(f"unexpected button {button!r}: {layouts}")
    for button in layout:
        if button not in buttons:
            raise _ProfileError(f"button {button!r} is missing: {layouts}")
    return {button: buttons[button] for button in layout}


def _check_wiring(profile: Profile) -> None:
    sda, scl = profile.parts["SDA"], profile.parts["SCL"]
    if (sda is None) != (scl is None):
        raise _ProfileError(f"{'SCL' if sda else 'SDA'} is missing")
    if profile.parts["SPEAKER_ENABLE"] and not profile.parts["SPEAKER"]:
        raise _ProfileError("SPEAKER_ENABLE is set, but SPEAKER is missing")
    _check_distinct(profile, {pin: pin for pin in profile.pins.values()})

    for known in filter(PINOUTS.__contains__, profile.board_ids):
        pinout = PINOUTS[known]
        profile.check_pins(pinout.gpio, known)
        _check_distinct(profile, pinout.gpio)
        if sda and scl:
            if not is_i2c_pair(pinout.gpio[sda], pinout.gpio[scl]):
                raise _ProfileError(f"{known} cannot run I2C with SDA on {sda} and SCL on {scl}")
        elif pinout.built_in_display != profile.display:
            raise _ProfileError(
                f"SDA and SCL are missing: {known} has no {profile.display} built in"
            )


def _check_distinct(profile: Profile, identities: Mapping[str, object]) -> None:
    users: dict[object, str] = {}
    for use, pin in profile.pins.items():
        first = users.setdefault(identities[pin], use)
        if first != use:
            alias = "" if profile.pins[first] == pin else f" (as {profile.pins[first]})"
            raise _ProfileError(f"pin {pin} is used twice: for {first}{alias} and for {use}")


def _hint(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1, cutoff=0.8)
    return f"; did you mean {close[0]}?" if close else ""
