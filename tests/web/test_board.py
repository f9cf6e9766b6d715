"""The page that makes a board's file, against `thirdbeat uf2`."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host_sim import cli
from host_sim.profiles import profile_file
from host_sim.uf2.recognition import LARGEST_FILE
from tests.uf2.runtimes import runtime_file
from tests.uf2.test_image import REFUSED

SLOW = {"timeout": 60_000}


@pytest.fixture
def visitor(visit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return visit("board.html", wait=False)


def pick(page, profile, model=""):
    page.get_by_label(profile_file.summary(profile), exact=True).check()
    if model:
        page.get_by_label(model, exact=True).check()


def give(page, content, name="runtime.uf2"):
    Path(name).write_bytes(content)
    page.set_input_files("#file", name)


def command(profile, name="runtime.uf2"):
    return cli.main(["uf2", "--firmware", name, "--out", "game.uf2", "--board", profile])


def test_the_file_is_the_commands_byte_for_byte(visitor):
    page = visitor.page
    for profile, model, content, erases in [
        ("pico", "Raspberry Pi Pico", runtime_file(), "is kept"),
        ("pico", "Raspberry Pi Pico", runtime_file(version="11.0.0"), "is kept"),
        (
            "waveshare",
            "Raspberry Pi Pico 2 W",
            runtime_file("micropython", "raspberry_pi_pico2_w"),
            "save goes",
        ),
        ("picosystem", "", runtime_file(board="pimoroni_picosystem"), "hold X"),
    ]:
        pick(page, profile, model)
        give(page, content)
        with page.expect_download(**SLOW) as download:
            page.get_by_role("link", name=f"Download thirdbeat-{profile}.uf2").click(**SLOW)
        assert command(profile) == 0
        assert Path(download.value.path()).read_bytes() == Path("game.uf2").read_bytes()
        expect(page.locator("#advice")).to_contain_text(erases)
    assert len([url for url in visitor.requests if "/disks/" in url]) == 4


def test_a_bad_file_gets_the_commands_refusal_and_no_boards_files_are_fetched(visitor, capsys):
    page = visitor.page
    pick(page, "pico", "Raspberry Pi Pico")
    for number, content in enumerate(one for some in REFUSED.values() for one in some):
        name = f"<b>{number}'.uf2"
        give(page, content, name)
        assert command("pico", name) == 2
        line = capsys.readouterr().err.removeprefix("thirdbeat: ").strip().replace("`", "")
        expect(visitor.status()).to_have_text(f"{line}.", **SLOW)
    os.truncate(name, LARGEST_FILE + 1)
    page.set_input_files("#file", name)
    expect(visitor.status()).to_contain_text("is larger than any UF2 file", **SLOW)
    give(page, runtime_file(board="raspberry_pi_pico_w"))
    expect(visitor.status()).to_contain_text("pico_w), not for Raspberry Pi Pico, which you picked")
    pick(page, "featherwing")
    give(page, runtime_file("micropython", "adafruit_feather_rp2040"))
    expect(visitor.status()).to_contain_text("featherwing needs CircuitPython")
    expect(page.locator("#result")).to_be_hidden()
    assert not [url for url in visitor.requests if "/disks/" in url]


def test_a_pick_shows_its_wiring_and_downloads_and_withdraws_the_last_file(visitor):
    page = visitor.page
    pick(page, "pico", "Raspberry Pi Pico 2 W")
    expect(page.get_by_role("row", name="OLED SDA, SCL")).to_contain_text("GP4, GP5")
    assert page.locator("#runtimes a").evaluate_all("all => all.map((link) => link.href)") == [
        "https://circuitpython.org/board/raspberry_pi_pico2_w/",
        "https://micropython.org/download/RPI_PICO2_W/",
    ]
    drop = """(bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.uf2"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    page.evaluate(drop, list(runtime_file(board="raspberry_pi_pico2_w")))
    expect(page.locator("#result")).to_be_visible(**SLOW)
    pick(page, "macropad")
    expect(page.locator("#result")).to_be_hidden()
    expect(page.get_by_role("row", name="button a")).to_contain_text("KEY12")
    page.evaluate("addEventListener('unload', () => {})")  # so Back loads the page afresh
    page.get_by_role("link", name="only emulated ones").click()
    page.go_back(wait_until="commit")
    expect(page.locator("#hardware input").first).to_be_visible()
    assert page.locator("#steps").is_visible() == bool(page.locator(":checked").count())
