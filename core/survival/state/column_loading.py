"""Says where in the pack each of `columns` comes from."""

import gc

from core.survival.state import columns, tables


def load() -> None:
    """Fill them all."""
    of_bytes = (
        (columns.ITEM_OF_CARD, "items.cards"),
        (columns.ITEM_USES, "items.durability"),
        (columns.ITEM_DAMAGE, "items.damage"),
        (columns.ITEM_USE, "items.use"),
        (columns.ITEM_POWER, "items.power"),
        (columns.PLACE_OF_CARD, "places.cards"),
        (columns.PLACE_INSIDE, "places.fracture_cards"),
        (columns.PLACE_FOOD, "places.food"),
        (columns.PLACE_SCRAP, "places.scrap"),
        (columns.APPROACH_TRIGGER, "approaches.trigger"),
        (columns.APPROACH_TN, "approaches.tn"),
        (columns.APPROACH_LOUD, "approaches.loud"),
        (columns.ENEMY_OF_CARD, "enemies.cards"),
        (columns.ENEMY_RESOLVE, "enemies.resolve"),
        (columns.ENEMY_PACK, "enemies.pack"),
        (columns.ENEMY_RANK, "enemies.rank"),
        (columns.ENEMY_TN, "enemies.tn"),
        (columns.INTENT_KIND, "intents.kind"),
        (columns.INTENT_POWER, "intents.power"),
        (columns.INTENT_REACH, "intents.reach"),
        (columns.INTENT_TRIGGER, "intents.trigger"),
        (columns.INTENT_TN, "intents.tn"),
        (columns.INTENT_GUARD, "intents.guard"),
        (columns.INTENT_WEAKNESS, "intents.weakness"),
        (columns.AUGMENT_ITEM, "augments.needs"),
        (columns.AUGMENT_IS_BIONIC, "augments.bionic"),
        (columns.AUGMENT_STATION, "augments.station"),
    )
    of_masks = (
        (columns.ITEM_TAGS, "items.tags"),
        (columns.PLACE_TAGS, "places.tags"),
        (columns.TERRAIN_TAGS, "terrains.tags"),
        (columns.ENEMY_TAGS, "enemies.tags"),
        (columns.UPGRADES_WITH, "upgrades.with"),
    )
    small = [(kept, tables.column(path)) for kept, path in of_bytes]
    large = [(kept, tables.numbers(path)) for kept, path in of_masks]
    gc.collect()  # or these would lie strewn among the garbage of reading them, for good
    for column, content in small:
        column[:] = content
    for masks, numbers in large:
        masks[:] = numbers
