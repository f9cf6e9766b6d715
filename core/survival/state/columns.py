"""The columns of the content tables that moves often need, with a number for each row.

They are empty until `column_loading.load`, which opening any game does. A board then keeps this
module for good, so it has neither code nor text.
"""

ITEM_OF_CARD = bytearray()
ITEM_TAGS: list[int] = []
ITEM_USES = bytearray()
ITEM_DAMAGE = bytearray()
ITEM_USE = bytearray()
ITEM_POWER = bytearray()

PLACE_OF_CARD = bytearray()
PLACE_INSIDE = bytearray()
PLACE_TAGS: list[int] = []
PLACE_FOOD = bytearray()
PLACE_SCRAP = bytearray()
TERRAIN_TAGS: list[int] = []

# Two entries for each place.
APPROACH_TRIGGER = bytearray()
APPROACH_TN = bytearray()
APPROACH_LOUD = bytearray()

ENEMY_OF_CARD = bytearray()
ENEMY_TAGS: list[int] = []
ENEMY_RESOLVE = bytearray()
ENEMY_PACK = bytearray()
ENEMY_RANK = bytearray()
ENEMY_TN = bytearray()

INTENT_KIND = bytearray()
INTENT_POWER = bytearray()
INTENT_REACH = bytearray()
INTENT_TRIGGER = bytearray()
INTENT_TN = bytearray()
INTENT_GUARD = bytearray()
INTENT_WEAKNESS = bytearray()

AUGMENT_ITEM = bytearray()
AUGMENT_IS_BIONIC = bytearray()
AUGMENT_STATION = bytearray()
UPGRADES_WITH: list[int] = []  # for each of `amenities`, a bit for each row
