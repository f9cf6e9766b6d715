"""What holds of the saved state, whatever is played."""

from random import Random

import pytest

from core.save.store import Save
from core.survival import rules
from core.survival.mechanics import inventory
from core.survival.state import campaign, cards, columns, fields, tables
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import actions, modes, named_rows, phases, sizes, tallies
from host_sim import packing
from host_sim.bots import games, others
from host_sim.bots.sensible import Sensible
from host_sim.bundle import contents
from host_sim.bundle.stripping import stripper
from tests.bundle import running
from tests.survival import rooms
from tests.survival.situations import carry_on, settle_down, sleep, start

MOST_BYTES_A_MOVE = 12  # tests/save/test_wear.py holds the flash to its budget


class Meddler(Sensible):
    """Sensible enough to get somewhere, with a random legal move now and then."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.aimless = others.Aimless(seed)

    def choose(self, game):
        if game.phase == phases.MAP and (actions.JACK_IN, 1) in others.legal_moves(game):
            return actions.JACK_IN, 8
        if game.phase == phases.DIVE or self.random.random() < 0.15:
            return self.aimless.choose(game)
        return super().choose(game)


def developed(seed, seats):
    """Return a campaign with every upgrade built and half the research done."""
    game = settle_down(games.new_game(seed, seed % 3, seats), *range(1, 8))
    game.researched = 0b1_1100_0000_1110
    game.stash.add(named_rows.SUPPLIES, 60, 12)
    for item in range(1, tables.count(tables.ITEMS), 7):
        game.stash.add(item + 1, columns.ITEM_USES[item + 1], 1)
    return game


def claimed(record, views):
    """Return the offset of every byte that a record's fields and views hold."""
    offsets = []
    for kind in type(record).__mro__:
        for field in vars(kind).values():
            if isinstance(field, fields.Byte):
                offsets += [field.at, field.low] if isinstance(field, fields.Word) else [field.at]
    for view in views:
        fields.wipe(record.data)
        view[:] = b"\1" * len(view)
        offsets += [at for at, byte in enumerate(record.data) if byte]
    return offsets


def views_of(*holders):
    found = [view for holder in holders for name, view in vars(holder).items() if name != "data"]
    return [view for view in found if isinstance(view, memoryview)]


def test_no_two_fields_share_a_byte():
    game = start(seats=4)
    generator = game.data[sizes.GENERATOR_AT :][:4]
    sheets = [survivor.data for survivor in game.survivors]
    offsets = claimed(game, [*views_of(game, game.stash, game.ground), generator, *sheets])
    fields.wipe(game.data)
    for which in range(tallies.FRACTURES + 1):
        game.tally(which, sizes.WORD_LIMIT)
    offsets += [at for at, byte in enumerate(game.data) if byte]
    assert len(set(offsets)) == len(offsets)
    sheet = Survivor(sheets[0], 0, [])
    offsets = claimed(sheet, views_of(sheet, sheet.pack))
    assert len(set(offsets)) == len(offsets)
    assert sheet.pack.size == sizes.PACK_SIZE


def test_the_save_has_room():
    save = Save()
    assert (len(save.campaign), len(save.table)) == (campaign.CAMPAIGN_SIZE, campaign.TABLE_SIZE)
    assert Campaign(save.campaign).phase == phases.NONE
    assert not any(save.campaign)


