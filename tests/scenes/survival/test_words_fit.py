"""Every text fits its box. Player fails on any words that overlap or leave the screen."""

from itertools import count, product

import pytest

from core import assets, buttons
from core.gfx import font
from core.gfx.canvas import WIDTH
from core.scenes.survival.check import wording
from core.scenes.survival.day import map as home
from core.scenes.survival.parts import explained_list, glossary, grid, hint, narration, widgets
from core.scenes.survival.parts.page import Page
from core.scenes.survival.parts.story import Story
from core.survival.state import columns, tables
from core.survival.state.survivor import Event
from core.survival.terms import (
    actions,
    changes,
    events,
    geometry,
    modes,
    named_rows,
    phases,
    sizes,
    tags,
    tile_marks,
)
from host_sim.bots import presses
from host_sim.packing import narration as packer
from host_sim.support.content_files import read_toml
from tests.player import Player
from tests.scenes.survival import camp

LINE = WIDTH - 1


@pytest.fixture(autouse=True)
def _font():
    font.load()


def texts(name):
    for index in count():
        try:
            yield assets.text("survival." + name, index)
        except KeyError:
            assert index, f"no {name}"
            return


def ids(table, first=1):
    return range(first, tables.count(table))


def lines(text, room=WIDTH):
    wrapped = font.wrap(text, room)
    assert max(map(font.width, wrapped)) <= room, text
    return len(wrapped)


def visit_rows(player):
    scene = player.scene
    assert len(getattr(scene, "prose", ())) <= 2
    for row in scene.rows:
        player.press(buttons.DOWN)
        if hasattr(scene, "explain"):
            assert lines(scene.explain(row)) <= 2
        else:
            assert lines(scene.note(scene.cursor)) <= scene.note_lines, row
    return player


def test_hints_leave_most_of_the_screen_in_view():
    for text in texts("hint"):
        assert all(lines(box, hint.ROOM) <= 3 for box in text.split("\f")), text


@pytest.mark.parametrize("name", ["term", "tile", "legend", "menu.new", "menu.help"])
def test_explanations_take_two_lines(name):
    for text in filter(None, texts(name)):
        label, about = text.split("|")
        assert font.width(label) < WIDTH - 40
        assert lines(about) <= 2, text


def test_every_part_of_a_check_is_explained():
    for part in ids(tables.PARTS, 0):
        if wording.source(part, 1)[0] == tables.PARTS:
            assert lines(explained_list.words(tables.PARTS, part)[1]) <= 2


def test_the_codex_lists_all_its_words():
    assert len(list(texts(explained_list.TERMS))) == glossary.COUNT
    assert len(list(texts(explained_list.SIGNS))) == grid.SIGNS


@pytest.mark.parametrize(
    "name",
    ["check.note", "death.alone", "death.among_others"],
)
def test_notes_take_one_line(name):
    for text in texts(name):
        assert font.width(text.format(8, 8)) <= LINE, text


def test_the_rules_own_notes_take_one_line():
    notes = [tables.name(tables.REFUSALS, row) for row in ids(tables.REFUSALS)]
    notes += [tables.name(tables.CAUSES, row) for row in ids(tables.CAUSES, 0)]
    for note in notes + [text.split("|")[1] for text in texts("caution")]:
        assert font.width(note) <= LINE, note


def test_the_maps_captions_fit_beside_it():
    names = [tables.name(tables.PLACES, row) for row in ids(tables.PLACES, 0)]
    names += ["M" + tables.name(tables.STATUSES, bit) + " +3" for bit in range(4)]
    names += [*texts("map.promise"), *texts("map.home"), *texts("map.no_way")]
    counts = ["M", " 4/5", " 2/3", " 18/20", "M", "M", "M", "M"]
    names += [goal + tally for goal, tally in zip(texts("goal"), counts, strict=True)]
    names += ["M" + tables.name(tables.ENEMIES, row) for row in ids(tables.ENEMIES)]
    for name in names:
        assert font.width(name) <= home.ROOM, name


def happenings(name, telling):
    """Return each `a`, `b` and day that could change how an event is told."""
    table = telling.get("names")
    values = (1, 14)
    if table == tables.STATUSES:
        values = [1 << bit for bit in ids(table, 0)]
    elif table:
        values = ids(table, table not in (tables.UPGRADES, tables.DOMAINS))
    others = (0, changes.LOSE_GRIT << 8 | 12) if name == "SUFFERED" else (0, 2)
    days = range(len(telling["say"])) if telling.get("by") == "day" else (1,)
    return product(values, others, days)


def test_every_event_is_told_on_one_page():
    session = camp.start(camp.campaign()[0]).scene.session
    told = 0
    for name, telling in read_toml(packer.FOLDER / "events.toml").items():
        for a, b, day in happenings(name, telling):
            session.game.day = day
            session.untold = [Event(getattr(events, name), 0, a, b)]
            for page in session.pages():
                told += 1
                wide = page.picture and widgets.picture(page.picture)[0] == WIDTH
                room, most = (WIDTH, 3) if wide else (WIDTH - 36, 6)
                assert font.width(page.title) <= WIDTH - 10
                assert lines(page.text, room) <= most, page.text
    assert told > 300


