"""Every option of every encounter, to each of its results, by the hale and by the dying."""

import pytest

from core.survival import rules
from core.survival.state import cards, columns, tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, changes, encounter_terms, named_rows, phases
from tests.scenes.survival import camp
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.player import Reckless

MOST_SCARS = 9


def branches(row):
    encounter = Encounter(row)
    for index in range(encounter.count):
        option = encounter.option(index)
        yield index, option, option.success
        if option.tn:
            yield index, option, option.failure


def qualify(survivor, needs):
    """Give a survivor the first of the things that open an option."""
    for kind, number in needs[:1]:
        if kind == encounter_terms.BACKGROUND:
            survivor.background = number
        elif kind == changes.AUGMENT:
            survivor.augments |= 1 << number
        elif kind == changes.ITEM:
            plights.give(survivor, number)
        else:
            items = plights.rows(tables.ITEMS)
            plights.give(
                survivor, next(item for item in items if columns.ITEM_TAGS[item] >> number & 1)
            )


def wounds(price):
    return sum(number for kind, number in price if kind == changes.WOUND)


def facing(row, option, outcome, seats, dying):
    """Return a save in which an option is open and paid for, and the next card brings `outcome`."""
    save, game = plights.fresh(seats)
    camp.settle_down(game)
    game.stash.add(named_rows.SUPPLIES, 20, 4)
    camp.give(game.stash, "rope")
    game.scrap, game.encounter = 20, row
    qualify(game.actor, option.needs)
    game.refresh()
    if dying:
        plights.wound(game.actor, 1 + wounds(option.price))
    game.actor.scars[:] = bytes([MOST_SCARS] * len(game.actor.scars))  # so that no check is sure
    camp.stack_deck(game, cards.ACE if outcome.tale == option.success.tale else cards.LOWEST)
    return plights.settled(save, game)


@pytest.mark.parametrize(("seats", "dying"), [(1, False), (1, True), (4, True)])
@pytest.mark.parametrize("row", plights.ENCOUNTERS, ids=lambda row: Encounter(row).name)
def test_each_result_is_told_and_play_goes_on(row, seats, dying):
    for index, option, outcome in branches(row):
        player = Reckless(facing(row, option, outcome, seats, dying), row).settle()
        player.browse()
        player.do(actions.CHOOSE, index)
        if player.game.check_action == actions.CHOOSE:
            player.do(actions.RESOLVE)
        assert player.has_read(Encounter(row).story)
        assert player.has_read(outcome.tale)
        player.play_until(lambda game: game.phase == phases.MAP).move()


@pytest.mark.parametrize("row", plights.ENCOUNTERS, ids=lambda row: Encounter(row).name)
def test_one_who_has_nothing_is_refused_some_options_and_never_all(row):
    save, game = plights.fresh(1)
    game.encounter = row
    game.actor.ap = game.actor.grit = 0
    plights.wound(game.actor)
    player = Reckless(plights.settled(save, game), row).settle()
    before = player.games()
    for index in player.browse():
        if rules.refusal(game, actions.CHOOSE, index):
            assert player.point(index).keys("a").settle().games() == before
    player.play_until(lambda game: not game.encounter)
