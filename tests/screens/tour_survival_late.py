"""The Base, research, a terminal, the Fracture and the ending."""

from core.survival.state import columns
from core.survival.terms import actions, geometry, named_rows, tile_marks
from tests.scenes.survival import camp
from tests.survival import rooms


def tour():
    save, game = camp.campaign("axe", "wrench", "mutagen")
    stations = rooms.LAB, rooms.CHEM_STATION
    camp.settle_down(game, rooms.GARDEN, rooms.REPEATER, *stations)
    camp.give(game.stash, "schematic", "servo", "lens", "power_cell", "rifle")
    game.stash.add(named_rows.SUPPLIES, 17, 4)
    game.scrap = 11
    game.day, game.week, game.weekday = 31, 5, 2
    game.researched = 1 << columns.AUGMENT_STATION.index(rooms.CHEM_STATION)
    player = camp.start(save)
    yield "map", player
    yield "base", player.keys("a")
    yield "stash", camp.choose(player, "Stash").keys("down down down down")
    yield "projects", camp.choose(player.keys("b"), "Build")
    camp.stack_deck(game, 14)
    yield "research", camp.choose(player, "Study Piston")
    yield "researched", camp.do(player, actions.RESOLVE)
    yield "mutation", camp.do(player, actions.USE, 2)
    yield "gateway", camp.do(player, actions.OPEN_GATE)

    first = geometry.FRACTURE
    game.anchor, game.actor.ap = first + 8, 28
    for offset, (value, suit) in {0: (2, 2), 1: (5, 2), 2: (2, 0), 6: (3, 0), 7: (7, 2)}.items():
        game.tile_cards[first + offset] = camp.card(value, suit)
    camp.stack_deck(game, 8)
    player = camp.do(camp.start(save), actions.CROSS, first)
    yield "fracture_place", player
    yield "fracture", player.keys("b")
    yield "scanned", camp.do(player, actions.SCAN).keys("down")
    camp.do(player, actions.GO, first + 1)
    camp.do(player, actions.GO, first + 7)
    yield "anchor", camp.do(player, actions.SCAN)
    yield "anchor_map", player.keys("a right")

    save, game = camp.campaign()
    camp.lay(game, camp.NORTH, "server_hall", tile_marks.REVEALED | tile_marks.MET)
    game.here = camp.NORTH
    yield "terminal", camp.choose(camp.start(save).keys("a"), "Jack in")
