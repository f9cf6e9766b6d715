"""Packs Python for site/runtime.js, which unpacks it into MicroPython's filesystem."""

import json
from collections.abc import Mapping
from typing import Any


def packed(name: str, files: Mapping[str, bytes], wasm: bytes, **facts: Any) -> dict[str, bytes]:
    """Return NAME.bin, and the script NAME.js, which lists its files beside the `facts`."""
    content = b"".join(files.values())
    index = {
        "name": f"{name}.bin",
        "files": [[path, len(file)] for path, file in files.items()],
        "bytes": len(wasm) + len(content),
    }
    script = f"export default {json.dumps(index | facts, separators=(',', ':'))};\n"
    return {f"{name}.bin": content, f"{name}.js": script.encode()}
