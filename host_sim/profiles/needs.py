"""What a profile asks of a board and its runtime. Each check raises UserError."""

from collections.abc import Mapping
from typing import NamedTuple, NoReturn

from core.gfx.canvas import HEIGHT, WIDTH
from host_sim.profiles.pinouts import PINOUTS, RADIO, is_i2c_pair, is_spi_pair
from host_sim.profiles.profile import ANY_DISPLAY, Profile
from host_sim.support.errors import UserError

_ONLY_SWITCHED = ("LED", "SPEAKER_ENABLE")
_BUSES = (("I2C", "SDA", "SCL", is_i2c_pair), ("SPI", "SCK", "MOSI", is_spi_pair))


class Display(NamedTuple):
    """A live `board.DISPLAY`. `kind` and `bus` name its class and its bus's, if it has one."""

    kind: str
    width: int
    height: int
    bus: str


def modules(profile: Profile, runtime: str) -> list[str]:
    """List the runtime's own modules that the display, the buttons and the sound need."""
    if runtime == "micropython":
        return ["machine"]
    needed = ["board", "digitalio", "displayio", "keypad", "supervisor", "traceback"]
    needed.append("array" if profile.built_in_display else "busio")
    if profile.uses_driver:
        needed += ["busdisplay", "fourwire", "i2cdisplaybus"]
    if profile.parts["SPEAKER"]:
        needed.append("pwmio")
    return sorted(needed)


def needless_adapters(profile: Profile, runtime: str) -> set[str]:
    """Name the firmware's modules for other kinds of display: a small drive has no room."""
    is_needed = {
        "i2c_link": profile.parts["SDA"],
        "spi_link": profile.parts["SCK"],
        "sideways": profile.display == "sh1107",
        "sideways_bitops": profile.display == "sh1107" and runtime == "circuitpython",
        **dict.fromkeys(("displayio_panel", "four_wire", "lcd_panel"), profile.built_in_display),
    }
    return {name for name in is_needed if not is_needed[name]}


def check_known_boards(profile: Profile) -> None:
    """Check the wiring against each board that the profile names and that we know."""
    _check_distinct(profile, {pin: pin for pin in profile.pins.values()})
    for board in filter(PINOUTS.__contains__, profile.board_ids):
        pinout = PINOUTS[board]
        check_rp2_pins(profile, pinout.gpio, board)
        if not profile.built_in_display:
            continue
        if not pinout.screen:
            _refuse(profile, _no_display(profile, board))
        if profile.display not in (ANY_DISPLAY, pinout.screen.controller):
            _refuse(profile, f"{_no_display(profile, board)}; set DISPLAY to {ANY_DISPLAY!r}")
        taken = {number: wire for wire, number in pinout.screen.gpio.items()}
        for use, pin in profile.pins.items():
            if wire := taken.get(pinout.gpio[pin]):
                _refuse(profile, f"pin {pin} is used twice: for the display's {wire} and for {use}")


def check_rp2_pins(profile: Profile, gpio: Mapping[str, int], board: str) -> None:
    """Check the wiring against an RP2040 or RP2350 board, given the number of each pin name."""
    profile.check_pins(gpio, board)
    for use, pin in profile.pins.items():
        if gpio[pin] == RADIO and use not in _ONLY_SWITCHED:
            _refuse(profile, f"{use} is on {pin}, which on {board} is a pin of the radio chip")
    _check_distinct(profile, {pin: pin if at == RADIO else at for pin, at in gpio.items()})
    for bus, first, second, is_pair in _BUSES:
        one, other = profile.parts[first], profile.parts[second]
        if one and other and not is_pair(gpio[one], gpio[other]):
            wires = f"{first} on {one} and {second} on {other}"
            _refuse(profile, f"{board} cannot run {bus} with {wires}")


def check_display(profile: Profile, found: Display | None, board: str) -> None:
    """Check a profile that names no display pins against the board's own display."""
    if not profile.built_in_display:
        return
    if found is None:
        _refuse(profile, _no_display(profile, board))
    size = f"{found.width}x{found.height}"
    if found.kind == "EPaperDisplay":
        _refuse(profile, f"the display of {board} is e-paper, which is too slow to play on")
    if found.width < WIDTH or found.height < HEIGHT:
        _refuse(profile, f"the display of {board} is {size}, and the game needs {WIDTH}x{HEIGHT}")
    if profile.display != ANY_DISPLAY and (found.width, found.height) != (WIDTH, HEIGHT):
        _refuse(
            profile,
            f"the {size} display of {board} is no {profile.display}; "
            f"set DISPLAY to {ANY_DISPLAY!r}",
        )


def _no_display(profile: Profile, board: str) -> str:
    kind = "display" if profile.display == ANY_DISPLAY else profile.display
    return f"SDA and SCL (or SCK, MOSI and DC) are missing: {board} has no {kind} built in"


def _check_distinct(profile: Profile, identities: Mapping[str, object]) -> None:
    users: dict[object, str] = {}
    for use, pin in profile.pins.items():
        first = users.setdefault(identities[pin], use)
        if first != use:
            alias = "" if profile.pins[first] == pin else f" (as {profile.pins[first]})"
            _refuse(profile, f"pin {pin} is used twice: for {first}{alias} and for {use}")


def _refuse(profile: Profile, slip: str) -> NoReturn:
    raise UserError(f"{profile.origin}: {slip}")
