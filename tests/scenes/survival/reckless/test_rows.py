"""Every row of survival's tables is drawn whole, on the screens that a player would see it on."""

import pytest

from core import assets, buttons, scenes
from core.scenes.survival.day.night import DREAMS
from core.survival import rules
from core.survival.state import cards, columns, tables, world
from core.survival.state.campaign import Table
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import (
    actions,
    balance,
    fight_balance,
    geometry,
    named_rows,
    phases,
    ranks,
)
from host_sim.bots import fight_presses, presses
from tests.scenes.survival import camp
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.player import Reckless
from tests.scenes.survival.reckless.plights import at_place, start
from tests.survival import rooms


def each(table, first=1):
    return pytest.mark.parametrize(
        "row", plights.rows(table, first), ids=lambda row: tables.key(table, row)
    )


def assert_read(player, table, row):
    assert player.has_read(tables.name(table, row))
    assert player.has_read(tables.about(table, row))


def pause(player):
    while player.settle().showing != "Pause":
        player.press(buttons.B)
    return player


def leaf_through(player):
    """Read every row of a menu, and of each list behind it."""
    menu = player.scene
    for row in player.browse():
        if getattr(menu, "entries", [""] * len(menu.rows))[row] not in ("leave", "options", "pack"):
            player.point(row).keys("a")
            if player.showing == "Index":
                leaf_through(player)
            player.browse()
            if player.scene is not menu:
                player.keys("b")
    return player


def read_sheet(player):
    pause(player).point(player.scene.entries.index("sheet")).keys("a").browse()
    return player


@each(tables.ITEMS)
def test_an_item_in_the_pack_and_each_thing_done_with_it(row):
    def holding():
        save, game = plights.fresh(1)
        camp.settle_down(game, rooms.WORKSHOP)
        plights.give(game.actor, row)
        camp.give(game.actor.pack, "crowbar")
        game.actor.pack.uses[1] = game.actor.grit = game.scrap = 1
        game.researched = (1 << tables.count(tables.AUGMENTS)) - 2
        player = at_place(start(save, game)).enter(scenes.Pack).enter(scenes.Item)
        assert_read(player, tables.ITEMS, row)
        return player

    for move in [(one.action, one.arg) for one in holding().scene.rows]:
        player = holding()
        presses.choose_row(player, *move)
        player.settle().browse()


def armed_with(item, engaged):
    """Return a save, its fight, and the moves there that are made with an item."""
    save, game = plights.fresh(4)
    plights.give(game.actor, item)
    camp.meet(game, "shambler", engaged)
    game.actor.grit = 1
    moves = {(actions.ATTACK, 0), (actions.USE, 0)} & set(rules.offers(game))
    return save, game, sorted(moves)


@pytest.mark.parametrize("card", [cards.LOWEST, cards.ACE])
@pytest.mark.parametrize("engaged", [False, True])
def test_each_item_that_serves_in_a_fight(engaged, card):
    useful = [row for row in plights.rows(tables.ITEMS) if armed_with(row, engaged)[2]]
    assert useful
    for row in useful:
        save, game, moves = armed_with(row, engaged)
        camp.stack_deck(game, card)
        player = start(save, game)
        player.browse()
        fight_presses.enter_move(player, "more")
        player.browse()
        assert player.has_read(tables.name(tables.ITEMS, row))
        if not rules.refusal(game, *moves[0]):
            player.keys("b").do(*moves[0]).browse()
        if player.game.phase == phases.CHECK:
            player.do(actions.RESOLVE)


@each(tables.PLACES, 0)
def test_a_place_is_looked_at_cleared_and_foraged(row):
    save, game = plights.fresh(4)
    if row in columns.PLACE_OF_CARD[cards.FIRST :]:
        camp.stand(game, tables.key(tables.PLACES, row))
    elif row:
        save, game = plights.sample("party-fracture")
        camp.stand(game, tables.key(tables.PLACES, row), tile=geometry.FRACTURE)
    else:
        game.here = geometry.CENTRE
    game.actor.ap = game.actor.max_ap()
    camp.stack_deck(game, cards.ACE)
    player = at_place(start(save, game)).enter(scenes.Look).keys("b")
    assert_read(player, tables.PLACES, row)
    if row:
        player.do(actions.APPROACH, 1).browse()
        if player.game.phase == phases.CHECK:
            player.do(actions.RESOLVE)
        at_place(player).do(
            *[move for move in rules.offers(player.game) if move[0] == actions.FORAGE][-1]
        )
        assert world.foraged(player.game, game.here, game.actor)


