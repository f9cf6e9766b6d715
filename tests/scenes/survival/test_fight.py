"""The fight's screen, by buttons."""

import pytest

from core import assets, buttons, scenes, sounds
from core.gfx import font
from core.scenes.survival.fight import news
from core.scenes.survival.parts import hints
from core.survival.mechanics import intents
from core.survival.state import columns, tables
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Event
from core.survival.terms import actions, elites, events, modes, noises, phases
from host_sim.bots import fight_presses, presses
from tests.scenes.survival import camp

ENEMIES = [tables.key(tables.ENEMIES, row) for row in range(1, tables.count(tables.ENEMIES))]


def facing(enemy, *gear, draw=14, engaged=True, buff=0, three_buttons=False, **state):
    save, game = camp.campaign(*gear)
    camp.stand(game, "ford")
    camp.meet(game, enemy, engaged, buff)
    if draw:
        camp.stack_deck(game, draw)
    for field, value in state.items():
        setattr(game, field, value)
    player = camp.start(save, three_buttons=three_buttons)
    return player, player.scene.game


def flashes(player, key="a"):
    """Press a key, and return the words of each frame that follows."""
    frames = [player.keys(key, wait=False).text]
    while player.stage.wait_ms:
        frames.append(player.tick().text)
    return frames


def test_the_beats_and_the_intent_are_on_screen():
    player, _ = facing("burnt_man", "knife")
    assert "□□☠ Glare tiring -4 Grit" in player.text
    assert "■□☠ Glare" in player.keys("a").text
    assert "Then ☠" not in player.text
    player, _ = facing("burnt_man", "knife", tempo=2)
    assert "■■☠ Glare" in player.text
    assert "Then ☠" in player.text


def test_a_drain_that_would_wound_says_so():
    player, game = facing("burnt_man")
    game.actor.grit = 2
    assert "-2 Grit, Wound" in player.keys("a").text


def test_it_says_when_you_are_out_of_reach():
    player, _ = facing("turret", engaged=False)
    assert "2 Wounds if far" in player.text
    assert "✓ Only hurts if far" in player.keys("a").text


def test_a_hit_is_one_press_and_is_seen_and_heard():
    player, game = facing("burnt_man", "knife")
    first, _, last = flashes(player)
    assert ("-2" in first, "Hit for 2." in first, "-2" in last, "K♥" in last) == (
        True,
        True,
        False,
        True,
    )
    assert (player.sounds[-1], game.full_resolve - game.resolve) == (sounds.HIT, 2)


def test_a_miss_is_seen_and_heard_with_no_page_to_turn():
    player, game = facing("burnt_man", "knife", draw=3, opening=1)
    assert "MISS" in flashes(player.keys("left"))[0]
    assert player.sounds[-2:] == [sounds.MISS, sounds.WOUND]
    assert (presses.showing(player), game.actor.wounds) == ("Fight", 1)


def test_a_foil_opens_it_and_the_cursor_returns_to_the_attack():
    player, game = facing("stalker", "knife")
    assert "Stalk stopped!" in flashes(player.keys("down"))[0]
    assert "OPEN" in player.text
    player.keys("a")
    assert game.resolve < game.full_resolve


def test_sure_names_its_price_and_pays_it():
    player, game = facing("burnt_man", "knife", draw=2, opening=1)
    assert "Spend 2 Focus → Hit 3" in player.text
    player.keys("a")
    assert (game.full_resolve - game.resolve, sum(map(bool, game.actor.hand))) == (3, 2)


@pytest.mark.parametrize(("draw", "opening", "cursor"), [(14, 0, 0), (2, 0, 4), (2, 1, 1)])
def test_the_cursor_starts_on_what_is_sure_and_never_on_a_wild_swing(draw, opening, cursor):
    assert facing("stalker", draw=draw, opening=opening)[0].scene.cursor == cursor


def test_a_press_during_the_news_is_not_lost():
    player, game = facing("burnt_man", "knife")
    player.keys("a a", wait=False)
    assert game.full_resolve - game.resolve == 4


