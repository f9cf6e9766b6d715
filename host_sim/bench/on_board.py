"""Times the installed game on a board, through mpremote, with saving on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tqdm import tqdm

from core import buttons
from core.gfx.canvas import PAGE, WIDTH
from core.save import writer
from core.save.store import Save
from host_sim.bench import budgets, dive_routes, figures, samples, staging, tiles
from host_sim.bench.budgets import Figure, milliseconds
from host_sim.bench.recorder import Recorder, Route
from host_sim.bundle import contents, launcher
from host_sim.flash import board, saves
from host_sim.flash.disk import Fingerprint
from host_sim.flash.link import Link
from host_sim.profiles import profile_file
from host_sim.saves import save_file, transfer
from host_sim.support.errors import UserError


def measure(
    port: str, chosen: profile_file.Profile | None, routes: Sequence[Route]
) -> list[Figure]:
    """Play the routes on the board, and give it its own save back afterwards."""
    with board.connect(port) as connected:
        profile = connected.identity.profile(chosen)
        runtime = connected.identity.runtime
        _check_install(connected, profile)
        link = connected.link
        with _save_set_aside(link, runtime):
            race = _Race()
            comparable = runtime == "circuitpython" and profile.display == "ssd1306"
            usual = race.run_usual_way(link, profile) if comparable else None
            found = list(_play(link, profile, routes, usual.bare_heap if usual else 0))
            found += race.run_ours(link, usual)
    return found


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
    link: Link, profile: profile_file.Profile, routes: Sequence[Route], bare_heap: int
) -> Iterator[Figure]:
    _define(link, "on_board", "boot", "clock", "heap", "time_whole_screen")
    _define(link, "meter", "Meter")
    link.run(f"baseline = heap() + {bare_heap}; loop, booting = boot({profile.name!r})")
    if link.call("(lambda: loop is None)"):
        raise UserError("a button is held down on the board: let it go, and try again")
    booting = link.call("(lambda: booting)")
    yield milliseconds("program start to title", booting, budgets.START_TO_TITLE_MS)
    link.run("meter = Meter(loop, baseline, clock, int)")
    with tqdm(total=sum(len(route.keys) for route in routes), unit="press", disable=None) as bar:
        measured = {route: _follow(link, route.calls(), bar.update) for route in routes}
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

    def run_usual_way(self, link: Link, profile: profile_file.Profile) -> _Usual:
        _define(link, "on_board", "clock", "heap")
        _define(link, "usual_way", "UsualWay")
        pins = (profile.parts["SCL"], profile.parts["SDA"], list(profile.buttons.values()))
        link.run(f"before = heap(); usual = UsualWay{pins!r}; bare = heap() - before")
        cut = tiles.cut([self.UNLIKE, *self.frames])
        link.call("usual.use_tiles", cut.total, cut.sheet)
        _, whole, *moves = (link.call(f"(lambda: usual.show({one}, clock))") for one in cut.layouts)
        cursor = max(time for time, key in zip(moves, self.KEYS, strict=True) if key != buttons.A)
        bare_heap = link.call("(lambda: bare)")
        link.call("usual.close")
        link.restart()
        return _Usual(bare_heap, whole, cursor)

    def run_ours(self, link: Link, usual: _Usual | None) -> Iterator[Figure]:
        _follow(link, self.route.calls())
        whole = link.call("(lambda: time_whole_screen(loop))")
        walked = _follow(link, [f"meter.walk({self.KEYS!r})"])
        cursor = max(sample.micros for sample in walked if sample.kind == "cursor")
        budget = round(usual.whole / 2000, 1) if usual else budgets.FRAME_MS["press"]
        yield milliseconds("dive screen: every byte", whole, budget)
        yield milliseconds("dive screen: a cursor move", cursor, budgets.DIVE_CURSOR_MS)
        if usual:
            yield milliseconds("displayio: every byte", usual.whole, budgets.FRAME_MS["press"])
            yield milliseconds("displayio: a cursor move", usual.cursor, budgets.FRAME_MS["cursor"])


def _define(link: Link, probe: str, *names: str) -> None:
    """Bring a probe's names to the prompt. Its other globals stay apart, as they would clash."""
    source = staging.stripped(staging.probe(probe))[f"{probe}.py"]
    link.run(f"space = {{}}; exec({source!r}, space)")
    link.run("; ".join(f"{name} = space[{name!r}]" for name in names))


def _follow(
    link: Link, calls: Iterable[str], pressed: Callable[[int], object] = int
) -> list[samples.Sample]:
    found = []
    for call in calls:
        batch = samples.parse(link.run(f"for _ in {call}: pass"))
        pressed(sum(sample.kind == "tidy" for sample in batch))
        found += batch
    return found
