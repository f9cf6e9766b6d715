"""What a saved campaign or GM table holds, in words that outlast a change of layout."""

from core.survival.calendar import death
from core.survival.state import tables
from core.survival.state.campaign import Campaign, Table
from core.survival.state.survivor import bits

_SHEET = "name background ap grit wounds status engaged resting wounds_due cause"
_TABLE = "phase seat cards_left event read_out check_action check_arg helper outcome"
_WORLD = (
    "mode day here has_base upgrades gate dive scrap encounter foes enemy buff resolve tempo noise"
)


def goods(holder):
    held = [(holder.items[slot], holder.uses[slot]) for slot in holder.filled()]
    return " ".join(sorted(f"{tables.key(tables.ITEMS, item)}:{uses}" for item, uses in held))


def keys(table, mask):
    return [tables.key(table, row) for row in bits(mask)]


def perks(survivor):
    return " ".join(keys(tables.KNACKS, survivor.knacks) + keys(tables.AUGMENTS, survivor.augments))


def holdings(save):
    game = Campaign(save.campaign) if save.campaign[0] else Table(save.table)
    held = {
        "table": _fields(game, _TABLE),
        "sheets": [_fields(one, _SHEET) for one in game.survivors],
        "cards": [bytes([*one.domains, *one.scars, *one.hand]).hex() for one in game.survivors],
        "packs": [goods(one.pack) for one in game.survivors],
        "perks": [perks(one) for one in game.survivors],
    }
    if save.campaign[0]:
        held["world"] = _fields(game, _WORLD)
        held["map"] = bytes([*game.tile_cards, *game.tile_marks]).hex()
        held["stash"], held["ground"] = goods(game.stash), goods(game.ground)
        held["graves"] = [list(grave) for grave in death.memorial(game)]
    return held


def _fields(owner, names):
    return " ".join(f"{name}={value}" for name in names.split() if (value := getattr(owner, name)))
