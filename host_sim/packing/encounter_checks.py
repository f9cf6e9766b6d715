"""Refuses an encounter that is a dead end, that nobody can reach, or that holds no choice."""

from collections import Counter

from core.survival.terms import balance, changes, sizes
from core.survival.terms import encounter_terms as terms
from host_sim.packing.encounter_table import Effect, Encounter, Option, Outcome

_LOST = {
    changes.LOSE_FOOD: changes.FOOD,
    changes.LOSE_SCRAP: changes.SCRAP,
    changes.LOSE_AP: changes.AP,
    changes.LOSE_GRIT: changes.GRIT,
}
_HARMS = (changes.WOUND, changes.GEAR, changes.STATUS, changes.SCAR, changes.FIGHT)
_MOST_PAID = {
    changes.WOUND: balance.BASE_SLOTS,
    changes.LOSE_GRIT: balance.BASE_GRIT + balance.MAX_DOMAIN,
}
_CLASHES = (
    terms.ROAD | terms.DAWN,
    terms.ROAD | terms.BASE,
    terms.URBAN | terms.WILD,
    terms.FRACTURE | terms.ROAD,
    terms.FRACTURE | terms.DAWN,
    terms.FRACTURE | terms.BASE,
    *(terms.PRIZE | other for other in (terms.ROAD, terms.DAWN, terms.BASE, terms.FRACTURE)),
)


def sequels(rows: list[Encounter]) -> set[int]:
    """Return the numbers of the rows that come only after another."""
    return {number for row in rows for number in _leads_to(row)}


def check(rows: list[Encounter]) -> None:
    """Raise UserError for the first fault."""
    reached = set(range(1, len(rows) + 1)) - sequels(rows)
    for _ in rows:
        reached |= {sequel for number in reached for sequel in _leads_to(rows[number - 1])}
    if not any(row.when & terms.PRIZE for row in rows):
        rows[0].source.refuse('has no door after it: one row needs `when = "prize"`')
    for number, row in enumerate(rows, 1):
        if number not in reached:
            row.source.refuse("can never be reached: only its own sequels lead to it")
        if any(row.when & clash == clash for clash in _CLASHES):
            row.source.refuse("can never be reached: no moment is all that `when` asks for")
        if all(option.needs or option.price.effects for option in row.options):
            row.source.refuse(
                "is a dead end for some: one option must have no `needs` and no `pay`"
            )
        given = {effect.kind for outcome in row.outcomes() for effect in outcome.effects}
        if row.when & terms.PRIZE and changes.PRIZE not in given:
            row.source.refuse("is a door, so one option must `get` the prize")
        for option in row.options:
            _check_option(row, option)
            for other in row.options:
                if other is not option and _beats(other, option):
                    option.source.refuse(
                        f"is no choice: {other.label!r} is always as good or better"
                    )


def _leads_to(row: Encounter) -> set[int]:
    effects = [effect for outcome in row.outcomes() for effect in outcome.effects]
    return {effect.number for effect in effects if effect.kind == changes.LATER}


def _check_option(row: Encounter, option: Option) -> None:
    refuse = option.source.refuse
    for kind, number, *_ in option.price.effects:
        if number > _MOST_PAID.get(kind, sizes.BYTE_LIMIT):
            refuse("can never be reached: nobody could pay for it")
    if option.needs and not any(need.within_reach for need in option.needs):
        refuse("can never be reached: no item, background or augment has what it `needs`")
    kinds = {effect.kind for effect in option.success.effects + option.failure.effects}
    if kinds & {changes.FIGHT, changes.CLEAR} and not row.when & (terms.ROAD | terms.PRIZE):
        refuse('has a fight or clears a place, so its encounter needs `when = "road"`')
    if changes.PRIZE in kinds and not row.when & terms.PRIZE:
        refuse('gives the prize, so its encounter needs `when = "prize"`')
    if changes.MAP in kinds and row.when & terms.FRACTURE:
        refuse("gives the map, which is of no use inside the Fracture")


def _beats(one: Option, other: Option) -> bool:
    """Say whether `one` is open whenever `other` is, and at its worst matches the other's best."""
    if one.needs or (one.price.effects and not _covers(_ledger(one.price), _ledger(other.price))):
        return False
    return all(_covers(mine, theirs) for mine in _ends(one) for theirs in _ends(other))


def _ends(option: Option) -> list[Counter[tuple[int, int]]]:
    outcomes = (option.success, option.failure) if option.tn else (option.success,)
    return [_ledger(Outcome(option.price.effects + one.effects)) for one in outcomes]


def _ledger(outcome: Outcome) -> Counter[tuple[int, int]]:
    """Return how much better off an outcome leaves the survivor, in each respect."""
    ledger: Counter[tuple[int, int]] = Counter()
    for effect in outcome.effects:
        respect, amount = _respect(effect)
        ledger[respect] += -amount if effect.kind in (*_LOST, *_HARMS) else amount
        if effect.kind == changes.LATER:  # a sequel may be a reward or a reckoning
            ledger[-changes.LATER, effect.number] -= 1
    return ledger


def _respect(effect: Effect) -> tuple[tuple[int, int], int]:
    if effect.kind < changes.ITEM:
        return (_LOST.get(effect.kind, effect.kind), 0), effect.number
    return (effect.kind, effect.number), 1


def _covers(mine: Counter[tuple[int, int]], theirs: Counter[tuple[int, int]]) -> bool:
    return all(mine[respect] >= theirs[respect] for respect in {*mine, *theirs})
