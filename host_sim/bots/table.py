"""The balance table: which bots play what, and the targets that their results must meet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from core.survival.state import tables, upgrades
from core.survival.terms import balance, modes
from host_sim.bots import builds, by_buttons, games, others
from host_sim.bots.by_buttons import Count
from host_sim.bots.games import FRACTURE_BY, Bot, Outcome
from host_sim.bots.sensible import Sensible

BACKGROUND_SPREAD = 20
HARDER_BY = 5
WIN_BY = 42
LAST_DAY = 84
SEEDS_TO_A_COUNT = 5  # presses are counted on a fifth of the seeds
_WINS_BY_56 = 35, 80
NO_LIMIT = 9999


class Trial(NamedTuple):
    """A bot, the mode that it plays and for how long."""

    bot: Callable[[int], Bot]
    mode: int = modes.STANDARD
    last_day: int = FRACTURE_BY


class Measure(NamedTuple):
    """A row of the table. It is met from `low` to `high`, both included."""

    name: str
    value: float
    low: float
    high: float
    unit: str = "%"

    @property
    def met(self) -> bool:
        return self.low <= self.value <= self.high


def _specialist(family: str) -> Trial:
    return Trial(lambda _: others.Specialist(family), last_day=WIN_BY)


HABITS = {
    "always draws": Trial(lambda _: others.AlwaysDraws()),
    "never draws": Trial(lambda _: others.NeverDraws()),
    "never leaves the Base": Trial(lambda _: others.Homebody()),
}
ONE_NOTE = {
    "only attacks": Trial(lambda _: others.OnlyAttacks(), last_day=WIN_BY),
    "concedes all but the last fight": Trial(lambda _: others.Concedes(), last_day=WIN_BY),
    "forages only Food": Trial(lambda _: others.OnlyFood(), last_day=WIN_BY),
    "takes every first option": Trial(lambda _: others.FirstOption(), last_day=WIN_BY),
}
# Each with the share of the sensible bot's wins that it must stay under.
BLIND = {
    "Script bot": (Trial(lambda _: others.Script(), last_day=WIN_BY), 1 / 2),
    "Hunter-blind bot": (Trial(lambda _: others.HunterBlind(), last_day=WIN_BY), 3 / 4),
    "Hand-blind bot": (Trial(lambda _: others.HandBlind(), last_day=WIN_BY), 9 / 10),
    "Random-Knack bot": (Trial(others.RandomKnack, last_day=WIN_BY), 9 / 10),
}
BUILDS = {f"Builds: {name}": _specialist(name) for name in builds.FAMILIES}
STARTS = "unlocked starts"
TRIALS = {
    "sensible": Trial(lambda _: Sensible(), last_day=LAST_DAY),
    "random": Trial(others.Aimless, last_day=balance.WEEK),
    "hermit": Trial(lambda _: others.Hermit(), last_day=balance.WEEK),
    "Hardcore": Trial(lambda _: Sensible(), modes.HARDCORE),
    "Nightmare": Trial(lambda _: Sensible(), modes.NIGHTMARE),
    "cautious": Trial(lambda _: others.Cautious()),
    **HABITS,
    **ONE_NOTE,
    **{name: trial for name, (trial, _) in BLIND.items()},
    **BUILDS,
    STARTS: Trial(lambda _: Sensible(), last_day=WIN_BY),
}


def trials_for(seats: int) -> list[str]:
    """Return the trials that a table needs. A party is held only to the Base and Fracture rows."""
    return list(TRIALS) if seats == 1 else ["sensible"]


def play(trial: str, seats: int, seed: int) -> Outcome:
    """Play one seed of a trial."""
    bot, mode, last_day = TRIALS[trial]
    last_day = last_day if seats == 1 else FRACTURE_BY
    if trial == "sensible" and seats == 1 and not seed % SEEDS_TO_A_COUNT:
        return games.twice(seed, bot(seed), last_day)
    start = 1 + seed // 2 % (tables.count(tables.STARTS) - 1) if trial == STARTS else 0
    return games.outcome(games.new_game(seed, mode, seats, start), bot(seed), last_day)


def count(seed: int) -> Count:
    """Play one seed by buttons."""
    return by_buttons.count(seed, Sensible(), LAST_DAY)


def measures(
    results: Mapping[str, Sequence[Outcome]], counts: Sequence[Count] = ()
) -> list[Measure]:
    """Return the rows that some trials' results make."""

    def share(trial: str, field: str) -> float:
        return _percent(getattr(outcome, field) for outcome in results[trial])

    def wins(trial: str, day: int = FRACTURE_BY) -> float:
        return _percent(outcome.won_by(day) for outcome in results[trial])

    won = wins("sensible")
    base = _over("Sensible bot has a Base by day 14", share("sensible", "based"), 60)
    fracture = Measure("Sensible bot clears a Fracture by day 56", won, *_WINS_BY_56)
    if len(results) == 1:
        return [base, fracture]
    lived, early = share("sensible", "lived"), wins("sensible", WIN_BY)
    rows = [
        Measure("Sensible bot lives through the first Shift", lived, 70, 95),
        _under("Random bot lives through the first Shift", share("random", "lived"), 15),
        base,
        fracture,
        _under("Bot that only shelters lives through the Shift", share("hermit", "lived"), 15),
        *_backgrounds(results["sensible"], lived),
    ]
    for mode, low, high in (("Hardcore", 0, 100), ("Nightmare", 3, 15)):
        ceiling = min(high, round(won - HARDER_BY, 1))
        rows.append(Measure(f"{mode}: clears a Fracture by day 56", wins(mode), low, ceiling))
        rows.append(_over(f"{mode}: has a Base by day 14", share(mode, "based"), 30))
    rows += [
        _under(f"Bot that {habit} clears a Fracture", wins(habit), won / 2) for habit in HABITS
    ]
    rows.append(Measure("Cautious bot clears a Fracture", wins("cautious"), 0, won))
    rows.append(Measure("Sensible bot wins by day 42", early, 35, 60))
    for note in ONE_NOTE:
        rows.append(_under(f"Bot that {note} wins by day 42", wins(note, WIN_BY), early * 2 / 3))
    for name, (_, share_of_wins) in BLIND.items():
        rows.append(_under(f"{name} wins by day 42", wins(name, WIN_BY), early * share_of_wins))
    for name in BUILDS:
        rows.append(
            Measure(f"{name} wins by day 42", wins(name, WIN_BY), round(early * 3 / 4, 1), 100)
        )
    rows.append(
        Measure("Unlocked starts win by day 42", wins(STARTS, WIN_BY), 0, early + HARDER_BY)
    )
    return rows + _pace(results["sensible"]) + _variety(results["sensible"]) + _presses(counts)


