"""All of the Descent's words reach the glass whole."""

from itertools import product

import pytest

from core import assets, scenes
from core.descent import kit as kits
from core.descent import layout, path, run
from core.dive import names
from core.dive.layout import put_word
from host_sim.descent_tables.catalogue import depths, rosters, upgrades
from host_sim.descent_tables.offers import kits_by_row, pairs
from host_sim.dive.notation import Line
from host_sim.packing.text import readable
from tests.player import Player
from tests.scenes.descent.descender import at_row, at_table, reach
from tests.scenes.dive.diver import choose, play, read_through, screen


def words(name, index=0):
    return " ".join(readable(assets.text(name, index)).split())


def test_every_roster_shows_its_name_and_its_law():
    for number, roster in rosters().items():
        pair = next(pair for pair in pairs() if pair.roster is roster)
        player = at_table(Line(roster.dive, roster.dive.lawful_rows()[0], pair.kit)).keys("b")
        assert roster.name in player.text
        assert words("dive.law", number) in choose(player, "Roster").text


def test_every_process_of_a_roster_is_introduced_on_one_page():
    unmet = {
        names.LETTERS.index(card)
        for each in rosters().values()
        for card in each.dive.fixed_row
        if not each.is_deep
    }
    for kit, is_risky in product(kits_by_row(depths()[0])[7], (False, True)):
        player = at_row(7, kit, is_risky=is_risky)
        put_word(player.save.descent, layout.MET, 1 << names.GAP)
        while screen(player.keys("a")) == "Reader":
            unmet -= {kind for kind in unmet if words("descent.introduction", kind) in player.text}
    assert not unmet


@pytest.mark.parametrize("upgrade", range(kits.LADDERS * kits.HEIGHT))
def test_the_shop_explains_an_upgrade_on_one_page_and_then_sells_it(upgrade):
    ladder, rung = divmod(upgrade, kits.HEIGHT)
    player = reach(at_row(5, kits.climb(0, ladder) * rung, ram=20), "Shop")
    while player.scene.cursor != ladder:
        player.keys("down")
    assert (
        words("descent.upgrade.note", upgrade).format(depths()[0].bounties[upgrade]) in player.text
    )
    assert f"{upgrades()[upgrade].lesson} Ⓐ Buy it" in player.keys("a").text
    assert upgrade in kits.upgrades(player.keys("a").save.descent[layout.KIT])


def test_the_shop_can_be_left_and_come_back_to():
    player = reach(at_row(2, kit=0), "Shop")
    before = player.pixels
    assert choose(player.keys("b"), "Continue").pixels == before


def test_the_guide_can_be_read_to_its_end():
    read = read_through(choose(Player(scenes.DescentMenu), "How"))
    assert read == words("descent.welcome") + " " + words("descent.guide")


def test_the_largest_numbers_fit():
    """The player checks that nothing overlaps or runs off the edge."""
    player = at_row(7, kit=0, ram=88)
    put_word(player.save.descent, layout.SCORE, 8888)
    assert "You have 94." in reach(player, "Tally").text
    reach(choose(reach(player, "Shop"), "Save"), "Tally")
    assert run.is_won(player.save.descent)


def test_every_kit_fits_the_best_five():
    save = at_row(0, 0).save
    put_word(save.descent, layout.BEST + layout.BEST_SCORE, 8888)
    put_word(save.descent, layout.BEST + layout.BEST_CODE, path.CODES)
    for kit in {pair.kit for pair in pairs()}:
        save.descent[layout.BEST + layout.BEST_KIT] = kit
        text = Player(scenes.BestDescents, save=save).text
        assert not kit or upgrades()[kits.upgrades(kit)[-1]].name + " Ⓐ" in text


def test_a_run_is_told_its_place():
    save = at_row(0, 0).save
    for points, standing in [(900, "Your best yet"), (800, "Number 2 of 5"), (0, "Best: 900")]:
        run.clear(save.descent)
        player = reach(choose(Player(scenes.DescentMenu, save=save), "New"), "Board")
        put_word(save.descent, layout.SCORE, points)
        assert standing in play(player, "b1 rs").keys("a").text
