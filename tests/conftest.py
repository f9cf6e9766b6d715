import os

from host_sim import packing

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
packing.install()


def pytest_addoption(parser):
    parser.addoption("--presses", type=int, default=5000, help="length of the random-press test")
    parser.addoption("--positions", type=int, default=600, help="forecasts tried for each party")
    parser.addoption("--odd-bytes", type=int, default=25, help="saves spoilt in each section")
    parser.addoption("--rampages", type=int, default=1, help="reckless games from each save")
