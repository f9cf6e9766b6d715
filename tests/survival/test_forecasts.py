"""Every move that is offered, in many positions, does what its forecast said."""

from collections import Counter
from random import Random

import pytest

from core.survival import rules
from core.survival.mechanics import attempts, checks, hunting
from core.survival.state import cards, columns, hunter, world
from core.survival.terms import (
    actions,
    cautions,
    changes,
    events,
    geometry,
    night_steps,
    noises,
    phases,
    sizes,
    tags,
)
from tests.survival.positions import moves, positions, twin

TRIES = 4  # at most, to see both results of a draw
# These bring what a card names, which nobody can foresee.
BRINGS_CARDS = (changes.LOOT, changes.ITEM, changes.WIN)
ONLY_PROMPTS = (actions.BLOCK, actions.SUFFER)


def described(forecast):
    """Return all that a forecast says, as plain data."""
    parts = [forecast.spent, forecast.price, *[forecast.earned] * bool(forecast.earned)]
    for outcome in forecast.outcomes():
        parts += [outcome, *[outcome.beat] * bool(outcome.beat)]
    odds = forecast.wins, forecast.draws, forecast.total, forecast.tn, forecast.checks
    return odds, forecast.kills, forecast.cautions, [part.changes for part in parts]


def with_other_secrets(game, random):
    """Return a game that looks the same, with another future and other cards face-down."""
    other = twin(game)
    other.section[sizes.GENERATOR_AT : sizes.GENERATOR_AT + 4] = random.randbytes(4)
    hidden = [tile for tile in range(geometry.TILES) if not world.card(game, tile)]
    for tile in hidden:
        suit = cards.suit(game.tile_cards[tile]) if tile < geometry.FRACTURE else tile % 4
        other.tile_cards[tile] = random.randint(cards.LOWEST, cards.ACE) * 4 + suit
    if game.anchor in hidden and game.anchor:
        other.anchor = hidden[-1]
    return other


def food(game):
    holders = [game.stash, game.ground, *(one.pack for one in game.survivors)]
    held = [pair for holder in holders for pair in zip(holder.items, holder.uses, strict=True)]
    return sum(uses for item, uses in held if columns.ITEM_TAGS[item] & tags.PROVISION)


def gear_uses(survivor):
    held = zip(survivor.pack.items, survivor.pack.uses, strict=True)
    return sum(uses for item, uses in held if not columns.ITEM_TAGS[item] & tags.PROVISION)


def answer_prompts(game):
    """Use all armor, drop what must be dropped and bury the dead."""
    told = []
    while game.phase in (phases.ARMOR, phases.DROP, phases.DEATH):
        moves = rules.offers(game)
        if game.phase == phases.DROP:
            moves.sort(key=lambda move: len(rules.forecast(game, *move).success.changes))
        told += rules.play(game, *moves[0])
    return told


def seats_of(told, kind):
    return sum({1 << event.seat for event in told if event.kind == kind})


def hold_survivors(before, after, forecast, amount):
    for was, now in zip(before.party, after.party, strict=True):
        seat = was.seat
        assert now.ap == was.ap + amount(changes.AP, seat) - amount(changes.LOSE_AP, seat)
        grit = was.grit + amount(changes.GRIT, seat) - amount(changes.LOSE_GRIT, seat)
        assert now.grit == min(grit, now.max_grit())
        focus = amount(changes.FOCUS, seat) - amount(changes.LOSE_FOCUS, seat)
        assert now.focus_held() == was.focus_held() + focus
        assert now.status & ~was.status == amount(changes.STATUS, seat)
        assert bool(was.status & ~now.status) == bool(amount(changes.CURE, seat))
        moves_gear = forecast.action // actions.GROUP_SIZE in (actions.HANDLING, actions.PARTY)
        mends = forecast.action == actions.USE and not before.foes
        other = any(map(amount, (*BRINGS_CARDS, changes.GEAR, changes.MEND, changes.PROGRESS)))
        if not (moves_gear or mends or other or forecast.action == actions.SHED):
            gained = gear_uses(now) - gear_uses(was)
            assert gained == -amount(changes.WEAR, seat)


def hold_fight(before, after, outcome, told):
    amount, beat = (outcome.beat or outcome).amount, outcome.beat
    kinds = [event.kind for event in told]
    assert (events.THREAT in kinds) == bool(amount(changes.THREAT) or amount(changes.FIGHT))
    assert seats_of(told, events.SUFFERED) == (beat.falls_on if beat else 0)
    assert (events.FOILED in kinds) == bool(beat and beat.stopped)
    assert (events.WON in kinds) == bool(amount(changes.WIN))
    assert sum(event.a for event in told if event.kind == events.HIT) == amount(changes.HIT)
    if before.foes and after.foes and not amount(changes.WIN):
        assert after.foes == before.foes + amount(changes.FOE_CALLS) - amount(changes.FELL)
        assert after.noise == (noises.HEARD if amount(changes.NOISE) else before.noise)
        if not amount(changes.FELL):
            assert after.resolve == before.resolve + amount(changes.FOE_MENDS) - amount(changes.HIT)
        if beat:
            assert after.opening == beat.opens
        assert after.bar == before.bar + bool(beat) or amount(changes.NEW_FORM)
    elif before.foes and not after.foes:
        assert any(map(amount, (changes.WIN, changes.ESCAPE, changes.COLLAPSE)))


