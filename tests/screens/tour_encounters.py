"""An encounter, a trade, a warning and what came of them."""

from tests.scenes.survival import camp
from tests.scenes.survival.test_encounter_screens import facing


def tour():
    player = camp.start(facing("Payphone")[0])
    yield "story", player
    yield "locked", player.keys("up")
    player = camp.start(facing("Tally", "knife", "rope", "rope")[0])
    yield "trade", player.keys("down a")
    yield "outcome", player.keys("a")
    player = camp.start(facing("Warm seed")[0])
    yield "mutation", player.keys("up a")
    yield "mutated", player.keys("a")
    yield "odds", camp.start(facing("Dealer")[0])
