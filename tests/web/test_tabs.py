"""No tab stores anything over a move that another tab has made."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from core import settings
from host_sim.saves import save_file
from host_sim.virtual_board.virtual import VirtualBoard

RELEASED = Path(__file__).parents[1] / "save" / "samples" / "format-1-games.sav"
MUTE = "a up a a"
COUNT_WRITES = """
window.writes = 0;
const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (...both) {
  writes += both[0] == "thirdbeat.save";
  store.apply(this, both);
};
"""


def held(visitor):
    """Return whether the stored save has the sound off, and its dive."""
    save = visitor.save()
    return bool(save.settings[settings.SOUND]), save.dive[0]


def test_two_tabs_take_turns_with_one_save(visit, tmp_path):
    first = visit().keys("a up a")
    second = visit(beside=first).keys("a up a a")
    first.page.bring_to_front()
    first.hears_of(second)
    first.page.keyboard.down("ArrowDown")
    expect(first.status()).to_contain_text("Another tab")
    first.page.keyboard.up("ArrowDown")
    first.rest().keys("a up a down a")
    assert list(save_file.load(first.download(tmp_path / "save")).settings[:2]) == [1, 1]


def test_a_link_in_a_tab_that_is_behind_opens_on_the_newer_save(visit):
    first = visit()
    first.hears_of(visit(beside=first).keys(MUTE))
    first.page.evaluate("location.hash = 'code=3-5172'")
    first.page.wait_for_function("location.hash == ''")
    assert held(first.rest()) == (True, 3)


def test_a_link_in_a_tab_that_was_still_loading_opens_on_the_newer_save(visit):
    first, stalled = visit(), []
    second = visit("#code=3-5172", beside=first, wait=False, bundle=lambda it: stalled.append(it))
    while not stalled:
        second.page.wait_for_timeout(20)
    second.hears_of(first.keys(MUTE))
    stalled[0].continue_()
    assert held(second.ready()) == (True, 3)


def test_a_link_opened_behind_the_game_waits_for_the_player(visit):
    first = visit()
    second = visit("#code=3-5172", beside=first, script="document.hasFocus = () => false")
    assert held(second.hears_of(first.keys(MUTE))) == (True, 0)
    second.page.evaluate("dispatchEvent(new Event('focus'))")
    assert held(second.rest()) == (True, 3)


def test_a_tab_that_makes_no_move_writes_nothing(visit):
    second = visit(beside=visit(), script=COUNT_WRITES).keys("a up a")
    assert second.page.evaluate("writes") == 0
    assert second.keys("a").page.evaluate("writes") == 1


def test_a_page_back_from_the_browsers_cache_takes_up_the_newer_save(visit, address):
    first = visit().keys("a up a down")
    first.page.evaluate("window.wasKept = true")
    first.page.goto(address + "micropython-licence.txt")
    second = visit(beside=first).keys(MUTE)
    first.page.go_back(wait_until="commit")
    assert first.page.evaluate("window.wasKept")
    first.page.bring_to_front()
    expect(first.status()).to_contain_text("Another tab")
    assert first.rest().stored() == second.stored()
    assert list(first.keys("a up a down a").save().settings[:2]) == [1, 1]


def test_an_upload_is_dropped_if_another_tab_plays_while_it_asks(visit, tmp_path):
    first, questions = visit(), []
    second = visit(beside=first)
    first.page.once("dialog", lambda dialog: questions.append(dialog))
    first.page.set_input_files("#file", shutil.copy(RELEASED, tmp_path))
    while not questions:
        second.page.wait_for_timeout(20)
    second.keys(MUTE)
    questions[0].accept()
    expect(first.status()).to_contain_text("was not loaded")
    assert held(first) == (True, 0)
    assert first.upload(RELEASED, agree=True).save().sections == save_file.load(RELEASED).sections


def test_a_save_that_the_first_release_stored_opens(visit):
    kept = f"localStorage['thirdbeat.save'] ??= '{RELEASED.read_bytes().hex()}'"
    visitor = visit(script=kept)
    assert visitor.save().sections == save_file.load(RELEASED).sections
    board = VirtualBoard(open_save=lambda: save_file.load(RELEASED))
    board.play("a a")
    assert visitor.keys("a a").picture() == board.picture()