def _variety(outcomes: Sequence[Outcome]) -> list[Measure]:
    won = [outcome for outcome in outcomes if outcome.won_on]
    rooms = set(range(1, tables.count(tables.UPGRADES))) - {upgrades.repeater()}
    taken = [_percent(row in one.rooms for one in won) for row in rooms]
    for row in range(1, tables.count(tables.KNACKS)):
        taken.append(_percent(row in one.knacks for one in won if row in one.offered))
    errands = _ratio(sum(one.errand_days for one in outcomes), sum(one.days for one in outcomes))
    repeats = _ratio(*(sum(one.repeats[part] for one in outcomes) for part in (0, 1)))
    return [
        _under("Most-taken Knack or room", max(taken), 75),
        _under("Errand days", errands, 20),
        _under("Repeated encounters in a second campaign", repeats, 20),
    ]


def _pace(outcomes: Sequence[Outcome]) -> list[Measure]:
    won = [outcome for outcome in outcomes if outcome.won_on]
    forages = sum(outcome.forages for outcome in outcomes)
    for_food = sum(outcome.food_forages for outcome in outcomes)
    conceded = _ratio(sum(one.conceded for one in outcomes), sum(one.fights for one in outcomes))
    fresh = (new for one in won for day, new in one.explored if day > one.won_on - balance.WEEK)
    moves = _median(len(outcome.last_fight) for outcome in won)
    kinds = _median(len(set(outcome.last_fight)) for outcome in won)
    return [
        Measure("Median day of a win", _median(one.won_on for one in won), 18, 35, "days"),
        Measure("Forages that are not for Food", _ratio(forages - for_food, forages), 30, 100),
        _under("Fights conceded", conceded, 30),
        Measure("Winners with a bionic or mutation", _percent(w.augmented for w in won), 50, 100),
        Measure("Median moves in a won Guardian fight", moves, 8, NO_LIMIT, "moves"),
        Measure("Median kinds of move in a won Guardian fight", kinds, 3, NO_LIMIT, "kinds"),
        Measure(
            "Explorations in the last week that show something new", _percent(fresh), 33.3, 100
        ),
    ]


def _presses(counts: Sequence[Count]) -> list[Measure]:
    presses = _median(one.presses for one in counts if one.won)
    idle = _ratio(sum(one.idle for one in counts), sum(one.presses for one in counts))
    return [
        Measure("Median presses in a won campaign", presses, 1, 900, "presses"),
        _under("Presses that only turn a page or confirm the sole option", idle, 15),
    ]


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
    return _ratio(sum(counted), len(counted))


def _ratio(part: int, whole: int) -> float:
    return round(100 * part / whole, 1) if whole else 0


def _median(numbers: Iterable[int]) -> float:
    """With nothing to measure this is 0, which misses every target that a median has."""
    return median(list(numbers) or [0])


# Values have one decimal, so a bound that is itself a miss moves in by a tenth.
def _over(name: str, value: float, bound: float) -> Measure:
    return Measure(name, value, round(bound + 0.1, 1), 100)


def _under(name: str, value: float, bound: float) -> Measure:
    return Measure(name, value, 0, round(bound - 0.1, 1))
