"""How the sensible bot opens the Fracture and fights its way to the Anchor."""

from functools import cache

from core.survival.mechanics import ap_costs, scanning
from core.survival.state import adjacency, cards, world
from core.survival.terms import actions, amenities, geometry, structures, tags, tile_marks
from host_sim.bots import fight_plans
from host_sim.bots.day import LAST_DAY, Day
from host_sim.bots.fight_model import HOPELESS
from host_sim.bots.judgement import Move
from host_sim.bots.routes import NEIGHBOURS, Routes

_LATEST_OPENING = 3
_UNSEEN_THREAT = 18.0  # a red face card that has yet to be entered
_UNSEEN_STEP = 10
_FIGHT_RESERVE = 9
_GUARDIAN_RESERVE = 19  # its three forms take about two bars each


def is_on(day: Day) -> bool:
    """Say whether the party should be heading into the Fracture, or deeper."""
    game = day.game
    if not world.has(game, amenities.GATEWAY) or game.gate == structures.GATE_SPENT:
        return False
    inside = game.here >= geometry.FRACTURE
    for survivor in game.party:
        hurt = survivor.health() < 4 if inside else survivor.wounds > 1
        if hurt or survivor.status & ~tags.STARVING:
            return False
    if game.gate == structures.GATE_SHUT:
        return game.weekday <= _LATEST_OPENING and day.food >= 3 * day.meals
    return day.food >= (0 if inside else 2) * day.meals and _target(day) is not None


def advance(day: Day) -> Move | None:
    """Return the expedition's next move, or None if it is done for the day."""
    game = day.game
    if game.gate == structures.GATE_SHUT:
        if not world.at_base(game):
            return day.walk(game.base)
        opener = max(game.party, key=lambda survivor: (survivor.ap, -survivor.seat))
        ready = day.affords(opener, actions.OPEN_GATE)
        return day.by(opener, (actions.OPEN_GATE, 0)) if ready else None
    inside = day.here >= geometry.FRACTURE
    if inside and day.food < day.meals:
        return _feed(day)
    if inside and not world.is_anchor(game, game.anchor) and scanning.hidden(game):
        scout = max(game.party, key=lambda survivor: (survivor.ap, -survivor.seat))
        return day.by(scout, (actions.SCAN, 0)) if day.affords(scout, actions.SCAN) else None
    return _press_on(day) or (_feed(day) if inside and day.food < 3 * day.meals else None)


def _press_on(day: Day) -> Move | None:
    game = day.game
    found = _target(day)
    if found is None:
        return None
    move = found[0].toward(found[1])
    tile = move[1]
    price = max(ap_costs.price(game, survivor, *move) for survivor in game.party)
    # The last day is worth the storm only for the Guardian itself.
    back = 0 if world.is_anchor(game, tile) else day.way_back(day.here) + 2 * day.storm_tonight
    if day.ap - price - back < (1 if _is_safe(day, tile) else _FIGHT_RESERVE):
        return None
    if world.is_anchor(game, tile) and game.weekday < LAST_DAY and day.ap < _GUARDIAN_RESERVE:
        return None
    if world.enemy(game, tile):
        foe = fight_plans.waiting(game, tile)
        now = fight_plans.best_plan(game, day.temper, foe).cost
        rested = fight_plans.best_plan(game, day.temper, foe, rested=True).cost
        patience = 8 if game.weekday < LAST_DAY else HOPELESS
        return (
            move
            if now < min(fight_plans.prize(game, day.temper, foe), rested * 1.3 + patience)
            else None
        )
    fresh = all(survivor.grit >= 4 for survivor in game.party)
    return move if fresh or _is_safe(day, tile) else None


def _is_safe(day: Day, tile: int) -> bool:
    card = world.card(day.game, tile)
    unmet = cards.is_face(card) and not world.marked(day.game, tile, tile_marks.MET)
    return bool(card) and not (unmet or world.enemy(day.game, tile))


def _target(day: Day) -> tuple[Routes, int] | None:
    """Return the Anchor, or the tile to Scan from that leads to its hum most cheaply."""
    game = day.game

    @cache
    def toll(tile: int) -> float:
        if not world.enemy(game, tile):
            return 0 if _is_safe(day, tile) or not world.card(game, tile) else _UNSEEN_THREAT
        foe = fight_plans.waiting(game, tile)
        cost = fight_plans.best_plan(game, day.temper, foe, rested=True).cost
        return cost if cost < fight_plans.prize(game, day.temper, foe) else HOPELESS

    if day.target is None:
        day.target = Routes(game, day.here, toll)
    routes = day.target
    if geometry.FRACTURE in routes.frontier:
        return routes, geometry.FRACTURE
    tiles = [tile for tile in routes.cost if tile >= geometry.FRACTURE]
    anchors = [tile for tile in tiles if world.is_anchor(game, tile)]
    hums = [tile for tile in range(geometry.FRACTURE, geometry.TILES) if world.hums(game, tile)]
    options = []
    for tile in anchors or tiles:
        shows = anchors or any(not world.card(game, other) for other in NEIGHBOURS[tile])
        if shows and routes.to(tile) < HOPELESS:
            to_go = min((adjacency.steps(tile, hum) for hum in hums if not anchors), default=0)
            options.append((routes.to(tile) + _UNSEEN_STEP * to_go, tile))
    return (routes, min(options)[1]) if options else None


def _feed(day: Day) -> Move | None:
    """Live off the Rich Soil here, or with nothing to eat tonight go home."""
    if move := day.forage_here():
        return move
    left = day.ap - day.way_back(day.here)
    if not world.marked(day.game, day.here, tile_marks.CLEARED) and left > 9:
        risk, move = day.best_approach(day.here, left)
        if risk < 4.5:
            return move
    return None
