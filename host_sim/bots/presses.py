"""Plays survival moves by buttons, as a practised player would.

    while (game := settle(hands)) and game.phase != phases.OVER:
        enter_move(hands, *bot.choose(game))

Screens are known by the names of their classes, since their modules come and go.
"""

from typing import Any

from core import buttons, scenes
from core.scenes.survival.check import stops
from core.survival.mechanics import best_spend, checks
from core.survival.state import upgrades
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, encounter_terms, geometry, phases
from host_sim.bots import fight_presses
from host_sim.support.hands import Hands

# The rows that lead from a place to the list that offers an action.
_BEHIND = {
    actions.TAKE: ("Pack", scenes.Pack),
    actions.STORE: ("Stash", scenes.Stash),
    actions.FETCH: ("Stash", scenes.Stash),
    actions.FURNISH: ("Base", scenes.Base),
    actions.RESEARCH: ("Base", scenes.Base),
    actions.CRAFT: ("Base", scenes.Base),
    actions.BREW: ("Base", scenes.Base),
}
PAGES = ("Story", "Hint", "Aftermath")  # screens that only tell
_OF_AN_ITEM = (actions.USE, actions.DISCARD, actions.REPAIR)


def showing(hands: Hands) -> str:
    """Return the name of the screen on top."""
    return type(hands.stage.scenes[-1]).__name__


def settle(hands: Hands) -> Campaign | None:
    """Sit through all that only tells. Return the campaign, or None if it is not on the stage."""
    stage = hands.stage
    while True:
        if wait := getattr(hands, "wait", None):
            wait()
        while stage.wait_ms:
            stage.elapse(stage.wait_ms)
        if showing(hands) not in PAGES:
            return next((one.game for one in stage.scenes if hasattr(one, "game")), None)
        hands.press(buttons.A)


def enter_move(hands: Hands, action: int, arg: int = 0) -> None:
    """Enter a legal move on a settled stage, and go ahead in spite of any warning."""
    scene: Any = hands.stage.scenes[-1]
    game = scene.game
    if action == actions.RESOLVE:
        _resolve(hands, checks.Check(game, arg))
    elif action == actions.WORK_ON:
        point(hands, stops.PROPOSE)
        hands.press(buttons.A)
    elif action == actions.CANCEL:
        hands.press(buttons.B)
    elif action == actions.CONTINUE:
        hands.press(buttons.A)
    elif action == actions.CHOOSE:
        option = arg % encounter_terms.OPTION_SLOTS
        step(hands, scene.cursor, option, len(scene.options), buttons.UP, buttons.DOWN)
        hands.press(buttons.A)
        if showing(hands) == "Trade":
            choose_row(hands, action, arg)
    elif game.phase == phases.FIGHT:
        if not fight_presses.enter_move(hands, action, arg):
            choose_row(hands, action, arg)
    elif game.phase != phases.MAP:
        choose_row(hands, action, arg)
    elif action == actions.GO:
        _go(hands, arg)
    elif action in _OF_AN_ITEM:
        _reach(hands, "Pack", scenes.Pack)
        choose_row(hands, scenes.Item, arg)
        choose_row(hands, action, arg)
    elif action in _BEHIND and (action, arg) != (actions.FURNISH, upgrades.repeater()):
        _reach(hands, *_BEHIND[action])
        choose_row(hands, action, arg)
    else:
        reach_place(hands)
        choose_row(hands, action, 1 if action == actions.JACK_IN else arg)
    if action == actions.JACK_IN and showing(hands) == "Reader":
        hands.press(buttons.B)  # the offer of a lesson
    while showing(hands) in ("Question", "Jack"):
        hands.press(buttons.A)


def choose_row(hands: Hands, action: object, arg: int = 0) -> None:
    """Choose a row of the list on top, by its move or by the scene that it opens."""
    panel: Any = hands.stage.scenes[-1]
    rows = [(row.action, row.arg) for row in panel.rows]
    if (action, arg) not in rows:
        raise ValueError(f"{showing(hands)} does not offer {action} {arg}, only {rows}")
    step(hands, panel.cursor, rows.index((action, arg)), len(rows), buttons.UP, buttons.DOWN)
    hands.press(buttons.A)