def test_a_second_press_on_arriving_is_no_move():
    save, game = camp.campaign("knife")
    camp.lay(game, camp.NORTH, "hive")
    camp.stack_deck(game, 9)
    player = camp.start(save).keys("up").keys("a", wait=False)
    assert "You, a few days dead." in player.text
    before = bytes(save.campaign)
    assert "Rewind" in player.keys("a", wait=False).text
    assert bytes(save.campaign) == before


def test_a_kill_needs_no_press_to_leave():
    player, game = facing("burnt_man", "knife", resolve=1)
    assert any("It is over." in frame for frame in flashes(player))
    assert (game.phase, sounds.KILL in player.sounds) == (phases.MAP, True)
    assert presses.showing(player) in ("Map", "Place")


@pytest.mark.parametrize("enemy", ["guardian", "shepherd"])
def test_a_guardians_dots_are_grouped_by_form_even_at_their_most(enemy):
    player, _ = facing(enemy, "knife", buff=elites.JUGGERNAUT, full_resolve=13, resolve=9)
    assert "●●●● ●●● ●●○○○○" in player.text


def test_the_list_that_holds_flight_says_what_the_parting_blow_takes():
    player, game = facing("hounds", engaged=False)
    game.actor.grit = 0
    fight_presses.enter_move(player, None)
    assert "Flee" in player.text
    assert "Swarm: 3 Wounds" in player.text


def test_the_guardian_speaks_as_it_changes_even_to_one_who_hurries():
    player, _ = facing("guardian", "knife", resolve=8, opening=1)
    first = player.pixels[128:160]
    assert "Your body: checks need 0 less" in player.keys("a a", wait=False).text
    assert player.wait().pixels[128:160] != first


@pytest.mark.parametrize(
    ("bar", "resolve", "reply"),
    [(0, 10, actions.FOIL), (1, 10, actions.REPOSITION), (1, 4, actions.ATTACK)],
)
def test_the_cursor_does_not_start_on_a_graze_where_another_reply_opens(bar, resolve, reply):
    player, _ = facing("guardian", "knife", bar=bar, resolve=resolve)
    assert player.scene.sight.choice(player.scene.cursor).move[0] == reply


def test_a_notebook_deals_focus_in_a_fight():
    player, game = facing("warden", "knife", "notebook")
    held = game.actor.focus_held()
    camp.do(player, actions.USE, 1)
    assert game.actor.focus_held() > held


def test_gear_and_the_check_screen_are_behind_more():
    player, game = facing("warden", "knife", "grenade")
    camp.choose(player.keys("down right a"), "Grenade").wait()
    assert (presses.showing(player), game.full_resolve - game.resolve) == ("Fight", 5)
    camp.choose(player.keys("down right a"), "Knife").wait()
    assert game.phase == phases.CHECK


@pytest.mark.parametrize("three_buttons", [False, True])
@pytest.mark.parametrize("draw", [2, 14])
def test_every_choice_can_be_reached(three_buttons, draw):
    player, _ = facing("burnt_man", "knife", draw=draw, opening=1, three_buttons=three_buttons)
    stops = [at for at, choice in enumerate(player.scene.sight.choices) if choice] + [6, 7, 8, 9]
    back, on = (buttons.PREVIOUS, buttons.NEXT) if three_buttons else (buttons.LEFT, buttons.RIGHT)
    while player.scene.cursor:
        player.press(back)
    assert [player.press(on).scene.cursor for _ in stops] == [*stops[1:], 0]
    assert [player.press(back).scene.cursor for _ in stops] == stops[::-1]


def test_each_of_the_first_twenty_enemies_has_a_picture_of_its_own():
    """One that is added later may do with the stand-in."""
    assert len({assets.blob("survival.enemy." + enemy) for enemy in ENEMIES[:20]}) == 20


