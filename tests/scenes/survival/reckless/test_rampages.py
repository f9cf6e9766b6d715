"""Reckless play from late, wounded and crowded saves, with a restart at every kind of screen."""

from collections import Counter
from importlib import import_module
from itertools import cycle, islice
from pkgutil import walk_packages
from random import Random

import pytest

from core import scenes
from core.save.store import Save
from core.scenes import survival
from core.stage import Scene
from core.survival.state.campaign import Campaign
from core.survival.terms import modes
from tests.scenes.survival import camp
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.player import Reckless

STEPS = 100
MOST_ROUNDS = 10
AS_PLAYED = sorted(path.stem for path in plights.SAMPLES.glob("*.sav"))
CROWDED = [
    who + name
    for who in ("", "party-")
    for name in ("map", "base", "fracture", "fight", "guardian-1", "guardian-3", "trade")
] + ["table"]


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("rampages")))


@pytest.mark.parametrize("name", AS_PLAYED)
def test_from_a_save_as_it_was_played(name, seed):
    save, _ = plights.sample(name)
    Reckless(save, f"{name} {seed}", three_buttons=(len(name) + seed) % 2).rampage(STEPS)


@pytest.mark.parametrize("mode", [modes.HARDCORE, modes.NIGHTMARE])
@pytest.mark.parametrize("name", CROWDED)
def test_from_a_wounded_and_crowded_save(name, mode, seed):
    save, game = plights.sample(name)
    plights.crowd(game, Random(f"{name} {mode} {seed}"))
    if isinstance(game, Campaign):
        game.mode = mode
    Reckless(save, f"{name} {seed}", three_buttons=mode == modes.HARDCORE).rampage(2 * STEPS)


def scene_classes():
    """Return every screen of survival: each that can be opened, or that none extends."""
    names = [one.name for one in walk_packages(survival.__path__, survival.__name__ + ".")]
    classes = {
        value
        for module in map(import_module, names)
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Scene) and value.__module__ in names
    }
    bases = {base for one in classes for base in one.__mro__[1:]}
    return classes - bases | {one for one in classes if one in vars(scenes).values()}


def at_a_terminal():
    save, game = plights.fresh(1)
    camp.stand(game, "server_hall", cleared=True)
    return save


def tempted():
    save, game = plights.fresh(1)
    plights.wound(game.actor)
    plights.tempt(game)
    return plights.settled(save, game)


STARTS = {
    "tempted": tempted,
    "menu": Save,
    "link": Save,
    "jack": at_a_terminal,
    **{
        name: lambda name=name: plights.sample(name)[0]
        for name in [
            "table",
            "table-create",
            "table-assist",
            "table-dead",
            "party-base",
            "party-check",
            "party-fight",
            "trade",
            "encounter-check",
            "armor",
            "check",
            "terminal-ended",
            "over",
            "shift",
            "party-successor",
        ]
    },
}


def test_it_meets_every_kind_of_screen_and_restarts_at_each():
    unmet, restarted_at, tried = scene_classes(), set(), Counter()
    assert len(unmet) > 40
    for seed, name in enumerate(islice(cycle(STARTS), MOST_ROUNDS * len(STARTS))):
        player = Reckless(STARTS[name](), seed)
        if name == "link":
            player.stage.start(scenes.Direct, "survival")
        player.tried = tried
        unmet -= player.rampage(STEPS, restarted_at).met
        if not unmet:
            break
    assert unmet == set()
