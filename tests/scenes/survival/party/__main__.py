"""Records the party's week afresh."""

from importlib import import_module

from host_sim import packing

packing.install()  # the rules read their tables as they are imported
import_module("tests.scenes.survival.party.week").record()
