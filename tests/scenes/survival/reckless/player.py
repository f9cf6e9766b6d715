"""A player who tries everything and agrees to anything.

It knows no wording: it steers by the saved state, the classes of scenes and the moves of rows.
"""

from collections import Counter
from random import Random

from core import buttons, scenes
from core.save import notice, reader, writer
from core.save.store import Save
from core.survival.state.campaign import Campaign
from core.survival.terms import phases
from core.ui.reader import Reader
from host_sim.bots import party_presses, presses
from host_sim.packing.text import readable
from tests.player import Player
from tests.scenes.survival import camp

MOST_IDLE_STEPS = 600  # without a move, after which the game is taken for a trap
_PAD = (buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT)
_FUMBLES = (0, 0, 1, 1, 2, 3, 4, 6)  # presses of the pad before A or B
_MOST_ROWS = 100
_BACK = "back"
_WAYS_IN = ("Survival", "Group play")
_MOVE_APPEAL = 4  # beside a row that only opens a screen
_PASSING = (phases.SHIFT, phases.NIGHT)  # these go on without a press


class _Stack(list):
    """Notes the class of every scene, even one that closes before it is drawn."""

    def __init__(self, scenes, met):
        super().__init__(scenes)
        self._met = met

    def append(self, scene):
        self._met.add(type(scene))
        super().append(scene)


