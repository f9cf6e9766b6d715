"""The check: what stands against the survivor, what they can spend, and the odds that it buys."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes, sounds
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, LARGE, OVER, PAGE, WIDTH
from core.scenes.survival.check import wording
from core.scenes.survival.parts import hints, widgets
from core.scenes.survival.parts.screen import Screen
from core.survival.mechanics import best_spend, checks
from core.survival.state.survivor import bits
from core.survival.terms import actions, changes
from core.ui.chrome import FOOTER_Y

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.contracts import Sitting
    from core.stage import Stage
    from core.survival.state.forecast import Forecast

    Stop: TypeAlias = tuple[int, int, int, int, int]  # kind, which one, x, y, width

# What the cursor can stop on.
GRIT: Final = 0
CARD: Final = 1
TOOL: Final = 2
PROPOSE: Final = 3
RESOLVE: Final = 4
EXTRA: Final = 5
WHY: Final = 6

_LEFT_ROOM: Final = 81
_RIGHT_X: Final = 84
_GRIT_Y: Final = 2 * PAGE
_CARDS_Y: Final = 3 * PAGE
_TOOLS_Y: Final = 5 * PAGE
_NOTE_Y: Final = 6 * PAGE
_WIDEST_CARD: Final = 20
_NOTHING: Final = (0, 0, 0)


class CheckScreen(Screen):
    """Nothing is spent until the check is made: by RESOLVE as ticked, or by a sure PROPOSE.

    A subclass that sets `extra` gains a button with that label, which calls `choose_extra`.
    """

    extra = ""

    def __init__(self, stage: Stage, session: Sitting) -> None:
        super().__init__(stage, session)
        self.stops: list[Stop] = []
        self.cursor = 0
        self.carry_on()

    def refresh(self) -> None:
        ticked = self._ticked() if self.stops else _NOTHING
        check = self.check = checks.Check(self.game)
        self.sure: Forecast | None = None  # what one press can make sure of
        if not best_spend.propose(check):
            best_spend.best_odds(check)
            self._best_odds = self.session.forecast_check(check).percent()
        elif check.action // actions.GROUP_SIZE == actions.PROJECTS:
            self.sure = self.session.forecast(actions.WORK_ON)
        else:
            self.sure = self.session.forecast_check(check)
        self._proposal = self._ticked()
        self._tick(ticked)
        self._matching = wording.matching(check)
        self._title = wording.title(check, self.session.turn())
        self._ledger = wording.ledger(check)
        if not self.stops:
            self._lay_out()
            self._aim(PROPOSE if any(self._proposal) and self.ticked.failure else RESOLVE)
        self.teach()

    def teach(self) -> None:
        if not self.hint(hints.CHECK) and self._matching:
            self.hint(hints.SUITS)

    def choose_extra(self) -> None:
        """Answer A on the extra button."""

    def leave(self) -> None:
        """Answer B."""
        if self.session.forecast(actions.CANCEL).refusal:
            self.session.pause()
        else:
            self.session.play(actions.CANCEL)
            self.stage.close()

    def press(self, button: int) -> None:
        kind, which, _, y, _ = self.stops[self.cursor]
        if button == buttons.B:
            self.leave()
        elif button == buttons.A:
            self._choose(kind, which)
        elif kind == GRIT and button in (buttons.LEFT, buttons.RIGHT):
            self._add_grit(buttons.step(button))
        elif button in (buttons.UP, buttons.DOWN):
            heights = [stop[3] for stop in self.stops]
            rows = sorted(set(heights))
            first = heights.index(rows[(rows.index(y) + buttons.step(button)) % len(rows)])
            # One who has ticked by hand is on the way to RESOLVE, and PROPOSE would undo that.
            self._move(first + (self.stops[first][0] == PROPOSE and any(self._ticked())))
        else:
            self._move((self.cursor + buttons.step(button)) % len(self.stops))

    def _lay_out(self) -> None:
        check, stops = self.check, self.stops
        stops.append((GRIT, 0, 0, _GRIT_Y, _LEFT_ROOM))
        hand = [slot for slot, card in enumerate(check.survivor.hand) if card]
        for index, slot in enumerate(hand):
            pitch = min(_WIDEST_CARD, _LEFT_ROOM // len(hand))
            stops.append((CARD, slot, index * pitch, _CARDS_Y, pitch - 1))
        self._tool_labels = {}
        x = 0
        for tool, label in zip(check.tool_choices, wording.tool_labels(check, _LEFT_ROOM)):
            width = font.width(icons.FULL_BOX + label) + 2
            stops.append((TOOL, tool[0], x, _TOOLS_Y, width))
            self._tool_labels[tool[0]] = label
            x += width
        if self.extra:
            stops.append((PROPOSE, 0, 0, FOOTER_Y, 26))
            stops.append((RESOLVE, 0, 26, FOOTER_Y, 52))
            stops.append((EXTRA, 0, 78, FOOTER_Y, 31))
        else:
            stops.append((PROPOSE, 0, 0, FOOTER_Y, 52))
            stops.append((RESOLVE, 0, 54, FOOTER_Y, 52))
        stops.append((WHY, 0, 109, FOOTER_Y, 9))

    def _aim(self, kind: int) -> None:
        self.cursor = [stop[0] for stop in self.stops].index(kind)

    def _move(self, cursor: int) -> None:
        left_at, self.cursor = self.cursor, cursor

        def paint(canvas: Canvas) -> None:
            self._invert(canvas, left_at)
            canvas.clear(_NOTE_Y, PAGE)
            self._draw_cursor(canvas)

        self.stage.repaint(paint)

    def _ticked(self) -> tuple[int, int, int]:
        check = self.check
        return check.grit, check.cards, check.tools

    def _tick(self, ticks: tuple[int, int, int]) -> None:
        check = self.check
        check.grit, check.cards, check.tools = ticks
        self.ticked = self.session.forecast_check(check)

    def _proposed(self) -> bool:
        return not self.sure and self._ticked() == self._proposal != _NOTHING

    def _add_grit(self, step: int) -> None:
        check = self.check
        self._tick(((check.grit + step) % (check.survivor.grit + 1), check.cards, check.tools))

    def _choose(self, kind: int, which: int) -> None:
        check = self.check
        if kind == GRIT:
            self._add_grit(1)
        elif kind == TOOL:
            self._tick((check.grit, check.cards, check.tools ^ 1 << which))
        elif kind == CARD and len(bits(check.cards ^ 1 << which)) <= check.card_limit:
            self._tick((check.grit, check.cards ^ 1 << which, check.tools))
        elif kind == PROPOSE and self.sure and self.sure.checks > 1:
            self.act(actions.WORK_ON, 0, self.sure)
        elif kind == PROPOSE and self.sure:
            self.act(actions.RESOLVE, self.sure.spend, self.sure)
        elif kind == PROPOSE:
            self._tick(_NOTHING if self._proposed() else self._proposal)
            self.stage.play(sounds.CONFIRM)
            self._aim(RESOLVE)
        elif kind == RESOLVE:
            self.act(actions.RESOLVE, self.ticked.spend, self.ticked)
        elif kind == EXTRA:
            self.choose_extra()
        elif kind == WHY:
            self.stage.open(scenes.Why, check)
        else:
            self.stage.play(sounds.REFUSE)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        self.stage.close()
        self.turn_card(forecast)

    def draw(self, canvas: Canvas) -> None:
        check = self.check
        canvas.text(self._title, 1, 0)
        canvas.text(f"{widgets.SUITS[check.domain]} Need {check.tn}", WIDTH - 1, 0, FLUSH_RIGHT)
        canvas.fill(0, 0, WIDTH, PAGE, INVERT)
        canvas.text(self._ledger, 0, PAGE)
        forecast = self.ticked
        end = canvas.text(str(forecast.total), WIDTH - 20, _GRIT_Y, LARGE | FLUSH_RIGHT)
        canvas.text(widgets.fit(20, f"/{check.tn}", "/.."), end, _CARDS_Y)
        wins, left = forecast.wins, forecast.draws
        if forecast.is_sure():
            canvas.text("SURE", (_RIGHT_X + WIDTH) // 2, 4 * PAGE, CENTRE)
        else:
            canvas.text(f"{forecast.percent()}%", _RIGHT_X, 4 * PAGE)
            if wins < left:  # "100%" leaves no room
                canvas.text(f"{wins}/{left}", WIDTH, 4 * PAGE, FLUSH_RIGHT)
        canvas.strip(widgets.gauge(wins, left, WIDTH - _RIGHT_X), _RIGHT_X, _TOOLS_Y)
        if self.stops[1][0] != CARD:
            canvas.text(widgets.say("check.no_focus"), 1, _CARDS_Y + 4)
        for stop in self.stops:
            self._draw_stop(canvas, stop)
        canvas.text(icons.BUTTON_B, WIDTH, FOOTER_Y, FLUSH_RIGHT)
        self._draw_cursor(canvas)

    def _draw_stop(self, canvas: Canvas, stop: Stop) -> None:
        kind, which, x, y, width = stop
        check = self.check
        middle = x + width // 2
        if kind == GRIT:
            canvas.text(f"Grit {icons.LEFT} {check.grit} {icons.RIGHT}", 1, y)
            canvas.text(f"of {check.survivor.grit}", width - 2, y, FLUSH_RIGHT)
        elif kind == CARD:
            self._draw_card(canvas, which, x, width)
        elif kind == TOOL:
            box = icons.FULL_BOX if check.tools >> which & 1 else icons.EMPTY_BOX
            canvas.text(box + self._tool_labels[which], x + 1, y, OVER)
        else:
            canvas.text(self._label(kind), middle, y, CENTRE)

    def _label(self, kind: int) -> str:
        ticked, sure = self.ticked, self.sure
        if kind == RESOLVE:
            ap = ticked.price.amount(changes.LOSE_AP, self.game.seat)
            verb = "Do it" if ticked.is_sure() else "Draw"
            return widgets.marked(f"{verb} {ap}AP" if ap else verb, ticked)
        if kind != PROPOSE:
            return self.extra if kind == EXTRA else "?"
        if self._proposed():
            return "Undo"
        label = widgets.say("check.propose", bool(sure)).split("|")[bool(self.extra)]
        if sure and sure.checks > 1:
            label = f"x{sure.checks}" if self.extra else f"Sure x{sure.checks}"
        return widgets.marked(label, sure) if sure else label

    def _draw_card(self, canvas: Canvas, slot: int, x: int, width: int) -> None:
        """A card's upper half takes the cursor. Its lower half lights up once it is counted."""
        check = self.check
        card, worth = check.survivor.hand[slot], check.worth(slot)
        inner, middle = width - 2, x + width // 2
        face = widgets.face(card) if width == _WIDEST_CARD - 1 else widgets.rank(card)
        if font.width(face) > inner + 1:
            face = "T"  # a ten, in a hand of eight
        # Each band is drawn whole, which is several times quicker than four lines.
        canvas.strip(b"\xfe" + b"\x01" * inner + b"\xfe", x, _CARDS_Y)
        canvas.strip(b"\xff" + bytes(inner) + b"\xff", x, _CARDS_Y + PAGE)
        canvas.strip(b"\x01" * inner, x + 1, _TOOLS_Y)
        lowered = bytes([column << 1 & 0xFF | 1 for column in font.columns(face)[:-1]])
        canvas.strip(lowered, middle - len(lowered) // 2, _CARDS_Y)
        sign = icons.STAR if slot in self._matching else "+"
        canvas.text(sign + str(worth) if inner > 9 else str(worth), middle, _CARDS_Y + PAGE, CENTRE)
        if check.cards >> slot & 1:
            canvas.fill(x + 1, _CARDS_Y + PAGE, inner, PAGE, INVERT)

    def _invert(self, canvas: Canvas, cursor: int) -> None:
        kind, _, x, y, width = self.stops[cursor]
        inset, drop = kind == CARD, kind in (CARD, TOOL)
        canvas.fill(x + inset, y + drop, width - 2 * inset, PAGE - drop, INVERT)

    def _draw_cursor(self, canvas: Canvas) -> None:
        self._invert(canvas, self.cursor)
        kind, which, _, _, _ = self.stops[self.cursor]
        check = self.check
        if kind == PROPOSE and self.sure:
            note = wording.outlook(self.game, self.sure)
        elif kind == PROPOSE:
            note = widgets.say("check.clear" if self._proposed() else "check.hopeless")
            note = note.format(self._best_odds)
        elif kind == RESOLVE:
            note = wording.outlook(self.game, self.ticked)
        elif kind == CARD and which in self._matching:
            note = wording.match(check)
        elif kind == TOOL:
            note = wording.tool(check, which)
        else:
            note = widgets.say("check.note", kind).format(check.card_limit)
        canvas.text(note, 0, _NOTE_Y)
