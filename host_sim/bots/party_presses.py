"""Plays a party's moves by buttons: all that `presses` does, and turns, gifts and Assists."""

from typing import Any

from core import buttons, scenes
from core.scenes.survival.check.stops import EXTRA
from core.scenes.survival.party.assist import CARD
from core.survival.moves import party
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import bits
from core.survival.terms import actions, phases, sizes
from host_sim.bots import fight_presses, presses
from host_sim.support.hands import Hands


def settle(hands: Hands) -> Campaign | None:
    """Sit through all that only tells, and take the handheld whenever it is passed."""
    game = presses.settle(hands)
    while presses.showing(hands) == "Handover":
        hands.press(buttons.A)
        game = presses.settle(hands)
    return game


def enter_move(hands: Hands, action: int, arg: int = 0) -> None:
    """Enter a legal move on a settled stage."""
    scene: Any = hands.stage.scenes[-1]
    if action == actions.ASSIST:
        _assist(hands, scene.game, arg)
    elif action == actions.SWITCH:
        if scene.game.phase == phases.MAP:
            presses.reach_place(hands)
        fight_presses.enter_move(hands, action, arg)
        presses.choose_row(hands, scenes.Turns)
        pick(hands, arg)
    elif action == actions.GIVE:
        slots, seats = range(sizes.PACK_SIZE), range(sizes.MOST_SEATS)
        seat, slot = {party.gift(to, at): (to, at) for to in seats for at in slots}[arg]
        if presses.showing(hands) != "Give":
            presses.reach_place(hands)
            presses.choose_row(hands, scenes.Give)
        presses.choose_row(hands, actions.GIVE, slot)
        pick(hands, seat)
    else:
        presses.enter_move(hands, action, arg)


def pick(hands: Hands, seat: int) -> None:
    """Choose a survivor from the roster on top."""
    roster: Any = hands.stage.scenes[-1]
    seats = [survivor.seat for survivor in roster.choices]
    presses.step(hands, roster.cursor, seats.index(seat), len(seats), buttons.LEFT, buttons.RIGHT)
    hands.press(buttons.A)


def _assist(hands: Hands, game: Campaign, pledged: int) -> None:
    # A pledge is unpacked by making it in a copy of the game.
    wanted = type(game)(bytearray(game.section))
    party.assist(wanted, pledged)
    presses.point(hands, EXTRA)
    hands.press(buttons.A)
    pick(hands, (wanted.helper or game.helper) - 1)
    if pledged:
        for _ in range(wanted.helper_grit):
            hands.press(buttons.A)
        for slot in bits(wanted.helper_cards):
            presses.choose_row(hands, CARD, slot)
        presses.choose_row(hands, actions.ASSIST)