def hold_decoy(game, amount):
    """Walk the hunter through the week's nights, with everyone at home."""
    game, decoy, visited = twin(game), game.here, []
    game.here = game.base
    while game.base not in visited and (step := hunter.next_step(game)) != hunter.GONE:
        hunting.advance(game, step)
        visited.append(step)
        game.weekday += 1
    assert amount(changes.DECOY) == (visited.index(decoy) + 1 if decoy in visited else 0)
    assert amount(changes.SPARED) == (game.base not in visited)


def hold(before, after, forecast, outcome, told):
    """Hold a game that has just moved to one outcome of the move's forecast."""
    amount = (outcome.beat or outcome).amount
    hold_survivors(before, after, forecast, amount)
    if before.phase == phases.DROP:  # what follows it belongs to the move before
        return
    hold_fight(before, after, outcome, told)
    is_sacked = events.SACKED in [event.kind for event in told]
    assert not is_sacked or {cautions.SACKED, cautions.COLLAPSE} & {*forecast.cautions}
    if before.ground.room() and not (is_sacked or any(map(amount, BRINGS_CARDS))):
        assert food(after) == food(before) + amount(changes.FOOD) - amount(changes.LOSE_FOOD)
        assert after.scrap == before.scrap + amount(changes.SCRAP) - amount(changes.LOSE_SCRAP)
    progress = [event.a for event in told if event.kind == events.PROGRESS]
    assert bool(progress) == (forecast.action // actions.GROUP_SIZE == actions.PROJECTS)
    if not amount(changes.WIN) and not is_sacked:
        gained = amount(changes.PART) + amount(changes.PRIZE) - amount(changes.LOSE_PARTS)
        assert after.parts == before.parts + gained
    if forecast.action == actions.DECOY:
        hold_decoy(after, amount)
    noted = [tuple(event)[:3] for event in told]
    drew_a_two = any(one.kind == events.CHECKED and cards.value(one.b) == 2 for one in told)
    told = told + answer_prompts(after)
    assert seats_of(told, events.DIED) == outcome.kills
    for seat in [one.seat for one in before.party if not outcome.kills >> one.seat & 1]:
        mine = Counter()
        for event in told:
            mine[event.kind] += (event.seat == seat) * (event.kind != events.WOUNDED or event.a)
        blows = amount(changes.WOUND, seat) + amount(changes.COLLAPSE, seat)
        assert mine[events.WOUNDED] + mine[events.BLOCKED] == blows
        assert mine[events.COLLAPSED] == amount(changes.COLLAPSE, seat)
        healed = mine[events.HEALED] or (events.NOTED, seat, changes.HEAL) in noted
        assert bool(healed) == bool(amount(changes.HEAL, seat))
        may_scar = drew_a_two and amount(changes.SCAR_ON_TWO, seat)
        assert 0 <= mine[events.SCARRED] - bool(amount(changes.SCAR, seat)) <= may_scar


def hold_prompt(game, move, forecast):
    after, seat = twin(game), game.seat
    told = [one for one in rules.play(after, *move) + answer_prompts(after) if one.seat == seat]
    assert seats_of(told, events.DIED) == forecast.kills
    if not forecast.kills:
        dealt = sum(one.a for one in told if one.kind == events.WOUNDED)
        dealt += sum(one.kind == events.BLOCKED for one in told)
        kinds = changes.WOUND, changes.SURE_WOUND, changes.COLLAPSE
        assert dealt == sum(map(forecast.success.amount, kinds))


def hold_night(game, move, forecast):
    """Let everyone else lie down too, and see the night out with nothing spent."""
    after = twin(game)
    told = rules.play(after, *move)
    alone = after.phase == phases.MAP
    while after.day == game.day and after.phase != phases.OVER:
        told += rules.play(after, *rules.offers(after)[-1 if after.phase == phases.MAP else 0])
    sleepers = [game.actor] if alone else game.party
    died = seats_of(told, events.DIED) & sum(1 << one.seat for one in sleepers)
    if forecast.failure:  # the Shift
        assert not died & ~forecast.kills
        swept = seats_of(told, events.SWEPT) & 1 << game.seat
        assert forecast.failure.amount(changes.WOUND, game.seat) or not swept
        return
    assert died == forecast.kills
    for one in sleepers:
        mine = {event.kind: event.a for event in told if event.seat == one.seat}
        amount = forecast.success.amount
        assert mine.get(events.ATE, 0) == amount(changes.LOSE_FOOD, one.seat)
        assert mine.get(events.STARVED, 0) == amount(changes.LOSE_GRIT, one.seat)
        assert mine.get(events.WOUNDED, 0) == amount(changes.SURE_WOUND, one.seat)
    if game.party and game.night != night_steps.FED and not seats_of(told, events.DIED):
        assert bool(after.foes) == bool(forecast.success.amount(changes.HUNTED))
        assert bool(seats_of(told, events.SACKED)) == bool(forecast.success.amount(changes.SACKED))
    starved = any(seats_of(told, events.STARVED) >> one.seat & 1 for one in sleepers)
    assert move[0] != actions.REST or starved == (cautions.STARVE in forecast.cautions)


def hold_opening(game, move, forecast):
    after = twin(game)
    assert not rules.play(after, *move)
    assert [bytes(one.data) for one in after.party] == [bytes(one.data) for one in game.party]
    assert (after.phase, after.scrap, food(after)) == (phases.CHECK, game.scrap, food(game))
    if move[0] != actions.ASSIST:
        assert described(rules.forecast(after, actions.RESOLVE, 0)) == described(forecast)


def hold_dive(game, move, forecast):
    for result, outcome in zip((actions.DIVE_EXECUTED, actions.DIVE_WON), forecast.outcomes()):  # noqa: B905
        after = twin(game)
        told = rules.play(after, *move) + rules.play(after, actions.JACK_OUT, result)
        hold(game, after, forecast, outcome, told)


def hold_draws(game, move, forecast, random):
    """Play a move in several futures. Each card must fall on the right side of the odds."""
    unseen = set(forecast.outcomes())
    for _ in range(TRIES):
        after = with_other_secrets(game, random)
        told = rules.play(after, *move)
        drawn = [event for event in told if event.kind == events.CHECKED and event.b]
        assert len(drawn) == (forecast.total < forecast.tn)
        passed = not forecast.failure or events.THREAT not in [event.kind for event in told]
        if drawn:
            as_high = cards.at_least(game, cards.value(drawn[0].b))
            passed = drawn[0].a
            assert passed == (as_high * forecast.draws <= forecast.wins * game.cards_left)
        outcome = forecast.success if passed else forecast.failure
        hold(game, after, forecast, outcome, told)
        unseen.discard(outcome)
        if not unseen:
            return


def hold_move(game, move, random):
    saved = bytes(game.section)
    forecast = rules.forecast(game, *move)
    assert (bytes(game.section), game.log) == (saved, [])
    assert described(rules.forecast(with_other_secrets(game, random), *move)) == described(forecast)
    assert (cautions.KILL in forecast.cautions) == bool(forecast.kills)
    if forecast.opens:
        hold_opening(game, move, forecast)
    elif move[0] == actions.REST or game.phase in (phases.SHIFT, phases.NIGHT):
        hold_night(game, move, forecast)
    elif move[0] in ONLY_PROMPTS:
        hold_prompt(game, move, forecast)
    elif move[0] == actions.JACK_IN:
        hold_dive(game, move, forecast)
    elif actions.PICK_DOMAIN <= move[0] <= actions.CONTINUE:
        assert described(forecast)[-1] == [[], [], []]
    else:
        hold_draws(game, move, forecast, random)
    return forecast


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_every_move_does_what_its_forecast_said(seats, request):
    count = request.config.getoption("--positions")
    random, met, deadly = Random(seats), set(), set()
    for seed in range(6):
        for game in positions(seed, seats, count // 6):
            for move in moves(game, random):
                try:
                    forecast = hold_move(game, move, random)
                except AssertionError as error:
                    error.add_note(f"move {move} in {game.section.hex()}")
                    raise
                for outcome in forecast.outcomes():
                    met |= {kind for kind, _, _ in (outcome.beat or outcome).changes}
                    met |= {kind for kind, _, _ in outcome.changes}
                deadly |= {forecast.action} if forecast.kills else set()
    # The positions must reach the hard cases, or this proves little.
    assert met >= {changes.NOISE, changes.COLLAPSE, changes.THREAT, changes.FELL, changes.PULL}
    assert met >= {changes.SURE_WOUND, changes.STATUS, changes.LOSE_GRIT, changes.PROGRESS}
    assert met >= {changes.HUNTED, changes.SACKED, changes.DECOY, changes.AP, changes.FOCUS}
    assert deadly >= {actions.ATTACK, actions.FOIL, actions.REST}


def test_the_best_spend_is_forecast_as_it_is_then_made():
    random, compared = Random(0), 0
    for game in positions(1, 2, 150):
        for move in moves(game, random):
            bare, best = rules.extremes(game, *move)
            assert described(bare) == described(rules.forecast(game, *move))
            if bare.opens and best is not bare:
                after = twin(game)
                rules.play(after, *move)
                assert attempts.affordable(checks.Check(after, best.spend))
                assert described(rules.forecast(after, actions.RESOLVE, best.spend)) == described(
                    best
                )
                compared += 1
    assert compared > 50
