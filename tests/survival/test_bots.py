"""The bots, and the command that prints their table."""

import json
from random import Random

import pytest

from core.survival.moves import projects
from core.survival.state import world
from core.survival.state.campaign import Campaign
from core.survival.terms import actions, events, geometry, sizes, structures
from host_sim import cli
from host_sim.bots import games, others, table
from host_sim.bots.games import Outcome
from host_sim.bots.sensible import Sensible


def with_other_secrets(game, random):
    """Return a copy that differs in all that a player cannot see."""
    twin = Campaign(bytearray(game.section))
    twin.section[sizes.GENERATOR_AT : sizes.GENERATOR_AT + 4] = random.randbytes(4)
    hidden = [tile for tile in range(geometry.TILES) if not world.card(game, tile)]
    for tile in hidden:
        twin.tile_cards[tile] = random.randrange(8, 60)
    if game.anchor in hidden:
        twin.anchor = hidden[-1]
    return twin


@pytest.mark.parametrize(("seed", "seats"), [(0, 1), (1, 1), (0, 2)])
def test_the_sensible_bot_sees_and_does_only_what_a_player_can(seed, seats):
    game, bot, random = games.new_game(seed, seats=seats), Sensible(), Random(0)
    for _ in games.moves(game, bot, 45):
        move = bot.choose(game)
        assert bot.choose(with_other_secrets(game, random)) == move
        assert move in others.legal_moves(game) or move[0] in (actions.RESOLVE, actions.ASSIST)


def happenings(game, bot, last_day):
    for _, told in games.moves(game, bot, last_day):
        yield from told
        if game.victory_day:
            return


def test_a_scholar_sees_the_whole_game():
    for seed in range(40):
        told = list(happenings(games.new_game(seed), others.Scholar(), 70))
        if any(event.kind == events.VICTORY for event in told):
            break
    assert any(event.kind == events.VICTORY for event in told)
    stations = {projects.STATION[a] for kind, _, a, _ in told if kind == events.AUGMENTED}
    assert stations == {structures.LAB, structures.CHEM_STATION}


def test_the_habits_are_kept():
    def checks_made(bot):
        game = games.new_game(2)
        return [
            (move, told[0])
            for move, told in games.moves(game, bot, 12)
            if move[0] == actions.RESOLVE
        ]

    assert {move[1] for move, _ in checks_made(others.AlwaysDraws())} == {0}
    assert {event.b for _, event in checks_made(others.NeverDraws())} == {0}
    game = games.new_game(0)
    settled = [move for move, _ in games.moves(game, others.Homebody(), 20) if game.has_base]
    assert settled
    assert actions.GO not in {move[0] for move in settled}


def test_targets_follow_the_results():
    def results(won):
        return [Outcome(1 + n % 2, n < 8, n < 6, n < won) for n in range(10)]

    rows = table.measures({name: results(4 if name == "sensible" else 2) for name in table.TRIALS})
    met = {row.name: row.met for row in rows}
    assert met["Sensible bot lives through the first Shift"]
    assert met["Hardcore: clears a Fracture by day 56"]
    assert not met["Random bot lives through the first Shift"]
    assert not met["Sensible bot has a Base by day 14"]  # 60 is not over 60
    assert not met["Bot that never draws clears a Fracture"]  # nor is 20 under half of 40


def test_json(capsys):
    assert cli.main(["bots", "--games", "2", "--json"]) == 0
    printed = capsys.readouterr()
    measures = json.loads(printed.out)["measures"]
    assert len(measures) >= 14
    assert all({"name", "value", "low", "high"} <= set(measure) for measure in measures)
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
