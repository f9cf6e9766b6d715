"""Turns the keyboard and gamepads into the handheld's buttons."""

import pygame
from pygame._sdl2 import controller

from host_sim.virtual_board.script import Switch

KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **dict.fromkeys((pygame.K_z, pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER), "a"),
    pygame.K_SPACE: "a",
    **dict.fromkeys((pygame.K_x, pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE), "b"),
}
# Whatever a keyboard has where an English one has Z and X, so that A and B lie side by side.
PLACES = {pygame.KSCAN_Z: "a", pygame.KSCAN_X: "b"}
GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "b",
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}

# Of 32767. Two thresholds keep a stick that rests near one of them from chattering.
_STICK_PRESSES_AT = 20_000
_STICK_RELEASES_AT = 12_000


class Controls:
    """A button is down for as long as anything holds it."""

    def __init__(self) -> None:
        controller.init()
        self._gamepads: list[controller.Controller] = []  # each reports only while it is open
        self._holders: dict[tuple[str, int], str] = {}

    @property
    def held(self) -> set[str]:
        return set(self._holders.values())

    def handle(self, event: pygame.event.Event) -> list[Switch]:
        """Return the buttons that an event lets go, then those that it pushes."""
        before = self.held
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                button = KEYBOARD.get(event.key) or PLACES.get(event.scancode)
                self._hold(("key", event.key), button if event.type == pygame.KEYDOWN else None)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold(("pad", event.button), GAMEPAD.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                holder = ("stick", event.axis)
                needed = _STICK_RELEASES_AT if holder in self._holders else _STICK_PRESSES_AT
                pushed = abs(event.value) >= needed
                self._hold(holder, STICK[event.axis][event.value > 0] if pushed else None)
            case pygame.CONTROLLERDEVICEADDED:
                self._gamepads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._holders.clear()
        released = [Switch(button, False) for button in sorted(before - self.held)]
        return released + [Switch(button, True) for button in self.held - before]

    def _hold(self, holder: tuple[str, int], button: str | None) -> None:
        if button:
            self._holders[holder] = button
        else:
            self._holders.pop(holder, None)
