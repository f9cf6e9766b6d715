"""The balance table: which bots play what, and the targets that their results must meet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from core.survival.state import tables
from core.survival.terms import balance, modes
from host_sim.bots import games, others
from host_sim.bots.games import Bot, Outcome
from host_sim.bots.sensible import Sensible

BACKGROUND_SPREAD = 20
HARDER_BY = 5


class Trial(NamedTuple):
    """A bot, the mode that it plays and for how long."""

    bot: Callable[[int], Bot]
    mode: int = modes.STANDARD
    last_day: int = games.FRACTURE_BY


class Measure(NamedTuple):
    """A row of the table, in percent. It is met from `low` to `high`, both included."""

    name: str
    value: float
    low: float
    high: float

    @property
    def met(self) -> bool:
        return self.low <= self.value <= self.high


TRIALS = {
    "sensible": Trial(lambda _: Sensible()),
    "random": Trial(others.Aimless, last_day=balance.WEEK),
    "hermit": Trial(lambda _: others.Hermit(), last_day=balance.WEEK),
    "Hardcore": Trial(lambda _: Sensible(), modes.HARDCORE),
    "Nightmare": Trial(lambda _: Sensible(), modes.NIGHTMARE),
    "always draws": Trial(lambda _: others.AlwaysDraws()),
    "never draws": Trial(lambda _: others.NeverDraws()),
    "never leaves the Base": Trial(lambda _: others.Homebody()),
    "cautious": Trial(lambda _: others.Cautious()),
}


def trials_for(seats: int) -> list[str]:
    """Return the trials that a table needs. A party is held only to the Base and Fracture rows."""
    return list(TRIALS) if seats == 1 else ["sensible"]


def play(trial: str, seats: int, seed: int) -> Outcome:
    """Play one seed of a trial."""
    bot, mode, last_day = TRIALS[trial]
    return games.outcome(games.new_game(seed, mode, seats), bot(seed), last_day)


def measures(results: Mapping[str, Sequence[Outcome]]) -> list[Measure]:
    """Return the rows that some trials' results make."""

    def share(trial: str, field: str) -> float:
        return _percent(getattr(outcome, field) for outcome in results[trial])

    won = share("sensible", "won")
    base = _over("Sensible bot has a Base by day 14", share("sensible", "based"), 60)
    fracture = Measure("Sensible bot clears a Fracture by day 56", won, 20, 50)
    if len(results) == 1:
        return [base, fracture]
    lived = share("sensible", "lived")
    rows = [
        Measure("Sensible bot lives through the first Shift", lived, 70, 95),
        _under("Random bot lives through the first Shift", share("random", "lived"), 15),
        base,
        fracture,
        _under("Bot that only shelters lives through the Shift", share("hermit", "lived"), 15),
        *_backgrounds(results["sensible"], lived),
    ]
    for mode in ("Hardcore", "Nightmare"):
        ceiling = round(won - HARDER_BY, 1)
        rows.append(Measure(f"{mode}: clears a Fracture by day 56", share(mode, "won"), 0, ceiling))
        rows.append(_over(f"{mode}: has a Base by day 14", share(mode, "based"), 30))
    for habit in ("always draws", "never draws", "never leaves the Base"):
        rows.append(_under(f"Bot that {habit} clears a Fracture", share(habit, "won"), won / 2))
    return [*rows, Measure("Cautious bot clears a Fracture", share("cautious", "won"), 0, 50)]


def _backgrounds(outcomes: Sequence[Outcome], mean: float) -> list[Measure]:
    low, high = max(0, round(mean - BACKGROUND_SPREAD, 1)), min(100, mean + BACKGROUND_SPREAD)
    return [
        Measure(
            f"{tables.name(tables.BACKGROUNDS, background)} lives through the first Shift",
            _percent(outcome.lived for outcome in outcomes if outcome.background == background),
            low,
            round(high, 1),
        )
        for background in sorted({outcome.background for outcome in outcomes})
    ]


def _percent(flags: Iterable[bool]) -> float:
    counted = list(flags)
    return round(100 * sum(counted) / len(counted), 1)


# Values have one decimal, so a bound that is itself a miss moves in by a tenth.
def _over(name: str, value: float, bound: float) -> Measure:
    return Measure(name, value, round(bound + 0.1, 1), 100)


def _under(name: str, value: float, bound: float) -> Measure:
    return Measure(name, value, 0, round(bound - 0.1, 1))
