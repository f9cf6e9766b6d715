"""The ways back to where the player is.

A screen holds its words, so it cannot be carried over to new content. It is reached again instead,
by the keys pressed since the start, or since a save from which Continue showed the same picture.
"""

from dataclasses import dataclass, field

from host_sim.virtual_board.script import Switch, Wait

Place = tuple[tuple[str, object], ...]  # each open screen's name and cursor
Gesture = list[Switch | Wait]  # all from one still picture to the next

_SAVES_KEPT = 3
_LONGEST_FROM_START = 60  # gestures
_LONGEST_WAY = 1000


@dataclass
class Way:
    """A save to continue from, or None for the start, and what was done from there."""

    save: bytes | None
    gestures: list[Gesture] = field(default_factory=lambda: [[]])


class Trail:
    """With `start_first`, the start is the best way for as long as it is short.

    A save holds an enemy's Resolve and a dive's row, so an edit reaches them only from there.
    """

    def __init__(self, way: Way, start_first: bool) -> None:
        self._ways = [way]
        self._start_first = start_first

    def add(self, step: Switch | Wait) -> None:
        """Note a step."""
        for way in self._ways:
            gesture = way.gestures[-1]
            if isinstance(step, Wait) and gesture and isinstance(gesture[-1], Wait):
                gesture[-1] = Wait(gesture[-1].ms + step.ms)
            else:
                gesture.append(step)

    def rest(self, shortcut: bytes | None) -> None:
        """Note that nothing moves, and perhaps a save that leads straight here."""
        for way in self._ways:
            if way.gestures[-1]:
                way.gestures.append([])
        if shortcut:
            self._ways.append(Way(shortcut))
            # The way really taken stays, since a screen may remember more than its picture shows.
            taken, *later = self._ways
            self._ways = [taken] * (len(taken.gestures) <= _LONGEST_WAY) + later[-_SAVES_KEPT:]

    def ways(self) -> list[Way]:
        """Return the ways, the best first, and then from the latest save back."""
        latest_first = self._ways[::-1]
        return sorted(latest_first, key=lambda way: not self.is_best(way))

    def is_best(self, way: Way) -> bool:
        """Say whether this is the start, and should be taken even if it changes the game."""
        return self._start_first and way.save is None and len(way.gestures) <= _LONGEST_FROM_START
