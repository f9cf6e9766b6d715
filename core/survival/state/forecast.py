"""What a move will do, as far as the player can see. `rules.forecast` makes one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.terms import causes, changes

if TYPE_CHECKING:
    from core.survival.state.survivor import Survivor

ANYONE: Final = -1


class Outcome:
    """Changes that have yet to happen, on top of those that come `before` them.

    Each is a kind from `terms.changes`, a number and a seat. None is listed that would do nothing.
    """

    beat: Beat | None = None  # the third beat, if this reaches it
    cause = causes.CAUSE_PLACE  # of its Wounds
    kills = 0  # a bit for each seat, whatever their armor does. The beat and the price count too.

    def __init__(self, before: Outcome | None = None) -> None:
        self.before = before
        self.changes: list[tuple[int, int, int]] = []

    def note(self, survivor: Survivor, kind: int, number: int = 1) -> None:
        """Add a change."""
        if number > 0:
            self.changes.append((kind, number, survivor.seat))

    def note_fight(self, actor: Survivor, party: list[Survivor]) -> None:
        """Add that a fight begins."""
        self.note(actor, changes.THREAT)
        self.note_collapses(party)

    def note_collapses(self, party: list[Survivor]) -> bool:
        """Add the Collapse of all who are left in a fight with no AP, and say if there are any."""
        count = len(self.changes)
        for survivor in party:
            self.note(survivor, changes.COLLAPSE, not self.ap(survivor))
        return len(self.changes) > count

    def amount(self, kind: int, seat: int = ANYONE) -> int:
        """Return the sum of one kind of change, here and in all that comes before."""
        total = 0
        link: Outcome | None = self
        while link:
            for its_kind, number, its_seat in link.changes:
                if its_kind == kind and (seat == its_seat or seat < 0):
                    total += number
            link = link.before
        return total

    def ap(self, survivor: Survivor) -> int:
        """Return the AP that a survivor would have left."""
        seat = survivor.seat
        return survivor.ap + self.amount(changes.AP, seat) - self.amount(changes.LOSE_AP, seat)

    def cards(self, survivor: Survivor) -> int:
        """Return how many Focus cards a survivor would hold."""
        seat = survivor.seat
        dealt = self.amount(changes.FOCUS, seat) - self.amount(changes.LOSE_FOCUS, seat)
        return survivor.focus_held() + dealt

    def grit(self, survivor: Survivor) -> int:
        """Return the Grit that a survivor would have left, were no status to cap it."""
        seat = survivor.seat
        return (
            survivor.grit + self.amount(changes.GRIT, seat) - self.amount(changes.LOSE_GRIT, seat)
        )


class Beat(Outcome):
    """What an enemy's intent does."""

    stopped = False
    opens = False  # it leaves the enemy OPEN
    falls_on = 0  # a bit for each seat. With none, it misses.

    def __init__(self, before: Outcome | None, intent: int) -> None:
        super().__init__(before)
        self.intent = intent


class Forecast:
    """A move's price, odds and outcomes. For the answer to a check, `action` is what opened it.

    `wins` of the `draws` that are possible succeed. Both are 0 where nobody can count them: a
    face-down tile, a dive, the Shift. There `failure` is the worst that could happen.
    """

    refusal = 0
    opens = False  # the move only leads to the check that is forecast, and spends nothing yet
    wins = draws = 1
    failure: Outcome | None = None  # unless the move cannot fail
    cautions: tuple[int, ...] = ()  # of `terms.cautions`, the worst first
    kills = 0  # a bit for each seat that some outcome kills
    # If it has a check, or turns a card:
    checks = 0  # how many, since one press may make several
    domain = total = tn = 0
    luck = 0  # what a drawn card gains
    spend = 0  # as the argument of RESOLVE
    has_key = False  # some tool in the pack would pass it outright
    passed_by = 0  # the tool that passes it outright
    loud = False
    earned: Outcome | None = None  # by the cards, on a success: it comes before that
    extra_damage = 0  # the same

    def __init__(self, action: int, arg: int) -> None:
        self.action = action
        self.arg = arg
        self.spent = Outcome()  # the Grit, Focus, uses and Assist that go into the attempt
        self.price = Outcome(self.spent)  # so its `amount` is of the whole price
        self.success = Outcome(self.price)

    def risk(self, wins: int = 0, draws: int = 0) -> Outcome:
        """Set odds that are short of certain, and return the outcome of failing."""
        self.wins, self.draws = wins, draws
        self.failure = Outcome(self.price)
        return self.failure

    def outcomes(self) -> list[Outcome]:
        """Return those that can happen, a failure first."""
        if not self.failure:
            return [self.success]
        return [self.failure] if self.draws and not self.wins else [self.failure, self.success]

    def falling(self) -> Beat | None:
        """Return the third beat that the move may let fall: after a failure, or else a success."""
        for outcome in self.outcomes():
            if outcome.beat and not outcome.beat.stopped:
                return outcome.beat
        return None

    def percent(self) -> int:
        """Return the odds of success, rounded down."""
        return 100 * self.wins // self.draws

    def is_dangerous(self) -> bool:
        """Say whether it earns a skull."""
        return bool(self.cautions)

    def is_sure(self) -> bool:
        """Say whether no card is drawn."""
        return self.total >= self.tn
