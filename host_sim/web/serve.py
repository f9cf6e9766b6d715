"""Serves a folder to this computer alone."""

import mimetypes
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from host_sim.support.errors import UserError

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a rebuilt site must never mix with the last
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        """Requests are no news."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Return a server that is listening. Port 0 takes any that is free."""
    # Windows can have .js down as plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, directory=folder))
    except (OSError, OverflowError) as error:
        raise UserError(
            f"cannot serve on port {port} ({error}): choose another with --port"
        ) from None
