"""Plays whole campaigns through the real screens, and counts the presses."""

from typing import Any, NamedTuple

from core import buttons, scenes
from core.save.store import Save
from core.scenes.survival.check.stops import RESOLVE
from core.stage import Stage
from core.survival import rules
from core.survival.state import world
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, balance, geometry, phases, tile_marks
from host_sim.bots import diving, games, party_presses, presses
from host_sim.bots.games import Bot
from host_sim.bots.judgement import Move
from host_sim.support.hands import Hands


class Count(NamedTuple):
    """The presses of one campaign."""

    won: bool
    presses: int
    idle: int  # those that only turned a page or confirmed the sole option


class Counter:
    """Presses buttons with its eyes shut, which is quick. It lets every animation run out."""

    def __init__(self, game: Campaign) -> None:
        save = Save()
        save.campaign[:] = game.section
        self.stage = Stage(save, b"counter", False)
        self.stage.start(scenes.SurvivalResume)
        self.presses = self.idle = 0

    def press(self, button: int) -> None:
        self.presses += 1
        self.idle += button == buttons.A and _is_idle(self)
        self.stage.press(button)


def count(seed: int, bot: Bot, last_day: int) -> Count:
    """Play a seed from its first page to its ending's record, or to the end of a day."""
    hands = Counter(games.new_game(seed))
    while (game := settle(hands)).phase not in (phases.OVER, phases.VICTORY):
        if game.day > last_day:
            break
        take_turn(hands, game, bot)
    return Count(game.phase == phases.VICTORY, hands.presses, hands.idle)


def settle(hands: Hands) -> Campaign:
    """Sit through all that only tells, and win any dive, until the campaign waits for a move."""
    game = party_presses.settle(hands)
    if game is None:
        diving.win(hands)
        game = party_presses.settle(hands)
    assert game, presses.showing(hands)
    return game


def take_turn(hands: Hands, game: Campaign, bot: Bot) -> None:
    """Enter the bot's next move. A walk of several steps is entered as one, as players do."""
    move = bot.choose(game)
    if move[0] == actions.GO and not hands.stage.three_buttons:
        move = _end_of_walk(Campaign(bytearray(game.section)), bot, move)
    party_presses.enter_move(hands, *move)


def _end_of_walk(twin: Campaign, bot: Bot, move: Move) -> Move:
    start = twin.here
    for _ in range(geometry.TILES):
        if not world.marked(twin, move[1], tile_marks.MET) or world.enemy(twin, move[1]):
            break
        rules.play(twin, *move)
        following = bot.choose(twin)
        if following[0] != actions.GO or following[1] == start:
            break
        move = following
    return move


def _is_idle(hands: Hands) -> bool:
    scene: Any = hands.stage.scenes[-1]
    name = presses.showing(hands)
    if name == "CheckScreen":  # with nothing to spend, there is only the draw
        check = scene.check
        able = check.survivor.grit or any(check.survivor.hand) or check.tool_choices
        return scene.stops[scene.cursor][0] == RESOLVE and not able
    if name in ("Place", "Prompt"):
        rows = map(scene.row, range(len(scene.rows)))
        moves = [row for row in rows if isinstance(row.action, int) and not row.refusal]
        could_leave = name == "Place" and scene.game.actor.ap >= balance.EXPLORE_AP
        return moves == [scene.rows[scene.cursor]] and not could_leave
    return name in presses.PAGES
