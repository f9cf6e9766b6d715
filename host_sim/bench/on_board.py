"""Times the installed game on a board, through mpremote, with saving on."""

from ast import literal_eval
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, Protocol

from tqdm import tqdm

from core import buttons
from core.gfx.canvas import PAGE, WIDTH
from core.save import writer
from core.save.store import Save
from host_sim.bench import budgets, dive_routes, figures, frames, staging, tiles
from host_sim.bench.budgets import Figure, milliseconds
from host_sim.bench.recorder import Recorder, Route
from host_sim.bundle import contents, launcher
from host_sim.flash import board, installed, saves
from host_sim.flash.disk import Fingerprint
from host_sim.flash.link import Link
from host_sim.profiles import profile_file
from host_sim.saves import save_file, transfer
from host_sim.support.errors import UserError

ENTER_FOLDER = f"import os, sys; os.chdir('/{launcher.FOLDER}'); sys.path.insert(0, '.')"


class Prompt(Protocol):
    """A board's raw REPL."""

    def run(self, code: str) -> str: ...

    def restart(self) -> None: ...


def measure(
    port: str, chosen: profile_file.Profile | None, routes: Sequence[Route], races: bool = True
) -> list[Figure]:
    """Play the routes on the board, and give it its own save back afterwards."""
    with board.connect(port) as connected:
        profile = connected.identity.profile(chosen or installed.profile(connected))
        runtime = connected.identity.runtime
        _check_install(connected, profile)
        connected.claim()  # the game plays only while it has its drive
        with _save_set_aside(connected.link, runtime):
            return list(figures_of(connected.link, runtime, profile, routes, races))


def figures_of(
    link: Prompt,
    runtime: str,
    profile: profile_file.Profile,
    routes: Sequence[Route],
    races: bool,
    capping: str = "pass",
) -> Iterator[Figure]:
    """Measure from a fresh prompt. `capping` takes heap away, and `races` adds the dive screen."""
    race = _Race()
    comparable = _can_run_usual_way(link, runtime, profile)
    usual = race.run_usual_way(link, profile, races) if comparable else None
    yield from _play(link, profile, routes, usual.bare_heap if usual else 0, capping)
    if races:
        yield from race.run_ours(link, usual)


def _can_run_usual_way(link: Prompt, runtime: str, profile: profile_file.Profile) -> bool:
    if not (runtime == "circuitpython" and profile.uses_driver and profile.display == "ssd1306"):
        return False
    link.run(ENTER_FOLDER)
    define(link, "usual_way", "would_crash")
    would_crash = _value(link, "would_crash()")
    link.restart()  # or the heap would be weighed with the wiring loaded
    return not would_crash


def _check_install(connected: board.Board, profile: profile_file.Profile) -> None:
    files = contents.build(profile, connected.identity.runtime, connected.identity.needs_source)
    folder = f"{launcher.FOLDER}/"  # the save's backup lies beside it, and changes in play
    ours = {path: Fingerprint.of(files[path]) for path in files if path.startswith(folder)}
    if connected.fingerprints(ours) != ours:
        raise UserError("the board does not hold this version of the game: run `thirdbeat flash`")


@contextmanager
def _save_set_aside(link: Link, runtime: str) -> Iterator[None]:
    try:
        save = transfer.exported(link.run(transfer.export_script(runtime)))
    except transfer.NoSaveError:
        save = transfer.Export(writer.snapshot(Save().sections), "")
    if save.warning:
        raise UserError(f"{save.warning}, and a benchmark would overwrite it")
    kept = saves.keep(save.log, save_file.default_path().with_name("board.sav"))
    try:
        link.restart()
        yield
    finally:
        try:
            link.restart()
            transfer.confirm(link.run(transfer.import_script(runtime, save.log)))
        except UserError as error:
            raise UserError(f"{error}; `thirdbeat save push {kept}` restores its save") from error
        kept.unlink()