def study(player):
    fight_presses.enter_move(player.settle(), "more")
    player.browse()
    return player.enter(scenes.Look).keys("b").settle()


@each(tables.ENEMIES)
def test_an_enemy_is_studied_and_each_of_its_intents_is_foiled_and_suffered(row):
    listed = tables.column("enemies.intents", row)
    for bar, intent in enumerate(listed):
        for seats, card, engaged in (
            (1, cards.ACE, False),
            (1, cards.LOWEST, False),
            (4, cards.LOWEST, True),
        ):
            save, game = plights.fresh(seats)
            buff = (row + bar + seats) % tables.count(tables.BUFFS)
            camp.meet(game, tables.key(tables.ENEMIES, row), engaged, buff)
            game.bar = bar
            if game.rank() == ranks.GUARDIAN:
                game.story = tables.column("stories.guardian").index(row)
                form = bar // fight_balance.FORM_INTENTS
                game.resolve = (game.resolve, fight_balance.SECOND_FORM, fight_balance.THIRD_FORM)[
                    form
                ]
            game.actor.pack.add(named_rows.SUPPLIES, balance.STACK, 1)
            camp.stack_deck(game, card)
            player = start(save, game)
            player.browse()
            if card == cards.ACE:
                study(player)
                assert_read(player, tables.ENEMIES, row)
                assert_read(player, tables.INTENTS, intent)
                assert not buff or player.has_read(tables.about(tables.BUFFS, buff))
            assert player.do(actions.FOIL).has_read(tables.answer(intent))
            if player.game.phase == phases.CHECK:
                player.do(actions.RESOLVE)


def on_the_seventh_night(seats):
    save, game = plights.fresh(seats)
    camp.settle_down(game, rooms.GARDEN)
    game.stash.add(named_rows.SUPPLIES, 20, 4)
    game.day, game.weekday = balance.WEEK, balance.WEEK - 1
    for survivor in game.party:
        camp.give(survivor.pack, "crowbar")
        survivor.resting = True
    return save, game


@each(tables.EVENTS)
@pytest.mark.parametrize(("walls", "stashed"), [(False, 1), (False, 3), (True, 3)])
def test_a_weeks_event_comes_with_the_shift_and_stays_on_the_sheet(
    row, walls, stashed, monkeypatch
):
    # Dealing the new map shuffles the deck, so no card can be stacked for this draw.
    column = tables.column
    rigged = bytes([row]) * len(column("events.cards"))
    monkeypatch.setattr(
        tables, "column", lambda path, at=0: rigged if path == "events.cards" else column(path, at)
    )
    save, game = on_the_seventh_night(4 if walls else 1)
    game.upgrades |= walls << rooms.WALLS
    camp.give(game.stash, *["rope"] * stashed)
    player = read_sheet(start(save, game))
    assert player.game.event == row
    assert_read(player, tables.EVENTS, row)


@each(tables.KNACKS)
def test_a_knack_is_offered_taken_and_on_the_sheet(row):
    save, game = plights.fresh(4)
    game.actor.knacks_offered = 1 << row
    player = start(save, game)
    assert_read(player, tables.KNACKS, row)
    assert read_sheet(player.do(actions.PICK_KNACK, row)).game.actor.knacks == 1 << row


def work(player, action, arg, is_done):
    """Make a project's checks until it is done, with an Ace for every draw and AP without end."""
    for _ in range(100):
        game = player.settle().game
        if is_done(game):
            return player
        camp.stack_deck(game, cards.ACE)
        game.actor.ap = game.actor.max_ap()
        player.look_again().do(
            *((actions.RESOLVE, 0) if game.phase == phases.CHECK else (action, arg))
        )
    raise AssertionError("the work never ends")


