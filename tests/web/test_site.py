import json
import re

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from host_sim import cli
from host_sim.web import authorship, build
from tests.web.visitor import put


@pytest.fixture
def built(site, tmp_path, monkeypatch):
    """A site as another version left it."""
    monkeypatch.setattr(build, "site", lambda address: site)
    folder = tmp_path / "site"
    names = [name for name in site if "/" not in name] + ["page.js", "v-0/disks/0.bin"]
    files = {name: b"old " + name.encode() for name in names if name != authorship.INDEX}
    digests = authorship.digests(files | {authorship.INDEX: b'{"dives": 3}'})
    files[authorship.INDEX] = json.dumps({"dives": 3, "digests": digests}).encode()
    put(files, folder)
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(autouse=True)
def in_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_the_site_carries_its_licences_and_leaves_other_files_alone(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert cli.main(["web", "--out", ".", "--address", "https://example.org/a&b"]) == 0
    assert "Damien P. George" in (tmp_path / "micropython-licence.txt").read_text("utf-8")
    assert "Emscripten" in (tmp_path / "licences.txt").read_text("utf-8")
    assert (tmp_path / "notes").read_text() == "mine"
    page = BeautifulSoup((tmp_path / "index.html").read_bytes(), "html.parser")
    assert page.find(property="og:image")["content"] == "https://example.org/a&b/preview.png"
    assert Image.open(tmp_path / "preview.png").size == (1200, 630)
    for icon in json.loads((tmp_path / "manifest.json").read_bytes())["icons"]:
        assert "{}x{}".format(*Image.open(tmp_path / icon["src"]).size) == icon["sizes"]


def test_every_page_has_what_it_links_to_and_loads_nothing_from_elsewhere(site):
    pages = {name: BeautifulSoup(site[name], "html.parser") for name in site if ".html" in name}
    assert "Beats and red" in pages["dive.html"].get_text()
    assert "actionlint" not in pages["web.html"].get_text()
    for name, page in pages.items():
        for tag in page.select("[href], [src]"):
            path, _, anchor = (tag.get("href") or tag["src"]).partition("#")
            if not (tag.name == "a" and re.match("https://", path)):
                path = {"": name, "./": "index.html"}.get(path, path)
                assert path in site, name
                assert anchor in ("", "today") or pages[path].find(id=anchor), name


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--out .", "in the way"),
        ("--out index.html", "not a folder"),
        ("--out s --port 1", "--serve"),
        ("--out s --address example.org", "https://"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(
    flags, cause, site, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(build, "site", lambda address: site)
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["web", *flags.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_its_own_untouched_site_is_replaced(built, site):
    assert cli.main(["web", "--out", str(built)]) == 0
    assert contents(built) == site
    assert not (built / "v-0").exists()


def test_an_edited_file_that_is_needed_no_more_stays_as_does_any_outside(built, tmp_path):
    (built / "page.js").write_text("mine")
    outside = {"../theirs": b"1", str(tmp_path / "others"): b"2"}
    put(outside, built)
    files = contents(built) | outside | {"page.js": b"as written"}
    del files[authorship.INDEX]
    (built / authorship.INDEX).write_bytes(authorship.index_of(files))
    assert cli.main(["web", "--out", str(built)]) == 0
    assert all((built / name).exists() for name in ("page.js", *outside))


@pytest.mark.parametrize("name", ["index.html", "worker.js", authorship.INDEX])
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
    if not is_index:
        path.unlink()
        assert cli.main(["web", "--out", str(built)]) == 0


def test_a_site_with_no_digests_is_left_alone(built, capsys):
    (built / authorship.INDEX).write_text('{"dives": 3}')
    before = contents(built)
    assert cli.main(["web", "--out", str(built)]) == 2
    assert "choose another folder" in capsys.readouterr().err
    assert contents(built) == before


def test_a_link_to_another_file_is_not_written_through(built, tmp_path):
    elsewhere = (built / "worker.js").rename(tmp_path / "worker.js")
    before = elsewhere.read_bytes()
    (built / "worker.js").symlink_to(elsewhere)
    assert cli.main(["web", "--out", str(built)]) == 2
    assert elsewhere.read_bytes() == before


def test_a_run_that_was_cut_short_can_be_finished(built, site):
    put(dict(list(site.items())[:-2]), built)
    assert cli.main(["web", "--out", str(built)]) == 0
    assert contents(built) == site
