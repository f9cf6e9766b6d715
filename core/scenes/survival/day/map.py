"""Home: the map, with the day's figures beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes, sounds
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERSE, INVERT, PAGE, WIDTH
from core.scenes.survival.day import map_words
from core.scenes.survival.day.map_words import ROOM
from core.scenes.survival.parts import captions, grid, hints, phrases, widgets
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival import goal
from core.survival.mechanics import holdings, larder
from core.survival.state import adjacency, hunter, tables, world
from core.survival.terms import actions, balance
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_X: Final = WIDTH - ROOM + 1
_BAR_X: Final = _X + 31
_MOST_SHOWN: Final = 99
_CAPTION_Y: Final = 5 * PAGE


class Map(CampaignScreen):
    """The cursor roams the grid. A goes there, or opens the place underfoot."""

    news_lines = 1

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        session.chosen = None
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if self.session.visiting == game.here:
            self.stage.close()
            return
        self.cursor = game.here
        self.chart = grid.Chart(game, self.session.chart)
        survivor = game.actor
        self._food = holdings.food(game, survivor)
        self._hungry = larder.hungry(game) >> game.seat & 1
        self._burden = captions.burden(survivor, ROOM, "Pack ")
        self._caption = self._home = map_words.home(game)
        self.teach()

    def teach(self) -> None:
        game = self.game
        if self.chart.fractured:
            self.hint(hints.FRACTURE)
        elif goal.is_between_parts(game):
            self.hint(hints.PREPARE)
        elif not self.hint(hints.MAP) and game.day > 1:
            is_hunted = game.week > 1 and hunter.tile(game) != hunter.GONE
            if not (game.door and self.hint(hints.QUARRY)) and is_hunted:
                self.hint(hints.HUNTER)

    def press(self, button: int) -> None:
        here = self.game.here
        if button < buttons.PREVIOUS:
            self._point(adjacency.neighbour(self.cursor, button))
        elif button < buttons.A:
            stops = self.stops()
            self._point(stops[(stops.index(self.cursor) + buttons.step(button)) % len(stops)])
        elif self.cursor == here:
            if button == buttons.A:
                self.session.visiting = here
                self.stage.close()
            else:
                self.session.pause()
        elif button == buttons.A:
            self._walk()
        else:
            self._point(here)

    def stops(self) -> list[int]:
        """Return what three buttons step through: here, the neighbours, then all that is known."""
        game = self.game
        near = [game.here] + adjacency.neighbours(game.here)
        known = [
            tile for tile in self.chart.tiles if world.card(game, tile) or world.enemy(game, tile)
        ]
        return near + [tile for tile in known if tile not in near]

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        survivor = game.actor
        self.chart.draw(canvas)
        self.chart.invert(canvas, self.cursor)
        left = balance.WEEK - 1 - game.weekday
        canvas.text(phrases.fit(33, f"Day {game.day}", str(game.day)), _X, 0)
        if left:
            canvas.text(f"Shift {left}d", WIDTH, 0, FLUSH_RIGHT)
        else:
            canvas.text("SHIFT", WIDTH - 1, 0, FLUSH_RIGHT | INVERSE)
        canvas.text(f"AP {survivor.ap}", _X, PAGE)
        canvas.strip(widgets.gauge(survivor.ap, survivor.max_ap(), WIDTH - _BAR_X), _BAR_X, PAGE)
        hungry = INVERSE * self._hungry
        end = canvas.text(f"Food {min(self._food, _MOST_SHOWN)}", _X, 2 * PAGE, hungry)
        grit = phrases.fit(WIDTH - end - 1, f"Grit {survivor.grit}", f"Gr{survivor.grit}")
        canvas.text(grit, WIDTH, 2 * PAGE, FLUSH_RIGHT)
        canvas.text(f"Scrap {min(game.scrap, _MOST_SHOWN)}", _X, 3 * PAGE)
        if turn := self.session.turn():
            canvas.text(turn, WIDTH - 1, 3 * PAGE, FLUSH_RIGHT | INVERSE)
        canvas.text(self._burden, _X, 4 * PAGE)
        self._draw_caption(canvas)
        if self.news:
            canvas.clear(chrome.FOOTER_Y, PAGE)
            canvas.text(self.news[0], WIDTH // 2, chrome.FOOTER_Y, CENTRE)
            canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)

    def _draw_caption(self, canvas: Canvas) -> None:
        for line, text in enumerate(self._caption[: len(self._caption) - len(self.news)]):
            y = _CAPTION_Y + line * PAGE
            canvas.strip(bytes(WIDTH - _X), _X, y)
            canvas.text(text, _X, y)

    def _point(self, tile: int) -> None:
        if tile < 0:
            return
        left_at, self.cursor = self.cursor, tile
        self._caption = self._home
        if tile != self.game.here:
            self._going = self.session.forecast(actions.GO, tile)
            self._caption = map_words.away(self.game, tile, self._going)

        def paint(canvas: Canvas) -> None:
            self.chart.invert(canvas, left_at)
            self.chart.invert(canvas, tile)
            self._draw_caption(canvas)

        if not self.news:
            self.stage.repaint(paint)
        self.news = []

    def _walk(self) -> None:
        forecast = self._going  # as the caption has it
        if forecast.refusal:
            self.stage.play(sounds.REFUSE)
            why = tables.name(tables.REFUSALS, forecast.refusal)
            self.stage.open(scenes.Hint, why)
            return
        self.news = []
        self.stage.play(sounds.BEAT_ONE)
        self.act(actions.GO, self.cursor, forecast)
