"""No game that play can give is called damaged, and a crash in one never costs it."""

from random import Random

import pytest

from core import scenes, settings
from core.descent import run
from core.dive import deal, moves, progress
from core.dive import rules as dive_rules
from core.save.store import Save
from core.scenes import saved_games
from core.stage import Stage
from core.survival import migration, rules
from core.survival.state.campaign import Campaign
from core.survival.terms import modes, phases
from host_sim.bots import games
from host_sim.bots.others import Aimless, Daredevil, Scholar
from host_sim.bots.sensible import Sensible
from host_sim.descent_player import key_script
from host_sim.descent_player.player import Descender
from host_sim.virtual_board.virtual import VirtualBoard
from tests.save.games import KEYS, SOUND, TESTS, Memory, damaged, press, sample

CAMPAIGNS = [path for path in SOUND if sample(path).campaign[0]]
LEFT_BY_A_CRASH = TESTS / "survival" / "released_5822197" / "left-by-that-death.sav"


def phases_checked(game, played):
    """Check a campaign after each move."""
    save, seen = Save(), set()
    for move in played:
        save.campaign[:] = game.section
        assert not saved_games.is_damaged(save, saved_games.CAMPAIGN), (move, game.section.hex())
        assert save.campaign == game.section
        seen.add(game.phase)
    return seen


def test_every_sample_is_sound():
    assert len(SOUND) > 100
    assert {path: names for path in SOUND if (names := damaged(sample(path)))} == {}


def test_the_bots_campaigns_are_sound_after_every_move():
    seen = set()
    for seed, bot, mode, seats in (
        (0, Sensible(), modes.STANDARD, 1),
        (1, Scholar(), modes.STANDARD, 1),
        (2, Daredevil(), modes.HARDCORE, 1),
        (3, Sensible(), modes.NIGHTMARE, 2),
        (4, Sensible(), modes.STANDARD, 4),
    ):
        game = games.new_game(seed, mode, seats)
        seen |= phases_checked(game, games.moves(game, bot, 30 if seats == 1 else 10))
    assert seen >= {phases.FIGHT, phases.CHECK, phases.ENCOUNTER, phases.KNACK, phases.SHIFT}


def test_aimless_play_from_every_sample_is_sound_after_every_move():
    def played(game, bot):
        for _ in range(60):
            if game.phase != phases.OVER:
                move = bot.choose(game)
                rules.play(game, *move)
                yield move

    seen = set()
    for seed, path in enumerate(CAMPAIGNS):
        game = Campaign(sample(path).campaign)
        seen |= phases_checked(game, played(game, Aimless(seed)))
    assert seen >= {phases.ARMOR, phases.DROP, phases.DEATH, phases.CREATE, phases.OVER}


def test_every_dive_and_loadout_is_sound_after_every_move():
    save, chance, longest = Save(), Random(0), 0
    for dive in range(1, progress.last_dive() + 1):
        for loadout in list(range(deal.loadouts(dive))) * 3:
            deal.fresh(save.dive, dive, chance.randbytes(4))
            deal.declare(save.dive, loadout)
            made = 0
            while legal := moves.legal(save.dive):
                # Most moves are fatal, so prefer one that is not.
                for move in chance.sample(legal, len(legal)):
                    after = bytearray(save.dive)
                    dive_rules.play(after, move)
                    if moves.legal(after):
                        break
                save.dive[:] = after
                made += 1
                assert not damaged(save), save.dive.hex()
            longest = max(longest, made)
    assert longest > 20


def test_a_whole_descent_is_sound_after_every_press():
    class Watched(key_script.Typist):
        def press(self, button):
            super().press(button)
            assert not damaged(self.stage.save)
            depths.add(run.cleared(self.stage.save.descent))

    depths = set()
    Descender(Watched("51723")).play()
    assert depths >= set(range(9))


@pytest.mark.parametrize(
    ("section", "kind", "presses"),
    [
        ("campaign", settings.SURVIVAL, 15),
        ("table", settings.TABLE, 150),
        ("dive", settings.DIVE, 30),
        ("descent", settings.DESCENT, 30),
    ],
)
def test_random_presses_from_every_sample_leave_every_game_sound(section, kind, presses):
    for seed, path in enumerate(SOUND):
        save, chance = sample(path), Random(seed)
        if not getattr(save, section)[0]:
            continue
        settings.put(save.settings, settings.LAST_GAME, kind)
        stage = Stage(save, b"sound", False)
        stage.start(scenes.MainMenu)
        for button in [KEYS[0], *chance.choices(KEYS, k=presses)]:
            press(stage, button)
            assert not damaged(save), path


def test_the_campaign_that_a_crash_once_left_goes_on():
    board = VirtualBoard(open_save=lambda: sample(LEFT_BY_A_CRASH))
    assert Campaign(board.stage.save.campaign).phase == phases.DEATH
    board.play("a a")
    assert "CANNOT CONTINUE" not in board.words()
    board.play("a a a")
    assert Campaign(board.stage.save.campaign).phase != phases.DEATH


def test_a_crash_keeps_a_sound_game_offers_no_discard_and_leaves_the_way_to_another(monkeypatch):
    def fail(cause):
        raise KeyError("epitaph")

    monkeypatch.setattr("core.scenes.survival.pause.memorial.epitaph", fail)
    storage = Memory(LEFT_BY_A_CRASH.read_bytes())
    board = VirtualBoard(open_save=lambda: Save(storage), survive_crashes=True)
    before = bytearray(board.stage.save.campaign)
    migration.apply(Campaign(before))
    for _ in range(2):
        board.play("a a")
        screen = " ".join(board.words())
        assert screen.startswith("The game crashed")
        assert "Your save is kept" in screen
        board.play("a wait:1000")
        assert board.stage.save.campaign == before
    board.play("a down down a down a a")
    assert not board.loop.crashed
    assert Campaign(board.stage.save.campaign).phase == phases.CREATE


def test_a_game_is_checked_once_after_power_on(monkeypatch):
    asked = []
    monkeypatch.setattr(saved_games, "is_damaged", lambda save, game: asked.append(game))
    VirtualBoard().play("a a b a b down a")
    assert asked == [
        saved_games.DIVE,
        saved_games.DESCENT,
        saved_games.CAMPAIGN,
        saved_games.TERMINAL,
    ]
