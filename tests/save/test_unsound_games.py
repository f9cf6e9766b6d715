"""Whatever a save holds under a valid checksum, its games are refused or they play."""

import json
import signal
from random import Random

import pytest

from core import buttons, scenes, settings
from core.descent.layout import DEPTH
from core.save import writer
from core.save.store import Save
from core.stage import Stage
from core.survival.state.campaign import Campaign
from core.survival.terms import phases
from host_sim import cli
from host_sim.saves import save_file, summary
from host_sim.virtual_board.virtual import VirtualBoard
from tests.save.games import KEYS, SOUND, TESTS, UNSOUND, Memory, damaged, press, sample

SECTIONS = [name for name, value in vars(Save()).items() if isinstance(value, bytearray)]
KINDS = {
    "dive": settings.DIVE,
    "descent": settings.DESCENT,
    "campaign": settings.SURVIVAL,
    "terminal": settings.SURVIVAL,
    "table": settings.TABLE,
}
SAMPLES = {
    "background-removed": "campaign",
    "item-removed": "campaign",
    "show-says-sound": "campaign",
    "dive-continue-crash": "dive",
    "dive-hang": "dive",
}
HANG_SECONDS = 10  # of the processor's time, for a game that needs a twentieth of one


class Hang(BaseException):
    """Not an Exception, which the game would catch."""


@pytest.fixture(autouse=True)
def watchdog():
    def bark(*_):
        raise Hang

    if not hasattr(signal, "setitimer"):
        pytest.skip("this system cannot interrupt a hang")
    earlier = signal.signal(signal.SIGVTALRM, bark)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, earlier)


def powered_on(log, scene=()):
    storage = Memory(log)
    return VirtualBoard(open_save=lambda: Save(storage), scene=scene)


def state(save):
    return {name: bytes(getattr(save, name)) for name in SECTIONS}


def changed(save, before):
    return [name for name, data in state(save).items() if data != before[name]]


def spoil(data, chance):
    """Change a byte, most often one that is in use or lies beside one."""
    in_use = [at for at in range(len(data)) if any(data[max(0, at - 2) : at + 3])]
    at = chance.choice(in_use) if in_use and chance.random() < 0.8 else chance.randrange(len(data))
    near = data[at] ^ 1 << chance.randrange(8)
    data[at] = chance.choice((0, 1, 255, near, chance.randrange(16), chance.randrange(256)))


def odd_saves(section, count):
    """Yield a seed, its chance and a sample in which that section's game is the one to continue."""
    paths = [path for path in SOUND if any(getattr(sample(path), section))] or SOUND
    for seed in range(count):
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        chance = Random(f"{section} {seed}")
        save = sample(chance.choice(paths))
        if section in KINDS:
            settings.put(save.settings, settings.LAST_GAME, KINDS[section])
        yield seed, chance, save


def at_the_menu(save):
    stage = Stage(save, b"odd", False)
    stage.start(scenes.MainMenu)
    return stage


def is_refused(stage):
    return type(stage.scenes[-1]).__name__ == "BrokenGame"


@pytest.mark.parametrize("section", SECTIONS)
def test_odd_bytes_that_pass_the_check_crash_and_hang_no_screen(section, request):
    for seed, chance, save in odd_saves(section, request.config.getoption("--odd-bytes")):
        data = getattr(save, section)
        for _ in range(chance.choice((2, 8, 32))):
            before = bytes(data)
            spoil(data, chance)
            if damaged(save):
                data[:] = before
        try:
            assert list(summary.lines(summary.facts(save)))
            stage = at_the_menu(save)
            way_in = [buttons.DOWN] * chance.choice((0, 0, 0, 0, 1, 2, 3)) + [buttons.A]
            for button in way_in + chance.choices(KEYS, k=40):
                press(stage, button)
        except (Exception, Hang) as error:
            raise AssertionError(f"seed {seed}: {error!r}") from error


@pytest.mark.parametrize("section", KINDS)
def test_continue_refuses_just_what_show_does_and_it_costs_that_game_alone(section):
    verdicts = set()
    for seed, chance, save in odd_saves(section, 60):
        spoil(getattr(save, section), chance)
        unreadable, before = summary.facts(save)["unreadable"], state(save)
        stage = at_the_menu(save)
        stage.press(buttons.A)
        assert unreadable == [section] * is_refused(stage), seed
        verdicts.add(is_refused(stage))
        if is_refused(stage):
            assert not changed(save, before)
            press(stage, buttons.DOWN)
            press(stage, buttons.A)
            assert (changed(save, before), damaged(save)) == ([section], []), seed
    assert verdicts == {False, True}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_game_that_cannot_go_on_is_announced_and_kept_until_the_player_says(name, capsys):
    path = UNSOUND / f"{name}.sav"
    assert cli.main(["save", "show", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unreadable"] == [SAMPLES[name]]
    board = powered_on(path.read_bytes())
    before = state(board.stage.save)
    for keep in ("a", "b"):
        board.play("a a" if keep == "a" else "a")
        assert board.words()[0] == "CANNOT CONTINUE"
        assert f"This {SAMPLES[name]} is damaged" in " ".join(board.words())
        board.play(keep)
        assert board.words()[1].startswith("Continue")
        assert not changed(board.stage.save, before)
    board.play("a down a")
    assert not board.words()[1].startswith("Continue")
    assert changed(board.stage.save, before) == [SAMPLES[name]]


@pytest.mark.parametrize(
    ("section", "barred"),
    [
        ("dive", {"Dive"}),
        ("descent", {"Dive"}),
        ("campaign", {"Survival", "Group play"}),
        ("table", {"Group play"}),
    ],
)
def test_no_menu_leads_to_a_damaged_game(section, barred):
    refused = set()
    for row, label in enumerate(("Dive", "Survival", "Group play"), 1):
        save = sample(TESTS / "save" / "samples" / "format-1-games.sav")
        getattr(save, section)[0] = 255
        stage = at_the_menu(save)
        for button in [buttons.DOWN] * row + [buttons.A]:
            press(stage, button)
        refused |= {label} if is_refused(stage) else set()
    assert refused == barred


def test_a_descent_with_no_row_but_a_depth_that_does_not_exist_is_damaged():
    save = Save()
    save.descent[DEPTH] = 9
    assert summary.facts(save)["unreadable"] == ["descent"]


def test_discarding_a_descent_keeps_the_best_five_and_a_link_then_opens():
    save = sample(TESTS / "descent" / "samples" / "shop.sav")
    save.descent[0], save.descent[226:230] = 99, b"\1\2\0\3"
    best = summary.facts(save)["best_descents"]
    board = powered_on(writer.snapshot(save.sections), (scenes.Direct, "descent", "12345"))
    assert board.words()[0] == "CANNOT CONTINUE"
    board.play("down a")
    found = summary.facts(board.stage.save)
    assert best
    assert (found["descent"]["code"], found["best_descents"]) == ("D-12345", best)


def test_a_new_campaign_replaces_an_unreadable_one():
    board = powered_on((UNSOUND / "background-removed.sav").read_bytes())
    board.play("a down down a down a a")
    assert Campaign(board.stage.save.campaign).phase == phases.CREATE
    assert not damaged(board.stage.save)


def test_run_names_the_game_and_leaves_the_file(tmp_path, capsys):
    path = tmp_path / "game.sav"
    path.write_bytes((UNSOUND / "item-removed.sav").read_bytes())
    before = save_file.load(path).sections
    assert cli.main(["run", "--save", str(path), "--survival", "--text"]) == 0
    assert "This campaign is damaged" in capsys.readouterr().out
    assert save_file.load(path).sections == before