@each(tables.AUGMENTS)
def test_an_augment_is_researched_made_and_on_the_sheet(row):
    save, game = plights.fresh(1)
    camp.settle_down(game, rooms.LAB, rooms.CHEM_STATION)
    game.stash.add(named_rows.SUPPLIES, 20, 4)
    for item in (columns.AUGMENT_ITEM[row], named_rows.SCHEMATIC):
        game.stash.add(item, 1, 1)
    player = at_place(start(save, game)).enter(scenes.Base)
    work(player, actions.RESEARCH, row, lambda game: game.researched)
    if columns.AUGMENT_STATION[row] == rooms.LAB:
        work(player, actions.CRAFT, row, lambda game: game.actor.augments)
    else:
        work(player, actions.BREW, 0, lambda game: game.actor.pack.filled()).do(actions.USE, 0)
    assert read_sheet(player).game.actor.augments == 1 << row
    assert_read(player, tables.AUGMENTS, row)


def test_every_upgrade_is_built_with_every_goal_on_the_way():
    build_everything(1)


def build_everything(seats):
    save, game = plights.fresh(seats)
    player = leaf_through(pause(start(save, game))).keys("b")
    player.do(actions.APPROACH, 0)
    work(player, actions.APPROACH, 0, world.sheltered)
    for row in plights.rows(tables.UPGRADES, 0):
        game.scrap, game.parts = 99, balance.PARTS * (row == rooms.REPEATER)
        game.upgrades &= 1 << rooms.REPEATER
        pause(player).point(player.scene.entries.index("goal")).keys("a").browse()
        player.keys("b b")
        action = actions.FURNISH if row else actions.BUILD
        work(
            player,
            action,
            row,
            lambda game, row=row: world.built(game, row) if row else game.has_base,
        )
        player.play_until(lambda game: game.phase == phases.MAP)
        assert_read(player, tables.UPGRADES, row)


@pytest.mark.parametrize("name", ["base", "party-fracture", "party-guardian-2", "victory"])
def test_the_pause_menu_and_the_codex(name):
    player = start(*plights.sample(name))
    leaf_through(pause(player.keys("a") if player.showing == "Ending" else player))
    for table in (tables.TAGS, tables.STATUSES, tables.DOMAINS):
        for row in plights.rows(table, 0):
            assert_read(player, table, row)


@each(tables.BACKGROUNDS)
def test_a_background_is_introduced_under_the_longest_name(row):
    save, game = plights.fresh(4)
    game.actor.background, game.actor.point_due = row, True
    for item in (*tables.column("backgrounds.gear", row), named_rows.SUPPLIES):
        plights.give(game.actor, item)
    player = start(save, game)
    player.browse()
    assert_read(read_sheet(player.do(actions.PICK_DOMAIN, 0)), tables.BACKGROUNDS, row)


@each(tables.NAMES)
def test_a_name_is_handed_the_device(row):
    save, game = plights.fresh(4)
    game.actor.name = row
    assert at_place(start(save, game)).enter(scenes.Turns).has_read(tables.name(tables.NAMES, row))


@pytest.mark.parametrize("day", range(1, DREAMS + 1))
def test_a_night_has_its_dream(day):
    save, game = plights.fresh(1)
    game.day, game.weekday = day, day % (balance.WEEK - 1)
    plights.give(game.actor, named_rows.SUPPLIES)
    player = start(save, game).do(actions.REST)
    assert player.has_read(assets.text("survival.dream", (day + 1) % DREAMS))


def test_the_gm_reads_out_every_encounter():
    save, _ = plights.sample("table")
    player = Reckless(save)
    count = len(plights.ENCOUNTERS)
    read = set()
    for _ in range(count):
        camp.choose(player.keys("b"), "Encounter").settle()
        read.add(row := Table(save.table).read_out)
        assert player.has_read(Encounter(row).story)
    assert len(read) == count
