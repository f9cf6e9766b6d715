import pytest

from host_sim import cli


@pytest.fixture(autouse=True)
def in_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_the_site_is_small_carries_the_licence_and_can_be_rebuilt(tmp_path):
    (tmp_path / "notes").write_text("mine")
    for _ in range(2):
        assert cli.main(["web", "--out", "."]) == 0
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 1_500_000
    assert "Damien P. George" in (tmp_path / "micropython-licence.txt").read_text("utf-8")
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--out .", "in the way"),
        ("--out index.html", "not a folder"),
        ("--out s --port 1", "--serve"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(flags, cause, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["web", *flags.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
