"""The layout of a campaign in the save, and of the GM table, which is its first part.

All zeros is no game. Bytes that no field names are spare, and stay zero, but for bytes 28 and
332: an older save may hold anything there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.state import column_loading, columns, tables
from core.survival.state.containers import Goods, Ground
from core.survival.state.fields import Byte, Flags, Word
from core.survival.state.survivor import SHEET_SIZE, Survivor, bits
from core.survival.terms import check_parts, geometry, sizes
from core.survival.terms.balance import STASH_SIZE

if TYPE_CHECKING:
    from core.survival.state.survivor import Event

_DECK_AT: Final = 4
SEATS_AT: Final = 19  # menus read this byte without loading the rules
_TN_PARTS_AT: Final = 40
_SHEETS_AT: Final = 64
TABLE_SIZE: Final = _SHEETS_AT + sizes.MOST_SEATS * SHEET_SIZE

HINTS_AT: Final = 341  # a new campaign takes these over
HINTS_END: Final = HINTS_AT + 3
_TALLIES_AT: Final = 360
_PROGRESS_AT: Final = 376
_STASH_AT: Final = 400
_GROUND_AT: Final = _STASH_AT + 2 * STASH_SIZE
_MEMORIAL_AT: Final = _GROUND_AT + 3 * sizes.GROUND_SIZE
GRAVE_SIZE: Final = 5
_CARDS_AT: Final = _MEMORIAL_AT + GRAVE_SIZE * sizes.MEMORIAL_SIZE
_MARKS_AT: Final = _CARDS_AT + geometry.TILES
_ENEMIES_AT: Final = _MARKS_AT + geometry.TILES
_ENEMY_MARKS_AT: Final = _ENEMIES_AT + geometry.TILES
EDITION_AT: Final = 770
_ENCOUNTER_MARKS_AT: Final = 840
CAMPAIGN_SIZE: Final = 896


class Table:
    """Survivors, the Draw Deck and the check in hand: all that a game with a GM needs."""

    phase = Byte(0)  # the main menu reads this byte without loading the rules
    cards_left = Byte(17)
    seats = Byte(SEATS_AT)
    turn = Byte(20)
    seat = Byte(21)  # whom the phase is about
    event = Byte(22)  # this week's
    read_out = Byte(23)  # the encounter that the GM last drew
    read_page = Byte(47)  # how far the GM has got with it
    reading = Byte(18)  # it is on the screen
    # The check is open while `check_action` is set.
    check_action = Byte(24)
    check_arg = Byte(25)
    check_seat = Byte(26)
    check_domain = Byte(27)
    check_triggers = Word(29)
    check_setting = Word(31)  # its other tags, shifted down to fit
    helper = Byte(33)  # the assisting seat plus one
    helper_grit = Byte(34)
    helper_cards = Byte(35)
    helper_bonus = Byte(36)
    check_passable = Byte(37)  # by a tool alone
    # The GM table's last result, which is all that a check there leaves behind.
    outcome = Byte(38)
    drawn = Byte(39)
    groundwork = Byte(46)  # what a project's earlier successes add to the open check

    def __init__(self, section: bytearray) -> None:
        if not columns.UPGRADES_WITH:  # the last to be filled
            column_loading.load()
        self.section = section
        self.data = memoryview(section)
        # For each rank, a bit for each suit that is left.
        self.deck = self.data[_DECK_AT : _DECK_AT + sizes.RANKS]
        self.tn_parts = self.data[_TN_PARTS_AT : _TN_PARTS_AT + check_parts.TN_PARTS]
        self.log: list[Event] = []
        self.survivors: list[Survivor] = []
        self.refresh()

    def refresh(self) -> None:
        """Read every seat afresh from the save."""
        seats = max(1, self.seats)
        for seat in range(len(self.survivors), seats):
            at = _SHEETS_AT + seat * SHEET_SIZE
            self.survivors.append(Survivor(self.data[at : at + SHEET_SIZE], seat, self.log))
        del self.survivors[seats:]
        for survivor in self.survivors:
            survivor.refresh(self)
        self.actor = self.survivors[self.seat]
        self.muster()

    def boons(self) -> list[tuple[str, int]]:
        """Return the table and row of each perk that everyone shares."""
        return [(tables.EVENTS, self.event)]

    def muster(self) -> None:
        """List the living again, after someone arrives or dies."""
        self.party = [survivor for survivor in self.survivors if survivor.name]

    def ask(self, phase: int, survivor: Survivor) -> None:
        """Wait for a survivor's move."""
        self.phase = phase
        self.seat = survivor.seat
        self.actor = survivor

    def close_check(self) -> None:
        """End the open check, and any offer of help with it."""
        self.check_action = self.check_passable = self.helper = self.groundwork = 0

    def told(self) -> list[Event]:
        """Return the events noted since the last call."""
        log = self.log[:]
        self.log.clear()
        return log