def test_every_dream_fits_the_night():
    assert all(font.width(dream) <= WIDTH for dream in texts("dream"))


def test_the_packer_and_the_screens_agree():
    assert packer.SELECTORS.index("b") == narration.BY_B
    assert packer.SELECTORS.index("day") == narration.BY_DAY


def test_every_place_fits():
    for place in sorted(set(columns.PLACE_OF_CARD) - {0}):
        save, game = camp.campaign(mode=modes.NIGHTMARE)
        camp.stand(game, tables.key(tables.PLACES, place))
        player = camp.start(save).keys("a down")
        assert len(player.scene.prose) <= 2
        assert all(font.width(row.note) <= LINE for row in camp.rows(player))
        game.tile_marks[game.here] |= tile_marks.CLEARED
        visit_rows(camp.start(save).keys("a"))


def test_every_action_of_a_place_fits():
    save, game = camp.campaign(supplies=30)
    game.actor.wounds, game.actor.status = 1, tags.EXHAUSTED | tags.SICK
    camp.stand(game, "cabin", cleared=True)
    camp.give(game.ground, "medkit")
    visit_rows(camp.start(save).keys("a"))
    camp.stand(game, "engine", cleared=True, tile=geometry.FRACTURE)
    visit_rows(camp.start(save).keys("a"))


def test_every_item_fits_whole_and_broken():
    save, game = camp.campaign()
    camp.settle_down(game)
    items = list(ids(tables.ITEMS))
    for first in range(0, len(items), game.stash.size):
        for slot, item in enumerate(items[first : first + game.stash.size]):
            game.stash.items[slot], game.stash.uses[slot] = item, slot % 2 * columns.ITEM_USES[item]
        visit_rows(camp.choose(camp.start(save).keys("a"), "Stash"))


def test_every_project_fits():
    for built, researched in (([1, 2, 3], 0), ([5, 6], 0), ([5, 6], 0x1FFE)):
        save, game = camp.campaign(supplies=0)
        camp.settle_down(game, *built)
        game.researched, game.scrap = researched, 11
        game.stash.add(named_rows.SUPPLIES, 90, 18)
        camp.give(game.stash, "schematic", "power_cell")
        visit_rows(camp.choose(camp.start(save).keys("a"), "Build"))


def test_every_background_is_introduced_on_one_page():
    for background in ids(tables.BACKGROUNDS):
        save, game = camp.campaign(supplies=0)
        game.actor.background, game.phase, game.day = background, phases.CREATE, 2
        for item in (*tables.column("backgrounds.gear", background), named_rows.SUPPLIES):
            game.actor.pack.add(item, 1, 1)
        assert presses.showing(camp.start(save).keys("a")) == "Create"


def test_a_survivor_with_everything_fits_on_the_560th_day():
    gear = "rope", "torch", "boots", "cloak", "wrench", "street_map", "idol", "watch"
    save, game = camp.campaign(*gear, mode=modes.NIGHTMARE)
    survivor = game.actor
    survivor.domains[:], survivor.scars[:] = bytes([5] * 4), bytes([12] * 4)
    survivor.knacks = (1 << tables.count(tables.KNACKS)) - 2
    survivor.augments = (1 << tables.count(tables.AUGMENTS)) - 2
    survivor.hand[:] = bytes([camp.card(10, 1)] * sizes.HAND_SIZE)
    survivor.status, survivor.wounds = tags.STARVING | tags.INFECTED | tags.SICK, 1
    game.day, game.week, game.event = 560, 80, 1
    camp.stand(game, "hung_town", tile=geometry.FRACTURE)
    game.tile_marks[game.base] |= tile_marks.MET
    player = camp.start(save)
    assert "560" in player.text
    visit_rows(player.keys("b"))
    visit_rows(camp.choose(player, "Survivor"))
    camp.do(player.keys("b b"), actions.APPROACH, 0)
    for _ in player.scene.stops:
        player.press(buttons.NEXT)
    assert "more" in player.text


def test_every_chapter_of_the_codex_fits():
    player = camp.choose(camp.start(camp.campaign()[0]).keys("b"), "Codex")
    for _ in player.scene.rows:
        visit_rows(player.keys("a")).keys("b down")


def test_what_makes_one_ready_fits_above_the_footer():
    assert all(lines(text.split("|")[1]) <= 2 for text in texts("ready"))


def test_long_words_run_on_to_another_page():
    player = Player(Story, [Page("Night", "night", "one\ntwo\nthree\nfour")]).wait()
    assert "three" not in player.text
    assert "four" in player.keys("a").text
