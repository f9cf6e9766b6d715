"""The page in a real browser, against the desktop's virtual board."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core import settings
from host_sim import cli
from host_sim.saves import save_file
from tests.web.visitor import PHONE, SIDEWAYS, UPRIGHT, desktop

RELEASED = Path(__file__).parents[1] / "save" / "samples" / "format-1-games.sav"
DIVE = "a a down a a a a a right a"
SURVIVAL = "a down a a a a a a right a a"


@pytest.mark.parametrize(("keys", "seed"), [(DIVE, 7), (SURVIVAL, -12345678901234567890)])
def test_the_same_seed_and_keys_give_the_desktops_pixels(visit, keys, seed):
    assert visit(f"#seed={seed}").keys(keys).picture() == desktop(keys, seed)
    assert desktop(keys, seed) != desktop("a", seed)


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_shows_everything_and_plays_by_touch(visit, viewport):
    visitor = visit("#seed=3", viewport=viewport, **PHONE)
    for element in visitor.page.locator("canvas, button:visible").all():
        expect(element).to_be_in_viewport(ratio=0.99)
        box = element.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    scale = visitor.page.locator("canvas").bounding_box()["width"] * 3 / 128
    assert scale == pytest.approx(round(scale), abs=0.01)
    assert visitor.taps("a up a down b down").picture() == desktop("a up a down b down", 3)


def test_a_held_button_repeats_until_the_finger_slides_off_or_the_tab_loses_focus(visit):
    visitor = visit(viewport=UPRIGHT, **PHONE).keys("a")
    page, touch = visitor.page, visitor.page.context.new_cdp_session(visitor.page)
    x, y = visitor.centre("down")
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(page.locator(".held")).to_have_count(1)
    seen = set()
    for _ in range(600):
        seen.add(visitor.picture().tobytes())
        if len(seen) > 2:
            break
        page.wait_for_timeout(20)
    assert len(seen) > 2
    away = [{"x": x + 90, "y": y}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": away})
    expect(page.locator(".held")).to_have_count(0)
    page.keyboard.down("ArrowUp")
    expect(page.locator(".held")).to_have_count(1)
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.locator(".held")).to_have_count(0)
    visitor.rest()


def test_a_gamepad_plays(visit):
    pad = "window.pad = {buttons: [{}], axes: [0, 0]}; navigator.getGamepads = () => [null, pad]"
    visitor = visit(script=pad, wait=False)
    expect(visitor.page.locator("#upload")).to_be_enabled(timeout=60_000)
    for change, held in ("pad.buttons[0].pressed = true", 1), ("pad.buttons[0] = {}", 0):
        visitor.page.evaluate(change)
        expect(visitor.page.locator(".held")).to_have_count(held)
    assert visitor.picture() == desktop("a")
    visitor.page.evaluate("pad.axes[1] = -1")
    expect(visitor.page.get_by_role("button", name="Up", exact=True)).to_have_class("held")


def test_sound_waits_for_a_press_and_can_be_muted(visit):
    spy = "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
    visitor = visit(script=spy + "OscillatorNode.prototype.stop = () => {}")
    assert visitor.page.evaluate("notes") == 0
    heard = visitor.keys("a b").page.evaluate("notes")
    assert heard > 0
    visitor.page.get_by_role("button", name="Mute").click()
    assert visitor.keys("a b").page.evaluate("notes") == heard
    visitor.page.reload()
    assert visitor.ready().keys("a b").page.evaluate("notes") == 0
    expect(visitor.page.get_by_role("button", name="Mute")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_a_finger_asks_for_sound_only_as_it_is_lifted(visit):
    spy = """
    window.asked = [];
    window.AudioContext = class extends AudioContext {
      constructor() { super(); asked.push(event.type); }
    };
    Object.defineProperty(navigator, "userActivation", {});
    """
    assert visit(script=spy, **PHONE).taps("a").page.evaluate("asked") == ["touchend"]


def test_a_tap_on_the_screen_is_a_at_the_title_and_nowhere_else(visit):
    visitor = visit(viewport=UPRIGHT, **PHONE)
    for _ in range(2):
        visitor.page.locator("#bezel").tap()
        assert visitor.rest().picture() == desktop("a")
    expect(visitor.status()).to_contain_text("Play with the buttons")


@pytest.mark.parametrize(
    ("a", "b"),
    [("я", "ч"), ("\u03b6", "χ"), ("y", "x"), ("w", "x")],
    ids=["Russian", "Greek", "German", "French"],
)
def test_the_two_keys_at_the_bottom_left_are_a_and_b_on_any_keyboard(visit, a, b):
    visitor = visit()
    keyboard = visitor.page.context.new_cdp_session(visitor.page)
    for key, code in (a, "KeyZ"), (a, "KeyZ"), (b, "KeyX"):
        for kind in "keyDown", "keyUp":
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        visitor.rest()
    assert visitor.picture() == desktop("a a b")


def test_in_a_frame_a_click_on_a_button_brings_the_keyboard_and_a_warning(visit, address):
    page = visit("licences.txt", wait=False).page
    page.set_content(
        f'<iframe src="{address}" width=500 height=600></iframe><p style="height:200vh">'
    )
    game = page.frame_locator("iframe")
    expect(game.locator("#upload")).to_be_enabled(timeout=60_000)
    game.locator('[data-key="a"]').click()
    for key in "ArrowDown", "ArrowDown", "ArrowDown", "z", "z":
        page.keyboard.press(key)
    expect(game.get_by_role("alert")).to_contain_text("Inside another site")
    assert page.evaluate("scrollY") == 0


def test_settings_offers_no_choice_of_display(visit):
    visitor = visit().keys("a up a down down down a")
    assert visitor.save().settings[settings.PANEL] == 0
    assert visitor.picture() == desktop("a up a down down down a")


def test_a_game_outlives_a_reload_and_goes_to_the_desktop_and_back(visit, tmp_path):
    visitor = visit("#seed=5").keys(SURVIVAL)
    path = visitor.download(tmp_path / "game.sav")
    assert cli.main(["run", "--seed", "5", "--keys", SURVIVAL, "--save", f"{path}.desktop"]) == 0
    assert path.read_bytes() == Path(f"{path}.desktop").read_bytes()
    visitor.page.reload()
    assert visitor.ready().keys("a a").picture() == desktop("a a", save=path)

    assert cli.main(["run", "--save", str(path), "--keys", "a up a a"]) == 0
    visitor.upload(path, agree=True)
    assert visitor.keys("a up a").picture() == desktop("a up a", save=path) != desktop("a up a")


def test_an_upload_replaces_nothing_unasked_and_a_file_that_is_no_save_is_refused(visit, tmp_path):
    visitor = visit().keys("a up a a")
    before = visitor.stored()
    for name, content in ("<b>list", b"milk"), ("empty", b""), ("cut", RELEASED.read_bytes()[:99]):
        (tmp_path / name).write_bytes(content)
        visitor.upload(tmp_path / name, agree=False)
        expect(visitor.status()).to_have_text(f"{name} is damaged, or is not a Third Beat save.")
    assert visitor.upload(shutil.copy(RELEASED, tmp_path), agree=False).stored() == before


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})",
    ],
    ids=["full", "forbidden"],
)
def test_without_storage_the_page_says_so_and_plays_on(visit, script, tmp_path):
    visitor = visit(script=script).keys("a up a a")
    expect(visitor.status()).to_contain_text("not keeping the game")
    assert visitor.picture() == desktop("a up a a")
    assert save_file.load(visitor.download(tmp_path / "save")).settings[0] == 1


def test_a_page_that_cannot_start_says_why(visit):
    visitor = visit(script="delete window.WebAssembly", wait=False)
    expect(visitor.status()).to_contain_text("could not start: this browser has no WebAssembly")


@pytest.mark.parametrize("is_promised", [True, False])
def test_storage_is_asked_to_last_and_a_refusal_is_told_once(visit, is_promised):
    answer = f"navigator.storage.persist = async () => (window.asked = {is_promised:d})"
    visitor = visit(script=answer).keys("a up a")
    page, warning = visitor.page, visitor.page.get_by_role("alert")
    assert page.evaluate("window.asked") is None, "there is nothing to lose yet"
    visitor.keys("a down")
    assert (page.evaluate("asked"), warning.is_visible()) == (is_promised, not is_promised)
    if not is_promised:
        with page.expect_download() as download:
            warning.get_by_role("button", name="Download a copy").click()
        assert Path(download.value.path()).read_bytes().hex() == visitor.stored()
        expect(warning).to_be_hidden()
        page.reload()
        visitor.ready().keys("a up a a")
        assert (page.evaluate("asked"), warning.is_visible()) == (False, False)