@pytest.mark.parametrize("enemy", ENEMIES)
def test_every_enemy_fits_with_every_intent(enemy):
    listed = len(tables.column("enemies.intents", camp.row(tables.ENEMIES, enemy)))
    for bar in range(listed):
        state = {"resolve": 10 - bar // 2 * 3} if enemy in ("guardian", "shepherd") else {}
        gear = "shock_rod", "pistol"
        player, game = facing(
            enemy, *gear, draw=0, engaged=bar % 2, buff=elites.SWIFT, bar=bar, **state
        )
        player.keys("right right right right right right")
        assert tables.name(tables.INTENTS, intents.current(game)) in player.text
    player.scene.session.untold = [Event(events.THREAT, 0, game.enemy, game.buff)]
    if not game.rank():
        player.scene.game.noise = noises.ANSWERED
    for _, _, words, _ in news.take(player.scene.session):
        assert len(font.wrap(words, news.ROOM)) <= 6


def test_every_place_inside_the_fracture_has_art():
    for place in set(columns.PLACE_INSIDE) - {0}:
        assert assets.blob("survival.place." + tables.key(tables.PLACES, place))[0] == 32


def test_flight_is_offered_once_you_are_far_off():
    player, game = facing("turret", engaged=True)
    camp.do(player, actions.REPOSITION)
    assert "Flee" in player.text
    assert any("You run." in frame for frame in flashes(player.keys("right")))
    assert game.phase == phases.MAP


@pytest.mark.parametrize("three_buttons", [False, True])
def test_a_card_is_played_from_the_hand_into_the_next_move(three_buttons):
    player, game = facing("stalker", "knife", three_buttons=three_buttons)
    fight_presses.enter_move(player, actions.ATTACK, actions.AT_ONCE + 2 * actions.PICKED)
    assert (game.full_resolve - game.resolve, list(game.actor.hand[:4]).index(0)) == (3, 1)
    assert "3♠" not in player.wait().text


def test_the_hand_says_what_each_card_earns_and_when_there_are_too_many():
    player, game = facing("stalker", "knife")
    assert "▶3♠" in player.keys("up").text
    assert "+2. Attack: hit +1" in player.text
    assert "Ⓐ adds 7 to your move." in player.keys("right").text
    assert "+3. Spot it: +1 Focus" in player.keys("right").text
    assert "takes it back" in player.keys("a").text
    saved = bytes(game.section)
    assert "Too many cards" in player.keys("left a left a left a down").text
    assert (player.keys("a").sounds[-1], game.section) == (sounds.REFUSE, saved)


@pytest.mark.parametrize("count", range(1, 9))
def test_any_hand_fits(count):
    player, game = facing("stalker", "knife")
    game.actor.hand[:] = bytes(camp.card(10 + at // 4, at % 4) * (at < count) for at in range(8))
    player = camp.start(player.save).keys("up")
    assert all("▶" in player.keys("right" * bool(at)).text for at in range(count))


@pytest.mark.parametrize(
    ("enemy", "keys", "note"),
    [
        ("echo", "", "stops ☠, OPENs it"),
        ("burnt_man", "", "Then ☠, and OPEN"),
        ("burnt_man", "down", "stop it, but not OPEN"),
        ("burnt_man", "right", "1AP: let ☠ fall, OPEN it"),
        ("bloat", "right", "If ☠ misses you, it is OPEN"),
    ],
)
def test_a_move_says_whether_it_opens_the_enemy(enemy, keys, note):
    assert note in facing(enemy, "knife", tempo=2)[0].keys(keys).text


def test_where_waiting_opens_it_wait_takes_the_place_of_the_step():
    player, game = facing("burnt_man", "knife", draw=2)
    assert ("Wait" in player.text, "Back off" in player.text) == (True, False)
    player.keys("right a")
    assert (game.opening, game.actor.ap, game.actor.grit) == (1, 25, 3)
    player, game = facing("burnt_man", "knife")
    camp.choose(player.keys("down right a"), "Back off").wait()
    assert not game.actor.engaged


def test_hints_are_not_shown_again_in_the_next_campaign():
    save, game = camp.campaign()
    game.hints = shown = hints.ALL ^ 1 << hints.FRACTURE
    player = camp.start(save)
    player.stage.start(scenes.SurvivalResume, modes.STANDARD)
    assert Campaign(player.wait().save.campaign).phase == phases.CREATE
    assert Campaign(player.save.campaign).hints == shown


def test_the_cursor_starts_on_a_wait_that_costs_only_time():
    player, _ = facing("bloat", "bow", draw=2, engaged=False)
    assert "3AP: let ☠ fall, OPEN it." in player.text