def step(hands: Hands, start: int, end: int, count: int, back: int, on: int) -> None:
    """Go the shorter way round a ring."""
    if hands.stage.three_buttons:
        back, on = buttons.PREVIOUS, buttons.NEXT
    ahead = (end - start) % count
    for button in [on] * ahead if ahead <= count - ahead else [back] * (count - ahead):
        hands.press(button)


def _press(hands: Hands, button: int) -> None:
    hands.press(button)
    settle(hands)


def reach_place(hands: Hands) -> None:
    """Get to the screen of the place underfoot, from anywhere in the map's phase."""
    while showing(hands) != "Place":
        scene: Any = hands.stage.scenes[-1]
        at_home = showing(hands) == "Map" and scene.cursor == scene.game.here
        _press(hands, buttons.A if at_home else buttons.B)


def _reach(hands: Hands, screen: str, scene: object) -> None:
    if showing(hands) != screen:
        reach_place(hands)
        choose_row(hands, scene)
        settle(hands)


def _go(hands: Hands, tile: int) -> None:
    while showing(hands) != "Map":
        _press(hands, buttons.B)
    screen: Any = hands.stage.scenes[-1]
    here = screen.game.here
    if screen.cursor != here:
        hands.press(buttons.B)
    if hands.stage.three_buttons:
        tiles = screen.stops()
        step(hands, 0, tiles.index(tile), len(tiles), buttons.PREVIOUS, buttons.NEXT)
    else:
        width = geometry.MAP_WIDTH if here < geometry.FRACTURE else geometry.FRACTURE_WIDTH
        first = 0 if here < geometry.FRACTURE else geometry.FRACTURE
        (row, column), (to_row, to_column) = (
            divmod(here - first, width),
            divmod(tile - first, width),
        )
        for button in [buttons.UP] * (row - to_row) + [buttons.DOWN] * (to_row - row):
            hands.press(button)
        for button in [buttons.LEFT] * (column - to_column) + [buttons.RIGHT] * (
            to_column - column
        ):
            hands.press(button)
    hands.press(buttons.A)


def point(hands: Hands, kind: int, which: int = 0) -> None:
    """Bring the check screen's cursor to a stop."""
    screen: Any = hands.stage.scenes[-1]
    goal = [stop[:2] for stop in screen.stops].index((kind, which))
    if hands.stage.three_buttons:
        step(hands, screen.cursor, goal, len(screen.stops), buttons.PREVIOUS, buttons.NEXT)
        return
    rows = sorted({stop[3] for stop in screen.stops})
    start, end = (rows.index(screen.stops[stop][3]) for stop in (screen.cursor, goal))
    step(hands, start, end, len(rows), buttons.UP, buttons.DOWN)
    while screen.cursor != goal:
        hands.press(buttons.RIGHT if screen.cursor < goal else buttons.LEFT)


def _resolve(hands: Hands, wanted: checks.Check) -> None:
    screen: Any = hands.stage.scenes[-1]
    check = screen.check
    cheapest = checks.Check(wanted.table)
    sure = best_spend.propose(cheapest)
    if not sure:
        best_spend.best_odds(cheapest)
    if cheapest.spend() == wanted.spend() != check.spend() and not (
        sure and screen.sure.checks > 1
    ):
        point(hands, stops.PROPOSE)
        hands.press(buttons.A)
        if sure:
            return
    if check.grit != wanted.grit:
        point(hands, stops.GRIT)
        ring = check.survivor.grit + 1
        if hands.stage.three_buttons:
            for _ in range((wanted.grit - check.grit) % ring):
                hands.press(buttons.A)
        else:
            step(hands, check.grit, wanted.grit, ring, buttons.LEFT, buttons.RIGHT)
    # Cards come off before any go on, or the limit would refuse them.
    for kind, mask in (
        (stops.CARD, check.cards & ~wanted.cards),
        (stops.CARD, wanted.cards & ~check.cards),
        (stops.TOOL, check.tools ^ wanted.tools),
    ):
        for slot in range(mask.bit_length()):
            if mask >> slot & 1:
                point(hands, kind, slot)
                hands.press(buttons.A)
    point(hands, stops.RESOLVE)
    hands.press(buttons.A)
