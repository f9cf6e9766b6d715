"""Routes through the menus, every dive and the Descent."""

from collections.abc import Iterator

from core import buttons
from core.descent.layout import DEEPEST, DEPTHS
from core.dive import deal, names, table
from host_sim.bench import budgets
from host_sim.bench.recorder import Recorder, Route
from host_sim.descent_player.player import Descender
from host_sim.dive import catalogue, notation
from host_sim.dive.presses import enter_move
from host_sim.dive.shortest import shortest_win

LAST_EARLY_DIVE = 3


def menus() -> Route:
    """The main menu, the settings and the test screen."""
    player = Recorder().keys("a").choose("Settings").keys("down right left")
    return player.choose("Test").keys("left b b b").route(budgets.MENUS)


def to_board(player: Recorder, number: int) -> Recorder:
    """Go from the title to the first beat of a freshly dealt dive."""
    return player.keys("a").choose("Dive").choose(f"Dive {number}").choose("New").until("Board")


def all_open() -> tuple[bytes, ...]:
    """Return a save in which every dive has been won."""
    return list(dives())[-1].sections


def dives() -> Iterator[Route]:
    """Each dive in turn: its pause menu and codex, a win, and the replay."""
    sections: tuple[bytes, ...] = ()
    for number in catalogue.dives():
        player = to_board(Recorder(sections), number)
        player.keys("right right right right a right right b b")
        player.choose("Codex").keys("down a b b b")
        win(player)
        player.until("Debrief").choose("Replay").keys("right right right b b")
        sections = player.sections()
        yield player.route(budgets.DIVE if number <= LAST_EARLY_DIVE else budgets.LATER_DIVES)
    lesson = Recorder(sections).keys("a").choose("Dive").choose("Tutorial")
    yield lesson.keys("a " * 12).route(budgets.DIVE)
    death = to_board(Recorder(sections), LAST_EARLY_DIVE).keys("a a left a").until("Debrief")
    death.choose("Replay").keys("right b").until("DiveMenu", buttons.B)
    yield death.choose("Enter a code").keys("up right down b").route(budgets.DIVE)


def descent() -> Route:
    """A whole Descent on its riskier path, its codex and best five, and a death in a second."""
    player = Recorder(all_open()).keys("a").choose("Dive").choose("The Descent")
    player.choose("Enter a code").keys("up right b b").choose("New Descent").until("Board")
    player.keys("left left left b").choose("Codex").keys("a b b b")
    Descender(player).play()
    player.keys("b down b a").choose("New Descent").until("Board")
    player.keys("right right a a left a a").until("Summary").keys("b right b a")
    return player.route(budgets.LATER_DIVES)


def depths() -> Iterator[Route]:
    """Depth 1 with its lesson and a run given up, and all of the last depth."""
    player = _to_depth("1:").choose("Lesson").keys("a " * 8)
    player.until("Pause", buttons.B).choose("Leave")
    Descender(player.choose("New Descent")).play("Shop")
    player.until("Board").keys("b").choose("Give up").keys("a b b a")
    yield player.route(budgets.LATER_DIVES)
    player = _to_depth("4:").choose("New Descent")
    Descender(player).play()
    player.keys("a").choose("New Descent").until("Board")
    yield (
        player.keys("left left left a a")
        .until("Summary")
        .keys("b left b")
        .route(budgets.LATER_DIVES)
    )


def _to_depth(label: str) -> Recorder:
    save = Recorder(all_open()).save
    save.descent[DEEPEST] = DEPTHS - 1
    player = Recorder(save.sections).keys("a").choose("Dive").choose("The Descent")
    return player.choose("Depths").choose(label)


def win(player: Recorder) -> None:
    """Clear the row on the screen, as one who knows it would."""
    state = player.save.dive
    row = "".join(names.LETTERS[table.kind(state, slot)] for slot in range(table.width(state)))
    line = shortest_win(
        notation.Line(catalogue.dives()[table.dive(state)], row, deal.loadout(state))
    )
    assert line, "every dealt row can be won"
    for move in line.moves:
        enter_move(player.wait(), move)
