"""Tells what a save holds, as plain data and in words."""

from collections.abc import Callable, Iterator
from typing import Any

from core.descent import best, path, run
from core.descent.layout import DEPTHS
from core.dive import layout, progress, table
from core.save.store import Save
from core.scenes import saved_games
from core.survival import score
from core.survival.state import tables
from core.survival.state.campaign import Campaign, Table
from core.survival.state.containers import Goods
from core.survival.state.survivor import Survivor
from host_sim.dive.catalogue import dives
from host_sim.packing.text import readable

Facts = dict[str, Any]

_GAMES = {
    "campaign": saved_games.CAMPAIGN,
    "terminal": saved_games.TERMINAL,
    "table": saved_games.TABLE,
    "dive": saved_games.DIVE,
    "descent": saved_games.DESCENT,
}
_TITLES = {"campaign": "Campaign", "table": "GM table", "dive": "Dive", "descent": "Descent"}
_DESCENT = "{code}, {cleared} rows cleared, score {score}"


def facts(save: Save) -> Facts:
    """Return the save's games and records. A game that fails its check is None, and is listed."""
    unreadable = [name for name, game in _GAMES.items() if saved_games.is_damaged(save, game)]
    games: dict[str, tuple[bytearray, Callable[[bytearray], Facts]]] = {
        "campaign": (save.campaign, _campaign),
        "table": (save.table, lambda state: _survivors(Table(state))),
        "dive": (save.dive, _dive),
        "descent": (save.descent, _descent),
    }
    found: Facts = {
        name: read(state) if state[0] and name not in unreadable else None
        for name, (state, read) in games.items()
    }
    return (
        found
        | _records(save.progress)
        | {"best_descents": _best_descents(save.descent), "best_campaigns": _scores(save.scores)}
        | {"deepest": best.deepest(save.descent), "best_at_depths": _best_at_depths(save.descent)}
        | {"unreadable": unreadable}
    )


def lines(found: Facts) -> Iterator[str]:
    """Put the facts into words."""
    for name, title in _TITLES.items():
        game = found[name]
        if name in found["unreadable"]:
            yield f"{title}: cannot be continued"
        elif not game:
            yield f"{title}: none"
        elif name == "dive":
            yield f"{title}: {game['dive']}, cycle {game['cycle']}"
        elif name == "descent":
            yield f"{title}: {_DESCENT.format_map(game)}"
        else:
            yield f"{title}: day {game['day']}, {game['mode']}" if "day" in game else f"{title}:"
            for one in game["survivors"]:
                items = ", ".join(one["items"]) or "nothing"
                yield "  {name}: Wounds {wounds}, Grit {grit}, carries ".format_map(one) + items
    if "terminal" in found["unreadable"]:
        yield "Terminal's dive: cannot be continued"
    yield f"Dives open: {found['dives_open']}. Best Endless streak: {found['best_streak']}"
    for record in found["dive_records"]:
        if record["wins"] or record["losses"]:
            best = f", best {record['best_cycles']} cycles" if record["best_cycles"] else ""
            tally = f"{record['wins']} won, {record['losses']} lost{best}"
            yield f"  Dive {record['dive']}: {tally}" + ", clean" * record["clean"]
    for place, descent in enumerate(found["best_descents"], 1):
        yield f"Best Descent {place}: {_DESCENT.format_map(descent)}"
    if found["deepest"]:
        yield f"Deepest Descent open: depth {found['deepest']}"
    for descent in found["best_at_depths"]:
        yield f"Best at depth {descent['depth']}: {_DESCENT.format_map(descent)}"
    for mode, points in found["best_campaigns"].items():
        yield f"Best campaign, {mode}: score {points}"


def _campaign(state: bytearray) -> Facts:
    game = Campaign(state)
    found = {"day": game.day, "mode": _name(tables.MODES, game.mode), "stash": _items(game.stash)}
    return found | _survivors(game)


def _survivors(game: Table) -> Facts:
    return {"survivors": [_survivor(one) for one in game.party]}


def _survivor(one: Survivor) -> Facts:
    return {
        "name": _name(tables.NAMES, one.name),
        "background": _name(tables.BACKGROUNDS, one.background),
        "wounds": one.wounds,
        "grit": one.grit,
        "items": _items(one.pack),
    }


def _items(goods: Goods) -> list[str]:
    return [_name(tables.ITEMS, goods.items[slot]) for slot in goods.filled()]


def _name(content: str, row: int) -> str:
    return readable(tables.name(content, row))


def _dive(state: bytearray) -> Facts:
    endless = bool(state[layout.MODE] & layout.IS_ENDLESS)
    return {"dive": table.dive(state), "cycle": table.cycle(state), "endless": endless}


def _descent(state: bytearray) -> Facts:
    found = {"cleared": run.cleared(state), "score": run.points(state), "depth": run.depth(state)}
    return {"code": run.spelt_code(state)} | found


def _best_descents(state: bytearray, depth: int = 0) -> list[Facts]:
    return [
        {
            "code": path.spell(best.code(state, place, depth), depth),
            "cleared": best.cleared(state, place, depth),
            "score": best.score(state, place, depth),
            "depth": depth,
        }
        for place in range(best.places(depth))
        if best.score(state, place, depth)
    ]


def _best_at_depths(state: bytearray) -> list[Facts]:
    return [each for depth in range(1, DEPTHS) for each in _best_descents(state, depth)]


def _scores(scores: bytearray) -> dict[str, int]:
    modes = range(tables.count(tables.MODES))
    return {_name(tables.MODES, mode): top for mode in modes if (top := score.best(scores, mode))}


def _records(kept: bytearray) -> Facts:
    records = [
        {
            "dive": dive,
            "wins": progress.wins(kept, dive),
            "losses": progress.losses(kept, dive),
            "best_cycles": progress.best_cycles(kept, dive) or None,
            "clean": progress.has_clean_mark(kept, dive),
        }
        for dive in dives()
    ]
    return {
        "dives_open": progress.unlocked(kept),
        "best_streak": progress.best_streak(kept),
        "dive_records": records,
    }
