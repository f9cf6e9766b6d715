"""Puts an option's price and results into words, leaving out what would change nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.survival.mechanics import encounter_stakes, inventory
from core.survival.state import tables
from core.survival.terms import encounter_terms, structures

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.encounter_rows import Option, Outcome


def say(name: str) -> str:
    """Return a piece of encounter_words.toml."""
    return assets.text("encounter." + name)


def listed(outcome: Outcome, game: Campaign | None = None) -> str:
    """Return an outcome's effects: as written or, given a game, as they would fall now."""
    text = ""
    food = inventory.food(game, game.actor) if game and _takes_food(outcome) else 0
    for (kind, number), label in zip(outcome.effects, outcome.labels):
        if game:
            number = encounter_stakes.extent(game, kind, number, food)
        if number:
            text += (", " if text and kind != encounter_terms.LATER else "") + label.format(number)
    return text


def _takes_food(outcome: Outcome) -> bool:
    return encounter_terms.LOSE_FOOD in [kind for kind, _ in outcome.effects]


def result(outcome: Outcome, game: Campaign) -> str:
    """Return what would come of an outcome."""
    text = listed(outcome, game)
    return text if text.strip(".") else say("nothing") + text


def prospects(option: Option, game: Campaign) -> str:
    """Return what an option gives, and what it does instead if it fails."""
    success = result(option.success, game)
    if not option.tn:
        return success
    return say("either").format(success.rstrip("."), result(option.failure, game).rstrip("."))


def stake(check: Check) -> str:
    """Return what failing an option's check would bring."""
    game: Campaign = check.table  # type: ignore[assignment]  # only a campaign opens such a check
    return say("stake").format(result(encounter_stakes.option_of(game, check.arg).failure, game))


def mutations(option: Option) -> str:
    """Return what each mutation that an option may bring would do, since each has its price."""
    stations = tables.AUGMENT_STATION
    return "\n".join(
        [
            f"{tables.name(tables.AUGMENTS, row)}: {tables.about(tables.AUGMENTS, row)}"
            for kind, row in option.success.effects + option.failure.effects
            if kind == encounter_terms.AUGMENT and stations[row] == structures.CHEM_STATION
        ]
    )
