"""How the sensible bot spends a day on the map: keeping fed, finding Scrap and building."""

from collections.abc import Callable
from functools import cached_property

from core.survival import rules
from core.survival.mechanics import ap_costs, difficulty, holdings, larder
from core.survival.moves import healing, projects, use_item
from core.survival.state import adjacency, cards, columns, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import (
    actions,
    amenities,
    balance,
    domains,
    effects,
    geometry,
    item_uses,
    modes,
    structures,
    tags,
    tile_marks,
)
from host_sim.bots import judgement, kit
from host_sim.bots.finds import Appetite
from host_sim.bots.judgement import Move, Temper
from host_sim.bots.routes import FAR, Routes

LAST_DAY = balance.WEEK - 1
_UNKNOWN_TILE = 7.0  # the usual cost of clearing one, its Threats included
_WORTH_TAKING = 4.0
_SURE_ENOUGH = 4.0  # the most risk with which an approach beats a dive


class Day:
    """What the party can see now. Each method returns a move, or None if it has none to suggest."""

    def __init__(
        self, game: Campaign, temper: Temper, project: Move | None, scrap_wanted: int
    ) -> None:
        self.game = game
        self.temper = temper
        self.project = project
        self.here = game.here
        self.able = judgement.survivors(game)
        self.ap = min(survivor.ap for survivor in game.party)
        self.stride = 1 + any(survivor.status & tags.EXHAUSTED for survivor in game.party)
        self.meals = sum(survivor.meal() for survivor in game.party)
        stores = [game.stash, *(survivor.pack for survivor in game.party)]
        self.food = self.carried = sum(map(holdings.provisions, stores))
        self.storm_tonight = game.weekday == LAST_DAY
        self.due_home = self.storm_tonight  # under shelter, at least
        harvest = larder.harvest(game, 0)
        # Food that lasts until the harvest is as good as having the harvest.
        in_time = self.food >= (LAST_DAY - game.weekday) * self.meals
        expected = self.food + (harvest if in_time else 0)
        self.appetite = Appetite(game, expected, scrap_wanted, temper.forages)
        self.target: Routes | None = None  # the ways through the Fracture, once worked out

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.game, self.here)

    @cached_property
    def shelter(self) -> int | None:
        """The Base or its site, or else the nearest cleared shelter."""
        game = self.game
        if (game.has_base or game.progress[structures.BASE]) and self.routes.to(game.base) < FAR:
            return game.base
        return self._nearest(tags.SHELTER)

    @cached_property
    def _from_shelter(self) -> Routes | None:
        return None if self.shelter is None else Routes(self.game, self.shelter)

    def by(self, survivor: Survivor, move: Move) -> Move:
        """Return a survivor's move, or the one that gives them the turn."""
        return move if survivor is self.game.actor else (actions.SWITCH, survivor.seat)

    def anyone(self, wish: Callable[[Survivor], Move | None]) -> Move | None:
        """Return the move of the first survivor who has one."""
        for survivor in self.able:
            if move := wish(survivor):
                return self.by(survivor, move)
        return None

    def way_back(self, tile: int) -> float:
        """Return the AP to keep for getting from a tile to shelter, if the night calls for it."""
        if not self.due_home or self._from_shelter is None:
            return 0
        back = self._from_shelter
        return (back.frontier[tile] + 1 if tile in back.frontier else back.to(tile)) * self.stride

    def affords(self, survivor: Survivor, action: int) -> bool:
        """Say whether a survivor has the AP for an action here, and for the way back."""
        return survivor.ap - ap_costs.price(self.game, survivor, action) >= self.way_back(self.here)

    def walk(self, tile: int | None, then: float = 0) -> Move | None:
        """Step toward a tile, if the party could get there with `then` AP left."""
        if tile is None or tile == self.here:
            return None
        needed = self.routes.to(tile) * self.stride + then + self.way_back(tile)
        return self.routes.toward(tile) if needed <= self.ap else None

    def tidy(self) -> Move | None:
        """Sort the packs."""
        game = self.game
        return self.anyone(lambda survivor: kit.tidy(game, survivor))

    def cure(self) -> Move | None:
        """Cure a status here, or head for a place that can."""
        game = self.game
        for survivor in self.able:
            ills = [
                ill for ill in (tags.INFECTED, tags.EXHAUSTED, tags.SICK) if survivor.status & ill
            ]
            if not ills or (ills[0] == tags.EXHAUSTED and survivor.status & tags.STARVING):
                continue
            if healing.at_clinic(game) or holdings.tagged(survivor.pack, tags.MEDICAL):
                if self.affords(survivor, actions.CURE):
                    return self.by(survivor, (actions.CURE, ills[0]))
                continue
            infirmary = world.has(game, amenities.FREE_CURES)
            clinic = game.base if infirmary else self._nearest(tags.MEDICAL)
            if self.food >= self.meals and (move := self.walk(clinic, balance.CURE_AP + 1)):
                return move
        return None

    def heal(self, when: int) -> Move | None:
        """Heal anyone who is `when` Wounds from death or fewer, unless a night at home will."""
        game = self.game
        has_bed = self._needs_bed() and self.routes.to(game.base) * self.stride <= self.ap
        for survivor in self.able:
            if not survivor.wounds or survivor.status & tags.INFECTED or self.food <= self.meals:
                continue
            urgent = survivor.health() <= when and not (
                has_bed and survivor.wounds <= balance.BED_REST_WOUNDS
            )
            fed = holdings.food(game, survivor) > survivor.meal()
            if urgent and fed and self.affords(survivor, actions.HEAL):
                return self.by(survivor, (actions.HEAL, 0))
        return None

    def use_gear(self, survivor: Survivor) -> Move | None:
        """Use or repair whatever is plainly worth it."""
        game = self.game
        pack = survivor.pack
        workshop = world.using(game, amenities.REPAIRS)
        for slot in pack.filled():
            item, left = pack.items[slot], pack.uses[slot]
            use = columns.ITEM_USE[item]
            if workshop and left < 2 and holdings.worn(pack, slot) > 1:
                if game.scrap and kit.repairable(item) and self.affords(survivor, actions.REPAIR):
                    return actions.REPAIR, slot
            elif use and left and self.affords(survivor, actions.USE):
                mendable = use == item_uses.MEND and any(
                    holdings.worn(pack, other) > 1 for other in pack.filled()
                )
                if (
                    mendable
                    or (
                        use == item_uses.AP
                        and balance.EXPLORE_AP <= survivor.ap < balance.HEAL_AP
                        and survivor.grit > 3
                    )
                    or (use == item_uses.FOCUS and not any(survivor.hand) and survivor.ap > 12)
                    or (use == item_uses.MUTATE and use_item.mutations(game, survivor))
                ):
                    return actions.USE, slot
        return None

    def work(self, least_chance: float, buffer: int) -> Move | None:
        """Work on the project, if that leaves `buffer` Food beyond tonight's."""
        game = self.game
        if self.project is None or self.shelter is None:
            return None
        if game.has_base and self.shelter != game.base:
            return None
        if self.project[0] == actions.FURNISH:
            return self._furnish(self.project)
        done, needed, tn, food = projects.terms(game, *self.project)
        if not game.has_base:
            done = max(0, game.progress[structures.BASE] - 1)
            if game.weekday >= LAST_DAY - 1:
                buffer = 0
        harvest = self.storm_tonight and world.has(game, amenities.HARVEST)
        if self.food < food + (0 if harvest else self.meals + buffer):
            return None
        mask = projects.plan(game, *self.project)[0]
        domain = difficulty.domain_of(mask)
        tn += sum(difficulty.surcharges(game, self.shelter)) - done * balance.GROUNDWORK
        trip = self.routes.to(self.shelter) * self.stride
        best: tuple[float, bool, int] = (least_chance, False, -1)
        for survivor in self.able:
            unpaid = holdings.food(game, survivor) < food
            held = self.project[0] == actions.CRAFT and (
                survivor.augments >> self.project[1] & 1 or survivor.is_remade()
            )
            checks = min(needed - done, 2 if trip > 1 else 1)
            ap = checks * ap_costs.price(game, survivor, self.project[0])
            if survivor.ap - trip < ap or unpaid or held:
                continue
            short = tn - judgement.bonus(survivor, domain, mask)
            chance = self.temper.chance(survivor, short, judgement.points(survivor, domain))
            best = max(best, (chance, survivor is game.actor, survivor.seat))
        if best[2] < 0:
            return None
        if self.shelter == self.here:
            return self.by(game.survivors[best[2]], self.project)
        return self.walk(self.shelter)

    def _furnish(self, room: Move) -> Move | None:
        if self.food < self.meals:
            return None
        if self.here != self.game.base:
            return self.walk(self.game.base, balance.FURNISH_AP + self.stride - 1)
        return self.anyone(lambda one: room if self.affords(one, actions.FURNISH) else None)

    def forage_here(self) -> Move | None:
        """Take the best thing from this tile, if it is worth the AP."""
        game = self.game
        if not world.marked(game, self.here, tile_marks.CLEARED):
            return None
        for survivor in self.able:
            if not world.foraged(game, self.here, survivor) and self.affords(
                survivor, actions.FORAGE
            ):
                worth, kind = self.appetite.best(self.here, survivor)
                if worth > _WORTH_TAKING:
                    return self.by(survivor, (actions.FORAGE, kind))
        return None

    def jack_in(self) -> Move | None:
        """Dive at this terminal, for its Scrap, or if there is no sure way in without it."""
        game = self.game
        move = actions.JACK_IN, 1
        if not world.tags(game, self.here) & tags.BOT or move not in rules.offers(game):
            return None
        ready = game.actor.ap > 2 * balance.JACK_IN_AP and self.affords(game.actor, actions.JACK_IN)
        if not ready or self.appetite.wants_scrap():
            return move if ready else None
        is_shut = not world.marked(game, self.here, tile_marks.CLEARED)
        return (
            move if is_shut and self.best_approach(self.here, self.ap)[0] > _SURE_ENOUGH else None
        )

    def scavenge(self) -> Move | None:
        """Head for the best find for its cost. A needed shelter or clinic counts for more."""
        game = self.game
        routes = self.routes
        hungry = self.food < self.meals
        forage_ap = max(ap_costs.price(game, one, actions.FORAGE) for one in game.party)
        wish = self._wished_for()
        jobs: list[tuple[float, int, Move | None]] = []
        for tile, steps in routes.cost.items():
            fresh = [one for one in self.able if not world.foraged(game, tile, one)]
            if (
                tile >= geometry.FRACTURE
                or not fresh
                or (tile != self.here and world.holds_prize(game, tile))
            ):
                continue
            left = self.ap - steps * self.stride - self.way_back(tile)
            worth = max(self.appetite.best(tile, one)[0] for one in fresh)
            if world.marked(game, tile, tile_marks.CLEARED):
                if worth > _WORTH_TAKING + steps and left >= forage_ap + (tile == self.here) * FAR:
                    jobs.append((steps - worth, tile, None))
            elif left >= balance.APPROACH_AP + 1 and steps < 5:
                risk, move = self.best_approach(tile, left)
                wished = bool(world.tags(game, tile) & wish)
                bearable = risk < (14 if hungry or wished else self.temper.approach_risk)
                if bearable and (wished or worth > _WORTH_TAKING + risk):
                    jobs.append((steps + 2 + risk - worth - 40 * wished, tile, move))
        spare = min(judgement.points(one, domains.COMBAT) for one in game.party)
        if hungry or spare >= self.temper.points_to_explore or wish & tags.SHELTER:
            for tile, steps in routes.frontier.items():
                if tile >= geometry.FRACTURE:
                    continue
                entry = max(ap_costs.price(game, one, actions.GO, tile) for one in game.party)
                left = self.ap - steps * self.stride - entry - self.way_back(tile)
                if left >= self.temper.ap_to_explore:
                    outer: float = adjacency.zone(tile) - 1
                    outer *= 1.5 + 6 * bool(wish & tags.SHELTER) + 4 * (game.mode == modes.HARDCORE)
                    cost = steps + entry + _UNKNOWN_TILE + outer
                    jobs.append((cost - self.appetite.guess(tile), tile, None))
        if not jobs:
            return None
        _, tile, move = min(jobs, key=lambda job: job[:2])
        return move if tile == self.here else routes.toward(tile)

    def best_approach(self, tile: int, ap: float) -> tuple[float, Move | None]:
        """Return the forecast cost of failures in clearing a tile, and the move to try."""
        game = self.game
        setting = world.tags(game, tile) & tags.SYNERGIES
        extra = sum(difficulty.surcharges(game, tile))
        passable = not cards.is_face(world.card(game, tile))
        ways = []
        for index in (0, 1):
            trigger, tn, loud = world.approach(game, index, tile)
            mask = 1 << trigger
            domain = difficulty.domain_of(mask)
            for survivor in self.able:
                short = tn + extra - judgement.bonus(survivor, domain, mask | setting)
                if passable and self.temper.spends and _has_tool(survivor, mask):
                    short = 2
                chance = self.temper.chance(survivor, short, judgement.points(survivor, domain))
                if chance and not (loud and chance < 1 and ap < self.temper.ap_to_explore + 2):
                    risk = (1 - chance) / chance * judgement.wound_cost(survivor)
                    ways.append((risk + 0.15 * short, survivor.seat, index))
        if not ways:
            return FAR, None
        risk, seat, index = min(ways)
        return risk, self.by(game.survivors[seat], (actions.APPROACH, index))

    def turn_in(self) -> Move:
        """Get under shelter if that matters tonight, and rest."""
        game = self.game
        if (self.due_home or self.stride > 1 or self._needs_bed()) and (
            move := self.walk(self.shelter)
        ):
            return move
        gift = len(game.party) > 1 and self.anyone(lambda one: kit.share_food(game, one))
        return gift or (actions.REST, 0)

    def _needs_bed(self) -> bool:
        return bool(world.has(self.game, amenities.BED_REST)) and any(
            one.wounds for one in self.able
        )

    def _wished_for(self) -> int:
        wish = 0 if self.shelter is not None else tags.SHELTER
        ill = any(survivor.status & (tags.INFECTED | tags.SICK) for survivor in self.able)
        return wish | (tags.MEDICAL if ill else 0)

    def _nearest(self, tag: int) -> int | None:
        game = self.game
        found = [
            (cost, tile)
            for tile, cost in self.routes.cost.items()
            if world.marked(game, tile, tile_marks.CLEARED) and world.tags(game, tile) & tag
        ]
        return min(found)[1] if found else None


def _has_tool(survivor: Survivor, trigger: int) -> bool:
    wanted = trigger | tags.TOOL
    held = (columns.ITEM_TAGS[item] & wanted == wanted for _, item in judgement.kit_of(survivor))
    return not survivor.effects[effects.NO_TOOLS] and any(held)
