"""The recorded week, replayed by buttons on a whole board."""

from core.survival import balance, numbers
from core.survival.state import Campaign
from host_sim.board.virtual import VirtualBoard
from tests.party_scenes import week


def test_three_survivors_live_a_week_with_an_assist_an_area_attack_and_a_death():
    seed, steps = week.load()
    board = VirtualBoard(seed=seed)
    screens = []
    for step in steps:
        board.perform([step])
        screens.append(" ".join(board.words()))
    game = Campaign(board.stage.save.campaign)
    stale = "If the rules have changed: python -m tests.party_scenes"
    assert (game.seats, game.day, game.tally(numbers.DEATHS)) == (3, balance.WEEK + 1, 1), stale
    assert game.tally(numbers.SHIFTS) == 1, stale
    for words in ("Pass to", "Give it to", "Assist+", "[Area]", "The others go on"):
        assert any(words in screen for screen in screens), f"No {words!r}. {stale}"
