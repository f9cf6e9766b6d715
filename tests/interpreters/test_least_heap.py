"""Whole campaigns, and every screen, on a real MicroPython with the least heap that is promised."""

import pytest

from core import scenes
from host_sim.bench import budgets, heap_routes, least_heap
from host_sim.bench.recorder import Recorder
from host_sim.support.errors import UserError
from host_sim.uf2.image import NoRoomError


@pytest.fixture(scope="module")
def games():
    return {"solo": heap_routes.solo(), "group": heap_routes.group()}


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    return least_heap.desktop_attempt(tmp_path_factory.mktemp("bundle"))


@pytest.mark.parametrize("game", ["solo", "group"])
def test_every_route_plays_in_the_least_heap(games, attempt, game):
    assert attempt(games[game], budgets.LEAST_HEAP_64_BIT) == len(games[game])


def test_presses_with_no_pause_find_room_in_a_heap_that_is_full_of_code(games, tmp_path):
    attempt, late = least_heap.desktop_attempt(tmp_path, hurries=True), games["solo"][-6:]
    for size in range(175, 240, 9):
        assert attempt(late, size) == len(late), size


def test_a_heap_that_is_too_small_is_noticed(games, attempt):
    assert attempt(games["group"], budgets.LEAST_HEAP_64_BIT * 3 // 4) < len(games["group"])


def test_the_routes_open_every_screen_of_survival(games, monkeypatch):
    wanted = {
        kind
        for kind in vars(scenes).values()
        if isinstance(kind, type) and kind.__module__.startswith("core.scenes.survival.")
    }
    assert len(wanted) > 40
    opened = set()
    monkeypatch.setattr("core.modules.scene", lambda kind: opened.add(kind) or kind)
    for route in games["solo"] + games["group"]:
        player = Recorder(route.sections, route.seed)
        for key in route.keys:
            player.press(key)
    assert wanted - opened == set()


def test_the_search_plays_each_route_to_its_end_once():
    played = []

    def attempt(routes, size):
        fitting = next((at for at, needs in enumerate(routes) if needs > size), len(routes))
        played.extend(routes[:fitting])
        return fitting

    assert least_heap.search("game", attempt, [70, 85, 60, 91, 80], 90).value == 92
    assert played == [70, 85, 60, 91, 80]
    with pytest.raises(UserError, match="does not play even in"):
        least_heap.search("game", attempt, [500], 90)


@pytest.mark.parametrize("ending", range(12))
def test_routes_take_turns_on_a_drive_with_room_for_three(ending):
    played = []

    def attempt(routes, size):
        if len(routes) > 3:
            raise NoRoomError
        fitting = [needs for needs in routes if needs < size]
        played.extend(fitting)
        return len(fitting)

    assert least_heap.in_turns(attempt, range(11), ending) == ending
    assert played == list(range(ending))


def test_a_drive_with_room_for_no_route_is_refused():
    def attempt(*_):
        raise NoRoomError

    with pytest.raises(NoRoomError):
        least_heap.in_turns(attempt, range(11), 90)
