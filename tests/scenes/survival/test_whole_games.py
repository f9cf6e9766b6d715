"""Bots play by buttons."""

from random import Random

import pytest

from core import buttons, scenes
from core.survival import rules
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, named_rows, phases
from host_sim.bots import presses
from host_sim.bots.others import Aimless
from host_sim.bots.sensible import Sensible
from tests.player import Player
from tests.scenes.survival import camp
from tests.survival import rooms


def by_rules_alone(section, move):
    game = Campaign(bytearray(section))
    rules.play(game, *move)
    while game.phase in (phases.DEATH, phases.SHIFT, phases.NIGHT):
        rules.play(game, actions.CONTINUE)
    return without_hints(game.section)


def without_hints(section):
    game = Campaign(bytearray(section))
    game.hints = 0
    return bytes(game.section)


def well_off():
    save, game = camp.campaign("rope", "jacket", "notebook", "pistol")
    camp.settle_down(game, *range(rooms.GARDEN, rooms.REPEATER + 1))
    camp.give(game.stash, "schematic", "servo", "gland", "medkit", "grenade")
    game.stash.add(named_rows.SUPPLIES, 50, 10)
    return save


@pytest.mark.parametrize("three_buttons", [False, True])
def test_buttons_reach_any_legal_move_and_make_that_move_alone(three_buttons):
    player, bot, made = camp.start(well_off(), three_buttons=three_buttons), Aimless(4), set()
    for _ in range(220):
        move = bot.choose(presses.settle(player))
        expected = by_rules_alone(player.save.campaign, move)
        presses.enter_move(player, *move)
        presses.settle(player)
        assert without_hints(player.save.campaign) == expected, move
        made.add(move[0])
    assert len(made) >= 14


def test_continue_rebuilds_the_game_after_a_cut_at_any_press():
    class Unlucky(Player):
        def press(self, button):
            super().press(button)
            cut = self.power_cycle().keys("a a")
            assert cut.text
            seen.add(Campaign(self.save.campaign).phase)
            # A fight's screen lingers over its last blow.
            if presses.showing(self) in ("Map", "Fight", "Prompt") and not self.stage.wait_ms:
                presses.settle(cut)
                assert without_hints(cut.save.campaign) == without_hints(self.save.campaign)
                assert presses.showing(cut) == presses.showing(self)
            return self

    seen = set()
    save, game = camp.campaign("jacket", "rope", "torch", "boots", "radio", "idol")
    game.weekday, game.actor.grit = 6, 0
    camp.stand(game, "ford")
    camp.meet(game, "rats", engaged=True)
    camp.stack_deck(game, 2)
    player = Unlucky(scenes.SurvivalResume, save=save).wait()
    camp.do(player, actions.ATTACK, actions.UNARMED)
    camp.do(player, actions.RESOLVE)
    camp.do(player, actions.SUFFER)
    game.resolve, game.foes = 1, 1
    bot = Sensible()
    while (game := presses.settle(player)).day == 1 and game.phase != phases.OVER:
        presses.enter_move(player, *bot.choose(game))
    assert seen >= {phases.FIGHT, phases.CHECK, phases.ARMOR, phases.DROP, phases.SHIFT}


@pytest.mark.parametrize("seed", range(3))
def test_random_presses_never_break_a_screen(seed):
    random = Random(seed)
    player = camp.start(well_off(), seed=seed)
    shown = set()
    for _ in range(450):
        if not any(hasattr(scene, "game") for scene in player.stage.scenes):
            player = camp.start(well_off(), seed=seed)  # it has left the campaign
        player.press(random.choice([*range(buttons.PREVIOUS), *[buttons.A] * 4, buttons.B]))
        if random.random() < 0.5:
            player.wait()
        shown.add(presses.showing(player))
    assert len(shown) >= 7
