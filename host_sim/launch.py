"""The installed command's entry point."""

import sys
from pathlib import Path


def main() -> int:
    """Make `core`, `firmware` and `boards` importable by the names that they have on a board."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from host_sim import cli

    return cli.main(sys.argv[1:])
