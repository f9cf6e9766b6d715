"""Gathers the site into a folder that any static host can serve.

Scripts and programs go into a folder that is named for the whole site's contents. So no cache can
give a page the scripts of one version and the bundle of another.
"""

import hashlib
import json
import os
from contextlib import suppress
from html import escape
from pathlib import Path
from string import Template

from host_sim.support import conda, files, npm
from host_sim.support.errors import UserError
from host_sim.uf2 import notices
from host_sim.web import authorship, boards, game, manuals, pictures

SOURCES = Path(__file__).with_name("site")
_WORKER = "worker.js"
_AT_THE_TOP = ("manifest.json", _WORKER)
_VERSION_MARK = b"{version}"


def site(address: str = "") -> dict[str, bytes]:
    """Return every file by its path. Previews of a link need the `address` that it will have."""
    # Downloads come first, so that a missing network is told at once.
    runtime = npm.folder(npm.MICROPYTHON) / "micropython.mjs"
    licence = conda.licence("micropython")  # npm's package has none
    wasm = runtime.with_suffix(".wasm").read_bytes()
    sources = {path.name: path.read_bytes() for path in sorted(SOURCES.glob("[!.]*"))}
    inner = {
        **{name: sources[name] for name in sources if name.endswith((".js", ".css"))},
        "micropython.js": runtime.read_bytes(),  # some hosts know no type for .mjs
        "micropython.wasm": wasm,
        **game.files(wasm),
        **boards.files(wasm),
    }
    outer = {
        **pictures.files(),
        **_pages(address),
        "licences.txt": notices.of_site(),
        "micropython-licence.txt": licence,
        **{name: sources[name] for name in _AT_THE_TOP},
    }
    del inner[_WORKER]
    version = (
        "v-" + hashlib.sha256(repr(authorship.digests(inner | outer)).encode()).hexdigest()[:10]
    )
    # The pages follow what they need, so that a site that is being rewritten stays whole.
    whole = {f"{version}/{name}": content for name, content in inner.items()} | outer
    spared = (f"{version}/{boards.DISKS}", pictures.PREVIEW, _WORKER)
    offline = json.dumps([name for name in whole if not name.startswith(spared)])
    whole[_WORKER] = f"const FILES = {offline};\n".encode() + whole[_WORKER]
    for name in outer:
        if name.endswith((".html", ".js")):
            whole[name] = whole[name].replace(_VERSION_MARK, version.encode())
    # Last, so that a run which is cut short leaves the digests of the files that it did not reach.
    return whole | {authorship.INDEX: authorship.index_of(whole)}


def _pages(address: str) -> dict[str, bytes]:
    books = {name: manuals.read(name) for name in manuals.NAMES}
    links = "".join(f'<li><a href="{name}.html">{escape(books[name].title)}</a>' for name in books)
    preview = escape(f"{address.rstrip('/')}/{pictures.PREVIEW}" if address else pictures.PREVIEW)

    def fill(template: str, **blanks: str) -> str:
        text = (SOURCES / f"{template}.html").read_text(encoding="utf-8")
        return Template(text).safe_substitute(blanks, manuals=links, preview=preview)

    def page(title: str, body: str) -> bytes:
        return fill("frame", title=escape(title), body=body).encode()

    pages = {place: file for book in books.values() for place, file in book.pictures.items()}
    for name, book in books.items():
        pages[f"{name}.html"] = page(f"{book.title} - Third Beat", fill("manual", text=book.html))
    pages["board.html"] = page("Put Third Beat on a board", fill("board"))
    return pages | {"index.html": page("Third Beat", fill("game"))}


def write(folder: Path, address: str = "") -> None:
    """Bring the site in a folder up to date, touching only files that are as it wrote them."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"--out: {folder} is not a folder")
    whole = site(address)
    due = {name: content for name, content in whole.items() if not _holds(folder / name, content)}
    ours = authorship.untouched(folder)
    if others := [name for name in due if name not in ours and os.path.lexists(folder / name)]:
        raise UserError(
            f"{folder / others[0]} is in the way, since it is not as `web` wrote it:"
            f" move {', '.join(others)}, or choose another folder"
        )
    for name, content in due.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with files.writing(folder / name) as file:
            file.write(content)
    for name in ours - whole.keys():
        (folder / name).unlink()
        with suppress(OSError):  # which leaves a folder that holds anything else
            os.removedirs((folder / name).parent)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
