"""A wheel, built and installed with no download, works far from the checkout."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

from host_sim import VERSION
from host_sim.bundle import contents
from host_sim.profiles import profile_file

ROOT = Path(__file__).parents[2]
PACKAGES = ("boards", "core", "docs", "firmware", "host_sim")


def output(*command, folder, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, errors="replace"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_a_wheel_is_whole_and_works_outside_the_checkout(tmp_path):
    source, home = tmp_path / "source", tmp_path / "a user's földer"
    home.mkdir()
    litter = shutil.ignore_patterns("__pycache__", ".*", "*~")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=litter)
    sources = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)

    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps"]
    output(*pip, "wheel", *offline, "--no-build-isolation", source, folder=tmp_path)
    shutil.rmtree(source)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.split("/")[0] for name in names} == {"thirdbeat", f"thirdbeat-{VERSION}.dist-info"}
    # A stub is only for the type checker, and the film for the README.
    missing = {name for name in sources if f"thirdbeat/{name}" not in names}
    assert not {name for name in missing if not name.endswith((".pyi", ".gif"))}, "see package-data"

    venv.create(tmp_path / "venv")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "venv", "platbase": tmp_path / "venv"})
    output(
        *pip, "--python", tmp_path / "venv", "install", *offline, "--no-compile", wheel, folder=home
    )
    # This lends the dependencies, but not the editable install: a .pth file starts no others.
    Path(paths["purelib"], "lent.pth").write_text("\n".join(site.getsitepackages()), "utf-8")

    def thirdbeat(*arguments, typed=""):
        return output(Path(paths["scripts"], "thirdbeat"), *arguments, folder=home, typed=typed)

    assert "TRACE" in thirdbeat("run", "--dive", "1", "--text")
    assert "Combat" in thirdbeat("run", "--survival", "--keys", "a a", "--text")
    row = thirdbeat("deals", "4").split()[0]
    assert thirdbeat("judge", typed=thirdbeat("solve", "4", row)).startswith("won")
    assert "targets met" in thirdbeat("bots", "--games", "1")
    thirdbeat("web", "--out", "site")
    assert (home / "site" / "survival.html").is_file()
    thirdbeat("bundle", "--out", ".")
    expected = contents.build(profile_file.load(profile_file.DEFAULT), "circuitpython")
    assert {name: (home / name).read_bytes() for name in expected} == expected
