"""A player who knows the dive's screens."""

from core import scenes
from core.dive import deal, layout, names, progress, table
from core.save.store import Save
from host_sim.dive import catalogue, notation
from host_sim.dive.presses import enter_move
from host_sim.dive.shortest import shortest_win
from tests.player import Player

DIVES = range(1, progress.last_dive() + 1)


def at_board(number, row=None, **options):
    return dive_in(Player(scenes.Direct, "dive", "", number, row, **options).wait())


def play(player, tokens, wait=True):
    """Enter moves in the notation. Without `wait`, the last one's animation is left running."""
    for token in tokens.split():
        player.wait()
        enter_move(player, notation.parse_move(token))
    return player.wait() if wait else player


def dive_in(player):
    """Go through the briefing."""
    while screen(player) != "Board":
        player.keys("a")
    return player


def win(player):
    """Clear the row as one who knows it would."""
    return play(player, winning_line(player.save.dive))


def winning_line(state):
    start = notation.Line(catalogue.dives()[table.dive(state)], row_of(state), deal.loadout(state))
    return " ".join(map(notation.spell, shortest_win(start).moves))


def until(player, words):
    """Let an animation run until it shows `words`."""
    while words not in player.text:
        assert player.stage.wait_ms, f"{words!r} was never shown"
        player.tick()
    return player


def choose(player, label):
    """Pick the row of a menu that starts with `label`."""
    player.wait()
    (row,) = (at for at, (text, _) in enumerate(player.scene.rows) if text.startswith(label))
    while player.scene.cursor != row:
        player.keys("next" if player.stage.three_buttons else "down")
    return player.keys("a")


def continued(player):
    """Switch off and on again, and choose Continue."""
    return choose(player.power_cycle().keys("a"), "Continue")


def screen(player):
    return type(player.scene).__name__


def row_of(state):
    return "".join(
        names.LETTERS[table.killed_kind(state, slot)] for slot in range(table.width(state))
    )


def save_with_open_dives(highest):
    """Return a save in which each dive before `highest` has been won once, on its fixed row."""
    save = Save()
    for number in range(1, highest):
        deal.fixed(save.dive, number)
        save.dive[layout.RESULT] = names.WON
        progress.finish(save.progress, save.dive)
        deal.clear(save.dive)
    return save


def read_through(player):
    """Turn every page of a reader, and return its prose. No page may be a stray line."""
    lines = []
    while screen(player) == "Reader":
        page = player.scene.pages[player.scene.page]
        assert len(page) > 1, "a page of one stray line"
        lines += page
        player.keys("a")
    return " ".join(lines)


def restored(sections):
    save = Save()
    for section, saved in zip(save.sections, sections, strict=True):
        section[:] = saved
    return save


def follow_guide(player):
    """Read and do all that a lesson's guide asks, until the player is left alone."""
    lesson = player.wait().scene
    while lesson.speech or lesson.wanted:
        if lesson.speech:
            player.keys("a")
        else:
            enter_move(player, lesson.wanted)
            player.wait()
    return player
