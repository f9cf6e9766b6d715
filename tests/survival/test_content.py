"""The content tables: all of it can be met, all of it fits, and a slip in one is named."""

import re
import shutil
from functools import reduce
from operator import or_
from pathlib import Path

import pytest

from core.gfx import font
from core.survival.state import columns, tables
from core.survival.terms import (
    named_rows,
    sizes,
    tags,
)
from host_sim.packing import art, encounters, survival, survival_stories
from host_sim.packing.survival_rows import TAGS
from host_sim.packing.text import readable
from host_sim.support import typeface
from host_sim.support.content_files import read_toml
from host_sim.support.errors import UserError
from tests import own_tables
from tests.survival import rooms
from tests.survival.situations import card

PERKS = (tables.BACKGROUNDS, tables.KNACKS, tables.AUGMENTS, tables.EVENTS)
LINE = 124  # pixels
# Saves name rows by position, so these may only grow at the end.
RELEASED = {
    tables.ITEMS: """
        supplies schematic mutagen knife crowbar bow axe pistol shock_rod grenade rifle rope
        lockpicks wrench torch tape smoke_bomb boots cloak jacket medkit coffee gas_mask tins stim
        lead_apron vest radio binoculars notebook scanner street_map field_guide watch idol servo
        lens power_cell gland fang spores hide ichor ash
    """,
    tables.ENEMIES: """
        guardian rats drone shambler hounds bloat turret raiders echo stalker burnt_man choir
        warden hollow
    """,
    tables.BACKGROUNDS: """
        nurse courier farmer mechanic hunter thief teacher firefighter gambler soldier chemist
        boxer drifter
    """,
    tables.KNACKS: """
        early_riser pack_mule stubborn clear_head gleaner light_foot tinkerer brawler stitcher
        reckless
    """,
    tables.AUGMENTS: """
        piston_arm survey_eye arc_palm dermal_plate spring_legs oracle_chip second_gut claws
        mycelium carapace black_blood storm_born
    """,
    tables.EVENTS: """
        looters long_fingers black_rain fog blight red_rust short_days hunger_moon whispers
        slow_sun false_spring airdrop clear_sky
    """,
}


def rows(table):
    return range(1, tables.count(table))


def union(masks):
    return reduce(or_, masks)


def drawn(table):
    decks = ["cards"] + ["fracture_cards"] * (table in (tables.ENEMIES, tables.PLACES))
    return {row for deck in decks for row in tables.column(f"{table}.{deck}")[card("2S") :]}


def test_enough_content():
    """Ours: There are 13 backgrounds, 26 places, 32 items of Loot, 13 enemies, 13 events and
    more.
    """
    decks = (tables.BACKGROUNDS, tables.PLACES, tables.ITEMS, tables.ENEMIES, tables.EVENTS)
    for table, least in zip(decks, (13, 26, 32, 13, 13), strict=True):
        assert len(drawn(table)) >= least
    for suit in "SCHD":
        assert len(set(columns.ITEM_OF_CARD[card("2" + suit) :: 4])) >= 8
    assert len(rows(tables.KNACKS)) >= 8
    assert len(rows(tables.NAMES)) > sizes.MOST_SEATS + sizes.MEMORIAL_SIZE
    assert min(columns.AUGMENT_STATION.count(lab) for lab in (rooms.LAB, rooms.CHEM_STATION)) >= 6


def test_everything_is_reachable():
    assert drawn(tables.ENEMIES) | survival_stories.enemy_ranks(survival.TABLES).keys() == set(
        rows(tables.ENEMIES)
    )
    for table in (tables.PLACES, tables.BACKGROUNDS, tables.EVENTS):
        assert drawn(table) == set(rows(table))
    left = {
        item for enemy in drawn(tables.ENEMIES) for item in tables.column("enemies.leaves", enemy)
    }
    gear = {
        item for row in rows(tables.BACKGROUNDS) for item in tables.column("backgrounds.gear", row)
    }
    found = drawn(tables.ITEMS) | left | gear | {named_rows.SUPPLIES, named_rows.MUTAGEN}
    keepsakes = {tables.key(tables.ITEMS, item) for item in set(rows(tables.ITEMS)) - found}
    assert keepsakes == {"ribbon", "abort_key"}


def test_every_tag_matters():
    """Tabletop: Every tag has a purpose: each can be met, and each trigger and synergy also
    held.
    """
    on_items = union(columns.ITEM_TAGS)
    held = on_items | union(tables.numbers(t + ".perk", n)[0] for t in PERKS for n in rows(t))
    settings = union(columns.PLACE_TAGS + columns.TERRAIN_TAGS + columns.ENEMY_TAGS)
    approaches = union(1 << trigger for trigger in columns.APPROACH_TRIGGER[2:])
    assert approaches == held & tags.TRIGGERS == tags.TRIGGERS
    assert settings & held & tags.SYNERGIES == tags.SYNERGIES
    assert on_items | settings | held == union(TAGS.values())
    assert any(columns.APPROACH_LOUD)


