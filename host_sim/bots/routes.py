"""Ways across the tiles that a player can see."""

from collections.abc import Callable
from heapq import heappop, heappush

from core.survival.state import adjacency, world
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, geometry, structures, tile_marks
from host_sim.bots.judgement import Move

NEIGHBOURS = [adjacency.neighbours(tile) for tile in range(geometry.TILES)]
FAR = 99
_NEW_GROUND = 6
_FIGHT = 16


class Routes:
    """The cheapest way from one tile to each of the others.

    A way ends at a face-down tile. It leads through an enemy only if `toll` prices the fight.
    """

    def __init__(
        self, game: Campaign, start: int, toll: Callable[[int], float] | None = None
    ) -> None:
        self.cost: dict[int, float] = {}
        self.frontier: dict[int, float] = {}  # face-down tiles, and the cost of getting beside them
        self._first: dict[int, int] = {}
        self._start = start
        gate = {}
        if game.gate == structures.GATE_OPEN:
            gate = {game.base: [geometry.FRACTURE], geometry.FRACTURE: [game.base]}
        firsts, noted, enemies = self._first, bytes(game.tile_marks), bytes(game.tile_enemies)
        queue = [(0.0, start, start)]
        while queue:
            cost, tile, first = heappop(queue)
            if tile in firsts:
                continue
            firsts[tile] = first
            if not noted[tile] & tile_marks.REVEALED:
                if not enemies[tile]:
                    self.frontier[tile] = cost - 1
                continue
            if tile != start and enemies[tile] and not toll:
                continue
            self.cost[tile] = cost
            for other in NEIGHBOURS[tile] + gate.get(tile, []):
                if other not in firsts:
                    step = 1 + (toll(other) if toll else 0)
                    heappush(queue, (cost + step, other, other if tile == start else first))

    def to(self, tile: int) -> float:
        """Return the cost of reaching a face-up tile."""
        return self.cost.get(tile, FAR)

    def toward(self, tile: int) -> Move:
        """Return the first step on the way to a tile."""
        first = self._first[tile]
        return actions.GO if first in NEIGHBOURS[self._start] else actions.CROSS, first


def trek(game: Campaign, goal: int) -> list[int]:
    """Return the tiles of the best way to one on the map, over new ground too, or none."""
    queue: list[tuple[float, list[int]]] = [(0, [game.here])]
    seen = set()
    while queue:
        cost, way = heappop(queue)
        if way[-1] == goal:
            return way[1:]
        if way[-1] not in seen:
            seen.add(way[-1])
            for tile in NEIGHBOURS[way[-1]]:
                if tile == goal or not world.enemy(game, tile):
                    toll = (
                        _FIGHT * world.occupied(game, tile)
                        if world.card(game, tile)
                        else _NEW_GROUND
                    )
                    heappush(queue, (cost + 1 + toll, [*way, tile]))
    return []
