"""Runs a program, given as {path: source}, in a fresh interpreter."""

import subprocess
import sys

from tests import micropython


def write(sources, folder):
    for path, text in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def on_cpython(folder):
    command = [sys.executable, "-S", "-B", "-X", "utf8", "main.py"]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=60)
    assert result.returncode == 0, result.stderr
    return result.stdout


def on_micropython(folder):
    return micropython.run("main.py", folder=folder)
