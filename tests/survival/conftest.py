from tests.own_tables import own_pack, own_tables  # noqa: F401  (fixtures)
