"""Plays a Descent by buttons. It knows the stored strategies, and sees only what is on screen."""

from typing import Any

from core import buttons
from core.dive import choices, deal, moves, names, table
from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import Pair, rosters
from host_sim.dive.presses import enter_move
from host_sim.support.hands import Hands

_MOST_SCREENS = 200


class Descender:
    """Takes the riskier roster unless told otherwise, and the first upgrade on offer."""

    def __init__(self, hands: Hands, is_risky: bool = True) -> None:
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
            if name == "Fork" and scene.cursor != self._is_risky:
                self._hands.press(buttons.NEXT if scene.stage.three_buttons else buttons.DOWN)
            self._hands.press(buttons.A)
        raise LookupError(f"{until} never came")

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
