"""The round trip from a survival terminal to its dive and back."""

import pytest

from core.dive import names, table
from core.survival.state.campaign import Campaign
from core.survival.terms.phases import DIVE
from tests.scenes.dive.diver import at_board, choose, continued, dive_in, play, screen, winning_line
from tests.scenes.survival import camp


def jacked_in():
    """Return a survivor at a terminal's first beat, with a dive of the player's own saved too."""
    save, game = camp.campaign()
    play(at_board(1, save=save), "s1")
    camp.stand(game, "server_hall")
    player = choose(camp.start(save).power_cycle().keys("a"), "Survival")
    choose(player, "Continue")
    return dive_in(camp.choose(player.keys("a"), "Jack in").keys("a"))


@pytest.mark.parametrize("ending", ["CLEARED", "EXECUTED", "TRACED"])
def test_no_power_cut_hides_the_ending_or_touches_the_players_own_dive(ending):
    player = jacked_in()
    own = bytes(player.save.dive), bytes(player.save.progress)
    lines = {"EXECUTED": "b1 rs", "TRACED": "rs rh rb " * 8}
    play(player, lines.get(ending) or winning_line(player.save.terminal), wait=False)
    for _ in range(2):  # during the last move's animation, then on the ending itself
        player = continued(player)
        assert ending in player.text
    player.keys("a")
    assert not any(player.save.terminal)
    assert Campaign(player.save.campaign).phase != DIVE
    assert (player.save.dive, player.save.progress) == own
    assert screen(continued(player)) != "Ending"


def test_backing_out_of_its_briefing_keeps_the_terminals_dive():
    player = continued(jacked_in())
    before = bytes(player.save.terminal)
    assert "Ⓑ Menu" in player.text
    assert (screen(player.keys("b")), player.save.terminal) == ("MainMenu", before)


def test_a_terminal_dive_can_be_left_and_continued():
    player = choose(play(jacked_in(), "rs rh rb").keys("b"), "Leave")
    assert screen(choose(player, "Continue")) == "Board"
    assert player.scene.state is player.save.terminal
    assert table.beats_played(player.save.terminal) == 3


def test_a_terminal_offers_sweep_to_anyone():
    assert names.SWEEP in jacked_in().scene.picker.verbs
