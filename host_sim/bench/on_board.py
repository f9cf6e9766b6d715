"""Times the installed game on a board, through mpremote, with saving on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tqdm import tqdm

from core import buttons
from host_sim import profiles, save_file, save_transfer
from host_sim.bench import budgets, dive_routes, figures, samples, staging
from host_sim.bench.budgets import Figure, milliseconds
from host_sim.bench.recorder import Recorder, Route
from host_sim.bundle import contents, launcher
from host_sim.errors import UserError
from host_sim.flash import board, saves
from host_sim.flash.disk import Fingerprint
from host_sim.flash.link import Link


def measure(port: str, chosen: profiles.Profile | None, routes: Sequence[Route]) -> list[Figure]:
    """Play the routes on the board, and give it its own save back afterwards."""
    with board.connect(port) as connected:
        profile = connected.identity.profile(chosen)
        runtime = connected.identity.runtime
        _check_install(connected, profile)
        link = connected.link
        with _save_set_aside(link, runtime):
            found = list(_play(link, profile, routes))
            found += _dive_screen(link, profile, runtime)
    return found


def _check_install(connected: board.Board, profile: profiles.Profile) -> None:
    files = contents.build(profile, connected.identity.runtime)
    ours = {path: Fingerprint.of(files[path]) for path in files if path.startswith(launcher.FOLDER)}
    if connected.fingerprints(ours) != ours:
        raise UserError("the board does not hold this version of the game: run `thirdbeat flash`")


@contextmanager
def _save_set_aside(link: Link, runtime: str) -> Iterator[None]:
    output = link.run(save_transfer.export_script(runtime))
    save = save_transfer.exported(output)
    if save.warning:
        raise UserError(f"{save.warning}, and a benchmark would overwrite it")
    kept = saves.keep(save.log, save_file.default_path().with_name("board.sav"))
    try:
        link.restart()
        yield
    finally:
        try:
            link.restart()
            save_transfer.confirm(link.run(save_transfer.import_script(runtime, save.log)))
        except UserError as error:
            raise UserError(f"{error}; `thirdbeat save push {kept}` restores its save") from error
        kept.unlink()


def _play(link: Link, profile: profiles.Profile, routes: Sequence[Route]) -> Iterator[Figure]:
    _define(link, "on_board", "boot", "clock", "time_whole_screen")
    _define(link, "meter", "Meter")
    link.run(f"loop, baseline, booting = boot({profile.name!r})")
    if link.call("(lambda: loop is None)"):
        raise UserError("a button is held down on the board: let it go, and try again")
    booting = link.call("(lambda: booting)")
    yield milliseconds("program start to title", booting, budgets.START_TO_TITLE_MS)
    link.run("meter = Meter(loop, baseline, clock, int)")
    with tqdm(total=sum(len(list(route.calls())) for route in routes), disable=None) as progress:
        measured = {route: _follow(link, route, progress) for route in routes}
    yield from figures.times(measured)


def _dive_screen(link: Link, profile: profiles.Profile, runtime: str) -> Iterator[Figure]:
    """Race displayio to put the same dive screen on the glass, and then to move its cursor."""
    player = dive_routes.to_board(Recorder(dive_routes.all_open()), dive_routes.LAST_EARLY_DIVE)
    _follow(link, player.route(budgets.DIVE))
    ours = link.call("(lambda: time_whole_screen(loop))")
    pictures = [player.picture()]
    keys = [buttons.RIGHT] * 5 + [buttons.A] + [buttons.RIGHT] * 6
    pictures += [player.press(key).picture() for key in keys]
    walked = samples.parse(link.run(f"for _ in meter.walk({bytes(keys)!r}): pass"))
    cursor = max(sample.micros for sample in walked if sample.kind == "cursor")
    yield milliseconds("dive screen: a cursor move", cursor, budgets.DIVE_CURSOR_MS)
    if runtime != "circuitpython" or profile.display != "ssd1306":
        yield milliseconds("dive screen: every byte", ours, budgets.FRAME_MS["press"])
        return
    link.run("loop.hardware.close(); wiring = loop.hardware.profile; del loop, meter")
    _define(link, "tile_grids", "time_pictures")
    link.run(f"pictures = [{bytes(byte ^ 0xFF for byte in pictures[0])!r}]")
    for picture in pictures:
        link.run(f"pictures.append({picture!r})")
    _, whole, *moves = link.call("(lambda: time_pictures(wiring, pictures, clock))")
    usual = max(micros for micros, key in zip(moves, keys, strict=True) if key != buttons.A)
    yield milliseconds("dive screen: every byte", ours, round(whole / 2000, 1))
    yield milliseconds("displayio: every byte", whole, budgets.FRAME_MS["press"])
    yield milliseconds("displayio: a cursor move", usual, budgets.FRAME_MS["cursor"])


def _define(link: Link, probe: str, *names: str) -> None:
    """Bring a probe's names to the prompt. Its other globals stay apart, as they would clash."""
    source = staging.stripped(staging.probe(probe))[f"{probe}.py"]
    link.run(f"space = {{}}; exec({source!r}, space)")
    link.run("; ".join(f"{name} = space[{name!r}]" for name in names))


def _follow(link: Link, route: Route, progress: "tqdm[None] | None" = None) -> list[samples.Sample]:
    found = []
    for call in route.calls():
        found += samples.parse(link.run(f"for _ in {call} or (): pass"))
        if progress:
            progress.update()
    return found
