"""Whether a saved dive can be continued: its moves, played again, must lead to its table."""

from __future__ import annotations

from core.dive import codes, deal, finding, layout, names, progress, replay, rules, table


def is_sound(state: bytearray) -> bool:
    """Check one of the numbered dives."""
    dive = table.dive(state)
    return (
        0 < dive <= progress.last_dive()
        and deal.loadout(state) < deal.loadouts(dive)
        and deal.code(state) <= codes.COUNT
        and not (state[layout.RAM_BROUGHT] or state[layout.CYCLES_BROUGHT])
        and follows_from_its_moves(state)
    )


def follows_from_its_moves(state: bytearray) -> bool:
    """Check a dive or a Descent's row, once its number and its loadout are known to exist."""
    again = replay.opening(state)
    row = state[layout.ROW : layout.ROW + table.width(again)]
    if bytes(sorted(row)) != deal.roster(table.dive(state)):
        return False
    while move := replay.next_move(state, again):
        rules.play(again, move)
    return replay.has_led_to(again, state) and _has_a_known_end(state) and _has_its_finding(state)


def _has_a_known_end(state: bytearray) -> bool:
    return table.result(state) != names.EXECUTED or (
        names.BY_TICK <= table.cause(state) <= names.BY_THRONE
        and table.culprit_slot(state) <= names.NO_SLOT
    )


def _has_its_finding(state: bytearray) -> bool:
    if finding.fatal_move(state) >= table.beats_played(state) * finding.is_made(state):
        return False
    if table.result(state) == names.PLAYING:
        return not (finding.is_made(state) or finding.verdict(state) or finding.faulty_move(state))
    is_about_a_move = finding.faulty_move(state) < table.beats_played(state)
    return is_about_a_move and finding.verdict(state) <= finding.DAMAGED
