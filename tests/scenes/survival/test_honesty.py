"""What a screen says of a press is what then happens. The saves in cases/ once showed otherwise."""

from pathlib import Path
from random import Random

import pytest

from core import buttons
from core.save.store import Save
from core.scenes.survival.parts import grid
from core.survival import rules, score
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.terms import (
    actions,
    amenities,
    balance,
    domains,
    geometry,
    modes,
    noises,
    phases,
    structures,
    tile_marks,
)
from host_sim.bots import party_presses, presses
from host_sim.saves import save_file
from tests.scenes.survival import camp
from tests.scenes.survival.party import company
from tests.scenes.survival.reckless import plights
from tests.scenes.survival.reckless.player import Reckless
from tests.scenes.survival.test_fight import facing, flashes
from tests.survival import positions, rooms

CASES = Path(__file__).parent / "cases"
LAST_DAY = balance.WEEK - 1


def case(name):
    player = company.join(save_file.load(CASES / f"{name}.sav"))
    return player, player.scene.game


def point(player, action, arg):
    """Bring a fight's cursor to a move."""
    moves = [choice and choice.move for choice in player.scene.sight.choices]
    while player.scene.cursor != moves.index((action, arg)):
        player.press(buttons.NEXT)
    return player


def story(player):
    """Return every frame up to the next choice."""
    frames = [player.text]
    while player.stage.wait_ms or presses.showing(player) in presses.PAGES:
        frames.append((player.tick() if player.stage.wait_ms else player.press(buttons.A)).text)
    return frames


def test_a_drain_is_shown_as_the_spending_would_leave_it():
    player, game = case("drain-becomes-wound")
    attack = player.scene.sight.choices[0].move[1]
    assert "-4 Grit" in point(player, actions.ATTACK, attack).text
    assert "Glare tiring Wound" in player.keys("right").text
    story(player.keys("a"))
    assert (game.actor.grit, game.actor.wounds) == (0, 1)


def test_a_blow_that_falls_on_a_partner_names_them():
    player, game = case("tick-but-partner-is-hit")
    partner = game.party[1 - game.seat]
    assert f"{tables.name(tables.NAMES, partner.name)}: 2 Wounds" in player.text
    assert "✓" not in player.text


def test_a_miss_and_a_beat_that_kill_together_are_asked_about():
    player, game = case("miss-and-beat-kill")
    assert "kill" not in player.text  # the cursor starts where it is safe
    point(player, actions.ATTACK, actions.UNARMED + actions.AT_ONCE)
    assert "☠9%" in player.text
    assert "This can kill you!" in player.text
    saved = bytes(game.section)
    assert "It goes well 9 times in 100" in player.keys("a").text
    assert "Turret" in player.keys("b").text
    assert game.section == saved


def test_a_flight_that_kills_says_so():
    player, game = facing("turret", engaged=False)
    plights.wound(game.actor, 2)
    player = point(camp.start(player.save), actions.CONCEDE, 0)
    assert "☠Flee" in player.text
    assert "This will kill you!" in player.text


def test_a_hit_is_promised_no_more_than_it_can_take():
    player, _ = case("hit-for-less")
    assert "Hits for 3" in player.keys("left").text
    assert any("Hit for 3" in frame for frame in flashes(player.keys("right")))


def test_the_immune_are_not_threatened_with_sickness():
    player, game = case("immune-told-sick")
    assert "✓ No harm now" in player.text
    camp.stack_deck(game, 2)
    player = point(camp.start(player.save), actions.FOIL, actions.AT_ONCE)
    assert any("Burst: no harm" in frame for frame in flashes(player))


def test_no_grit_is_lost_by_one_who_has_none():
    player, game = facing("burnt_man", draw=2)
    game.actor.grit = 0
    player = point(camp.start(player.save), actions.FOIL, actions.AT_ONCE)
    assert not [frame for frame in flashes(player) if "-4 Grit" in frame or "-0 Grit" in frame]
    save, game = camp.campaign(supplies=0)
    game.actor.grit = 0
    told = story(camp.do(camp.start(save), actions.REST))
    assert any("No meal tonight" in frame for frame in told)


def test_a_row_shows_the_ap_of_all_the_work_that_it_does():
    save, game = camp.campaign()
    camp.stand(game, "cabin", cleared=True)
    game.base = game.here
    game.actor.domains[domains.RESILIENCE], game.actor.background = (
        5,
        camp.row(tables.BACKGROUNDS, "drifter"),
    )
    game.progress[structures.BASE] = 4
    player = camp.start(save).keys("a")
    assert [row.value for row in camp.rows(player) if row.action == actions.BUILD] == ["12AP"]
    before = game.actor.ap
    camp.choose(player, "Build a Base")
    assert before - game.actor.ap == 12


def test_a_released_repeater_that_was_paid_for_is_built():
    player, game = case("six-ap-takes-24")
    assert "Open gate" in player.text
    assert world.has(game, amenities.GATEWAY)


