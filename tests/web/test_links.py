"""Links into a game, as people paste them, and the links that the page gives out."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core import scenes
from core.descent import run
from core.dive import bookmark
from core.dive.lessons import TUTORIAL
from host_sim.virtual_board.virtual import VirtualBoard
from tests.web.visitor import desktop

DIVE, DESCENT, DEEPER = ("dive", "5172", 3), ("descent", "51723"), ("descent", "51723", 2)
GIVE_UP = "a a a a a a a a b up down a a"


def follow(visitor, link):
    visitor.page.evaluate("link => location.hash = link", link)
    visitor.page.wait_for_function("location.hash == ''")
    return visitor.rest()


@pytest.mark.parametrize(
    ("code", "start"), [("3-5172", DIVE), ("d-51723", DESCENT), ("D2-51723", DEEPER)]
)
def test_a_link_opens_its_code_and_asks_before_it_replaces_a_game(visit, code, start):
    visitor = visit(f"#code={code}")
    assert visitor.picture() == desktop("", scene=(scenes.Direct, *start))
    assert "code" not in visitor.page.url
    before = visitor.keys("a a a").stored()
    other = visit(f"?code={code[:-1]}8#top", beside=visitor)
    assert "code" not in other.page.url
    assert other.stored() == before
    assert other.keys("b").stored() == before


def test_a_link_to_the_open_descent_continues_it(visit):
    visitor = visit("#D-51723").keys("a a a a a a a a a a")
    before = visitor.stored()
    assert follow(visitor, "D-51723").picture() == visit(beside=visitor).keys("a a").picture()
    assert visitor.stored() == before


def test_a_linked_dive_starts_with_its_briefing_and_roster():
    board = VirtualBoard(scene=(scenes.Direct, *DIVE))
    assert board.words()[0].startswith("DIVE 3: ")
    board.play("a")
    assert board.words()[0].startswith("ROSTER")


def test_what_is_plainly_meant_is_taken(visit, site):
    dive, descent = ["dive", 3, "5172"], ["descent", 0, "51723"]
    links = {
        **dict.fromkeys(("#Code=3-5172", "#3-5172", "#code%3D3-5172", "?code=3-5172#top"), dive),
        **dict.fromkeys(("#code%253D3-5172", "#code=3-5172).", "#code=%203%E2%80%935172"), dive),
        **dict.fromkeys(("?3-5172&utm_source=x", "?fbclid=1#code:3-5172", "#/3-5172/"), dive),
        **dict.fromkeys(("#d51723", "#CODE=D0-51723", "#score=9&code=D-51723"), descent),
        "#D251723": ["descent", 2, "51723"],
        **dict.fromkeys(("", "#", "#top", "#about", "?utm_source=x"), "nothing"),
    }
    [script] = [name for name in site if name.endswith("links.js")]
    read = """async ([script, links]) => {
      const { askedBy, gameOf } = await import(`./${script}`);
      return links.map((link) => askedBy(new URL(link, location)).code)
        .map((code) => (code === undefined ? "nothing" : gameOf(code)));
    }"""
    found = visit().page.evaluate(read, [script, list(links)])
    assert dict(zip(links, found, strict=True)) == links


def test_what_is_not_is_named_as_text_until_a_good_link_comes(visit):
    visitor = visit()
    for code in "99-1111", "3-9999", "D9-11111", "<img src=x>y", "');import os":
        follow(visitor, f"code={code}")
        expect(visitor.status()).to_have_text(f"The link's “{code}” names no dive or Descent.")
    expect(follow(visitor, "cod=3-5172").status()).to_contain_text("“cod=3-5172”")
    expect(follow(visitor, "seed=seven").status()).to_contain_text("“seven”")
    assert visitor.picture() == desktop("")
    expect(follow(visitor, "3-5172").status()).to_have_text("")


def test_a_link_keeps_an_open_lesson(visit):
    visitor = visit().keys("a a a" + " a" * 12)
    lesson = visitor.save().dive
    assert bookmark.lesson(lesson) == TUTORIAL
    for keys in "a a", "a b":
        kept = follow(visitor, "3-5172").keys(keys).save().dive
        assert (bookmark.lesson(kept), kept[bookmark._MOVES :]) == (
            TUTORIAL,
            lesson[bookmark._MOVES :],
        )


def test_a_link_comes_after_the_notice_of_a_save_that_cannot_be_read(visit):
    damaged = (
        (Path(__file__).parents[1] / "save/samples/format-1-games.sav").read_bytes()[:99].hex()
    )
    script = f"localStorage['thirdbeat.save'] = '{damaged}'"
    visitor = visit("#3-5172", script=script)
    assert visitor.picture() == visit(script=script).keys("a").picture()
    assert visitor.keys("a").picture() == desktop("", scene=(scenes.Direct, *DIVE))
    assert visitor.stored() == damaged


@pytest.mark.parametrize(
    ("zone", "hour", "code"),
    [
        ("Pacific/Auckland", 23, "D-71236"),
        ("America/Los_Angeles", 0, "D-71236"),
        ("UTC", 24, "D-38667"),
    ],
)
def test_todays_descent_goes_by_the_utc_date(visit, zone, hour, code):
    ms = int(datetime(2027, 3, 1, tzinfo=UTC).timestamp() + hour * 3600) * 1000
    clock = {"script": f"Date.now = () => {ms}", "timezone_id": zone}
    visitor = visit("#today" * bool(hour), **clock)
    if not hour:
        visitor.page.get_by_role("button", name="Today's Descent").click()
        expect(visitor.status()).to_contain_text(code)
    assert run.spelt_code(visitor.rest().save().descent) == code


def test_a_finished_run_is_copied_as_a_link_with_its_score(visit, address):
    visitor = visit("#D-51723", permissions=["clipboard-read", "clipboard-write"])
    copy = visitor.page.get_by_role("button", name="Copy a link")
    expect(copy).to_be_hidden()
    visitor.keys(GIVE_UP)
    copy.click()
    expect(visitor.status()).to_contain_text("Copied")
    link = visitor.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{address}#code=D-51723&score=0"
    rival = visit(link.replace("score=0", "score=1250"))
    expect(rival.status()).to_have_text("The score to beat is 1250.")
    assert run.spelt_code(rival.save().descent) == "D-51723"
    expect(rival.keys(GIVE_UP).status()).to_have_text("The score to beat is 1250.")
