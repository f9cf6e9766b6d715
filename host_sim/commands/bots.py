"""`thirdbeat bots`: survival's balance table, beside its targets."""

import argparse
import json

from core.survival.terms.sizes import MOST_SEATS
from host_sim.bots import table, workers
from host_sim.support.errors import UserError

DEFAULT_GAMES = 500
MOST_GAMES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games",
        type=int,
        default=DEFAULT_GAMES,
        metavar="N",
        help=f"seeds for each bot (default {DEFAULT_GAMES}, for which the targets are set)",
    )
    parser.add_argument(
        "--party",
        type=int,
        default=1,
        metavar="N",
        help=f"survivors, 1 to {MOST_SEATS}; a party plays only for the Base and Fracture rows",
    )
    parser.add_argument("--json", action="store_true", help="print the table as JSON")


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.games <= MOST_GAMES:
        raise UserError(f"--games must be from 1 to {MOST_GAMES}, not {args.games}")
    if not 1 <= args.party <= MOST_SEATS:
        raise UserError(f"--party must be from 1 to {MOST_SEATS}, not {args.party}")
    rows = table.measures(*workers.play_all(args.games, args.party))
    if args.json:
        listed = [row._asdict() | {"met": row.met} for row in rows]
        print(json.dumps({"games": args.games, "party": args.party, "measures": listed}, indent=2))
        return 0
    width = max(len(row.name) for row in rows)
    print(f"{'Measure':{width}}  {'Value':>7}  Target")
    for row in rows:
        percent = row.unit == "%"
        value = f"{row.value:.1f}%" if percent else f"{row.value:g} "
        span = "or more" if row.high == table.NO_LIMIT else f"to {row.high:g}"
        target = f"{row.low:g} {span}{'%' * percent}"
        print(f"{row.name:{width}}  {value:>7}  {target:14}{'met' if row.met else 'MISSED'}")
    met = sum(row.met for row in rows)
    print(f"\n{met} of {len(rows)} targets met over {args.games} seeds, party of {args.party}.")
    return 0
