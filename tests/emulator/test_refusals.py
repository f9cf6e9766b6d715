"""What `run --firmware` and `emulate` say of a file that they cannot start."""

import pytest

from host_sim import cli
from tests.uf2 import runtimes


def mpeg2_checksum(data):
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte << 24
        for _ in range(8):
            crc = crc << 1 ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc


def startable(board):
    name, _, megabytes, disk_at = runtimes.BOARDS["circuitpython", board]
    code = runtimes.runtime_code("circuitpython", name, disk_at, megabytes)
    loader = bytes(range(252))
    return runtimes.as_uf2(loader + mpeg2_checksum(loader).to_bytes(4, "little") + code[256:])


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def refusal(content, *arguments):
        (tmp_path / "fw.uf2").write_bytes(content)
        assert cli.main(arguments) == cli.BAD_INPUT
        assert [path.name for path in tmp_path.iterdir()] == ["fw.uf2"]
        assert (tmp_path / "fw.uf2").read_bytes() == content
        [line] = capsys.readouterr().err.splitlines()
        return line

    return refusal


@pytest.mark.parametrize("command", ["run", "emulate"])
@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        (b"", [], "fw.uf2 is not a UF2 file"),
        (runtimes.as_uf2(bytes(512), family=0x68ED2B88), [], "is not for an RP2040"),
        (runtimes.runtime_file(board="raspberry_pi_pico2"), [], "only an RP2040 can be emulated"),
        (runtimes.runtime_file(), [], "an RP2040 would not start it"),
        (startable("adafruit_macropad_rp2040"), ["--board", "pico"], "try --board macropad"),
        (startable("raspberry_pi_pico"), ["--board", "macropad"], "is for raspberry_pi_pico, and"),
        (startable("raspberry_pi_pico"), ["--png", "fw.uf2"], "would be overwritten"),
    ],
    ids=["empty", "SAMD21", "RP2350", "no loader", "wrong board", "wrong profile", "as output"],
)
def test_a_file_that_cannot_be_played_gets_one_line(refusal, command, content, flags, words):
    assert words in refusal(content, command, "--firmware", "fw.uf2", "--png", "out.png", *flags)


@pytest.mark.parametrize("flags", [["--heap", "100"], ["--heap", "0", "--firmware", "fw.uf2"]])
def test_a_heap_needs_firmware_and_a_size_that_the_chip_has(refusal, flags):
    assert "--heap needs --firmware" in refusal(b"", "run", *flags)
