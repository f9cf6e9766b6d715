"""Which screen a campaign's state calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.survival.mechanics import scanning
from core.survival.state import world
from core.survival.terms import events, geometry, phases

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.stage import Opener
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Event

    PhaseScreen: TypeAlias = Opener[scenes.Session]


def next_screens(game: Campaign, visiting: int, untold: list[Event]) -> tuple[PhaseScreen, object]:
    """Return the screen to open, and the one that is likely to follow it."""
    screen = screen_of(game, game.phase, visiting)
    for event in untold:
        if event.kind == events.CHOSE:
            return scenes.Aftermath, screen
    if screen == scenes.Map:
        return screen, scenes.Place
    return screen, screen_of(game, phases.FIGHT if game.foes else phases.MAP, visiting)


def screen_of(game: Campaign, phase: int, visiting: int) -> PhaseScreen:
    """Return a phase's screen. The tile that one is `visiting` stands in for the map."""
    if phase == phases.MAP:
        return scenes.Place if visiting == game.here else scenes.Map
    if phase == phases.CHECK:
        return scenes.PartyCheck if game.seats > 1 else scenes.CheckScreen
    screens: dict[int, PhaseScreen] = {
        phases.CREATE: scenes.Create,
        phases.FIGHT: scenes.Fight,
        phases.ARMOR: scenes.Prompt,
        phases.DROP: scenes.Prompt,
        phases.KNACK: scenes.Prompt,
        phases.ENCOUNTER: scenes.EncounterScreen,
        phases.DEATH: scenes.Death,
        phases.SHIFT: scenes.Night,
        phases.NIGHT: scenes.Night,
        phases.DIVE: scenes.Terminal,
        phases.VICTORY: scenes.SurvivalEnding,
        phases.OVER: scenes.SurvivalEnding,
    }
    return screens[phase]


def has_work(game: Campaign) -> bool:
    """Say whether the place underfoot should open by itself."""
    if game.here >= geometry.FRACTURE:  # most are only passed, unless a Scan would show more
        return bool(scanning.hidden(game))
    if world.at_base(game) or world.holds_prize(game, game.here):
        return True
    return not world.foraged(game, game.here, game.actor)
