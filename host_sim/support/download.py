"""Downloads a file whose digest is known, and keeps what is made of it in the user's cache."""

import asyncio
import hashlib
import io
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rattler import Client
from rattler.package_streaming import download_to_writer

from host_sim.support.errors import UserError

PATIENCE = 5.0  # seconds with no byte received


def cached(name: str, pin: str, fill: Callable[[Path], None]) -> Path:
    """Return the folder for one pin, which is filled on first use, wholly or not at all."""
    tag = hashlib.sha256(pin.encode()).hexdigest()[:12]
    folder = cache() / f"{name}-{tag}"
    receipt = folder / "pin.txt"
    with FileLock(cache() / f"{name}.lock"):  # test processes run side by side
        if not receipt.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what a killed run left
            folder.mkdir()
            try:
                fill(folder)
                receipt.write_text(pin)
            except BaseException:
                shutil.rmtree(folder)
                raise
    return folder


def cache() -> Path:
    return user_cache_path("thirdbeat", ensure_exists=True)


def fetch(url: str, sha256: str) -> bytes:
    """Return a file's bytes, if they are those that were pinned."""
    try:
        content = asyncio.run(_receive(url))
    except Exception as error:  # rattler's errors share no narrower base class
        cause = str(error).replace(f" for url ({url})", "")
        raise UserError(f"cannot download {url} ({cause}): check the network") from error
    return checked(url, content, sha256)


def checked(name: str, content: bytes, sha256: str) -> bytes:
    if hashlib.sha256(content).hexdigest() != sha256:
        raise UserError(f"{name} does not have its pinned SHA-256, so it was not used")
    return content


async def _receive(url: str) -> bytes:
    # A limit on the whole download would fail a slow line, so this limits silence.
    received = io.BytesIO()
    transfer = asyncio.create_task(download_to_writer(Client(), url, received))
    while not transfer.done():
        before = received.tell()
        await asyncio.wait([transfer], timeout=PATIENCE)
        if not transfer.done() and received.tell() == before:
            raise TimeoutError("no answer")
    transfer.result()
    return received.getvalue()
