"""Saves that release 5822197 made in every phase of play open whole, and play on by buttons."""

import tomllib
from pathlib import Path

import pytest

from core.survival.calendar import death
from core.survival.state.campaign import Campaign, Table
from core.survival.terms import actions, causes, phases
from host_sim.bots import by_buttons, party_presses, presses
from host_sim.bots.sensible import Sensible
from host_sim.saves import save_file
from tests.player import Player
from tests.scenes.dive import diver
from tests.scenes.survival.party import company
from tests.survival.holdings import holdings

FOLDER = Path(__file__).parents[2] / "survival" / "released_5822197"
HELD = tomllib.loads((FOLDER / "contents.toml").read_text(encoding="utf-8"))
CAMPAIGNS = [name for name in HELD if "world" in HELD[name]]


def continued(name):
    return Player(save=save_file.load(FOLDER / f"{name}.sav")).keys("a a")


def test_every_sample_is_listed_and_every_phase_is_sampled():
    assert {path.stem for path in FOLDER.glob("*.sav")} == set(HELD)
    games = [Campaign(save_file.load(FOLDER / f"{name}.sav").campaign) for name in CAMPAIGNS]
    assert {(game.phase, game.seats > 1) for game in games} == {
        (phase, party)
        for phase in range(phases.MAP, phases.ENCOUNTER + 1)
        for party in (False, True)
    }


@pytest.mark.parametrize("name", HELD)
def test_it_opens_whole(name):
    assert holdings(save_file.load(FOLDER / f"{name}.sav")) == HELD[name]


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_campaign_plays_on_into_the_next_day_or_to_its_end(name):
    day = Campaign(save_file.load(FOLDER / f"{name}.sav").campaign).day
    player, bot = continued(name), Sensible()
    if presses.showing(player) == "Board":
        diver.play(player, "rs")
    if any(player.save.terminal):
        player.keys("a")
    while (game := by_buttons.settle(player)).day == day and game.phase != phases.OVER:
        party_presses.enter_move(player, *bot.choose(game))
    assert game.day == day + 1 or not (game.party or game.has_base)


def test_the_death_that_could_not_be_continued_is_mourned():
    game = party_presses.settle(continued("left-by-that-death"))
    assert death.memorial(game)[0][2] == causes.CAUSE_ENCOUNTER


@pytest.mark.parametrize("name", [name for name in HELD if name not in CAMPAIGNS])
def test_a_gm_table_goes_on_to_a_checks_result(name):
    player = continued(name)
    for _ in range(40):
        if presses.showing(player) in ("Home", "PartyCheck"):
            break
        player.keys("a")
    if presses.showing(player) == "Home":
        company.choose(player.keys("a"), "Make a check", "Begin")
    table = Table(company.do(player, actions.RESOLVE).save.table)
    assert (table.phase, bool(table.outcome)) == (phases.MAP, True)
