"""The recorded campaign. After a change to the rules or the screens, `make campaign` renews it."""

from pathlib import Path

from core import scenes
from core.survival.state.campaign import Campaign
from core.survival.terms import phases, tallies
from host_sim.virtual_board import script
from host_sim.virtual_board.virtual import VirtualBoard

RECORDING = Path(__file__).with_name("campaign.keys")


def test_buttons_take_a_new_survivor_to_the_guardians_death():
    recorded = script.parse(RECORDING.read_text(encoding="utf-8"), RECORDING.name)
    assert sorted(recorded.settings) == ["seed", "survival"]  # so it starts from no save
    board = VirtualBoard(
        "pico", seed=int(recorded.settings["seed"]), scene=(scenes.Direct, "survival")
    )
    board.settle()
    assert Campaign(board.stage.save.campaign).phase == phases.CREATE

    board.perform(recorded.steps)

    game = Campaign(board.stage.save.campaign)
    assert game.phase == phases.VICTORY, "the game has changed: run `make campaign`"
    assert game.has_base
    assert game.tally(tallies.FRACTURES) == 1
    assert 18 <= game.day <= 35
    assert "The week is over" in " ".join(board.words())
