"""`python -m host_sim.descent_player.survey [SEEDS]`: how the Descent plays, over many seeds."""

import sys
from collections import Counter
from statistics import median
from typing import NamedTuple

from core.descent import kit, layout, path, run
from core.dive import deal, names, table
from core.dive import layout as dive_layout
from host_sim import packing
from host_sim.descent_player.key_script import Typist, code_of
from host_sim.descent_player.player import Descender
from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import Pair, rosters, spell_kit, upgrades

_SEEDS = 200


class Plan(NamedTuple):
    points: int
    kit: int
    purchases: tuple[int, ...]  # the ladders, in order


def best_plan(state: bytearray) -> Plan:
    """Try every way to shop on the riskier path, with each row played by its stored strategy."""
    run.choose(state, True)
    row = "".join(names.LETTERS[table.kind(state, slot)] for slot in table.living(state))
    pair = Pair(rosters()[table.dive(state)], deal.loadout(state))
    state[dive_layout.CYCLE] = proofs.strategy(pair).cycles[row]
    state[dive_layout.RAM] = 1
    run.collect(state, True)
    if run.is_won(state):
        return Plan(run.points(state), state[layout.KIT], ())
    plans = [best_plan(bytearray(state))]
    for ladder in run.affordable(state):
        bought = bytearray(state)
        bought[layout.PHASE] = layout.SHOP
        run.buy(bought, ladder)
        plan = best_plan(bought)
        plans.append(plan._replace(purchases=(ladder, *plan.purchases)))
    return max(plans, key=lambda plan: plan.points)


def main(seeds: int) -> None:
    packing.install()
    presses, plans, wins = [], [], 0
    for seed in range(seeds):
        typist = Typist(code_of(seed))
        state = typist.stage.save.descent
        plans.append(best_plan(bytearray(state)))
        player = Descender(typist)
        while run.cleared(state) < path.ROWS:
            player.play("Board")
            player.play("Tally")
        wins += run.is_won(state)
        player.play()
        presses.append(len(typist.keys))
    print(f"won {wins} of {seeds}, in {min(presses)} to {max(presses)} presses")
    print(f"median {median(presses):.0f} presses; best score {median(p.points for p in plans):.0f}")
    for number, upgrade in enumerate(upgrades()):
        count = sum(number in kit.upgrades(plan.kit) for plan in plans)
        print(f"{upgrade.name} is in the best-scoring kit for {count} seeds")
    print("kits:", *Counter(spell_kit(plan.kit) for plan in plans).most_common())
    orders = Counter(plan.purchases for plan in plans)
    print(
        f"{len(orders)} orders of buying are best; the commonest for {max(orders.values())} seeds"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else _SEEDS)