def test_rows_differ_in_play():
    def read(table, *names):
        return [tables.column(f"{table}.{name}") for name in names]

    items = zip(columns.ITEM_TAGS, *read("items", "durability", "damage", "use"), strict=True)
    loot = {item: sheet for item, sheet in enumerate(items) if item in drawn(tables.ITEMS)}
    enemies = {
        n: (columns.ENEMY_TAGS[n], tables.column("enemies.intents", n)) for n in rows("enemies")
    }
    triggers = columns.APPROACH_TRIGGER
    places = zip(
        columns.PLACE_TAGS, triggers[::2], triggers[1::2], columns.APPROACH_TN[::2], strict=True
    )
    sheets = {tables.ITEMS: loot, tables.ENEMIES: enemies, tables.PLACES: dict(enumerate(places))}
    for table in PERKS[:3]:
        sheets[table] = {n: tables.numbers(table + ".perk", n) for n in rows(table)}
    for table, by_row in sheets.items():
        first = {}
        for row, sheet in by_row.items():
            key = tables.key(table, row)
            twin = first.setdefault(sheet, key)
            assert twin == key, f"{table}.toml: [{key}] plays just as [{twin}] does"


def test_every_text_fits():
    font.load()
    for name, index, _ in survival.entries():
        table = name.removeprefix(tables.PREFIX.decode())
        if "." not in table:
            room = 62 if table in (tables.PLACES, tables.ENEMIES) else LINE
            assert font.width(tables.name(table, index)) <= room, tables.name(table, index)
            assert len(font.wrap(tables.about(table, index), LINE)) <= 2, tables.about(table, index)


@pytest.mark.parametrize("table", RELEASED)
def test_released_rows_keep_their_place(table):
    released = RELEASED[table].split()
    assert [tables.key(table, row) for row in rows(table)][: len(released)] == released


@pytest.fixture
def edited(tmp_path):
    """Packs the tests' tables with one piece of text replaced, or with text added at the end."""
    folder = own_tables.copy_to(tmp_path / "tables")

    def pack(table, old, new):
        path = folder / f"{table}.toml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1) if old else text + new, encoding="utf-8")
        return {(name, index): data for name, index, data in survival.entries(folder)}

    return pack


ROW = '[new]\nname = "New"\nabout = "New."\n'
FLARE = 'cards = "2♠"\ntags = ["Dark", "Wild", "Bio", "Bot", "Rad", "Time"]'


def test_adding_an_item(edited):
    before = edited("items", "", "")["table.items.count", 0][0]
    packed = edited("items", "", ROW + 'cards = "2♠"\ntags = ["dark", "[Tool]"]')
    assert packed["table.items.cards", 0][card("2S")] == before
    assert packed["table.items.tags", 0][-4:] == (tags.DARK | tags.TOOL).to_bytes(4, "little")


def test_adding_an_enemy(edited):
    before = edited("enemies", "", "")
    packed = edited("enemies", "", ROW + 'cards="2s,"\ntn=9\nresolve = 4\nintents = ["lunge"]')
    expected = bytearray(before["table.enemies.cards", 0])
    expected[card("2S")] = before["table.enemies.count", 0][0]
    assert packed["table.enemies.cards", 0] == expected


