"""Lists each module's stripped size: `python -m host_sim.bundle.sizes [PATH_PREFIX ...]`."""

import sys

from host_sim.bundle import contents

# A board that gets source needs three to four times a module's size in free memory.
MODULE_LIMIT = 8 * 1024


def module_sizes(runtime: str = "circuitpython") -> dict[str, int]:
    """Bytes of stripped source, by the path of the original."""
    files, paged = contents.game(runtime)
    origins = {f"{short}.py": name.replace(".", "/") + ".py" for name, short in paged.items()}
    return dict(
        sorted((origins.get(path, path), len(text.encode())) for path, text in files.items())
    )


if __name__ == "__main__":
    prefixes = tuple(sys.argv[1:]) or ("",)
    runtime = "micropython" if "micropython" in "".join(prefixes) else "circuitpython"
    sizes = {
        path: size for path, size in module_sizes(runtime).items() if path.startswith(prefixes)
    }
    for path, size in sizes.items():
        print(f"{size:7} {path}", "(over the limit)" * (size > MODULE_LIMIT))
    print(f"{sum(sizes.values()):7} in all")
