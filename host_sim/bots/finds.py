"""What a forage is worth to a bot, in AP: Food when it is short, Scrap to build, gear it lacks."""

from core.survival.mechanics import foraging
from core.survival.state import world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import actions, domains, effects, geometry
from host_sim.bots import kit

KINDS = (actions.FOR_SUPPLIES, actions.FOR_SCRAP, actions.FOR_LOOT)
# One Food's worth, by the meals already in hand.
_FOOD = (7.0, 4.5, 3.0, 2.0, 1.2, 0.6)
_SCRAP, _EARLY_SCRAP, _SPARE_SCRAP = 3.4, 2.4, 0.3
# The Food and Scrap of a usual place, in built and in wild terrain.
_BUILT, _WILD = (2, 4), (5, 2)


class Appetite:
    """`food` is what the party can eat, and `scrap_wanted` what its plans still lack."""

    def __init__(
        self, game: Campaign, food: int, scrap_wanted: int, kinds: tuple[int, ...]
    ) -> None:
        self._game = game
        self._food = food
        self._meals = sum(survivor.meal() for survivor in game.party)
        self._scrap_wanted = scrap_wanted
        self._kinds = kinds

    def best(self, tile: int, survivor: Survivor) -> tuple[float, int]:
        """Return the worth of the best thing on a face-up tile, and which it is."""
        food, scrap, item = (foraging.haul(self._game, tile, kind) for kind in KINDS)
        if food:  # the same for whoever holds the turn
            bonus = effects.FORAGE_SUPPLIES
            food += survivor.effects[bonus] - self._game.actor.effects[bonus]
        worth = self._for_food(food), self._for_scrap(scrap), kit.gain(survivor, item)
        if tile >= geometry.FRACTURE:
            return worth[0] + worth[2], actions.FOR_SUPPLIES
        if survivor.effects[effects.GLEANING] and food and actions.FOR_SCRAP in self._kinds:
            worth = worth[0] + worth[1], 0, worth[2]
        return max(pair for pair in zip(worth, KINDS, strict=True) if pair[1] in self._kinds)

    def wants_scrap(self) -> bool:
        """Say whether its plans lack any."""
        return self._scrap_wanted > 0 and actions.FOR_SCRAP in self._kinds

    def guess(self, tile: int) -> float:
        """Return what a face-down tile's terrain promises."""
        built = world.terrain(self._game, tile) in (domains.COMBAT, domains.KNOWLEDGE)
        food, scrap = _BUILT if built else _WILD
        wants_scrap = actions.FOR_SCRAP in self._kinds
        return max(self._for_food(food), self._for_scrap(scrap) * wants_scrap, 6) + 2

    def _for_food(self, count: int) -> float:
        held = range(self._food, self._food + count)
        return sum(_FOOD[min(max(one, 0) // self._meals, len(_FOOD) - 1)] for one in held)

    def _for_scrap(self, count: int) -> float:
        wanted = max(0, min(count, self._scrap_wanted))
        each = _SCRAP if self._game.has_base else _EARLY_SCRAP
        return wanted * each + (count - wanted) * _SPARE_SCRAP