def test_the_manuals_examples_pack(tmp_path):
    folder = own_tables.copy_to(tmp_path / "tables")
    manual = (Path(__file__).parents[2] / "docs" / "content.md").read_text("utf-8")
    examples = re.findall(r"In `(\w+\.toml)`:\s+```toml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 4
    for file, row in examples:
        with (folder / file).open("a", encoding="utf-8") as table:
            table.write(row)
    packed = b"".join(entry[2] for one in (survival, encounters) for entry in one.entries(folder))
    assert all(name in packed for name in (b"Flare", b"Moth", b"Coop", b"Scarecrow"))


@pytest.mark.parametrize(
    ("table", "old", "new", "said"),
    [
        ("items", '["Melee"]', '["Mele"]', r"items.toml: \[knife\] `tags`.*did you mean 'melee'"),
        ("items", '["Melee"]', '"Melee"', "should be a list"),
        ("items", "durability = 4", "durabilty = 4", "did you mean 'durability'"),
        ("items", "durability = 4", 'durability = "4"', "should be a whole number"),
        ("items", "durability = 4", "durability = 400", "from 1 to 9"),
        ("items", '"Knife"', '"A knife of great length"', "1 to 14 characters"),
        ("items", '"Knife"', '"Épée"', r"\[knife\] the font has no 'É'"),
        ("items", '"2♠ 3♠"', '"1♠"', "no card"),
        ("items", '"2♠ 3♠"', '"2♠"', "no row has these cards: 3♠"),
        ("items", "", ROW, "can never be found"),
        ("items", "", ROW + 'cards = "A♠"', r"\[rifle\] has lost all"),
        ("items", "", ROW + 'cards = "2♠"\nuse = "grit"', "Consumable or Tool"),
        (
            "items",
            "supplies =",
            'new = { name = "New", about = "New." }\nsupplies =',
            "add new rows at the end",
        ),
        ("items", "", "[knife]", "items.toml: .*line"),
        ("enemies", "", ROW + 'cards = "2♠"', "needs `tn`"),
        ("enemies", "", ROW, "needs `cards`"),
        ("enemies", '["gland"]', '["glands"]', "did you mean 'gland'"),
        ("enemies", '["gland"]', '["knife"]', r"\[rats\] `leaves` has 'knife', which would never"),
        ("enemies", "tn = 21", 'leaves = ["ash"], tn = 21', r"\[guardian\] can have no `leaves`"),
        ("enemies", '"Rats"', '"Mammoth Wyrm"', r"enemies.toml: \[rats\] `name` is 3 pixels too"),
        ("enemies", '"-"', f'"{"Wm " * 17}"', r"\[guardian\] `about` must fit 2 lines"),
        ("items", '"Knife"', '"Mammoth Hammer"', r"\[knife\] `name` is 5 pixels too wide"),
        ("items", '"Crowbar"', '"Mammoth Wyrmt"', r"\[crowbar\] `name`, as a Tool's"),
        ("items", '["Melee"]', '["Melee", "Eldritch", "Consumable", "Mobility"]', "`tags` is"),
        (
            "items",
            "",
            ROW.replace('"New."', f'"{"Mammothmm " * 4}"') + FLARE,
            "tells FOUND must fit",
        ),
        ("intents", '"Lunge"', '"Mammoth"', r"\[lunge\] `name` is"),
        ("places", '"Perceive"', '"Melee"', "different Domains"),
        ("backgrounds", "heal_ap", "raid_items", "has no field 'raid_items'"),
        ("knacks", "slots = 1", "slots = -9", "from -2 to 6"),
        ("knacks", "", "".join(ROW.replace("[new", f"[n{n}") for n in range(9)), "room for 15"),
    ],
)
def test_a_slip_is_named(edited, table, old, new, said):
    with pytest.raises(UserError, match=said):
        edited(table, old, new)


def test_the_packer_measures_as_the_screens_do():
    font.load()
    for text in [tables.about(tables.ITEMS, row) for row in rows(tables.ITEMS)] + [" a  b \n\nc"]:
        shown = readable(text)
        assert typeface.width(shown) == font.width(text.replace("\n", ""))
        for room in (10, 60, 92):
            assert typeface.wrap(shown, room) == list(map(readable, font.wrap(text, room)))


def test_an_outcome_has_room_for_the_widest_gear(tmp_path):
    folder = shutil.copytree(survival.TABLES, tmp_path / "tables")
    with (folder / "encounters.toml").open("a", encoding="utf-8") as table:
        table.write(
            '[hoard]\nname = "Hoard"\nstory = "A heap."\noption = ['
            f'{{ label = "Dig", get = "3 loot, 2 food", say = "{"It goes on and on. " * 6}" }},'
            '{ label = "Sit", get = "2 grit", say = "You sit." }]'
        )
    with pytest.raises(UserError, match=r"\[hoard, option 1\] `say`, above '.*, .*, .*', must fit"):
        list(encounters.entries(folder))


def test_tables_saved_on_windows_pack_the_same(tmp_path):
    for path in survival.TABLES.iterdir():
        text = path.read_text(encoding="utf-8")
        (tmp_path / path.name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert list(survival.entries(tmp_path)) == list(survival.entries())


def test_a_suit_may_be_typed_as_an_emoji(edited):
    plain = edited("items", "", ROW + 'cards = "8♣"')
    assert edited("items", 'cards = "8♣"', 'cards = "8♣\ufe0f"') == plain


@pytest.mark.parametrize(("kind", "table"), [("enemy", "enemies"), ("background", "backgrounds")])
def test_each_picture_belongs_to_a_row_and_has_the_stand_ins_size(kind, table):
    prefix = f"survival.{kind}."
    sizes = {name: (data[0], len(data)) for name, _, data in art.entries()}
    keys = [*read_toml(survival.TABLES / f"{table}.toml"), "unknown"]
    for name in sizes:
        if name.startswith(prefix):
            assert name.removeprefix(prefix).rstrip("_0123456789") in keys, (
                f"[{name}] is no row of {table}.toml"
            )
            assert sizes[name] == sizes[prefix + "unknown"], f"[{name}] is the wrong size"


def test_every_kept_column_is_filled():
    kept = {name: column for name, column in vars(columns).items() if name.isupper()}
    assert "ITEM_TAGS" in kept
    assert [name for name in kept if not kept[name]] == []
