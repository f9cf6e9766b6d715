"""The check: what stands against the survivor, what they can spend, and the odds that it buys."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, LARGE, LIGHT, OVER, PAGE, WIDTH
from core.scenes.survival.check import wording
from core.scenes.survival.parts import hints, widgets
from core.scenes.survival.parts.screen import Screen
from core.survival import rules
from core.survival.mechanics import best_spend, checks
from core.survival.moves import projects
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, events
from core.ui.chrome import FOOTER_Y

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage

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

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.stops: list[Stop] = []
        self.cursor = 0
        self.carry_on()

    def refresh(self) -> None:
        ticked = self._ticked() if self.stops else _NOTHING
        check = self.check = checks.Check(self.game)
        self.sure: list[checks.Check] = []  # all that one press can make sure of
        if not best_spend.propose(check):
            best_spend.best_odds(check)
            wins, left = check.odds()
            self._price = widgets.say("check.hopeless").format(wins * 100 // left)
        else:
            self.sure = [check]
            if check.action // actions.GROUP_SIZE == actions.PROJECTS:
                self.sure = projects.sure_work(self.game)
            self._price = wording.price(self.sure, self.cost())
        self._proposal = self._ticked()
        self._tick(ticked)
        self._title = wording.title(check, self.session.turn())
        self._ledger = wording.ledger(check)
        self._cost = self.cost()
        if not self.stops:
            self._lay_out()
            wins, left = check.odds()
            self._aim(PROPOSE if any(self._proposal) and wins < left else RESOLVE)
        self.teach()

    def cost(self) -> int:
        """Return the AP that the check takes."""
        return rules.cost(self.game, actions.RESOLVE)

    def teach(self) -> None:
        """Explain the screen, the first time."""
        self.hint(hints.CHECK)

    def choose_extra(self) -> None:
        """Answer A on the extra button."""

    def leave(self) -> None:
        """Answer B."""
        if rules.refusal(self.game, actions.CANCEL):
            self.pause()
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
        for index, choice in enumerate(check.tool_choices):
            pitch = _LEFT_ROOM // len(check.tool_choices)
            stops.append((TOOL, choice[0], index * pitch, _TOOLS_Y, pitch))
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

    def _proposed(self) -> bool:
        return not self.sure and self._ticked() == self._proposal != _NOTHING

    def _add_grit(self, step: int) -> None:
        check = self.check
        check.grit = (check.grit + step) % (check.survivor.grit + 1)

    def _choose(self, kind: int, which: int) -> None:
        check = self.check
        if kind == GRIT:
            self._add_grit(1)
        elif kind == TOOL:
            check.tools ^= 1 << which
        elif kind == CARD and len(bits(check.cards ^ 1 << which)) <= check.card_limit:
            check.cards ^= 1 << which
        elif kind == PROPOSE and len(self.sure) > 1:
            self.session.play(actions.WORK_ON)
            self.stage.close()
        elif kind == PROPOSE and self.sure:
            self._tick(self._proposal)
            self._resolve()
        elif kind == PROPOSE:
            self._tick(_NOTHING if self._proposed() else self._proposal)
            self.stage.play(sounds.CONFIRM)
            self._aim(RESOLVE)
        elif kind == RESOLVE:
            self._resolve()
        elif kind == EXTRA:
            self.choose_extra()
        elif kind == WHY:
            self.stage.open("core.scenes.survival.check.details", check)
        else:
            self.stage.play(sounds.REFUSE)

    def _resolve(self) -> None:
        check, total = self.check, self.check.total()
        self.session.play(actions.RESOLVE, check.spend())
        self.stage.close()
        for kind, _, won, card in self.session.untold:
            if kind == events.CHECKED and card:
                self.stage.switch(
                    "core.scenes.survival.check.chance_draw", card, won, total, check.tn
                )

    def draw(self, canvas: Canvas) -> None:
        check = self.check
        canvas.text(self._title, 1, 0)
        canvas.text(f"{widgets.SUITS[check.domain]} Need {check.tn}", WIDTH - 1, 0, FLUSH_RIGHT)
        canvas.fill(0, 0, WIDTH, PAGE, INVERT)
        canvas.text(self._ledger, 0, PAGE)
        sure = check.sure()
        end = canvas.text(str(check.total()), WIDTH - 20, _GRIT_Y, LARGE | FLUSH_RIGHT)
        canvas.text(widgets.fit(20, f"/{check.tn}", "/.."), end, _CARDS_Y)
        wins, left = check.odds()
        if sure:
            canvas.text("SURE", (_RIGHT_X + WIDTH) // 2, 4 * PAGE, CENTRE)
        else:
            canvas.text(f"{wins * 100 // left}%", _RIGHT_X, 4 * PAGE)
            if wins < left:  # "100%" leaves no room
                canvas.text(f"{wins}/{left}", WIDTH, 4 * PAGE, FLUSH_RIGHT)
        canvas.strip(widgets.gauge(wins, left, WIDTH - _RIGHT_X), _RIGHT_X, _TOOLS_Y)
        if self.stops[1][0] != CARD:
            canvas.text(widgets.say("check.no_focus"), 1, _CARDS_Y + 4)
        for stop in self.stops:
            self._draw_stop(canvas, stop, sure)
        canvas.text(icons.BUTTON_B, WIDTH, FOOTER_Y, FLUSH_RIGHT)
        self._draw_cursor(canvas)

    def _draw_stop(self, canvas: Canvas, stop: Stop, sure: bool) -> None:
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
            name = tables.name(tables.ITEMS, check.survivor.pack.items[which])
            canvas.text(widgets.fit(width - 1, box + " " + name), x + 1, y, OVER)
        else:
            label = self.extra if kind == EXTRA else "?"
            if kind == RESOLVE:
                label = ("Do it" if sure else "Draw") + (f" {self._cost}AP" if self._cost else "")
            elif kind == PROPOSE:
                label = widgets.say("check.propose", bool(self.sure)).split("|")[bool(self.extra)]
                if (count := len(self.sure)) > 1:
                    label = f"x{count}" if self.extra else f"Sure x{count}"
                elif self._proposed():
                    label = "Undo"
            canvas.text(label, middle, y, CENTRE)

    def _draw_card(self, canvas: Canvas, slot: int, x: int, width: int) -> None:
        """A card's upper half takes the cursor. Its lower half lights up once it is counted."""
        check = self.check
        card, worth = check.survivor.hand[slot], check.worth(slot)
        inner, middle = width - 2, x + width // 2
        # Each band is drawn whole, which is several times quicker than four lines.
        canvas.strip(b"\xfe" + b"\x01" * inner + b"\xfe", x, _CARDS_Y)
        canvas.strip(b"\xff" + bytes(inner) + b"\xff", x, _CARDS_Y + PAGE)
        canvas.strip(b"\x01" * inner, x + 1, _TOOLS_Y, LIGHT)
        face = widgets.face(card) if width == _WIDEST_CARD - 1 else widgets.rank(card)
        if font.width(face) > inner + 1:
            face = "T"  # a ten, in a hand of eight
        canvas.text(face, middle, _CARDS_Y + 1, CENTRE | OVER)
        canvas.text(f"+{worth}" if inner > 9 else str(worth), middle, _CARDS_Y + PAGE, CENTRE)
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
        if kind == PROPOSE:
            note = widgets.say("check.clear") if self._proposed() else self._price
        elif kind == RESOLVE:
            note = wording.price([check]) if check.sure() else wording.stake(check)
        elif kind == TOOL:
            note = wording.tool(check, which)
        else:
            note = widgets.say("check.note", kind).format(check.card_limit)
        canvas.text(note, 0, _NOTE_Y)


SCENE = CheckScreen
