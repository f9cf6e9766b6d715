"""The best choices for a code, with hindsight, if each row is played by its stored strategy.

It tries thousands of runs, so it adds up their scores itself. The survey holds it to the game's.
"""

from functools import cache
from typing import NamedTuple

from core.descent import kit as kits
from core.descent import layout, path, score
from core.dive import names
from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import Pair, Roster, depths, rosters


class Plan(NamedTuple):
    points: int
    kit: int
    choices: tuple[tuple[bool, int | None], ...]  # for each row: is it risky, and the ladder after


class Planner:
    """Where the safer roster adds no time, only the riskier is tried."""

    def __init__(self, begun: bytearray) -> None:
        self._state = bytearray(begun)
        self._depth = depths()[begun[layout.DEPTH]]
        self._prices = [
            [kits.price(begun, ladder, rung) for rung in range(kits.HEIGHT)]
            for ladder in range(kits.LADDERS)
        ]
        self._deal = cache(self._play)
        self._offer = cache(self._roster_on_offer)
        self._from_fork = cache(self._choose)
        # Of the rosters that were played, only those that could come again change what follows.
        self._still_to_come = [
            {one.dive.number for fork in self._depth.rows[at:] for one in self._rosters_at(fork)}
            for at in range(len(self._depth.rows))
        ]

    def best(self) -> Plan:
        """Of two that score the same, the riskier wins."""
        return self._from_fork(0, frozenset(), 0, 0, self._depth.spare)

    def _rosters_at(self, fork: list[int]) -> list[Roster]:
        return [roster for level in fork for roster in self._depth.levels[level - 1]]

    def _roster_on_offer(
        self, cleared: int, played: frozenset[int], kit: int, is_risky: bool
    ) -> int:
        state = self._state
        state[layout.CLEARED], state[layout.KIT] = cleared, kit
        state[layout.PATH : layout.PATH + cleared] = bytes(played).ljust(cleared, b"\0")
        return path.offer(state, is_risky)

    def _play(self, cleared: int, number: int, kit: int) -> tuple[int, int]:
        """Return what the strategy leaves of a roster's own trace, and the RAM that it banks."""
        self._state[layout.CLEARED] = cleared
        row = "".join(names.LETTERS[kind] for kind in path.row(self._state, number))
        roster = rosters()[number]
        strategy = proofs.strategy(Pair(roster, kit))
        return roster.dive.loadouts[kit].trace - strategy.cycles[row], strategy.banked[row]

    def _choose(self, cleared: int, played: frozenset[int], kit: int, ram: int, spare: int) -> Plan:
        depth, plans = self._depth, []
        for is_risky in (True, False) if depth.respite else (True,):
            level = depth.rows[cleared][is_risky]
            number = self._offer(cleared, played, kit, is_risky)
            left, banked = self._deal(cleared, number, kit)
            left += spare + depth.respite * (not is_risky)
            points = level * depth.level_points + left * depth.cycle_points + score.CLEAN
            points += sum(depth.bounties[at] for at in rosters()[number].needs)
            held = ram + score.pay(level) + banked
            if len(kits.upgrades(kit)) == depth.upgrades or cleared + 1 == len(depth.rows):
                points, held = points + held * score.A_SPARE_RAM, 0  # it can buy nothing more
            if cleared + 1 == len(depth.rows):
                plans.append(Plan(points, kit, ((is_risky, None),)))
                continue
            remembered = (played | {number}) & self._still_to_come[cleared + 1]
            for ladder, after in self._shop(kit, held, min(left, depth.carry)):
                rest = self._from_fork(cleared + 1, remembered, *after)
                choices = ((is_risky, ladder), *rest.choices)
                plans.append(Plan(points + rest.points, rest.kit, choices))
        return max(plans, key=lambda plan: plan.points)

    def _shop(self, kit: int, ram: int, spare: int) -> list[tuple[int | None, tuple[int, ...]]]:
        """Return each ladder that can be climbed, or none, with the kit, RAM and cycles then."""
        options: list[tuple[int | None, tuple[int, ...]]] = [(None, (kit, ram, spare))]
        for ladder in range(kits.LADDERS):
            rung = kits.rungs(kit, ladder)
            if rung < kits.HEIGHT and len(kits.upgrades(kit)) < self._depth.upgrades:
                left = ram - self._prices[ladder][rung]
                sold = max(0, -(left // score.RAM_A_CYCLE))
                if sold <= spare:
                    after = kits.climb(kit, ladder), left + sold * score.RAM_A_CYCLE, spare - sold
                    options.append((ladder, after))
        return options
