"""The title, the main menu and the settings, by buttons."""

import pytest

from core import settings
from core.save import notice
from core.save.store import Save
from tests.player import Player


def powered_on(told):
    save = Save()
    save.notice = told
    return Player(save=save).keys("a")


@pytest.mark.parametrize(
    ("dive", "campaign", "last", "offer"),
    [
        (0, 0, settings.DIVE, "THIRD BEAT Dive"),
        (1, 0, settings.SURVIVAL, "Continue dive"),
        (0, 1, settings.DIVE, "Continue survival"),
        (1, 1, settings.DIVE, "Continue dive"),
        (1, 1, settings.SURVIVAL, "Continue survival"),
    ],
)
def test_continue_offers_the_unfinished_game_last_played(dive, campaign, last, offer):
    save = Save()
    save.dive[0], save.campaign[0] = dive, campaign
    settings.put(save.settings, settings.LAST_GAME, last)
    assert offer in Player(save=save).keys("a").text


def test_continue_offers_the_open_tutorial():
    player = Player().keys("a a a")
    lesson = type(player.scene)
    player = player.power_cycle().keys("a")
    assert "Continue tutorial" in player.text
    assert type(player.keys("a").scene) is lesson


def test_three_buttons_change_every_setting_and_it_outlives_the_power():
    player = Player(three_buttons=True).keys("a previous a a next a a next a")
    shown = player.power_cycle().keys("a previous a").text
    assert "Sound off Brightness low Animation fast" in shown


def test_a_fall_back_is_announced_once():
    player = powered_on(notice.ROLLED_BACK)
    assert "earlier one" in player.text
    assert "not saving" not in player.keys("a").text
    assert "THIRD BEAT" in player.keys("b a").text


@pytest.mark.parametrize("told", [notice.DAMAGED, notice.NEWER])
def test_an_unread_save_is_erased_only_when_the_player_confirms(told):
    player = powered_on(told).keys("a up a up up up a b")
    assert player.save.notice == told
    player.save.progress[0] = 1
    assert player.keys("a a").save.notice == told
    player.keys("a down a")
    assert (player.save.notice, player.save.progress[0]) == (notice.NONE, 1)
    assert "not saving" not in player.text


def test_erasing_a_sound_save_empties_all_but_the_settings():
    player = powered_on(notice.NONE)
    for section in player.save.sections:
        section[-1] = 1
    assert any(player.keys("up a up up up a a").save.progress)
    player.keys("a down a")
    assert [section for section in player.save.sections if any(section)] == [player.save.settings]
