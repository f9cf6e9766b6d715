"""`make proof`: plays the stored strategy of every pair of roster and kit on all its rows."""

import sys

from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import rosters
from host_sim.descent_tables.offers import pairs
from host_sim.support.errors import UserError

if __name__ == "__main__":
    try:
        rows = sum(len(proofs.strategy(pair).cycles) for pair in pairs())
    except UserError as error:
        sys.exit(str(error))
    print(f"the Descent: {len(rosters())} rosters, {len(pairs())} pairs, {rows:,} rows cleared")
