import pytest

from tests.own_tables import own_pack, own_tables  # noqa: F401  (fixtures)

# These are about the game as it ships. Every other module here tests rules.
ON_THE_GAMES_TABLES = (
    "test_content",
    "test_encounter_content",
    "test_bots",
    "test_state",
    "test_forecasts",
    "test_legacy",
    "test_released_saves",
)


@pytest.fixture(scope="module", autouse=True)
def tables_for_rules(request):
    if request.path.stem not in ON_THE_GAMES_TABLES:
        request.getfixturevalue("own_tables")
