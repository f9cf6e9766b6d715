"""An upgrade is a row, and one more moves nothing that is saved."""

import pytest

from core.survival.mechanics import larder
from core.survival.moves import projects
from core.survival.soundness import campaign
from core.survival.terms import actions
from host_sim.packing import survival
from host_sim.support.errors import UserError
from tests import own_tables
from tests.survival import rooms
from tests.survival.situations import attempt, settle_down, start

COOP = '\n[coop]\nname = "Coop"\nabout = "Eggs."\nscrap = 6\nsuccesses = 2\n'
EIGHTH = rooms.REPEATER + 1


def packed(folder, more):
    path = own_tables.copy_to(folder / "tables") / "upgrades.toml"
    path.write_text(path.read_text("utf-8") + more, "utf-8")
    return list(survival.entries(path.parent))


@pytest.fixture
def with_a_coop(tmp_path, own_pack):
    own_tables.use(
        own_tables.in_place_of_the_games(packed(tmp_path, COOP + "effects = { harvest = 3 }"))
    )
    yield
    own_tables.use(own_pack)


def test_an_eighth_is_built_saved_and_adds_its_effect(with_a_coop):
    game = settle_down(start())
    game.upgrades, game.scrap = 1 << rooms.GARDEN, 6
    game.progress[rooms.REPEATER + 1 :] = bytes([2]) * 16  # a mutagen and every bionic, half made
    game.actor.grit, game.actor.hand[:] = 0, bytes(8)  # so that no check is sure
    before = bytes(game.progress), game.section[331]
    assert (actions.BUILD, EIGHTH) in projects.offers(game)
    attempt(game, actions.BUILD, EIGHTH)
    assert (projects.terms(game, actions.BUILD, EIGHTH), game.scrap) == ((1, 2, 12, 0), 0)
    attempt(game, actions.BUILD, EIGHTH)
    assert (actions.BUILD, EIGHTH) not in projects.offers(game)
    assert larder.harvest(game, 0) == 14 + 3
    assert (bytes(game.progress), game.section[331]) == before
    assert campaign._has_a_base(game)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("", "needs `effects`"),
        ("effects = { harvst = 1 }", "did you mean 'harvest'"),
        ("effects = { gateway = 1 }", r"as \[repeater\] does"),
        ("effects = { repairs = 1 }\nafter = 5", "only 4 are offered from the start"),
    ],
)
def test_a_slip_names_its_row(tmp_path, more, cause):
    with pytest.raises(UserError, match=rf"upgrades.toml: \[coop\] .*{cause}"):
        packed(tmp_path, COOP + more)
