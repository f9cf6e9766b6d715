"""The lines beside the map, about the tile under the cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.scenes.survival.parts import grid, narration, widgets
from core.survival import goal
from core.survival.mechanics import guardian
from core.survival.state import hunter, tables, world
from core.survival.state.encounter_rows import Encounter
from core.survival.state.survivor import bits
from core.survival.terms import changes, milestones, refusals
from core.survival.terms.fight_balance import FORMS, MOST_AID

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

ROOM: Final = 65


def home(game: Campaign) -> list[str]:
    """Return where the survivor is or what ails them, and what is most pressing."""
    name = widgets.place(game, game.here)[0]
    if ailments := bits(game.actor.status):
        more = f" +{len(ailments) - 1}" if ailments[1:] else ""
        name = icons.SKULL + tables.name(tables.STATUSES, ailments[-1]) + more
    return [name, _aim(game), widgets.say("map.home")]


def _aim(game: Campaign) -> str:
    if goal.must_shelter(game):
        return icons.ARROW + widgets.say("indoors")
    to = hunter.next_step(game)
    if to == game.here or (game.has_base and to == game.base):
        return widgets.say("map.tonight", to == game.here)
    if goal.is_between_parts(game):
        ready = sum([guardian.aid(game, game.actor, form) for form in range(FORMS)])
        return icons.ARROW + widgets.say("map.prepare").format(ready, FORMS * MOST_AID)
    step, have, need = goal.next_step(game)
    words = widgets.say("goal", step) + (f" {have}/{need}" if need else "")
    sign = icons.STAR if step == milestones.GOAL_PARTS else icons.ARROW  # as on the Part's tile
    return widgets.fit(ROOM, sign + words, words)


def away(game: Campaign, tile: int, going: Forecast) -> list[str]:
    """Return a tile's name, what it holds, and the price of going there."""
    is_seen = bool(world.card(game, tile))
    name, state = _face(game, tile) if is_seen else _back(game, tile)
    enemy = world.enemy(game, tile)
    if tile == hunter.tile(game):
        name, state = icons.SKULL + tables.name(tables.ENEMIES, enemy), _errand(game, tile)
    elif world.holds_prize(game, tile):
        name = widgets.say("map.prize")
        state = state if enemy else Encounter(game.door).name
        state = widgets.fit(ROOM, state, widgets.place(game, tile)[0])
    elif tile == hunter.next_step(game):
        state = widgets.say("map.next_step")
    elif game.decoyed and game.lure == tile + 1:
        state = widgets.say("map.decoy")
    if going.refusal == refusals.NO_WAY:
        return [name, state, widgets.say("map.no_way")]
    button = icons.LOCK if going.refusal else icons.BUTTON_A
    ap = widgets.marked(f"{going.price.amount(changes.LOSE_AP, game.seat)}AP", going)
    go = widgets.fit(ROOM, f"{button} {'Go' if is_seen else 'Explore'} {ap}", f"{button} Go {ap}")
    return [name, widgets.say("map.deadly") if going.kills else state, go]


def _back(game: Campaign, tile: int) -> tuple[str, str]:
    terrain = world.terrain(game, tile)
    if terrain < 0:
        return widgets.say("map.unknown"), widgets.say("map.warped", world.hums(game, tile))
    return tables.name(tables.TERRAINS, terrain), widgets.say("map.promise", terrain)


def _face(game: Campaign, tile: int) -> tuple[str, str]:
    state = widgets.say("map.emptied", bool(game.has_base and tile == game.base))
    if enemy := world.enemy(game, tile):
        state = icons.SKULL + tables.name(tables.ENEMIES, enemy)
    elif world.occupied(game, tile):
        state = widgets.say("map.occupied")
    elif grid.ground(game, tile) != grid.BARE:
        state = "".join(narration.finds(game, tile)[:1])
    return widgets.place(game, tile)[0], state


def _errand(game: Campaign, tile: int) -> str:
    if hunter.is_snared(game, tile):
        return widgets.say("map.snared")
    if nights := hunter.nights_to_base(game):
        return widgets.say("map.coming").format(nights)
    return widgets.say("map.prowling", hunter.next_step(game) not in (tile, hunter.GONE))
