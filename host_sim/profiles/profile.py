"""What a checked profile says about a board."""

import difflib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from host_sim.profiles.pinouts import PINOUTS, Screen
from host_sim.support.errors import UserError

SIX_BUTTONS = ("up", "down", "left", "right", "a", "b")
THREE_BUTTONS = ("previous", "next", "a")
TWO_BUTTONS = ("next", "a")
ANY_DISPLAY = "displayio"  # whatever `board.DISPLAY` is
DISPLAYS = ("ssd1306", "ssd1309", "sh1106", "sh1107", ANY_DISPLAY)

_DISPLAY_WIRES = ("SDA", "SCL", "SCK", "MOSI", "CS", "DC", "RESET")
# What a key means on a board that has no button of that name: another key, or a long hold of one.
_SAME_AS = {
    **{"up": "previous", "left": "previous", "down": "next", "right": "next"},
    **{"previous": "left", "next": "right"},
}
_HOLD_OF = {"b": "a", "previous": "next"}


@dataclass(frozen=True)
class Profile:
    """A checked profile. `name` is its module's name on the board; `origin` is what was typed."""

    name: str
    origin: str
    board_ids: tuple[str, ...]
    display: str
    buttons: Mapping[str, str]
    parts: Mapping[str, str | None]  # every other setting that names a pin
    upside_down: bool = False
    active_high: bool = False

    @property
    def three_buttons(self) -> bool:
        """Whether the game gets `previous` and `next`, as it does from two buttons too."""
        return "next" in self.buttons

    @property
    def stand_in(self) -> str:
        """The shipped profile that a key script plays alike on."""
        return {2: "waveshare", 3: "featherwing", 6: "pico"}[len(self.buttons)]

    @property
    def built_in_display(self) -> bool:
        return self.parts["SDA"] is None and self.parts["SCK"] is None

    @property
    def uses_driver(self) -> bool:
        """Whether, on CircuitPython, Adafruit's SSD1306 driver brings the display up."""
        return self.parts["SDA"] is not None and self.display in ("ssd1306", "sh1106")

    @property
    def screen(self) -> Screen | None:
        """The built-in display that the game is on, if the board is one that we know."""
        known = (PINOUTS[each].screen for each in self.board_ids if each in PINOUTS)
        return next(known, None) if self.built_in_display else None

    @property
    def pins(self) -> dict[str, str]:
        """Map each use, such as "SDA" or "button a", to the name of its pin."""
        parts = {part: pin for part, pin in self.parts.items() if pin is not None}
        return parts | {f"button {button}": pin for button, pin in self.buttons.items()}

    @property
    def display_wires(self) -> dict[str, str]:
        """Map each wire of a display that is not built in, such as "SCK", to its pin's name."""
        return {wire: pin for wire in _DISPLAY_WIRES if (pin := self.parts[wire])}

    def display_gpio(self, board: str) -> dict[str, int]:
        """Map each of the display's wires, such as "SCK", to its GPIO on a board that we know."""
        pinout = PINOUTS[board]
        if self.built_in_display and pinout.screen:
            return dict(pinout.screen.gpio)
        return {wire: pinout.gpio[pin] for wire, pin in self.display_wires.items()}

    def switch_for(self, key: str) -> tuple[str, bool]:
        """Return the button that gives a script's key, and whether it must be held to do so."""
        if key not in self.buttons and (key not in THREE_BUTTONS or not self.three_buttons):
            key = _SAME_AS.get(key, key)
        return (key, False) if key in self.buttons else (_HOLD_OF[key], True)

    def source(self, runtime: str = "circuitpython") -> str:
        """Return the module that the firmware reads, with nothing left out."""
        profile = self._for_micropython() if runtime == "micropython" else self
        values = {
            "DISPLAY": profile.display,
            "BUTTONS": dict(profile.buttons),
            **profile.parts,
            "ROTATION": 180 * profile.upside_down,
            "ACTIVE_HIGH": profile.active_high,
        }
        return "".join(f"{name} = {value!r}\n" for name, value in values.items())

    def check_pins(self, names: Collection[str], board: str = "this board") -> None:
        """Refuse a pin that is not among `names`, such as those of a live board's `dir(board)`."""
        for use, pin in self.pins.items():
            if pin not in names:
                raise UserError(
                    f"{self.origin}: {use} is on {pin!r}, but {board} has no such pin"
                    + hint(pin.upper(), names)
                )

    def _for_micropython(self) -> "Profile":
        """Spell the pins as GPn, since MicroPython lacks CircuitPython's other names for them."""
        picos = [PINOUTS[known] for known in self.board_ids if known in PINOUTS]
        picos = [pinout for pinout in picos if pinout.micropython_name]
        if not picos:
            raise UserError(
                f"{self.origin} needs CircuitPython: "
                "MicroPython is supported only with a Pico's id in BOARD_IDS"
            )

        def spell(pin: str) -> str:
            return pin if pin == "LED" else f"GP{picos[0].gpio[pin]}"

        return replace(
            self,
            buttons={button: spell(pin) for button, pin in self.buttons.items()},
            parts={part: pin and spell(pin) for part, pin in self.parts.items()},
        )


def hint(word: str, choices: Iterable[str]) -> str:
    """Return the end of a message that suggests the closest choice, if any is close."""
    close = difflib.get_close_matches(word, list(choices), n=1, cutoff=0.8)
    return f"; did you mean {close[0]}?" if close else ""
