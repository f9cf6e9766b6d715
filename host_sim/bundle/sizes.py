"""Lists each module's stripped size: `python -m host_sim.bundle.sizes [PATH_PREFIX ...]`."""

import sys

from host_sim.bundle import contents
from host_sim.bundle.stripping import layout

# A board that gets source needs three to four times a module's size in free memory.
MODULE_LIMIT = 8 * 1024


def module_sizes(runtime: str = "circuitpython") -> dict[str, int]:
    """Bytes of stripped source, by the path of the original."""
    stripped = contents.stripped(runtime)
    shipped = {path: layout.shipped_path(path) for path in sorted(contents.sources(runtime))}
    return {path: len(stripped[to].encode()) for path, to in shipped.items() if to in stripped}


if __name__ == "__main__":
    prefixes = tuple(sys.argv[1:]) or ("",)
    runtime = "micropython" if "micropython" in "".join(prefixes) else "circuitpython"
    sizes = {
        path: size for path, size in module_sizes(runtime).items() if path.startswith(prefixes)
    }
    for path, size in sizes.items():
        print(f"{size:7} {path}", "(over the limit)" * (size > MODULE_LIMIT))
    print(f"{sum(sizes.values()):7} in all")
