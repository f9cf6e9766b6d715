"""`--encounter` and `--enemy`: every row opens, by any way of typing its name."""

import pytest

from core.survival import rules
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, changes, encounter_terms, events, geometry, ranks
from host_sim import cli
from host_sim.bots.sensible import Sensible
from host_sim.packing.survival import TABLES
from host_sim.saves import save_file
from host_sim.situations import encounter, fight, request
from host_sim.support.content_files import read_toml

ENCOUNTERS = read_toml(TABLES / "encounters.toml")
ENEMIES = read_toml(TABLES / "enemies.toml")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*flags, status=0):
        assert cli.main(["run", "--text", *flags]) == status
        said = capsys.readouterr()
        assert len(said.err.splitlines()) == bool(status)
        return said.err or said.out

    return run


@pytest.mark.parametrize("heading", ENCOUNTERS)
def test_an_encounter_opens_where_it_belongs_with_a_use_for_its_gifts(run, heading):
    row = request.find("encounter", heading)
    assert Encounter(row).story in run("--encounter", heading, "--save", "game", "--seed", str(row))
    game = encounter.meet(row, row)
    when = tables.column("encounters.when")[row]
    assert (game.here >= geometry.FRACTURE) == bool(when & encounter_terms.FRACTURE)
    assert world.at_base(game) == bool(when & encounter_terms.BASE)
    for index in range(Encounter(row).count):
        option = Encounter(row).option(index)
        forecast = rules.forecast(game, actions.CHOOSE, index)
        # One survivor has one background, so an option that needs another may stay shut.
        if not any(kind == encounter_terms.BACKGROUND for kind, _ in option.needs):
            assert not forecast.refusal
        for kind, _ in option.success.effects:
            if kind in (changes.HEAL, changes.CURE, changes.MEND) and not forecast.refusal:
                assert forecast.success.amount(kind)


@pytest.mark.parametrize("heading", ENEMIES)
def test_an_enemy_opens_on_its_fight(run, tmp_path, heading):
    assert ENEMIES[heading]["name"] in run("--enemy", heading, "--save", "game")
    game = Campaign(save_file.load(tmp_path / "game").campaign)
    assert game.foes
    assert tables.key(tables.ENEMIES, game.enemy) == heading
    roams = game.enemy in tables.column("enemies.cards") or game.rank() == ranks.HUNTER
    assert (game.here < geometry.FRACTURE) == roams


def test_the_guardian_can_be_beaten():
    def told(seed):
        game, bot = fight.meet(request.find("enemy", "guardian"), seed), Sensible()
        while game.foes and game.party:
            yield from (event.kind for event in rules.play(game, *bot.choose(game)))

    assert any(events.WON in told(seed) for seed in range(10))


@pytest.mark.parametrize("typed", ["burnt_man", "Burnt Man", "BURNT-MAN", " the burntman "])
def test_a_name_is_taken_as_it_is_typed(run, typed):
    assert run("--enemy", *typed.split()) == run("--enemy", typed) == run("--enemy", "burnt_man")


def test_the_shown_name_serves_as_well_as_the_heading():
    shown = ENCOUNTERS["dog_gift"]["name"]
    assert request.find("encounter", shown.upper()) == request.find("encounter", "dog_gift")


def test_a_script_names_a_row_and_a_flag_overrides_it(run):
    assert run("--keys", "enemy:Burnt-Man right") == run("--enemy", "burnt man", "--keys", "right")
    assert run("--keys", "enemy:rats", "--encounter", "well") == run("--encounter", "well")
    assert run("--keys", "dive:1 row:MMTW", "--encounter", "well") == run("--encounter", "well")
    assert run("--keys", "enemy:rats", "--survival") == run("--survival")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--enemy", "hunds"], "enemies.toml has no enemy 'hunds': did you mean hounds"),
        (["--encounter", "dog"], "did you mean dog_gift or dog_last"),
        (["--encounter", "%s ♠"], "has no encounter '%s ♠': did you mean"),
        (["--enemy", ""], "has no enemy ''"),
        (["--encounter", "younger you"], "names several rows of encounters.toml: give double"),
        (["--enemy", "rats", "--dive", "1"], "--dive: not allowed with argument --enemy"),
        (["--enemy", "rats", "--encounter", "well"], "not allowed with"),
        (["--enemy", "rats", "--row", "MMTW"], "--row needs --dive"),
        (["--keys", "enemy:rats dive:1"], "the script sets both enemy and dive"),
        (["--enemy", "rats", "--keys", "save:789c030000000001"], "brings its own save"),
    ],
)
def test_bad_input_gets_one_line(run, flags, said):
    assert said in run(*flags, status=2)


def test_a_saved_game_is_never_replaced(run, tmp_path):
    run("--survival", "--save", "game")
    before = (tmp_path / "game").read_bytes()
    assert "give --save a new file" in run("--enemy", "rats", "--save", "game", status=2)
    assert (tmp_path / "game").read_bytes() == before