@pytest.mark.parametrize(("grit", "promised"), [(0, True), (7, False)])
def test_a_tool_is_promised_only_if_the_next_screen_starts_on_it(grit, promised):
    player, game = case("tool-promised-focus-spent")
    player.keys("b")
    game.actor.grit = grit
    game.actor.hand[:] = game.actor.hand if grit else bytes(len(game.actor.hand))
    player = camp.start(player.save).keys("a")
    while tables.name(tables.TAGS, 4) not in player.keys("a").text:
        player.keys("b down")
    assert ("1 Tool" in player.text) == promised
    assert ("Rope opens it" in player.keys("b").text) == promised


def test_the_sum_of_a_draw_has_every_bonus_in_it():
    save, game = camp.campaign()
    game.actor.background = camp.row(tables.BACKGROUNDS, "gambler")
    camp.stand(game, "garage")
    camp.stack_deck(game, 9)
    player = camp.do(camp.start(save), actions.APPROACH, 0)
    total = player.scene.check.free
    presses.point(player, presses.stops.RESOLVE)
    assert f"{total} + 9 + 1 = {total + 10}" in player.keys("a", wait=False).tick().text


def test_the_night_counts_all_of_a_partys_food():
    save, _game = company.party(3)
    player = company.join(save)
    for _ in range(2):
        party_presses.enter_move(player, actions.REST)
        party_presses.settle(player)
    party_presses.enter_move(player, actions.REST)
    assert any("You eat 9 Food. 6 left." in frame for frame in story(player))


def test_noise_is_shown_before_and_told_after():
    player, _game = facing("rats", "axe", draw=2, foes=1)
    point(player, actions.ATTACK, actions.AT_ONCE)
    assert "Miss: Wound, +1 fight" in player.text
    assert any("Something heard." in frame for frame in flashes(player))
    player = camp.start(player.save)
    assert "Rats +1" in player.text
    assert "2, +1 fight" in point(player, actions.ATTACK, actions.AT_ONCE).text


@pytest.mark.parametrize("by_hand", [False, True])
def test_one_fight_is_told_whole_before_the_next_appears(by_hand):
    player, game = facing("rats", "knife", foes=1, noise=noises.HEARD)
    game.has_base, game.upgrades = True, 1 << rooms.CHEM_STATION
    if by_hand:
        camp.do(player, actions.ATTACK, 0)
        presses.point(player, presses.stops.RESOLVE)
    frames = story(player.keys("a", wait=False))
    following = tables.name(tables.ENEMIES, game.enemy)
    comes = next(at for at, frame in enumerate(frames) if following in frame)
    assert any("Rats" in frame and "Hit for 2" in frame for frame in frames[:comes])
    assert any("Gland stashed" in frame for frame in frames[:comes])
    assert "Your noise has" in frames[comes]


def test_the_quiet_weapon_is_offered_where_it_kills_as_fast():
    player, game = case("loud-weapon-offered-first")
    slot = player.scene.sight.choices[0].move[1] - actions.AT_ONCE
    assert tables.key(tables.ITEMS, game.actor.pack.items[slot]) == "shock_rod"


