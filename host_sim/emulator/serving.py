"""Offers an emulated board's serial port on loopback, where mpremote takes it for a real one."""

import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from select import select
from threading import Event

from host_sim.emulator.board import EmulatedBoard

_LOOPBACK = "127.0.0.1"
_SLICE_MS = 10
_PROMPTS = b">\x01"  # after these a client has something to say: a prompt, or room for more code


@contextmanager
def served(board: EmulatedBoard, unheard: Callable[[bytes], object] = len) -> Iterator[str]:
    """Run the board in a thread, and give its port. Touch it again only after the block.

    `unheard` gets what the board prints while nobody is connected.
    """
    board.run_until(lambda: board.usb_ready)
    stop = Event()
    with socket.create_server((_LOOPBACK, 0)) as server, ThreadPoolExecutor(1) as thread:
        running = thread.submit(_serve, board, server, stop, unheard)
        try:
            yield f"socket://{_LOOPBACK}:{server.getsockname()[1]}"
        finally:
            stop.set()
            running.result()


def _serve(
    board: EmulatedBoard, server: socket.socket, stop: Event, unheard: Callable[[bytes], object]
) -> None:
    while not stop.is_set():
        if board.usb_ready and select([server], [], [], 0)[0]:
            with server.accept()[0] as client, suppress(ConnectionError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                _converse(board, client, stop)
        else:
            started = time.monotonic()
            board.run(_SLICE_MS)
            unheard(board.read())
            # Left alone, the board keeps to the clock on the wall.
            stop.wait(started + _SLICE_MS / 1000 - time.monotonic())


def _converse(board: EmulatedBoard, client: socket.socket, stop: Event) -> None:
    """Pass bytes both ways, until the client hangs up or a reset takes the port away."""
    resets = board.resets
    pause = 0.0
    while board.resets == resets and not stop.is_set():
        if select([client], [], [], pause)[0]:
            if not (data := client.recv(4096)):
                return
            board.write(data)
        board.advance(_SLICE_MS, _PROMPTS)
        if said := board.read():
            client.sendall(said)
        # A runtime at its prompt spins, and would take a whole core to say nothing.
        pause = _SLICE_MS / 1000 if said.endswith(b">") else 0
