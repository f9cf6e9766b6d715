import random
import struct
import zlib
from pathlib import Path

import pytest

from core.save import notice, reader, writer
from core.save.store import Save
from tests.save.moves import move, state

SAMPLES = Path(__file__).parent / "samples"


def opened(log):
    save = Save()
    outcome, _ = reader.load([(bytes(log), False)], save.sections)
    return outcome, state(save)


def journal(seed, moves, runs=5):
    """Return a log, and the state at the end of each of its records by that record's end."""
    save, kept, chance = Save(), Save().sections, random.Random(seed)
    log = writer.snapshot(save.sections)
    states = {len(log): state(save)}
    for _ in range(moves):
        move(save, chance, runs)
        log += writer.move(save.sections, kept)
        states[len(log)] = state(save)
    return log, states


def test_the_example_in_the_manual_is_what_is_written():
    save, kept = Save(), Save().sections
    log = writer.snapshot(save.sections)
    save.settings[1] = 2
    save.dive[0:2] = b"\x01\x05"
    log += writer.move(save.sections, kept)
    manual = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    example = manual.split("```text\n")[1].split("```")[0]
    assert bytes.fromhex("".join(line.split("#")[0] for line in example.splitlines())) == log


def test_a_log_ends_with_the_crc_of_all_before_it():
    log, _ = journal(0, 10)
    assert struct.unpack("<I", log[-4:]) == (zlib.crc32(log[:-4]),)


@pytest.mark.parametrize("runs", [1, 5, 33, 60, 400, 5000])
def test_moves_of_any_size_read_back(runs):
    log, states = journal(runs, 8, runs)
    for end, expected in states.items():
        assert opened(log[:end]) == (notice.NONE, expected)


def test_every_single_byte_and_every_length_of_run_reads_back():
    for place in range(len(state(Save()))):
        for wanted in (bytes(place) + b"\xff", b"\x01" * place)[: 2 if place < 200 else 1]:
            save, rest = Save(), wanted
            for section in save.sections:
                part, rest = rest[: len(section)], rest[len(section) :]
                section[: len(part)] = part
            assert opened(writer.snapshot(save.sections)) == (notice.NONE, state(save))


def test_damage_before_the_last_move_is_always_announced():
    log, states = journal(1, 12)
    *_, last_but_one, _ = ends = list(states)
    for at in range(last_but_one):
        for bits in (0x01, 0x80, log[at] ^ 0xFF):
            damaged = bytearray(log)
            damaged[at] ^= bits
            outcome, found = opened(damaged)
            if bits and at < ends[0]:
                assert outcome in (notice.DAMAGED, notice.NEWER)
            elif bits:
                good = max(end for end in ends if end <= at)
                assert (outcome, found) == (notice.ROLLED_BACK, states[good])


def test_a_save_with_smaller_and_fewer_sections_opens():
    save = Save()
    log = writer.snapshot((bytearray(b"ab"), bytearray(b"c"), bytearray(b"\0d")))
    assert reader.load([(log, False)], save.sections)[0] == notice.NONE
    found = [section.rstrip(b"\0") for section in save.sections]
    assert found[:3] == [b"ab", b"c", b"\0d"]
    assert not any(found[3:])


@pytest.mark.parametrize("grown", [0, 4, 6], ids=["first", "middle", "added"])
def test_a_save_with_more_room_opens_until_that_room_is_used(grown):
    save = Save()
    move(save, random.Random(2), 50)
    later = [bytearray(section) for section in save.sections] + [bytearray()]
    later[grown] += bytes(40)
    assert opened(writer.snapshot(later)) == (notice.NONE, state(save))
    later[grown][-40] = 1
    assert opened(writer.snapshot(later)) == (notice.NEWER, state(Save()))


def test_a_later_version_is_newer_whatever_follows():
    assert opened(b"3rdB\x02anything")[0] == notice.NEWER


def test_a_change_outside_the_sections_is_damage():
    log = b"3rdB\x01\x01\x02\x00" + b"\x02\x11\x07"
    assert opened(log + struct.pack("<I", zlib.crc32(log)))[0] == notice.DAMAGED


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sav")), ids=lambda path: path.name)
def test_a_save_of_each_released_format_opens_whole(sample):
    save = Save()
    assert reader.load([(sample.read_bytes(), False)], save.sections)[0] == notice.NONE
    for line in sample.with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        name, _, content = line.partition(" ")
        assert getattr(save, name).rstrip(b"\0") == bytes.fromhex(content)