def _play(
    link: Prompt,
    profile: profile_file.Profile,
    routes: Sequence[Route],
    bare_heap: int,
    capping: str,
) -> Iterator[Figure]:
    link.run(ENTER_FOLDER)
    define(link, "on_board", "boot", "clock", "heap", "time_whole_screen")
    define(link, "meter", "Meter")
    link.run(capping)
    link.run(f"baseline = heap() + {bare_heap}; loop, booting = boot({profile.name!r})")
    if _value(link, "loop is None"):
        raise UserError("a button is held down on the board: let it go, and try again")
    yield milliseconds("program start to title", _value(link, "booting"), budgets.START_TO_TITLE_MS)
    link.run("meter = Meter(loop, baseline, clock, int)")
    measured = {}
    for route in tqdm(routes, unit="route", disable=None):
        calls = [*frames.timing(route), *frames.weighing(route, every_frame=False)]
        measured[route] = frames.parse(route, _follow(link, calls))
    if measured:
        yield from figures.times(measured)


class _Usual(NamedTuple):
    bare_heap: int  # bytes that the display and the buttons need, with no game
    whole: int  # microseconds
    cursor: int


class _Race:
    """One dive screen with every byte changed, then its cursor: by displayio, and by us."""

    KEYS = bytes([buttons.RIGHT] * 5 + [buttons.A] + [buttons.RIGHT] * 6)
    # One tile that no screen has, all over: CircuitPython 9 allows only 256 different ones.
    UNLIKE = bytes(range(1, PAGE + 1)) * WIDTH

    def __init__(self) -> None:
        player = dive_routes.to_board(Recorder(dive_routes.all_open()), dive_routes.LAST_EARLY_DIVE)
        self.route = player.route(budgets.DIVE)
        self.frames = [player.picture(), *(player.press(key).picture() for key in self.KEYS)]

    def run_usual_way(self, link: Prompt, profile: profile_file.Profile, races: bool) -> _Usual:
        link.run(ENTER_FOLDER)
        define(link, "on_board", "clock", "heap")
        define(link, "usual_way", "UsualWay")
        pins = (profile.parts["SCL"], profile.parts["SDA"], list(profile.buttons.values()))
        link.run(f"before = heap(); usual = UsualWay{pins!r}; bare = heap() - before")
        whole = cursor = 0
        if races:
            cut = tiles.cut([self.UNLIKE, *self.frames])
            link.run(f"usual.use_tiles({cut.total}, {cut.sheet!r})")
            _, whole, *moves = (_value(link, f"usual.show({one}, clock)") for one in cut.layouts)
            cursor = max(t for t, key in zip(moves, self.KEYS, strict=True) if key != buttons.A)
        bare_heap = _value(link, "bare")
        link.run("usual.close()")
        link.restart()
        return _Usual(bare_heap, whole, cursor)

    def run_ours(self, link: Prompt, usual: _Usual | None) -> Iterator[Figure]:
        route = replace(self.route, keys=self.route.keys + self.KEYS)
        played = frames.parse(route, _follow(link, frames.timing(route)))
        moves = [frame for frame in played if frame.key is not None][len(self.route.keys) :]
        cursor = max(frame.micros for frame in moves if frame.key != buttons.A)
        _follow(link, frames.timing(self.route))
        whole = _value(link, "time_whole_screen(loop)")
        budget = round(usual.whole / 2000, 1) if usual else budgets.FRAME_MS["press"]
        yield milliseconds("dive screen: every byte", whole, budget)
        yield milliseconds("dive screen: a cursor move", cursor, budgets.DIVE_CURSOR_MS)
        if usual:
            yield milliseconds("displayio: every byte", usual.whole, budgets.FRAME_MS["press"])
            yield milliseconds("displayio: a cursor move", usual.cursor, budgets.FRAME_MS["cursor"])


def define(link: Prompt, probe: str, *names: str) -> None:
    """Bring a probe's names to the prompt. Its other globals stay apart, as they would clash."""
    link.run(f"space = {{}}; exec({staging.for_prompt()[probe]!r}, space)")
    link.run("; ".join(f"{name} = space[{name!r}]" for name in names))


def _value(link: Prompt, expression: str) -> int:
    return int(literal_eval(link.run(f"print({expression})").strip()))


def _follow(link: Prompt, calls: Iterable[str]) -> str:
    return "".join(link.run(f"for _ in {call}: pass") for call in calls)
