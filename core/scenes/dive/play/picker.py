"""Builds a move from presses: a verb, then a script and a slot if the verb needs them."""

from __future__ import annotations

from typing import Final

from core.dive import choices, moves, table
from core.dive.names import BREACH, CONDENSE, HIBERNATE, KILL, RECYCLE, SCAN

# The parts of a move, in the order in which they are chosen.
VERB: Final = 0
SCRIPT: Final = 1
SLOT: Final = 2


def parts(move: int) -> tuple[int, int, int]:
    return moves.verb(move), moves.script(move), moves.slot(move)


class Picker:
    """`choice[part]` is under the cursor, and is always one of `options`, which are all legal."""

    def __init__(self) -> None:
        self.choice = [BREACH, 0, 0]
        self.part = VERB
        self.options: list[int] = []
        self.verbs: list[int] = []
        self._legal: list[int] = []

    def offer(self, state: bytearray, has_quick_kill: bool, has_sweep: bool = False) -> None:
        """Start on a new move. A cycle starts on its kill, and any cast leads on to the jam."""
        self._legal = moves.legal(state)
        if has_quick_kill and choices.can_kill(state):
            self._legal += choices.kills(self._legal) + choices.sweeps(state) * has_sweep
            # But a row starts on a look, or two hasty presses would kill blind.
            self.choice[VERB] = KILL if table.beats_played(state) else SCAN
        elif table.beat(state) == 1:
            self.choice[VERB] = BREACH
        elif BREACH <= self.choice[VERB] < RECYCLE:
            self.choice[VERB] = HIBERNATE
        self._ask(VERB)
        self.verbs = self.options

    def step(self, way: int) -> None:
        at = self.options.index(self.choice[self.part])
        self.choice[self.part] = self.options[(at + way) % len(self.options)]

    def confirm(self) -> int:
        """Accept what is under the cursor. Return the move once it is whole, else 0."""
        verb, script, slot = self.choice
        takes_slot = choices.takes_slot(verb)
        if self.part == VERB and self._takes_script():
            self.choice[SCRIPT] = 0
            self._ask(SCRIPT)
        elif self.part != SLOT and takes_slot:
            self._ask(SLOT)
        else:
            return moves.make(verb, slot * takes_slot, script * self._takes_script())
        return 0

    def back(self) -> None:
        self._ask(SCRIPT if self.part == SLOT and self._takes_script() else VERB)

    def _takes_script(self) -> bool:
        return choices.takes_script(self.choice[VERB])

    def _ask(self, part: int) -> None:
        """List a part's options, and keep the cursor as near as it can be to where it last was."""
        fitting = self._legal
        if part != VERB:
            fitting = [move for move in fitting if moves.verb(move) == self.choice[VERB]]
        read = (moves.verb, moves.script, moves.slot)[part]
        self.options = sorted({read(move) for move in fitting})
        if part == VERB:
            # The shortcuts stand next to the scripts, which they are made of.
            after_scripts = len([verb for verb in self.options if verb < CONDENSE])
            for _ in [verb for verb in self.options if verb >= KILL]:
                self.options.insert(after_scripts, self.options.pop())
                after_scripts += 1
        self.part = part
        last = self.choice[part]
        self.choice[part] = min([(abs(option - last), option) for option in self.options])[1]
