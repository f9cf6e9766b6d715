"""An upgrade is a row, and one more moves nothing that is saved."""

import pytest

from core.survival import rules
from core.survival.mechanics import larder
from core.survival.moves import furnishing
from core.survival.soundness import campaign
from core.survival.state.campaign import Campaign
from core.survival.terms import actions
from host_sim.packing import survival
from host_sim.support.errors import UserError
from tests import own_tables
from tests.survival import rooms
from tests.survival.situations import settle_down, start

COOP = '\n[coop]\nname = "Coop"\nabout = "Eggs."\nscrap = 6\n'
NEW = rooms.LOOKOUT + 1


def packed(folder, more):
    path = own_tables.copy_to(folder / "tables") / "upgrades.toml"
    path.write_text(path.read_text("utf-8") + more, "utf-8")
    return list(survival.entries(path.parent))


@pytest.fixture
def with_a_coop(tmp_path, own_pack):
    own_tables.use(
        own_tables.in_place_of_the_games(
            packed(tmp_path, COOP + "gives = { harvest = 3 }\neffects = { meal = -1 }")
        )
    )
    yield
    own_tables.use(own_pack)


def test_another_is_built_saved_and_adds_its_effects(with_a_coop):
    game = settle_down(start())
    game.upgrades, game.scrap = 1 << rooms.GARDEN, 6
    game.progress[rooms.REPEATER + 1 :] = bytes([2]) * 16  # a mutagen and every bionic, half made
    before = bytes(game.progress), game.section[331]
    assert (actions.FURNISH, NEW) in furnishing.offers(game)
    rules.play(game, actions.FURNISH, NEW)
    assert (larder.harvest(game, 0), game.actor.meal(), game.scrap) == (14 + 3, 2, 0)
    assert (bytes(game.progress), game.section[331]) == before
    assert campaign._names_its_perks(Campaign(bytearray(len(game.section))), game.section)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("", "needs `effects`"),
        ("gives = { harvst = 1 }", "did you mean 'harvest'"),
        ("gives = { gateway = 1 }", r"as \[repeater\] does"),
        ("effects = { slots = 1 }", "a hunter may wreck it"),
    ],
)
def test_a_slip_names_its_row(tmp_path, more, cause):
    with pytest.raises(UserError, match=rf"upgrades.toml: \[coop\] .*{cause}"):
        packed(tmp_path, COOP + more)
