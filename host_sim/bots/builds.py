"""What a bot builds toward: four families of Knacks, rooms and augments."""

from core.survival.mechanics import holdings
from core.survival.state import columns, tables, world
from core.survival.state.campaign import Campaign
from core.survival.terms import amenities, balance, domains, effects, tags
from host_sim.bots import judgement

# Each family's rows by their headings, the most wanted first.
FAMILIES = {
    "Blade": "brawler riposte headhunter ambusher walls smokehouse lab piston_arm claws",
    "Cards": "clear_head low_roller reckless colour_blind"
    " card_table garden walls oracle_chip arc_palm",
    "Road": "tinkerer early_riser gleaner light_foot"
    " workshop lookout garden spring_legs survey_eye",
    "Flesh": "stubborn pack_mule stitcher infirmary"
    " garden chem_station dermal_plate black_blood carapace",
}
_FAVOUR = 100.0


def favour(family: str, table: str, row: int) -> float:
    """Return how much more a bot of a family wants a row."""
    keys = FAMILIES.get(family, "").split()
    key = tables.key(table, row)
    return _FAVOUR - keys.index(key) if key in keys else 0


def knack(game: Campaign, row: int) -> float:
    """Return what a Knack is worth to the actor, with the sheet and the gear that they have."""
    one = game.actor
    combat, finesse, resilience, _ = one.domains
    perks, dealt = one.effects, one.focus_points()
    tools = sum(bool(columns.ITEM_TAGS[item] & tags.TOOL) for _, item in judgement.kit_of(one))
    is_early = not world.has(game, amenities.GATEWAY) and game.week < balance.PARTS - 1
    shoots = any(columns.ITEM_TAGS[item] & tags.RANGED for _, item in judgement.kit_of(one))
    edge = combat + perks[effects.COMBAT_CHECKS] + perks[effects.MELEE_DAMAGE]
    worths = {
        "early_riser": 5 + 2 * is_early,
        "pack_mule": 7 - resilience - one.room(),
        "stubborn": 5 + resilience + one.wounds,
        "clear_head": 11.5 - dealt + 2 * bool(perks[effects.LEAST_CARD]),
        "gleaner": 3 + 4 * is_early,
        "light_foot": 4 + 3 * shoots,
        "tinkerer": 3 + 2 * tools,
        "brawler": 6 + combat + 3 * perks[effects.COLOURS] - 3 * perks[effects.RIPOSTE],
        "stitcher": 4 + 2 * one.wounds,
        "reckless": 12 - dealt + 2 * perks[effects.CHANCE_DRAW],
        "colour_blind": dealt + 3 * perks[effects.SPADE_DAMAGE],
        "low_roller": 3 + dealt,
        "headhunter": 5.5 + combat,
        "ambusher": 3 + edge,
        "riposte": 11 + finesse - 2 * edge,
    }
    return worths.get(tables.key(tables.KNACKS, row), 0)


def room(game: Campaign, row: int) -> float:
    """Return what a room is worth to the party, as things stand."""
    one = game.party[0]
    dealt = one.focus_points()
    tools = sum(bool(columns.ITEM_TAGS[item] & tags.TOOL) for _, item in judgement.kit_of(one))
    is_fed = bool(world.has(game, amenities.HARVEST) or one.effects[effects.SUPPLIES_FOR_FLESH])
    worths = {
        "garden": 13 - 2 * game.week - 4 * is_fed - holdings.food(game, one) / 2,
        "smokehouse": 6 + one.domains[domains.COMBAT] - 4 * is_fed,
        "infirmary": 4 + one.domains[domains.RESILIENCE] + bool(one.effects[effects.PLATING]),
        "walls": 7.5 - one.domains[domains.COMBAT],
        "workshop": 3 + 1.5 * tools,
        "card_table": 2 + dealt,
        "lookout": 9 - game.week - one.domains[domains.FINESSE],
        "lab": 3 + one.domains[domains.FINESSE] + 2 * (not one.augments),
        "chem_station": 3,
    }
    return worths.get(tables.key(tables.UPGRADES, row), 0)
