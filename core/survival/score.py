"""A campaign's score, and the best for each mode, which `save.scores` keeps as two bytes each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.state.survivor import bits
from core.survival.terms import sizes, tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor

VICTORY: Final = 1000
PAR_DAY: Final = 50
DAY_SAVED: Final = 30  # more than a day's exploring and fighting earn, so that haste pays
PLACE: Final = 5
KILL: Final = 10
UPGRADE: Final = 40
AUGMENT: Final = 60
TRUTH: Final = 150
DEATH: Final = -100
MOST_COUNTED: Final = 50  # places, and kills


def total(game: Campaign) -> int:
    """Return the score as things stand."""
    points = PLACE * min(game.tally(tallies.EXPLORED), MOST_COUNTED)
    points += KILL * min(game.tally(tallies.KILLS), MOST_COUNTED)
    living = _living(game)
    deaths = game.tally(tallies.DEATHS) + len(game.party) - len(living)
    points += UPGRADE * len(bits(game.upgrades)) + DEATH * deaths
    points += AUGMENT * max([0] + [len(bits(one.augments)) for one in living])
    points += TRUTH if game.epilogue else 0
    if game.victory_day:
        points += VICTORY + DAY_SAVED * max(0, PAR_DAY - game.victory_day)
    return max(0, min(points, sizes.WORD_LIMIT))


def ranked(game: Campaign) -> bool:
    """Say whether this is the campaign's first ending. Playing on sets no record."""
    return game.tally(tallies.FRACTURES) == game.victory_due


def best(scores: bytearray, mode: int) -> int:
    """Return a mode's best score, or 0."""
    return int.from_bytes(scores[2 * mode : 2 * mode + 2], "big")


def record(scores: bytearray, game: Campaign) -> None:
    """Keep a campaign's score, if it has been won or lost and is its mode's best."""
    if not game.victory_due and (game.has_base or _living(game)):
        return
    points, at = total(game), 2 * game.mode
    if ranked(game) and points > best(scores, game.mode):
        scores[at], scores[at + 1] = divmod(points, 256)


def _living(game: Campaign) -> list[Survivor]:
    """Leave out those whose death is still being told."""
    return [survivor for survivor in game.party if survivor.health() > 0]
