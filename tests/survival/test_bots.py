"""The bots, and the command that prints their table."""

import json
from copy import deepcopy
from random import Random

import pytest

from core.survival import rules
from core.survival.state import world
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, events, geometry, named_rows, phases, sizes
from host_sim import cli
from host_sim.bots import by_buttons, games, others, table
from host_sim.bots.by_buttons import Count
from host_sim.bots.games import Outcome
from host_sim.bots.sensible import Sensible
from tests.survival import rooms
from tests.survival.situations import settle_down


def with_other_secrets(game, random):
    """Return a copy that differs in all that a player cannot see."""
    twin = Campaign(bytearray(game.section))
    twin.section[sizes.GENERATOR_AT : sizes.GENERATOR_AT + 4] = random.randbytes(4)
    hidden = [tile for tile in range(geometry.TILES) if not world.card(game, tile)]
    for tile in hidden:
        suit = world.terrain(game, tile)
        twin.tile_cards[tile] = random.randrange(2, 15) * 4 + (suit if suit >= 0 else tile % 4)
    if game.anchor in hidden:
        twin.anchor = hidden[-1]
    return twin


BOTS = {name: trial.bot for name, trial in table.TRIALS.items() if not trial.mode} | {
    "scholar": lambda _: others.Scholar(),
    "daredevil": lambda _: others.Daredevil(),
}


def near_the_end(seats):
    game = settle_down(games.new_game(1, seats=seats), 1, 2, 3, rooms.REPEATER)
    game.stash.add(named_rows.SUPPLIES, 20 * seats, 20)
    return game


@pytest.mark.parametrize(("name", "seats"), [*((name, 1) for name in BOTS), ("sensible", 2)])
def test_a_bot_sees_and_does_only_what_a_player_can(name, seats):
    bot, random = BOTS[name](0), Random(0)
    for game, days in ((games.new_game(0, seats=seats), 8), (near_the_end(seats), 3)):
        for _ in games.moves(game, bot, days):
            if game.phase != phases.OVER:
                before = bytes(game.section)
                move = deepcopy(bot).choose(game)
                assert deepcopy(bot).choose(with_other_secrets(game, random)) == move
                assert game.section == before
                assert not rules.refusal(game, *move)


def test_the_sensible_bot_uses_every_system():
    made, told = set(), set()
    for seed in range(14):
        for (action, _), happened in games.moves(games.new_game(seed), Sensible(), 28):
            made.add(action)
            told.update(event.kind for event in happened)
    assert made >= {actions.CHOOSE, actions.JACK_IN, actions.RESEARCH, actions.FOIL, actions.SCAN}
    assert told >= {events.AUGMENTED, events.VICTORY}


def test_the_habits_are_kept():
    def checks_made(bot):
        game = games.new_game(4)
        return [
            (move, told[0])
            for move, told in games.moves(game, bot, 12)
            if move[0] == actions.RESOLVE and not game.foes
        ]

    assert {move[1] for move, _ in checks_made(others.AlwaysDraws())} == {0}
    assert {event.b for _, event in checks_made(others.NeverDraws())} == {0}
    game = games.new_game(0)
    settled = [move for move, _ in games.moves(game, others.Homebody(), 20) if game.has_base]
    assert settled
    assert actions.GO not in {move[0] for move in settled}


def test_the_one_note_bots_keep_to_their_note():
    def played(bot):
        return [move for move, _ in games.moves(games.new_game(1), bot, 12)]

    assert actions.FOIL in dict(played(Sensible()))
    assert actions.FOIL not in dict(played(others.OnlyAttacks()))
    assert actions.ATTACK not in dict(played(others.Concedes()))
    forages = {arg for action, arg in played(others.OnlyFood()) if action == actions.FORAGE}
    assert forages == {actions.FOR_SUPPLIES}


def test_targets_follow_the_results():
    def results(won):
        return [Outcome(1 + n % 2, n < 8, n < 6, (20 + 10 * n) * (n < won)) for n in range(10)]

    played = {name: results(4 if name == "sensible" else 2) for name in table.TRIALS}
    counts = [Count(True, 800, 100), Count(True, 1002, 100), Count(False, 198, 100)]
    rows = {row.name: row for row in table.measures(played, counts)}
    met = {name: row.met for name, row in rows.items()}
    assert met["Sensible bot lives through the first Shift"]
    assert met["Hardcore: clears a Fracture by day 56"]
    assert not met["Random bot lives through the first Shift"]
    assert not met["Sensible bot has a Base by day 14"]  # 60 is not over 60
    assert not met["Bot that never draws clears a Fracture"]  # nor is 20 under half of 40
    assert not met["Bot that only attacks wins by day 42"]  # nor under two thirds of 30
    assert rows["Median day of a win"][1:] == (35, 18, 35, "days")
    assert rows["Median presses in a won campaign"].value == 901
    assert rows["Presses that only turn a page or confirm the sole option"].value == 15


def test_a_count_tells_pages_from_choices():
    hands = by_buttons.Counter(games.new_game(0))
    game = by_buttons.settle(hands)
    assert (hands.presses, hands.idle) == (2, 2)  # the opening, and the survivor
    by_buttons.take_turn(hands, game, Sensible())
    assert (hands.presses, hands.idle) == (4, 2)


def test_json(capsys):
    assert cli.main(["bots", "--games", "1", "--json"]) == 0
    printed = capsys.readouterr()
    measures = json.loads(printed.out)["measures"]
    assert len(measures) >= 14
    assert all({"name", "value", "low", "high", "unit"} <= set(measure) for measure in measures)
    assert "game" in printed.err


def test_a_party_plays_for_two_rows(capsys):
    assert cli.main(["bots", "--games", "1", "--party", "2"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[2] for line in lines[1:3]] == ["has", "clears"]
    assert "of 2 targets" in lines[-1]


@pytest.mark.parametrize("bad", ["--games 0", "--games 1000001", "--games many", "--party 5"])
def test_bad_input(bad, capsys):
    assert cli.main(["bots", *bad.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert bad.split()[0] in line
