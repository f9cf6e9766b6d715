"""Plays the table's games on every core, showing progress on standard error."""

import os
import signal
from multiprocessing import Pool

from tqdm import tqdm

from host_sim import packing
from host_sim.bots import table
from host_sim.bots.by_buttons import Count
from host_sim.bots.games import Outcome

_GAMES_AT_A_TIME = 5


def play_all(games: int, seats: int) -> tuple[dict[str, list[Outcome]], list[Count]]:
    """Return each trial's outcomes for seeds 0 to `games` - 1, and the first few's presses."""
    results: dict[str, list[Outcome]] = {trial: [] for trial in table.trials_for(seats)}
    jobs = [(trial, seats, seed) for seed in range(games) for trial in results]
    counted = range(-(-games // table.SEEDS_TO_A_COUNT) if seats == 1 else 0)
    counts = []
    with Pool(min(os.cpu_count() or 1, len(jobs)), _start_worker) as pool:
        outcomes = pool.imap(_play, jobs, _GAMES_AT_A_TIME)
        counting = pool.imap(table.count, counted)
        with tqdm(total=len(jobs) + len(counted), unit="game", leave=False, mininterval=1) as bar:
            for outcome, job in zip(outcomes, jobs, strict=True):
                results[job[0]].append(outcome)
                bar.update()
            for count in counting:
                counts.append(count)
                bar.update()
    return results, counts


def _play(job: tuple[str, int, int]) -> Outcome:
    return table.play(*job)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    packing.install()  # a worker may be a fresh interpreter
