"""Plays a Descent by buttons. It knows the stored strategies, and sees only what is on screen."""

from collections.abc import Sequence
from typing import Any

from core import buttons
from core.descent import kit, run
from core.dive import choices, deal, moves, names, table
from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import Pair, rosters
from host_sim.dive.presses import enter_move
from host_sim.support.hands import Hands

_MOST_SCREENS = 200


class Descender:
    """Takes the riskier roster unless told otherwise, and the first upgrade that its RAM covers.

    Or it follows `choices`: for each row, whether it is the riskier, and the ladder to climb after.
    """

    def __init__(
        self, hands: Hands, is_risky: bool = True, choices: Sequence[tuple[bool, int | None]] = ()
    ) -> None:
        self._choices = choices
        self._hands = hands
        self._is_risky = is_risky

    def play(self, until: str = "Summary") -> None:
        """Play on, until a scene of this class is on top."""
        for _ in range(_MOST_SCREENS):
            scene = self._wait()
            name = type(scene).__name__
            if name == until:
                return
            if name == "Board":
                self._clear_row(scene)
                continue
            while name in ("Fork", "Shop") and scene.cursor != self._wanted(scene):
                self._hands.press(buttons.NEXT if scene.stage.three_buttons else buttons.DOWN)
            is_a_lesson = name == "Reader" and scene.a_does == "Lesson"
            self._hands.press(buttons.B if is_a_lesson else buttons.A)
        raise LookupError(f"{until} never came")

    def _wanted(self, scene: Any) -> int:
        """Return the place for the cursor, at a fork or in the shop."""
        cleared = run.cleared(scene.stage.save.descent)
        if type(scene).__name__ == "Fork":
            return self._choices[cleared][0] if self._choices else self._is_risky
        ladder = self._choices[cleared - 1][1] if self._choices else scene.cursor
        return kit.LADDERS if ladder is None else ladder

    def _clear_row(self, board: Any) -> None:
        # The roster and the kit are on the screen. The row is not, and is never read.
        pair = Pair(rosters()[table.dive(board.state)], deal.loadout(board.state))
        step: proofs.Step | None = proofs.strategy(pair).first
        while step:
            is_quick = names.KILL in board.picker.verbs and _is_standard_kill(step)
            enter_move(
                self._hands,
                moves.make(names.KILL, moves.slot(step.move)) if is_quick else step.move,
            )
            if moves.verb(step.move) == names.SWEEP:
                self._wait()
                return
            shown = board.show.events
            starts = [at for at, event in enumerate(shown) if event.what == names.PLAYED]
            for start, end in zip(starts, [*starts[1:], len(shown)], strict=True):
                assert step
                step = step.then[proofs.sight(shown[start:end])]
            self._wait()

    def _wait(self) -> Any:
        """Let the animation play out, and return the scene on top."""
        stage = self._hands.stage
        while stage.wait_ms:
            stage.elapse(stage.wait_ms)
        return stage.scenes[-1]


def _is_standard_kill(first: proofs.Step) -> bool:
    """Tell whether the next three moves are the standard kill, whatever they show."""
    steps = [first]
    for move in choices.standard_kill(moves.slot(first.move)):
        if not steps or any(step.move != move for step in steps):
            return False
        steps = [then for step in steps for then in step.then.values() if then]
    return True
