import io
import zlib

import pytest
from PIL import Image

from core.save import writer
from core.save.store import Save
from host_sim import cli, packing
from host_sim.virtual_board import recorder

SAVE = "save:" + zlib.compress(writer.snapshot(Save().sections)).hex()


def replay(script, capsys):
    assert cli.main(["run", "--keys", f"{script} a up a", "--text"]) == 0
    output = capsys.readouterr()
    assert output.out.startswith("SETTINGS")
    return output.err.splitlines()


def recorded_start():
    file = io.StringIO()
    recorder.Recorder(file, [SAVE])
    return file.getvalue()


def test_a_recording_of_these_rules_and_a_typed_script_play_in_silence(capsys):
    assert "\nversion:" in recorded_start()
    assert replay(recorded_start(), capsys) == replay("seed:3", capsys) == []


@pytest.mark.parametrize(("start", "told"), [("version:0.9", "'0.9'"), (SAVE, "no version")])
def test_a_recording_of_other_rules_says_so_in_one_line_and_plays(start, told, capsys):
    [line] = replay(start, capsys)
    assert told in line


def test_edited_content_is_other_rules(monkeypatch):
    ours, pack = recorder.rules_version(), packing.pack()
    monkeypatch.setattr(packing, "pack", lambda: pack + b"more")
    assert recorder.rules_version() != ours


def test_a_gif_keeps_the_time_of_each_screen(tmp_path):
    cli.main(["run", "--keys", "a wait:700 down wait:1300 down", "--gif", str(tmp_path / "g")])
    with Image.open(tmp_path / "g") as gif:
        lengths = [gif.seek(frame) or gif.info["duration"] for frame in range(gif.n_frames)]
        assert (lengths[-3:], gif.info["loop"]) == ([770, 1370, 1500], 0)
