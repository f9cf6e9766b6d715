"""Records the party's week afresh."""

from host_sim import packing
from tests.scenes.survival.party import week

packing.install()
week.record()
