"""The recorded week, replayed by buttons on a whole board."""

from core.survival.state.campaign import Campaign
from core.survival.terms import balance, tallies
from host_sim.virtual_board.virtual import VirtualBoard
from tests.scenes.survival.party import week


def test_three_survivors_live_a_week_with_an_assist_an_area_attack_and_a_death():
    seed, steps = week.load()
    board = VirtualBoard(seed=seed)
    screens = []
    for step in steps:
        board.perform([step])
        screens.append(" ".join(board.words()))
    game = Campaign(board.stage.save.campaign)
    stale = "If the rules have changed: python -m tests.scenes.survival.party"
    assert (game.seats, game.day, game.tally(tallies.DEATHS)) == (3, balance.WEEK + 1, 1), stale
    assert game.tally(tallies.SHIFTS) == 1, stale
    for words in ("Pass to", "Give it to", "Assist+", "[Area]", "The others go on"):
        assert any(words in screen for screen in screens), f"No {words!r}. {stale}"
