"""A crash in a real browser is shown, and costs no game."""

from binascii import crc32

from playwright.sync_api import expect

from core import assets, settings
from core.gfx.canvas import PAGE, WIDTH
from host_sim.virtual_board.virtual import VirtualBoard

TO_SURVIVAL = "a down a"


def without_survivals_menu(route):
    """Serve a game that lacks one piece of text, as a slip in its content would."""
    key = crc32(b"survival.menu.help").to_bytes(assets.KEY_SIZE, "big")
    bundle = route.fetch().body()
    assert bundle.count(key) == 1
    route.fulfill(body=bundle.replace(key, bytes(len(key))))


def without_the_gist(picture):
    picture.paste(0, (0, PAGE, WIDTH, 6 * PAGE))
    return picture


def test_a_crash_is_shown_with_its_place_and_restarts_on_the_newest_save(visit):
    visitor, said = visit(bundle=without_survivals_menu), []
    visitor.page.on("console", lambda message: said.append(message.text))
    visitor.keys(TO_SURVIVAL)
    desktop = VirtualBoard(scene=(lambda stage: 1 // 0,), survive_crashes=True)
    assert without_the_gist(visitor.picture()) == without_the_gist(desktop.picture())
    assert 'File "core/scenes/survival/menu.py"' in "".join(said)

    title = visit().picture()
    assert visitor.keys("a").picture() == title
    visitor.keys(TO_SURVIVAL).hears_of(visit(beside=visitor).keys("a up a a"))
    assert visitor.keys("a").picture() == title
    save = visitor.keys("a up a down a").save()
    assert (save.settings[settings.SOUND], save.settings[settings.BRIGHTNESS]) == (1, 1)


def test_a_fault_beneath_the_game_is_told_and_stores_nothing(visit, tmp_path):
    visitor = visit().keys("a up a a")
    before = visitor.stored()
    visitor.page.evaluate("() => { CanvasRenderingContext2D.prototype.putImageData = null }")
    visitor.keys("down a a")
    expect(visitor.status()).to_contain_text("Your save is kept: reload the page")
    assert visitor.stored() == before == visitor.download(tmp_path / "save").read_bytes().hex()
