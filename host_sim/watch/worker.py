"""The entry point of the game's process. It answers each message with a report, or with a slip."""

import signal
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from host_sim.support.errors import UserError
from host_sim.watch import slips


def serve(window: Connection, edited: list[Path]) -> None:
    """Run until the window goes, or until the first slip."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to answer
    with suppress(EOFError, ConnectionError):
        try:
            _play(window, edited)
        except (EOFError, ConnectionError):
            raise
        except UserError as error:
            window.send(slips.of_message(str(error)))
        except Exception:
            window.send(slips.of_traceback(traceback.format_exc(), edited))


def _play(window: Connection, edited: list[Path]) -> None:
    for path in edited:  # a screen that is not open would hide its slip until later
        if path.suffix == ".py" and path.is_file():
            compile(path.read_bytes(), path, "exec")
    # Only here, so that a slip in any of it is caught.
    from host_sim import packing

    packing.install()
    from host_sim.virtual_board.virtual import GameCrashError
    from host_sim.watch.game import Game

    try:
        game = Game(window.recv())
        while True:
            window.send(game.report())
            game.do(window.recv())
    except GameCrashError as crash:
        raise UserError(slips.of_traceback(str(crash), edited)) from None
