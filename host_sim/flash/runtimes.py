"""The Pythons that the game runs on. The site runs this on MicroPython."""

from host_sim.support.errors import UserError


class Runtime:
    """`newest` is the last version that is known to read our .mpy files."""

    def __init__(
        self, title: str, oldest: tuple[int, int], newest: tuple[int, int], downloads: str
    ) -> None:
        self.title = title
        self.oldest = oldest
        self.newest = newest
        self.downloads = downloads


RUNTIMES = {
    "circuitpython": Runtime(
        "CircuitPython", (9, 0), (10, 99), "https://circuitpython.org/downloads"
    ),
    "micropython": Runtime("MicroPython", (1, 24), (1, 29), "https://micropython.org/download"),
}


def check(name: str, version: tuple[int, ...]) -> None:
    """Refuse a Python that the game cannot run on."""
    runtime = RUNTIMES.get(name)
    if runtime is None:
        raise UserError(f"the board runs {name}: install CircuitPython or MicroPython on it")
    if version < runtime.oldest:
        raise UserError(
            f"{runtime.title} {dotted(version)} is too old: "
            f"install {dotted(runtime.oldest)} or later from {runtime.downloads}"
        )


def is_too_new_for_bytecode(name: str, version: tuple[int, ...]) -> bool:
    return version[:2] > RUNTIMES[name].newest


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
