"""How the sensible bot goes after the week's Part, and deals with the hunter."""

from collections.abc import Callable

from core.survival import rules
from core.survival.mechanics import ap_costs
from core.survival.moves import pursuit
from core.survival.state import adjacency, hunter, world
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, amenities, balance, changes, geometry, tile_marks
from host_sim.bots import fight_plans, pricing, routes
from host_sim.bots.day import LAST_DAY, Day
from host_sim.bots.fight_model import HOPELESS
from host_sim.bots.fight_plans import Foe
from host_sim.bots.judgement import Move

_FIGHT_RESERVE = 12  # AP
_SCRAP = 2.5  # what one is worth


def fetch_part(day: Day, meet: Callable[[Campaign], Move]) -> Move | None:
    """Head for the Part, and go in if the day has enough left in it."""
    game = day.game
    if not (game.door and game.has_base) or day.food < day.meals:
        return None
    if day.here == game.prize:
        return _try_the_door(day, meet)
    if min(one.health() for one in game.party) < 3 or not (way := routes.trek(game, game.prize)):
        return None
    if world.enemy(game, game.prize):
        foe = fight_plans.waiting(game, game.prize)
        rested = fight_plans.best_plan(game, day.temper, foe, rested=True).cost
        if rested >= fight_plans.prize(game, day.temper, foe):
            return None
        if len(way) == 1 and not _is_ready(day, foe, rested):
            return None
    return _step(day, way)


def _try_the_door(day: Day, meet: Callable[[Campaign], Move]) -> Move | None:
    game = day.game
    dive = actions.JACK_IN, 1
    if dive in rules.offers(game) and day.affords(game.actor, actions.JACK_IN):
        return dive
    twin = Campaign(bytearray(game.section))
    rules.play(twin, actions.KNOCK)
    forecast = rules.forecast(twin, *meet(twin))
    is_in_time = forecast.price.ap(twin.actor) >= day.way_back(day.here)
    return (actions.KNOCK, 0) if forecast.success.amount(changes.PRIZE) and is_in_time else None


def _is_ready(day: Day, foe: Foe, rested: float) -> bool:
    """Say whether a fight would go about as well now as on a later morning."""
    game = day.game
    now = fight_plans.best_plan(game, day.temper, foe).cost
    patience = 8 if game.weekday < LAST_DAY else HOPELESS
    has_time = day.ap - day.way_back(day.here) >= _FIGHT_RESERVE
    return has_time and now < min(fight_plans.prize(game, day.temper, foe), rested * 1.3 + patience)


def _step(day: Day, way: list[int]) -> Move | None:
    game, tile = day.game, way[0]
    fare = max(ap_costs.price(game, one, actions.GO, tile) for one in game.party)
    is_safe = world.marked(game, tile, tile_marks.MET) and not world.enemy(game, tile)
    if is_safe and not day.due_home:
        needed = 0.0
    else:
        needed = day.way_back(day.here) + day.due_home + day.temper.ap_to_explore * (not is_safe)
    return (
        (actions.GO, tile) if day.ap - fare >= needed and not (is_safe and day.due_home) else None
    )


class Hunt:
    """What to do about the hunter: wait for it at home, trap it, or lead it off."""

    def __init__(self, day: Day) -> None:
        self._day = day
        game = day.game
        self._at = hunter.tile(game)
        self._nights = hunter.nights_to_base(game)
        self._is_walled = bool(world.has(game, amenities.WALLS))
        self._at_home = self._prize = HOPELESS
        if self._nights:
            foe = fight_plans.waiting(game, self._at, game.base)
            self._at_home = self._rested(foe)
            self._prize = fight_plans.prize(game, day.temper, foe)

    def defends_tonight(self) -> bool:
        """Say whether the party should sleep at the Base, to meet it."""
        worth = self._prize + pricing.SACKING * (not self._is_walled)
        return self._nights == 1 and self._at_home < worth

    def move(self) -> Move | None:
        """Return a move against it, if one is called for now."""
        day, game = self._day, self._day.game
        if self._at == hunter.GONE or not game.has_base or game.week == 1:
            return None
        if hunter.is_snared(game, self._at):
            return self._pounce()
        can_set = (actions.DECOY, 0) in pursuit.offers(game) and not rules.refusal(
            game, actions.DECOY
        )
        if game.decoyed or not self._nights or game.scrap < balance.DECOY_SCRAP:
            return None
        if self._at_home < self._prize or self._is_walled:
            return self._trap(can_set) if day.food >= day.meals and not game.door else None
        havens = [
            tile
            for tile in day.routes.cost
            if tile < geometry.FRACTURE
            and tile != game.base
            and not hunter.nights_to(game, game.base, tile)
        ]
        if day.here in havens:
            return (actions.DECOY, 0) if can_set else None
        nearest = min(havens, key=day.routes.to, default=None)
        return self._trap(can_set) or (
            day.walk(nearest, balance.DECOY_AP + 1) if self._nights <= 2 else None
        )

    def lies_in_wait(self) -> bool:
        """Say whether it will walk into the decoy here tonight."""
        game = self._day.game
        return hunter.next_step(game) == game.here and hunter.is_snared(game, game.here)

    def step_aside(self) -> Move | None:
        """Leave the tile that it steps onto tonight, unless that is where to meet it."""
        day, game = self._day, self._day.game
        if hunter.next_step(game) != day.here or self.lies_in_wait() or self.defends_tonight():
            return None
        near = [
            tile
            for tile in adjacency.neighbours(day.here)
            if world.marked(game, tile, tile_marks.MET)
        ]
        return next(filter(None, map(day.walk, near)), None)

    def _trap(self, can_set: bool) -> Move | None:
        day, game = self._day, self._day.game
        spots = [
            tile
            for tile in adjacency.neighbours(self._at)
            if tile in day.routes.cost and tile != game.base
        ]
        if not spots:
            return None
        spot = min(spots, key=day.routes.to)
        cost = self._rested(fight_plans.snared(game, fight_plans.waiting(game, self._at, spot)))
        if cost + _SCRAP * balance.DECOY_SCRAP >= min(self._at_home, self._prize):
            return None
        if spot == day.here:
            return (actions.DECOY, 0) if can_set else None
        return day.walk(spot, balance.DECOY_AP + 1)

    def _pounce(self) -> Move | None:
        day, game = self._day, self._day.game
        foe, way = fight_plans.waiting(game, self._at), routes.trek(game, self._at)
        return _step(day, way) if len(way) == 1 and _is_ready(day, foe, HOPELESS) else None

    def _rested(self, foe: Foe) -> float:
        return fight_plans.best_plan(self._day.game, self._day.temper, foe, rested=True).cost
