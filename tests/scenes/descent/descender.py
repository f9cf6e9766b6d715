"""Gets a player to the Descent's screens."""

from core import scenes
from core.descent import layout, run
from core.dive import codes, table
from core.dive import layout as dive_layout
from core.dive.layout import put_word
from core.save.store import Save
from host_sim.descent_player.player import Descender
from tests.player import Player

CODE = "51723"


def begun(code=CODE, depth=0, **options):
    return Player(scenes.Direct, "descent", code, depth, **options)


def reach(player, scene, is_risky=True):
    """Play well until a scene of this class is on top."""
    Descender(player, is_risky).play(scene)
    return player.tick()


def at_row(cleared, kit, ram=0, code=CODE, is_risky=True, depth=0, **options):
    """Return a player at the fork of a later row, who has met every process."""
    save = Save()
    state = save.descent
    run.from_code(state, codes.parse(code), depth)
    run.welcome(state)
    state[layout.CLEARED], state[layout.KIT], state[layout.RAM] = cleared, kit, ram
    put_word(state, layout.SCORE, 280 * cleared)
    put_word(state, layout.MET, 0xFFFF)
    run.choose(state, is_risky)
    return Player(scenes.DescentResume, save=save, **options)


def at_table(line):
    """Return a player before the first move of a line, be it of a dive or of the Descent."""
    opening = line.opening()
    if table.is_descent(opening):
        save = at_row(0, 0, depth=int(bool(table.rule(opening)))).save
        state = save.descent
        state[layout.KIT] = line.loadout
    else:
        save = Save()
        state = save.dive
    state[: dive_layout.STATE_SIZE] = opening
    return Player(scenes.Tunnel, state, save=save).wait()
