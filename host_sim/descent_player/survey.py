"""`python -m host_sim.descent_player.survey [SEEDS [DEPTH...]]`: how the Descent plays.

Each seed is played twice by buttons: as `solve --descent` plays it, and by its best plan.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from statistics import median

from core.descent import kit, run
from core.dive import deal, names, table
from host_sim import packing
from host_sim.descent_player import questions, recipes
from host_sim.descent_player.key_script import Typist, code_of
from host_sim.descent_player.plans import Plan, Planner
from host_sim.descent_player.player import Descender
from host_sim.descent_tables.catalogue import Pair, depths, rosters, upgrades

_SEEDS = 200


@dataclass
class Tally:
    """What the runs of one depth come to."""

    plans: list[Plan] = field(default_factory=list)
    rows: list[tuple[Pair, str]] = field(default_factory=list)
    presses: list[int] = field(default_factory=list)
    presses_after_deciding: int = 0

    def add(self, seed: int, depth: int) -> None:
        code = code_of(seed)
        plan = Planner(Typist(code, depth).stage.save.descent).best()
        self.plans.append(plan)
        self._play(_Clerk(code, depth), None)
        if (points := self._play(_Clerk(code, depth), plan)) != plan.points:
            raise AssertionError(f"seed {seed} scores {points}, and its plan said {plan.points}")

    def _play(self, clerk: "_Clerk", plan: Plan | None) -> int:
        state = clerk.stage.save.descent
        player = Descender(clerk, choices=plan.choices if plan else ())
        while not run.is_won(state):
            player.play("Board")
            pair = Pair(rosters()[table.dive(state)], deal.loadout(state))
            row = "".join(names.LETTERS[table.kind(state, slot)] for slot in table.living(state))
            self.rows.append((pair, row))
            clerk.beats.clear()
            player.play("Tally")
            decided = questions.of_row(pair, row).last_decision
            # The press that leaves the tally is no decision either.
            self.presses_after_deciding += 1 + sum(beats >= decided for beats in clerk.beats)
        points = run.points(state)
        player.play()
        self.presses.append(len(clerk.keys))
        return points

    def blind_shares(self) -> Iterator[tuple[float, str]]:
        """Yield the share that each recipe clears, of the rows whose kit allows it."""
        for recipe, side in product(recipes.RECIPES, ("left", "right")):
            rows = [each for each in self.rows if recipes.can_follow(recipe, each[0].kit)]
            if rows:
                won = sum(recipes.clears(recipe, side == "right", *each) for each in rows)
                yield won / len(rows), f"{recipe.name}, from the {side}"

    def lines(self) -> Iterator[str]:
        unsafe = [questions.of_row(*each).unsafe_cycles for each in self.rows]
        forks = [is_risky for plan in self.plans for is_risky, _ in plan.choices]
        held = Counter(at for plan in self.plans for at in kit.upgrades(plan.kit))
        yield "the best blind recipe clears {:.1%}: {}".format(*max(self.blind_shares()))
        yield f"cycles in a row with some kill unsafe: median {median(unsafe):g}"
        yield f"presses after deciding: {self.presses_after_deciding / sum(self.presses):.1%}"
        yield f"forks where the safer is better: {forks.count(False) / len(forks):.1%}"
        for at, upgrade in enumerate(upgrades()):
            yield f"{upgrade.name} in the best kit: {held[at] / len(self.plans):.1%}"
        yield f"presses: median {median(self.presses):g}, at most {max(self.presses)}"
        yield f"best score: median {median(plan.points for plan in self.plans):g}"


class _Clerk(Typist):
    """Also notes how many beats of the row had been played before each press."""

    def __init__(self, symbols: str, depth: int) -> None:
        super().__init__(symbols, depth)
        self.beats: list[int] = []

    def press(self, button: int) -> None:
        self.beats.append(table.beats_played(self.stage.save.descent))
        super().press(button)


def main(seeds: int = _SEEDS, *chosen: int) -> None:
    packing.install()
    for depth in chosen or range(len(depths())):
        tally = Tally()
        for seed in range(seeds):
            tally.add(seed, depth)
        print(f"depth {depth}, {seeds} seeds, all won", *tally.lines(), sep="\n  ", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
