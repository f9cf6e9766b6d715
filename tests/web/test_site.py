import pytest

from host_sim import cli
from host_sim.web import authorship, build


@pytest.fixture(scope="module")
def site():
    return build.site()


@pytest.fixture
def built(site, tmp_path, monkeypatch):
    """A site as another version left it."""
    monkeypatch.setattr(build, "site", lambda: site)
    folder = tmp_path / "site"
    folder.mkdir()
    files = {name: b"old " + name.encode() for name in site if name != authorship.INDEX}
    files[authorship.INDEX] = authorship.signed({"dives": 3}, files)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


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


def test_its_own_untouched_site_is_replaced(built, site):
    assert cli.main(["web", "--out", str(built)]) == 0
    assert contents(built) == site


@pytest.mark.parametrize("name", ["index.html", "page.css", authorship.BUNDLE, authorship.INDEX])
def test_an_edited_file_stops_it_until_that_is_moved(built, name, capsys):
    path = built / name
    before = path.read_bytes()
    is_index = name == authorship.INDEX
    path.write_bytes(before.replace(b'"dives": ', b'"dives": 1') if is_index else before + b" ")
    edited = contents(built)
    assert cli.main(["web", "--out", str(built)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert name in line
    assert contents(built) == edited
    if name.endswith((".html", ".css")):
        path.unlink()
        assert cli.main(["web", "--out", str(built)]) == 0


def test_a_site_with_no_digests_is_left_alone(built, capsys):
    (built / authorship.INDEX).write_text('{"dives": 3}')
    before = contents(built)
    assert cli.main(["web", "--out", str(built)]) == 2
    assert "choose another folder" in capsys.readouterr().err
    assert contents(built) == before


def test_a_link_to_another_file_is_not_written_through(built, tmp_path):
    elsewhere = (built / "page.js").rename(tmp_path / "page.js")
    before = elsewhere.read_bytes()
    (built / "page.js").symlink_to(elsewhere)
    assert cli.main(["web", "--out", str(built)]) == 2
    assert elsewhere.read_bytes() == before


def test_a_run_that_was_cut_short_can_be_finished(built, site):
    for name in list(site)[:-2]:
        (built / name).write_bytes(site[name])
    assert cli.main(["web", "--out", str(built)]) == 0
    assert contents(built) == site