def check_invariants(game):
    in_hands = [card for survivor in game.party for card in survivor.hand if card]
    assert len(set(in_hands)) == len(in_hands)
    assert not any(game.deck[cards.value(card) - 2] >> cards.suit(card) & 1 for card in in_hands)
    assert game.cards_left == cards.at_least(game, 2) > 0
    for survivor in game.party:
        assert survivor.grit <= survivor.max_grit()
        if game.phase in (phases.MAP, phases.FIGHT):
            assert survivor.room() >= 0
            assert survivor.wounds < survivor.slots()
            assert not survivor.wounds_due
    if game.phase == phases.MAP:
        assert game.actor.name
        assert not game.tile_enemies[game.here]
    assert bool(others.legal_moves(game)) == (game.phase != phases.OVER)


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_a_power_cut_anywhere_changes_nothing(seats):
    """Before each move, a twin is rebuilt from the saved bytes alone, and must play the same."""
    seen = set()
    for seed in range(max(3, 6 // seats)):
        game, bot = developed(seed, seats), Meddler(seed)
        while game.day < 17:
            twin = Campaign(bytearray(game.section))
            move = bot.choose(game)
            told = [[*map(tuple, rules.play(one, *move))] for one in (game, twin)]
            assert told[0] == told[1]
            assert game.section == twin.section
            check_invariants(game)
            seen.add(game.phase)
    assert seen >= {phases.CHECK, phases.FIGHT, phases.SHIFT, phases.KNACK, phases.DIVE}


def test_random_play_never_sticks():
    for seed in range(24):
        game = games.new_game(seed, seed % 3, 1 + seed % 4)
        for _ in games.moves(game, others.Aimless(seed), 9):
            check_invariants(game)


def test_no_counter_wraps():
    game = settle_down(start(modes.NIGHTMARE))
    game.day = game.week = sizes.WORD_LIMIT - 1
    game.actor.knacks = (1 << tables.count(tables.KNACKS)) - 2
    game.tally(tallies.SHIFTS, sizes.WORD_LIMIT - 1)
    for _ in range(21):
        inventory.supply(game, game.actor, 3)
        sleep(game)
        carry_on(game)
    assert game.day == game.week == game.tally(tallies.SHIFTS) == sizes.WORD_LIMIT
    assert game.weekday == 0


def test_20_weeks_keep_each_move_small():
    game = settle_down(games.new_game(0), rooms.GARDEN)
    changed = []
    before = bytes(game.section)
    for _ in games.moves(game, Sensible(), 140):
        changed.append(sum(old != new for old, new in zip(before, game.section, strict=True)))
        before = bytes(game.section)
    assert (game.day, game.week, game.tally(tallies.SHIFTS)) == (141, 21, 20)
    assert (len(game.section), game.log) == (campaign.CAMPAIGN_SIZE, [])
    assert sum(changed) / len(changed) <= MOST_BYTES_A_MOVE


REPLAY = """
from binascii import crc32
from core import assets
assets.use(open("assets.bin", "rb"))
from core.survival import goal, rules
from core.survival.calendar import death
from core.survival.mechanics import best_spend, checks
from core.survival.moves import move_items, projects
from core.survival.state import campaign
for line in open("games.txt"):
    words = line.split()
    if len(words) == 1:
        game = campaign.Campaign(bytearray(bytes.fromhex(words[0])))
        continue
    action, arg = int(words[0]), int(words[1])
    plan = rules.forecast(game, action, arg)
    seen = [rules.offers(game), goal.next_step(game), plan.cautions, plan.kills, plan.wins]
    for outcome in [plan.price] + plan.outcomes():
        for part in (outcome, outcome.beat or outcome):
            seen.append([[int(number) for number in change] for change in part.changes])
    seen += [move_items.offers(game), projects.offers(game), death.memorial(game)]
    if game.check_action:
        check = checks.Check(game)
        seen += [check.odds(), best_spend.propose(check), check.spend()]
    seen.append([[int(part) for part in event] for event in rules.play(game, action, arg)])
    print(crc32(game.section), crc32(repr(seen).encode()))
"""


def test_the_bundled_rules_play_the_same_on_micropython(tmp_path):
    lines = []
    for seed, seats in ((0, 1), (3, 1), (1, 3)):
        game = developed(seed, seats)
        lines.append(game.section.hex())
        lines += [f"{move[0]} {move[1]}" for move, _ in games.moves(game, Meddler(seed), 22)]
    sources = contents.sources("micropython")
    sources = {path: text for path, text in sources.items() if "scenes" not in path}
    sources["main.py"] = REPLAY
    source = running.write(sources, tmp_path / "source")
    stripped = running.write(stripper.strip(sources), tmp_path / "stripped")
    for folder in (source, stripped):
        (folder / "assets.bin").write_bytes(packing.pack())
        (folder / "games.txt").write_text("\n".join(lines), encoding="utf-8")
    expected = running.on_cpython(source).splitlines()
    assert len(expected) == len(lines) - 3
    assert running.on_micropython(stripped).splitlines() == expected
