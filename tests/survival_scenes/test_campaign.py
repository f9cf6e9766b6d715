"""The recorded campaign. After a change to the rules or the screens, `make campaign` renews it."""

from pathlib import Path

from core.survival import numbers, phases, tables
from core.survival.state import Campaign
from core.survival.survivor import bits
from host_sim.board import script
from host_sim.board.virtual import VirtualBoard

RECORDING = Path(__file__).with_name("campaign.keys")


def test_buttons_take_a_new_survivor_to_the_guardians_death():
    recorded = script.parse(RECORDING.read_text(encoding="utf-8"), RECORDING.name)
    assert sorted(recorded.settings) == ["seed", "survival"]  # so it starts from no save
    board = VirtualBoard("pico", seed=int(recorded.settings["seed"]), scene=("direct", "survival"))
    board.settle()
    assert Campaign(board.stage.save.campaign).phase == phases.CREATE

    board.perform(recorded.steps)

    game = Campaign(board.stage.save.campaign)
    assert game.phase == phases.VICTORY, "the game has changed: run `make campaign`"
    assert game.has_base
    assert game.tally(numbers.FRACTURES) == 1
    stations = tables.column("augments.station")
    held = {stations[augment] for augment in bits(game.actor.augments)}
    assert held == {numbers.LAB, numbers.CHEM_STATION}
    shown = " ".join(board.words())
    assert "The Anchor is cut" in shown
    assert f"Days  {game.day}" in shown