class Campaign(Table):
    """A table, and the world that stands in for a GM."""

    mode = Byte(320)
    day = Word(321)
    week = Word(323)
    weekday = Byte(325)  # 0 to 6; it goes on turning even when `day` can count no higher
    night = Byte(326)  # how far it has got, once all rest
    here = Byte(327)
    came_from = Byte(328)
    has_base = Byte(329)
    base = Byte(330)  # its tile, or that of the one being built
    upgrades = Word(769, 331)  # a bit for each that is built
    researched = Word(333)  # a bit for each augment
    gate = Byte(335)
    anchor = Byte(336)  # its tile, which is hidden from the player
    dive = Byte(337)  # the one being played at a terminal
    victory_due = Byte(338)
    victory_day = Word(339)
    hints = Flags(HINTS_AT)  # the screens' own: a bit for each hint shown
    # A fight is on while `foes` is above 0.
    foes = Byte(344)
    enemy = Byte(345)
    buff = Byte(346)
    resolve = Byte(347)
    full_resolve = Byte(348)
    tempo = Byte(349)  # beats since the last third one
    noise = Byte(350)  # one of `noises`
    bar = Byte(800)  # third beats so far, which picks the next intent
    opening = Byte(801)  # the enemy is OPEN
    encounter = Byte(832)  # the one that waits for an answer
    encounter_week = Byte(833)  # when the last was looked for
    encounter_day = Word(834)  # and when it was due
    epilogue = Word(836)
    scrap = Byte(768)  # what upgrades are built from. It takes no slot, and outlasts a death
    edition = Byte(EDITION_AT)
    story = Byte(771)
    start = Byte(772)
    ending = Byte(773)  # the latest
    parts = Byte(774)
    door = Byte(775)  # the encounter that this week's Part is behind, until it is taken
    prize = Byte(776)  # its tile
    hunter = Byte(777)  # this week's. It stands among `tile_enemies`, until it is gone
    lure = Byte(778)  # the tile that it makes for, plus one
    decoyed = Byte(779)  # a decoy stands there

    def __init__(self, section: bytearray) -> None:
        super().__init__(section)
        data = self.data
        self.progress = data[_PROGRESS_AT:_STASH_AT]  # successes plus one, once a project is paid
        self.encounter_marks = data[_ENCOUNTER_MARKS_AT:CAMPAIGN_SIZE]
        self.stash = Goods(data[_STASH_AT:_GROUND_AT])
        self.ground = Ground(data[_GROUND_AT:_MEMORIAL_AT], self)
        self.graves = data[_MEMORIAL_AT:_CARDS_AT]
        self.tile_cards = data[_CARDS_AT:_MARKS_AT]
        self.tile_marks = data[_MARKS_AT:_ENEMIES_AT]
        self.tile_enemies = data[_ENEMIES_AT:_ENEMY_MARKS_AT]
        self.enemy_marks = data[_ENEMY_MARKS_AT : _ENEMY_MARKS_AT + geometry.TILES]

    def boons(self) -> list[tuple[str, int]]:
        rooms = [(tables.UPGRADES, row) for row in bits(self.upgrades)]
        return [(tables.EVENTS, self.event), (tables.STARTS, self.start)] + rooms

    def rank(self) -> int:
        """Return which of `ranks` the enemy has."""
        return columns.ENEMY_RANK[self.enemy]

    def tally(self, which: int, more: int = 0) -> int:
        """Return one of the campaign's counts, after adding `more` to it."""
        field = Word(_TALLIES_AT + 2 * which)
        field.__set__(self, field.__get__(self, None) + more)
        return field.__get__(self, None)
