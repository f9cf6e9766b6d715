"""The recorded week, replayed by buttons on a whole board."""

from core.survival.state.campaign import Campaign
from core.survival.terms import balance, tallies
from host_sim.virtual_board.virtual import VirtualBoard
from tests.scenes.survival.party import week


def test_three_survivors_live_a_week_with_an_assist_a_gift_and_a_fight():
    seed, steps = week.load()
    board = VirtualBoard(seed=seed)
    screens = []
    for step in steps:
        board.perform([step])
        screens.append(" ".join(board.words()))
    game = Campaign(board.stage.save.campaign)
    stale = "If the rules have changed: python -m tests.scenes.survival.party"
    assert (game.seats, game.day) == (3, balance.WEEK + 1), stale
    assert game.tally(tallies.SHIFTS) == 1, stale
    assert game.tally(tallies.KILLS), stale
    for words in ("Pass to", "Give it to", "assists"):
        assert any(words in screen for screen in screens), f"No {words!r}. {stale}"
