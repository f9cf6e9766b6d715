from core import buttons, settings
from core.save import notice
from core.save.store import Save
from core.stage import Scene, Stage
from core.ui.menu import Menu
from core.ui.reader import Reader
from tests.player import Player


class Host(Scene):
    """Opens a scene on each press, and keeps what it closes with."""

    def __init__(self, stage, *opening):
        super().__init__(stage)
        self.opening = opening
        self.results = []
        self.ticks = 0

    def press(self, button):
        self.stage.open(*self.opening)

    def resume(self, result):
        self.results.append(result)

    def tick(self):
        self.ticks += 1


def test_a_tick_comes_once_and_follows_the_speed_setting():
    for speed, due in enumerate((100, 50, 175)):
        player = Player(Host)
        settings.put(player.save.settings, settings.SPEED, speed)
        player.stage.after(100)
        player.stage.elapse(due - 1)
        assert player.scene.ticks == 0
        player.stage.elapse(1)
        player.stage.elapse(1000)
        assert player.scene.ticks == 1


def test_two_cursor_moves_before_one_picture_draw_it_whole():
    rows = [(label, "") for label in "abc"]
    stage = Stage(Save(), b"", False)
    stage.start(Menu, "", rows)
    stage.draw()
    stage.press(buttons.DOWN)
    stage.press(buttons.DOWN)
    stage.draw()
    assert stage.canvas.pixels == Player(Menu, "", rows).keys("down down").pixels


def test_a_menu_wraps_scrolls_and_reports_the_choice():
    player = Player(Host, Menu, "", [(f"row{number}", "") for number in range(9)])
    assert "row8" in player.keys("a previous").text
    assert "row0" not in player.text
    assert player.keys("a a b").scene.results == [8, None]


def test_a_reader_shows_every_page_before_it_agrees():
    player = Player(Host, Reader, "", "first page\fsecond page")
    assert "second" in player.keys("a a").text
    assert player.keys("a a b").scene.results == [True, None]


def test_a_save_that_fails_in_play_is_announced_for_a_few_presses():
    stage = Stage(Save(), b"", False)
    stage.start(Scene)
    stage.save.notice = notice.UNSAVED
    banners = []
    for _ in range(6):
        stage.press(buttons.A)
        stage.draw()
        banners.append(any(stage.canvas.pixels))
    assert banners == [True] * 3 + [False] * 3
