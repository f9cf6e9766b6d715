"""The lines beside the map, about the tile under the cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.scenes.survival.parts import captions, grid, phrases, situation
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
    name = captions.place(game, game.here)[0]
    if ailments := bits(game.actor.status):
        more = f" +{len(ailments) - 1}" if ailments[1:] else ""
        name = icons.SKULL + tables.name(tables.STATUSES, ailments[-1]) + more
    return [name, _aim(game), phrases.say("map.home")]


def _aim(game: Campaign) -> str:
    if goal.must_shelter(game):
        return icons.ARROW + phrases.say("indoors")
    to = hunter.next_step(game)
    if to == game.here or (game.has_base and to == game.base):
        return phrases.say("map.tonight", to == game.here)
    if goal.is_between_parts(game):
        ready = sum([guardian.aid(game, game.actor, form) for form in range(FORMS)])
        return icons.ARROW + phrases.say("map.prepare").format(ready, FORMS * MOST_AID)
    step, have, need = goal.next_step(game)
    words = phrases.say("goal", step) + (f" {have}/{need}" if need else "")
    sign = icons.STAR if step == milestones.GOAL_PARTS else icons.ARROW  # as on the Part's tile
    return phrases.fit(ROOM, sign + words, words)


def away(game: Campaign, tile: int, going: Forecast) -> list[str]:
    """Return a tile's name, what it holds, and the price of going there."""
    is_seen = bool(world.card(game, tile))
    name, state = _face(game, tile) if is_seen else _back(game, tile)
    enemy = world.enemy(game, tile)
    if tile == hunter.tile(game):
        name, state = icons.SKULL + tables.name(tables.ENEMIES, enemy), _errand(game, tile)
    elif world.holds_prize(game, tile):
        name = phrases.say("map.prize")
        state = state if enemy else Encounter(game.door).name
        state = phrases.fit(ROOM, state, captions.place(game, tile)[0])
    elif tile == hunter.next_step(game):
        state = phrases.say("map.next_step")
    elif game.decoyed and game.lure == tile + 1:
        state = phrases.say("map.decoy")
    if going.refusal == refusals.NO_WAY:
        return [name, state, phrases.say("map.no_way")]
    button = icons.LOCK if going.refusal else icons.BUTTON_A
    ap = phrases.marked(f"{going.price.amount(changes.LOSE_AP, game.seat)}AP", going)
    go = phrases.fit(ROOM, f"{button} {'Go' if is_seen else 'Explore'} {ap}", f"{button} Go {ap}")
    return [name, phrases.say("map.deadly") if going.kills else state, go]


def _back(game: Campaign, tile: int) -> tuple[str, str]:
    terrain = world.terrain(game, tile)
    if terrain < 0:
        return phrases.say("map.unknown"), phrases.say("map.warped", world.hums(game, tile))
    return tables.name(tables.TERRAINS, terrain), phrases.say("map.promise", terrain)


def _face(game: Campaign, tile: int) -> tuple[str, str]:
    state = phrases.say("map.emptied", bool(game.has_base and tile == game.base))
    if enemy := world.enemy(game, tile):
        state = icons.SKULL + tables.name(tables.ENEMIES, enemy)
    elif world.occupied(game, tile):
        state = phrases.say("map.occupied")
    elif grid.ground(game, tile) != grid.BARE:
        state = "".join(situation.finds(game, tile)[:1])
    return captions.place(game, tile)[0], state


def _errand(game: Campaign, tile: int) -> str:
    if hunter.is_snared(game, tile):
        return phrases.say("map.snared")
    if nights := hunter.nights_to_base(game):
        return phrases.say("map.coming").format(nights)
    return phrases.say("map.prowling", hunter.next_step(game) not in (tile, hunter.GONE))
