"""Packs survival's content tables into the columns and words that core.survival.tables reads."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from core.survival.state import cards
from core.survival.terms import (
    amenities,
    domains,
    effects,
    item_uses,
    named_rows,
    ranks,
    sizes,
    tags,
)
from host_sim.packing import (
    survival_checks,
    survival_intents,
    survival_stories,
    survival_upgrades,
    word_lists,
)
from host_sim.packing.archive import Entry
from host_sim.packing.survival_rows import (
    TRIGGERS,
    Row,
    card_name,
    constants,
    read_rows,
    rows_in,
)
from host_sim.packing.survival_upgrades import Upgrade
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

TABLES = CONTENT / "survival" / "tables"
LONGEST_NAME = 14
LONGEST_ABOUT = 52
MOST_ROWS = 200  # ids are bytes, and a cause of death adds to an enemy's
DECK = range(cards.FIRST, cards.FIRST + cards.DECK_SIZE)
DOMAINS = {"combat": 0, "finesse": 1, "resilience": 2, "knowledge": 3}
STATIONS = {"bionic": amenities.BIONICS, "mutation": amenities.MUTATIONS}
EFFECTS = {name: value for name, value in constants(effects).items() if name != "count"}
LASTING = {name: value for name, value in EFFECTS.items() if value < effects.COUNT}


def entries(folder: Path = TABLES) -> Iterator[Entry]:
    """Yield every table, or raise UserError for the first slip in one."""
    items = read_rows(folder / "items.toml", "cards tags durability damage use power", MOST_ROWS)
    item_ids = {row.key: number for number, row in enumerate(items)}
    sources: set[int] = set()  # the items that come from somewhere other than Loot
    yield from _enemies(folder, item_ids, sources)
    yield from _backgrounds(folder, item_ids, sources)
    for encounter in rows_in(folder / "encounters.toml"):
        sources.update(
            item_ids[key] for key in survival_stories.words_given(encounter) & item_ids.keys()
        )
    yield from _items(items, sources)
    yield from _places(folder)
    upgrades = survival_upgrades.read(folder)
    yield from _upgrades(upgrades, item_ids)
    yield from _endings(folder)
    yield from survival_stories.columns(folder)
    yield from _perks(folder, item_ids, upgrades)
    yield from _words(folder / "words.toml")
    survival_checks.check(folder)


def _items(rows: list[Row], sources: set[int]) -> Iterator[Entry]:
    _expect_first(rows, ["hands", "supplies", "schematic", "mutagen"])
    for number, row in enumerate(rows):
        if number > named_rows.MUTAGEN and number not in sources and not row.cards():
            row.refuse(
                "can never be found: give it `cards`, or have an enemy or encounter bring it"
            )
        if row.tags() & tags.PROVISION and not row.tags() & tags.CONSUMABLE:
            row.refuse("is a Provision, so it needs the tag Consumable too")
        if "use" in row.fields and not row.tags() & (tags.CONSUMABLE | tags.TOOL):
            row.refuse("has a `use`, so it needs the tag Consumable or Tool")
    yield from _described("items", rows, 0)
    yield _deck("items", rows, 0)
    names = [row.text("name", LONGEST_NAME) for row in rows]
    yield _bytes("items.by_name", sorted(range(1, len(rows)), key=names.__getitem__))
    yield _numbers("items.tags", [row.tags() for row in rows])
    yield _bytes("items.durability", [row.number("durability", 1, 9, 1) for row in rows])
    yield _bytes("items.damage", [row.number("damage", 0, 9, 0) for row in rows])
    yield _bytes("items.use", [row.choice("use", constants(item_uses), 0) for row in rows])
    yield _bytes("items.power", [row.number("power", 1, 12, 1) for row in rows])


def _enemies(folder: Path, item_ids: dict[str, int], sources: set[int]) -> Iterator[Entry]:
    known = "cards fracture_cards tn resolve pack intents tags leaves spoils"
    rows = read_rows(folder / "enemies.toml", known, MOST_ROWS)
    _expect_first(rows, ["guardian"])
    found = survival_stories.enemy_ranks(folder)
    ranked = [found.get(number, ranks.COMMON) for number in range(1, len(rows) + 1)]
    for row, rank in zip(rows, ranked, strict=True):
        if not rank:
            _expect_cards([row])
        elif row.cards() or row.cards("fracture_cards") or "pack" in row.fields:
            row.refuse("is named by a story, so it has no `cards` and no `pack`")
        if ("spoils" in row.fields) != (rank == ranks.HUNTER):
            row.refuse("must have `spoils` if it is among a story's `hunters`, and only then")
    encounters = survival_stories.ids(folder, "encounters")
    yield _bytes("enemies.rank", [0, *ranked])
    yield _bytes("enemies.spoils", [0, *(row.choice("spoils", encounters, 0) for row in rows)])
    yield from _described("enemies", rows, 1)
    yield _deck("enemies", rows, 1)
    yield _deck("enemies", rows, 1, "fracture_cards")
    yield _numbers("enemies.tags", [0, *(row.tags() for row in rows)])
    yield _bytes("enemies.tn", [0, *(row.number("tn", 1, 40) for row in rows)])
    yield _bytes("enemies.resolve", [0, *(row.number("resolve", 1, 20) for row in rows)])
    yield _bytes("enemies.pack", [0, *(row.number("pack", 1, 3, 1) for row in rows)])
    intents = read_rows(folder / "intents.toml", survival_intents.FIELDS, MOST_ROWS)
    yield from _described("intents", intents, 0)
    yield from survival_intents.for_enemies(intents, rows, ranked)
    for number, row in enumerate(rows, 1):
        leaves = row.choices("leaves", item_ids)
        sources.update(leaves)
        yield _bytes("enemies.leaves", leaves, number)


def _backgrounds(folder: Path, item_ids: dict[str, int], sources: set[int]) -> Iterator[Entry]:
    rows = read_rows(folder / "backgrounds.toml", "cards points gear tags effects", MOST_ROWS)
    _expect_cards(rows)
    yield from _perk_table("backgrounds", rows, LASTING)
    yield _deck("backgrounds", rows, 1)
    for number, row in enumerate(rows, 1):
        points = row.choices("points", DOMAINS, 2)
        yield _bytes("backgrounds.domains", [1 + points.count(d) for d in DOMAINS.values()], number)
        gear = row.choices("gear", item_ids, 2)
        sources.update(gear)
        yield _bytes("backgrounds.gear", gear, number)


def _places(folder: Path) -> Iterator[Entry]:
    terrains = read_rows(folder / "terrains.toml", "tags", domains.DOMAINS)
    if len(terrains) < domains.DOMAINS:
        raise UserError(f"{folder / 'terrains.toml'}: there must be a terrain for each suit")
    yield from _described("terrains", terrains, 0)
    yield _numbers("terrains.tags", [row.tags() for row in terrains])

    rows = read_rows(folder / "places.toml", "cards food scrap tags approaches", MOST_ROWS)
    _expect_first(rows, ["crossroads"])
    _expect_cards(rows[1:])
    deck = _deck("places", rows, 0)
    _expect_havens(rows, deck[2])
    inside = read_rows(
        folder / "fracture_places.toml", "fracture_cards tags approaches", MOST_ROWS - len(rows)
    )
    _expect_cards(inside)
    yield _deck("places", inside, len(rows), "fracture_cards")
    rows += inside
    yield from _described("places", rows, 0)
    yield deck
    for find in ("food", "scrap"):
        yield _bytes(f"places.{find}", [row.number(find, 0, 15, 0) for row in rows])
    yield _numbers("places.tags", [row.tags() for row in rows])
    ways = [(0, 0, False)] * 2 + [way for row in rows[1:] for way in _approaches(row)]
    for at, column in enumerate(("trigger", "tn", "loud")):
        yield _bytes(f"approaches.{column}", [way[at] for way in ways])


def _approaches(row: Row) -> list[tuple[int, int, bool]]:
    known = ("trigger", "tn", "loud")
    ways = [Row(row.where, row.key, way, known) for way in row.listed("approaches", 2)]
    triggers = [way.choice("trigger", TRIGGERS) for way in ways]
    both = triggers[0] | triggers[1]
    knowledge = tags.TRIGGERS & ~(tags.COMBAT_TRIGGERS | tags.FINESSE_TRIGGERS | tags.ENDURE)
    for domain in (tags.COMBAT_TRIGGERS, tags.FINESSE_TRIGGERS, tags.ENDURE, knowledge):
        if not both & ~domain:
            row.refuse("needs its two approaches in different Domains")
    return [
        (trigger.bit_length() - 1, way.number("tn", 1, 30), way.flag("loud"))
        for trigger, way in zip(triggers, ways, strict=True)
    ]


def _expect_havens(rows: list[Row], place_of_card: bytes) -> None:
    """See that every deal can have its shelter and its clinic, whichever card the Base keeps."""
    masks = {card: rows[place_of_card[card]].tags() for card in DECK}
    shelters = [card for card in DECK if masks[card] & tags.SHELTER and not cards.is_face(card)]
    clinics = [card for card in DECK if masks[card] & (tags.MEDICAL | tags.SHELTER) == tags.MEDICAL]
    if len(shelters) < 2 or not clinics:
        raise UserError(
            f"{rows[0].where}: a deal needs two number cards with Shelter, and a Medical place"
        )


def _upgrades(upgrades: list[Upgrade], item_ids: dict[str, int]) -> Iterator[Entry]:
    def mask(truths: Iterable[bool]) -> int:
        return sum(truth << number for number, truth in enumerate(truths))

    yield from _perk_table("upgrades", [one.row for one in upgrades], LASTING, 0)
    yield _bytes("upgrades.scrap", [one.scrap for one in upgrades])
    yield _bytes("upgrades.harvest", [one.amounts.get(amenities.HARVEST, 0) for one in upgrades])
    every = survival_upgrades.AMENITIES.values()
    yield _numbers(
        "upgrades.with", [mask(each in one.amounts for one in upgrades) for each in every]
    )
    for number, one in enumerate(upgrades):
        yield _bytes("upgrades.holds", one.row.choices("holds", item_ids), number)


def _endings(folder: Path) -> Iterator[Entry]:
    endings = read_rows(folder / "endings.toml", "tale", sizes.MOST_ENDINGS)
    starts = read_rows(folder / "starts.toml", "tags effects", sizes.MOST_ENDINGS + 1)
    if len(starts) != len(endings) + 1:
        raise UserError(f"{folder / 'starts.toml'}: after the first, each ending needs one row")
    yield from _described("endings", endings, 1)
    yield from _perk_table("starts", starts, LASTING, 0)


def _perks(folder: Path, item_ids: dict[str, int], upgrades: list[Upgrade]) -> Iterator[Entry]:
    knacks = read_rows(folder / "knacks.toml", "tags effects", sizes.MOST_PERKS)
    yield from _perk_table("knacks", knacks, LASTING)

    augments = read_rows(folder / "augments.toml", "kind needs tags effects", sizes.MOST_PERKS)
    yield from _perk_table("augments", augments, LASTING)
    kinds = [row.choice("kind", STATIONS) for row in augments]
    giving = {amenity: number for number, one in enumerate(upgrades) for amenity in one.amounts}
    yield _bytes("augments.station", [0, *(giving[kind] for kind in kinds)])
    yield _bytes("augments.bionic", [0, *(kind == amenities.BIONICS for kind in kinds)])
    yield _bytes("augments.needs", [0, *(row.choice("needs", item_ids) for row in augments)])

    events = read_rows(folder / "events.toml", "cards tags effects", MOST_ROWS)
    _expect_cards(events)
    yield from _perk_table("events", events, EFFECTS)
    yield _deck("events", events, 1)
    blights = [0]
    for number, row in enumerate(events, 1):
        once = [pair for pair in row.amounts("effects", EFFECTS, 100) if pair[0] >= effects.COUNT]
        if any(amount < 1 for _, amount in once):
            row.refuse("has an effect that happens once, so its amount must be 1 or more")
        yield _bytes("events.once", [part for pair in once for part in pair], number)
        blights.append(dict(once).get(effects.BLIGHT, 0))
    yield _bytes("events.worst_blight", [max(blights)])


def _perk_table(
    table: str, rows: list[Row], allowed: dict[str, int], first: int = 1
) -> Iterator[Entry]:
    yield from _described(table, rows, first)
    for number, row in enumerate(rows, first):
        lasting = [pair for pair in row.amounts("effects", allowed, 100) if pair[0] < effects.COUNT]
        for effect, amount in lasting:
            least = -2 if effect in (effects.SLOTS, effects.MEAL, effects.ROOMS) else -6
            if not least <= amount <= 6:
                row.refuse(f"`{list(LASTING)[effect]}` should be from {least} to 6, not {amount}")
        parts = [part for pair in lasting for part in pair]
        yield _numbers(f"{table}.perk", [row.tags(), *parts], number)


def _words(path: Path) -> Iterator[Entry]:
    for table, rows in read_toml(path).items():
        if isinstance(rows, list):  # of names, where 0 is an empty seat
            listed = [(at, str(name).lower(), name) for at, name in enumerate(["", *rows])]
        else:
            listed = word_lists.indexed(f"{path.name}: {table}", rows)
        yield _bytes(f"{table}.count", [listed[-1][0] + 1])
        for number, key, words in listed:
            pair = words if isinstance(words, list) else [words, ""]
            if len(pair) != 2 or not all(isinstance(word, str) for word in pair):
                raise UserError(f"{path}: {table}.{key} should be a name, or a name and its text")
            yield _row_words(table, number, key, *pair)


def _described(table: str, rows: list[Row], first: int) -> Iterator[Entry]:
    yield _bytes(f"{table}.count", [first + len(rows)])
    for number, row in enumerate(rows, first):
        name, about = row.text("name", LONGEST_NAME), row.text("about", LONGEST_ABOUT)
        try:
            yield _row_words(table, number, row.key, name, about)
        except UserError as error:
            row.refuse(str(error).removeprefix("content: "))


def _deck(table: str, rows: list[Row], first: int, field: str = "cards") -> Entry:
    """Say which row each card names. A later row takes a card from an earlier one."""
    owners = {card: number for number, row in enumerate(rows, first) for card in row.cards(field)}
    for number, row in enumerate(rows, first):
        if row.cards(field) and number not in owners.values():
            row.refuse(f"has lost all its `{field}` to later rows: leave it at least one")
    missing = [card_name(card) for card in DECK if card not in owners]
    if missing:
        raise UserError(f"{rows[0].where}: no row has these cards: {' '.join(missing)}")
    return _bytes(f"{table}.{field}", [owners.get(card, 0) for card in range(DECK.stop)])


def _expect_first(rows: list[Row], keys: list[str]) -> None:
    for row, key in zip(rows, keys, strict=False):
        if row.key != key:
            row.refuse(f"is where the rules expect [{key}]: add new rows at the end")


def _expect_cards(rows: list[Row]) -> None:
    for row in rows:
        if not (row.cards() or row.cards("fracture_cards")):
            row.refuse("needs `cards`, or it can never be drawn")


def _row_words(table: str, number: int, *words: str) -> Entry:
    return f"table.{table}", number, b"\f".join(map(encode, words))


def _bytes(path: str, values: Iterable[int], row: int = 0) -> Entry:
    return f"table.{path}", row, bytes(values)


def _numbers(path: str, values: Sequence[int], row: int = 0) -> Entry:
    return f"table.{path}", row, struct.pack(f"<{len(values)}i", *values)
