from core.save import notice
from core.save.store import Save
from tests.player import Player


def tour():
    player = Player()
    yield "title-first-beat", player
    yield "title", player.wait()
    yield "menu", player.keys("a")
    player.stage.panels = ("SSD1306", "SH1106")
    yield "settings", player.keys("up a down right")
    yield "hardware-test", player.keys("up up up up up a left")
    yield "title-three-buttons", Player(three_buttons=True).wait()
    for name in ("rolled_back", "unsaved", "newer", "damaged"):
        save = Save()
        save.notice = getattr(notice, name.upper())
        player = Player(save=save).keys("a")
        yield f"save-{name}", player
    player.save.dive[0] = 1
    yield "menu-not-saving", player.keys("a")
    yield "erase", player.keys("up a up up up a")
