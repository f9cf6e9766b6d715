"""Holds every list of words to the constants that index it.

A list is a TOML table, in one of three forms:

    { no = "...", yes = "..." }                  indexed by a truth value
    { by = "survival/terms/modes.py", ... }      one key for each of that file's constants
    { by = "scenes/night.py:DREAMS", any = [] }  as many as that constant says

`by = "FILE:NAME"` narrows a file to the constants from NAME to the next blank line, and commas join
such runs. A key is a constant's name in lower case. A constant written `1 << n` has index n.
"""

import ast
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from host_sim.support.content_files import CONTENT
from host_sim.support.errors import UserError

_TRUTHS = {"no": 0, "yes": 1}


def is_list(table: Mapping[str, Any]) -> bool:
    """Say whether a table is one list, and not a group of names."""
    return "by" in table or not _TRUTHS.keys().isdisjoint(table)


def indexed(name: str, table: Mapping[str, Any]) -> list[tuple[int, str, Any]]:
    """Return each item's index, key and value, or raise UserError if any is missing or unknown."""
    by = table.get("by")
    items = {key: value for key, value in table.items() if key != "by"}
    indexes = _constants(str(by)) if by else _TRUTHS
    if not indexes:
        raise UserError(f"content: {name} is `by` {by!r}, where core/ has no constants")
    if "any" in items:
        count = next(iter(indexes.values()))
        if len(items["any"]) != count:
            raise UserError(f"content: {name} has {len(items['any'])} items, but {by} is {count}")
        return [(index, str(index), value) for index, value in enumerate(items["any"])]
    source = by or "a choice of `no` and `yes`"
    for key in items:
        if key not in indexes:
            raise UserError(f"content: {name} has `{key}`, which is not in {source}")
    for key in indexes:
        if key not in items:
            raise UserError(f"content: {name} needs `{key}`, which is in {source}")
    return [(index, key, items[key]) for key, index in indexes.items()]


@cache
def _constants(by: str) -> dict[str, int]:
    """Read, not imported: the scenes cannot be loaded until the pack exists."""
    file, _, first = by.partition(":")
    path = CONTENT.parent / file
    found: dict[str, int] = {}
    source = path.read_text("utf-8") if path.is_file() else ""
    if first:
        starts = "|".join(map(re.escape, first.split(",")))
        source = "".join(re.findall(rf"^(?:{starts}): .*\n(?:.+\n)*", source, re.MULTILINE))
    for node in ast.parse(source).body:
        match node:
            case ast.AnnAssign(
                target=ast.Name(id=name),
                value=ast.Constant(value=int(index))
                | ast.BinOp(op=ast.LShift(), right=ast.Constant(value=int(index))),
            ):
                found[name.lower().lstrip("_")] = index
    return found
