"""`thirdbeat web`: write the game as a static site."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim.support.errors import UserError, quote
from host_sim.web import build, serve

# A browser keeps a save for one address, so the port must not change by itself.
DEFAULT_PORT = 8333


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the site's folder")
    parser.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="where it will be, for a link's preview picture",
    )
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"with --serve (default {DEFAULT_PORT}; 0 for any)"
    )


def run(args: Namespace) -> int:
    if args.port is not None and not args.serve:
        raise UserError("--port needs --serve")
    if args.address and not re.fullmatch(r"https?://[^\s?#]+", args.address):
        raise UserError(f"--address: {quote(args.address)} is no plain http:// or https:// address")
    build.write(args.out, args.address)
    if not args.serve:
        print(f"Wrote the site to {args.out}. Put it on any static host, or add --serve.")
        return 0
    with serve.server(args.out, DEFAULT_PORT if args.port is None else args.port) as server:
        print(f"Play at http://{serve.LOOPBACK}:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()
    return 0