class Reckless(Player):
    """Switches on with a save, and chooses Continue if there is a game in it."""

    def __init__(self, save, seed=0, three_buttons=False):
        self.met = set()
        self.tried = Counter()
        self._read = set()
        self._restarted_at = None
        self._random = Random(seed)
        super().__init__(save=save, seed=seed, three_buttons=three_buttons)
        self.stage.scenes = _Stack(self.stage.scenes, self.met)
        before = [bytes(section) for section in save.sections]
        self.keys("a")
        assert list(save.sections) == before, "switching on changed the save"
        if any(self.games()):
            self.keys("a")

    @property
    def showing(self):
        return presses.showing(self)

    @property
    def game(self):
        """The campaign as it is saved."""
        return Campaign(self.save.campaign)

    def games(self):
        """Return all that only a move may change. A hint notes for itself that it was shown."""
        campaign = bytearray(self.save.campaign)
        Campaign(campaign).hints = 0
        return bytes(campaign + self.save.terminal + self.save.table)

    def has_read(self, text):
        """Say whether one screen so far has shown the whole of a text."""
        words = " ".join(readable(text).split())
        assert words
        return any(words in screen for screen in self._read)

    def _show(self):
        super()._show()
        assert self.showing != "BrokenGame", "a sound game is called damaged"
        self._read.add(" ".join(" ".join(word[-1] for word in self._words).split()))
        sight = type(self.scene), self.save.campaign[0], self.save.table[0]
        if self._restarted_at is not None and sight not in self._restarted_at:
            self._restarted_at.add(sight)
            self.restarted().move()
        return self

    # With a purpose.

    def settle(self):
        """Sit through all that only tells, and agree to whatever is asked."""
        party_presses.settle(self)
        while isinstance(self.scene, Reader):
            self.press(buttons.A)
            party_presses.settle(self)
        return self

    def do(self, action, arg=0):
        """Make a move, whatever the warning."""
        party_presses.enter_move(self.settle(), action, arg)
        return self.settle()

    def look_again(self):
        """Open the campaign's screen afresh, since a test has changed what it shows."""
        self.stage.start(scenes.SurvivalResume)
        return self._show().settle()

    def browse(self):
        """Take the cursor once round the screen, and return where it stopped."""
        stops = []
        while getattr(self.scene, "cursor", None) not in (None, *stops):
            assert len(stops) < _MOST_ROWS, "the cursor never comes round"
            stops.append(self.scene.cursor)
            self.press(buttons.NEXT)
        return stops

    def point(self, cursor):
        for _ in range(_MOST_ROWS):
            if self.scene.cursor == cursor:
                return self
            self.press(buttons.NEXT)
        raise AssertionError(f"the cursor of {self.showing} never reaches {cursor}")

    def enter(self, scene, arg=0):
        """Choose the row that opens a scene, and read every row of it."""
        presses.choose_row(self, scene, arg)
        self.settle().browse()
        return self

    # Without one.

    def step(self):
        """Make one choice on the screen, with a liking for what has been tried the least."""
        if self._random.random() < 0.9 or not hasattr(self.scene, "cursor"):
            self.wait()  # or else the press cuts an animation short
        rows = getattr(self.scene, "rows", None)
        if self.showing == "MainMenu":
            camp.choose(self, "Continue" if any(self.games()) else self._random.choice(_WAYS_IN))
        elif self.showing == "Options":
            self.press(buttons.B)
        elif isinstance(self.scene, Reader) or self.stage.wait_ms:
            self.press(buttons.A)
        elif rows:
            self._choose_row(rows)
        elif self.showing != "Map" and self._random.random() < 0.4 and (stops := self.browse()):
            stops.sort(reverse=True)  # the last stops are the same on every check
            self.point(stops[self._least_tried([str(at) for at in range(len(stops))])])
            self.press(buttons.A)
        else:
            self._fumble()
        return self

    def _least_tried(self, choices):
        kinds = [(self.showing, choice) for choice in choices]
        appeal = [
            (_MOVE_APPEAL if isinstance(kind[1], int) else 1)
            / kinds.count(kind)
            / (1 + self.tried[kind])
            for kind in kinds
        ]
        (choice,) = self._random.choices(range(len(kinds)), appeal)
        self.tried[kinds[choice]] += 1
        return choice

    def _choose_row(self, rows):
        moves = [getattr(row, "action", str(at)) for at, row in enumerate(rows)]
        choice = self._least_tried([*moves, _BACK])
        if choice == len(rows):
            self.press(buttons.B)
        else:
            presses.step(self, self.scene.cursor, choice, len(rows), buttons.UP, buttons.DOWN)
            if self.showing == "Pause":  # up from its top does not reach Give up
                self.point(choice)
            if not self.stage.three_buttons and self._random.random() < 0.2:
                self.press(self._random.choice(_PAD))  # which may turn a dial
            self.press(buttons.A)

    def _fumble(self):
        ways = (buttons.NEXT, buttons.PREVIOUS) if self.stage.three_buttons else _PAD
        way = self._random.choice(ways)
        for _ in range(self._random.choice(_FUMBLES) if hasattr(self.scene, "cursor") else 0):
            self.press(way if self._random.random() < 0.7 else self._random.choice(ways))
        self.press(buttons.B if self._random.random() < 0.25 else buttons.A)

    def move(self):
        """Press on until a game has changed."""
        before = self.games()
        for _ in range(MOST_IDLE_STEPS):
            if self.step().games() != before:
                return self
        raise AssertionError(f"no press makes a move, at {self.showing}: {self.text}")

    def rampage(self, steps, restarted_at=None):
        """Play on. At the first sight of each screen in each phase, a copy restarts and moves."""
        self._restarted_at = set() if restarted_at is None else restarted_at
        for _ in range(steps):
            self.step()
        return self

    def play_until(self, is_done, most_moves=1000):
        for _ in range(most_moves):
            if is_done(self.game):
                return self
            self.move()
        raise AssertionError(f"{most_moves} moves lead nowhere, at {self.showing}: {self.text}")

    def restarted(self):
        """Return a player who continues from this one's saved bytes, and has lost nothing."""
        save = Save()
        told, _ = reader.load([(writer.snapshot(self.save.sections), False)], save.sections)
        assert (told, save.sections) == (notice.NONE, self.save.sections)
        other = Reckless(save, self._random.getrandbits(16), self.stage.three_buttons)
        if self.game.phase in _PASSING:
            assert other.game.day - self.game.day in (0, 1)
        else:
            assert other.games() == self.games(), f"a restart at {self.showing} changed the game"
        return other
