"""The window of `play --watch`."""

import sys
from collections.abc import Callable
from pathlib import Path

import pygame

from host_sim.watch.board import WatchedBoard
from host_sim.window.app import App


class WatchingApp(App):
    """Reloads its board when `edits` names any file, and shows a slip until it is mended."""

    def __init__(self, board: WatchedBoard, scale: int, edits: Callable[[], set[Path]]) -> None:
        super().__init__(board, scale)
        self._watched = board
        self._edits = edits
        self._slip_told = False
        self._standing_status = "Watching for edits. R starts again."

    def turn(self) -> bool:
        board = self._watched
        if edited := self._edits():
            board.reload(edited)
        if news := board.poll():
            self._announce(news)
        if board.is_loading or not board.slip:
            self._slip_told = False
        elif not self._slip_told:
            self._slip_told, self._status_until = True, 0
            print("thirdbeat:", board.slip, file=sys.stderr)
        self._alarm = board.slip
        return super().turn()

    def _handle(self, event: pygame.event.Event) -> None:
        super()._handle(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
            self._watched.start_again()