def test_a_scanned_face_card_is_drawn_as_an_enemy():
    save, game = camp.campaign()
    camp.lay(game, camp.NORTH, "ford", tile_marks.REVEALED)
    plain = camp.start(save).pixels
    game.tile_cards[camp.NORTH] += (13 - game.tile_cards[camp.NORTH] // 4) * 4
    assert grid._sign(game, camp.NORTH, []) == grid.ENEMY
    assert camp.start(save).pixels != plain


def test_the_goal_of_a_party_is_whole():
    assert "→Open gate" in case("goal-clipped")[0].text  # Player refuses text past the edge


def walked(ap):
    """Return a player two known steps from a face-down tile, with the cursor on that tile."""
    save, game = camp.campaign()
    camp.stand(game, "ford", cleared=True)
    game.here, game.actor.ap = geometry.CENTRE, ap
    return camp.start(save).keys("up up"), game


def test_backing_out_of_a_walk_spends_nothing():
    player, game = walked(6)
    assert "☠5AP" in player.text
    saved = bytes(game.section)
    assert "Few AP" in player.keys("a").text
    player.keys("b")
    assert game.section == saved
    player.keys("up up a a")
    assert (game.here, game.came_from, game.actor.ap) == (camp.NORTH - 5, camp.NORTH, 1)


@pytest.mark.parametrize(("ap", "asks"), [(4, True), (5, False)])
def test_walking_into_a_known_enemy_with_too_few_ap_is_asked_about(ap, asks):
    save, game = camp.campaign()
    camp.stand(game, "ford")
    game.tile_enemies[camp.NORTH], game.here, game.actor.ap = 2, geometry.CENTRE, ap
    assert ("Few AP" in camp.start(save).keys("up a").text) == asks


@pytest.mark.parametrize(("ap", "weekday", "asks"), [(1, 6, True), (2, 6, False), (1, 5, False)])
def test_leaving_the_base_with_no_way_back_before_the_shift_is_asked_about(ap, weekday, asks):
    save, game = camp.campaign()
    camp.stand(game, "ford", cleared=True)
    camp.settle_down(game)
    game.weekday, game.actor.ap = weekday, ap
    assert ("get back to a Shelter" in camp.start(save).keys("up a").text) == asks


@pytest.mark.parametrize(("ap", "asks"), [(6, True), (7, False)])
def test_so_is_spending_the_ap_that_the_way_back_needs(ap, asks):
    save, game = camp.campaign()
    camp.settle_down(game)
    camp.stand(game, "ford", cleared=True)
    game.weekday, game.actor.ap = LAST_DAY, ap
    assert ("get back to a Shelter" in camp.choose(camp.start(save).keys("a"), "Take").text) == asks


@pytest.mark.parametrize("weekday", [LAST_DAY - 1, LAST_DAY])
def test_a_gateway_that_would_shut_tonight_is_asked_about(weekday):
    save, game = camp.campaign()
    camp.settle_down(game, rooms.REPEATER)
    game.weekday = weekday
    player = camp.choose(camp.start(save).keys("a"), "Open gateway")
    assert (presses.showing(player) == "Question") == (weekday == LAST_DAY) == (not game.gate)


@pytest.mark.parametrize("spared", [False, True])
def test_entering_the_fracture_on_the_last_day_warns_only_those_whom_the_shift_takes(spared):
    save, game = camp.campaign()
    camp.settle_down(game, rooms.REPEATER)
    rules.play(game, actions.OPEN_GATE)
    game.weekday = LAST_DAY
    game.actor.augments = spared << camp.row(tables.AUGMENTS, "storm_born")
    player = camp.choose(camp.start(save).keys("a"), "Step through")
    assert ("The Shift comes tonight" in player.text) != spared


@pytest.mark.parametrize("won", [False, True])
def test_a_score_is_kept_before_any_screen_tells_of_the_end(won):
    player, game = facing("guardian", draw=14 if won else 2, resolve=1)
    game.tally(0, 40)
    plights.wound(game.actor)
    player = point(camp.start(player.save), actions.ATTACK, actions.UNARMED + actions.AT_ONCE)
    while not (game.victory_due or game.phase == phases.DEATH):
        player.press(buttons.A)
    kept = score.best(player.save.scores, modes.STANDARD)
    assert kept
    while presses.showing(player) != "Ending":
        player.keys("a")
    assert f"Score {kept}" in player.text


class Witness(Reckless):
    """Keeps the screen that each press was made on."""

    def __init__(self, game):
        save = Save()
        save.campaign[:] = game.section
        Campaign(save.campaign).hints = camp.ALL_HINTS
        self.pressed_on = []
        super().__init__(save)
        party_presses.settle(self)

    def press(self, button):
        self.pressed_on.append((self.showing, self.text))
        return super().press(button)


WAITS_FOR_A_CHOICE = (phases.MAP, phases.CHECK, phases.FIGHT, phases.ENCOUNTER, phases.ARMOR)


@pytest.mark.parametrize("seats", [1, 4])
def test_every_choice_that_can_kill_shows_a_skull_and_says_so_twice(seats):
    random, shown = Random(seats), set()
    for game in positions.positions(seats, seats, 330):
        if game.phase not in WAITS_FOR_A_CHOICE:
            continue
        plights.rename(game)
        Witness(game).browse()  # where every line must fit
        for move in positions.moves(game, random):
            forecast = rules.forecast(game, *move)
            if not forecast.kills or not is_on_screen(game, move):
                continue
            player = Witness(game)
            party_presses.enter_move(player, *move)
            screens = [(name, text) for name, text in player.pressed_on if name != "Jack"]
            if not forecast.opens and move[0] != actions.JACK_IN:
                assert screens[-1][0] == "Question"
            asked = [text for name, text in screens if name == "Question"][:1]
            chosen = [text for name, text in screens if name != "Question"][-1]
            assert all("☠" in text and "kill" in text for text in [chosen, *asked]), move
            shown.add(forecast.action)
    assert len(shown) >= 5


def is_on_screen(game, move):
    """A fight's own screen has one weapon, and offers to spend only where that helps."""
    if game.phase != phases.FIGHT or move[1] < actions.AT_ONCE:
        return move[0] != actions.ASSIST
    return move in [choice.move for choice in Witness(game).scene.sight.choices if choice]


def test_the_gm_finds_an_encounter_again_after_a_restart_or_a_check():
    save, _table = company.table()
    player = camp.choose(company.sit(save).keys("b"), "Encounter").keys("a")
    page = player.text
    assert company.sit(player.power_cycle().save).text == page
    player.keys("b a a down down a")
    assert presses.showing(player) == "PartyCheck"
    presses.point(player, presses.stops.RESOLVE)
    assert player.keys("a b down a").text == page
    assert camp.choose(player.keys("b b"), "Encounter").scene.title not in page
