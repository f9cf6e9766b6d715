"""Puts an option's price and results into words, leaving out what would change nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.survival.moves import encounter_effects, encounters
from core.survival.terms import encounter_terms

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
    for (kind, number), label in zip(outcome.effects, outcome.labels):
        if game:
            number = encounter_effects.extent(game, kind, number)
        if number:
            text += (", " if text and kind != encounter_terms.LATER else "") + label.format(number)
    return text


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
    return say("stake").format(result(encounters.option_of(game, check.arg).failure, game))
