"""The cheapest way through a fight, reckoned as if every check were paid for or tried until passed.

Costs are in AP. Points of Grit and Focus have a price, which rises as they run short.
"""

from functools import lru_cache
from typing import NamedTuple

from core.survival.state import cards
from core.survival.terms import intent_kinds, sizes
from core.survival.terms.fight_balance import BEATS, GLANCING_DAMAGE, OPENING

HOPELESS = 999.0
SPARE_POINT = 0.3  # what one is worth after the fight
PRESS = 0.2  # of two moves that are as good, one does it in fewer
_PRICES = (SPARE_POINT, 0.8, 1.7, 3.5, 7.0)
_MOST_IDLE = 3  # moves in a row with no attack
_LEAST_DRAW = cards.LOWEST + 1
_MODELS_KEPT = 2048


class Intent(NamedTuple):
    weakness: int
    reach: int
    guard: int
    short: int  # of its answer
    harm: int


class Blow(NamedTuple):
    damage: int  # 0 where there is no weapon for the zone
    short: int
    miss: int


class Stage(NamedTuple):
    """One of a pack, or one form of a Guardian."""

    resolve: int
    blows: tuple[Blow, Blow]  # from afar, and up close
    intents: tuple[Intent, ...]


class Model(NamedTuple):
    stages: tuple[Stage, ...]  # the last to be fought comes first
    has_forms: bool
    fresh: float  # the points that each new form begins with
    pulls: bool
    attack_ap: int
    back_off_short: int
    sidesteps: bool
    riposte: int
    luck: int
    spends: bool
    draws: bool


class Spot(NamedTuple):
    """How a fight stands."""

    stage: int
    resolve: int
    tempo: int
    bar: int
    is_open: bool
    engaged: bool


def cost(model: Model, spot: Spot, points: float) -> float:
    """Return what winning from a spot is likely to cost, with so many points to spend."""
    likely = 0.0
    for price in _PRICES:
        at_price = _solver(model, price).best(*spot, 0) - (price - SPARE_POINT) * points
        if at_price < likely:
            break
        likely = at_price
    if model.has_forms and spot.stage:
        next_form = Spot(spot.stage - 1, model.stages[spot.stage - 1].resolve, 0, 0, False, False)
        likely += cost(model, next_form, model.fresh)
    return min(likely, HOPELESS)


@lru_cache(_MODELS_KEPT)
def _solver(model: Model, price: float) -> "_Solver":
    return _Solver(model, price)


class _Solver:
    def __init__(self, model: Model, price: float) -> None:
        self._model = model
        self._price = price
        self._known: dict[tuple[int, ...], float] = {}
        self._checks: dict[tuple[int, int], float] = {}

    def best(
        self, stage: int, left: int, tempo: int, bar: int, is_open: bool, engaged: bool, idle: int
    ) -> float:
        key = stage, left, tempo, bar, is_open, engaged, idle
        if key in self._known:
            return self._known[key]
        model = self._model
        _, blows, intents = model.stages[stage]
        weakness, reach, guard, short, harm = intents[bar]
        harm *= reach in (engaged, intent_kinds.ANYWHERE)
        least = HOPELESS
        damage, hit_short, miss = blows[engaged]
        if damage:
            damage = GLANCING_DAMAGE if model.has_forms and not is_open else damage
            ap = model.attack_ap
            paid = ap + self._check(
                hit_short + (-OPENING if is_open else guard), miss + ap + harm // BEATS
            )
            stop = intent_kinds.HIT * (weakness == intent_kinds.HIT)
            least = paid + self._then(
                stage, left - damage, tempo + ap, bar, is_open, engaged, stop, 0
            )
        if idle < _MOST_IDLE:
            paid = BEATS - tempo + self._check(short, harm + BEATS)
            stop, rest = (
                intent_kinds.ANSWER,
                left - model.riposte * (weakness == intent_kinds.ANSWER),
            )
            if paid < least:
                least = min(
                    least,
                    paid + self._then(stage, rest, tempo, bar, is_open, engaged, stop, idle + 1),
                )
            if weakness == intent_kinds.TAKE or not harm:
                waited = self._then(stage, left, BEATS, bar, is_open, engaged, 0, idle + 1)
                least = min(least, BEATS - tempo + waited)
            if not damage or reach != intent_kinds.ANYWHERE or blows[not engaged].damage:
                paid = 1 + (self._check(model.back_off_short, 1 + harm) if engaged else 0)
                then = self._then(stage, left, tempo + 1, bar, is_open, not engaged, 0, idle + 1)
                least = min(least, paid + then)
        self._known[key] = least + PRESS
        return least + PRESS

    def _then(
        self,
        stage: int,
        left: int,
        tempo: int,
        bar: int,
        is_open: bool,
        engaged: bool,
        stop: int,
        idle: int,
    ) -> float:
        """Go on from a move, through any third beat."""
        model = self._model
        if left <= 0:
            if not stage or model.has_forms:
                return 0
            stage -= 1
            left = model.stages[stage].resolve
        if tempo < BEATS and not stop:
            return self.best(stage, left, tempo, bar, is_open, engaged, idle)
        intents = model.stages[stage].intents
        weakness, reach, _, _, harm = intents[bar]
        reaches = reach in (engaged, intent_kinds.ANYWHERE)
        if stop or reaches:
            is_open = weakness == (stop or intent_kinds.TAKE)
        else:
            is_open = weakness == intent_kinds.STEP or model.sidesteps
        harm *= reaches and not stop
        tempo, bar = 0 if stop else tempo % BEATS, (bar + 1) % len(intents)
        return harm + self.best(stage, left, tempo, bar, is_open, engaged or model.pulls, idle)

    def _check(self, short: int, failing: int) -> float:
        """Return the cheaper of making sure, and of drawing until it passes."""
        if short <= 0:
            return 0
        if (short, failing) not in self._checks:
            model = self._model
            least = min(max(short - model.luck, _LEAST_DRAW), cards.ACE)
            chance = (cards.ACE + 1 - least) / sizes.RANKS
            drawn = (1 - chance) / chance * failing if model.draws else HOPELESS
            self._checks[short, failing] = min(
                drawn, short * self._price if model.spends else HOPELESS
            )
        return self._checks[short, failing]
