"""Whether a saved dive can be continued: its moves, played again, must lead to its table."""

from __future__ import annotations

from core.dive import codes, deal, layout, moves, names, progress, replay, rules, table


def is_sound(state: bytearray) -> bool:
    """Check one of the numbered dives."""
    dive = table.dive(state)
    return (
        0 < dive <= progress.last_dive()
        and deal.loadout(state) < deal.loadouts(dive)
        and deal.code(state) <= codes.COUNT
        and not state[layout.RAM_BROUGHT]
        and follows_from_its_moves(state)
    )


def follows_from_its_moves(state: bytearray) -> bool:
    """Check a dive or a Descent's row, once its number and its loadout are known to exist."""
    again = replay.opening(state)
    row = state[layout.ROW : layout.ROW + table.width(again)]
    if bytes(sorted(row)) != deal.roster(table.dive(state)):
        return False
    for index in range(min(table.beats_played(state), layout.MAX_MOVES)):
        move = replay.move_at(state, index)
        if move not in moves.legal(again):
            return False
        rules.play(again, move)
    # A release may tell a death differently, or find a better par, in the very same game.
    for at in (layout.PAR, layout.CAUSE, layout.CULPRIT_SLOT):
        again[at] = state[at]
    return again[: layout.ROW] == state[: layout.ROW] and _has_a_known_end(state)


def _has_a_known_end(state: bytearray) -> bool:
    return table.result(state) != names.EXECUTED or (
        names.BY_TICK <= table.cause(state) <= names.BY_CRON
        and table.culprit_slot(state) <= names.NO_SLOT
    )
