"""What a bot spends on a check: whatever buys more in odds than it would be worth later."""

from core.survival import rules
from core.survival.mechanics import ap_costs, best_spend
from core.survival.mechanics.checks import Check
from core.survival.moves import party
from core.survival.state import cards, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor, bits
from core.survival.terms import (
    actions,
    balance,
    changes,
    fight_balance,
    tags,
)
from host_sim.bots import encounters, hand, pricing
from host_sim.bots.judgement import POINT, Move, Temper

_NEARLY_FREE = 0.01
_TOOL_USE = 1.6
_TROUBLE = 1.0
_POINTS_OF_TROUBLE = 2.5
_AP_WITH_A_FIGHT_AHEAD = 24
_ANOTHER_TRY = 3
_SHORT_OF_A_TWO = cards.LOWEST + 1  # a shortfall that any card but a 2 makes up
_WORTH_AN_ASSIST = 0.8


def answer(game: Campaign, temper: Temper) -> Move:
    """Return the move for an open check."""
    check = Check(game)
    if not temper.spends:
        return actions.RESOLVE, 0
    on_project = check.action // actions.GROUP_SIZE == actions.PROJECTS
    if on_project and rules.forecast(game, actions.WORK_ON).checks > 1:
        return actions.WORK_ON, 0
    if not temper.picks_cards and not game.helper and game.seats == 1:
        best_spend.all_out(check)
        return actions.RESOLVE, check.spend()
    if not (
        temper.takes_sure_success
        and (not game.foes or not temper.draws)
        and best_spend.propose(check)
    ):
        chance = _tick_best(game, check)
        if chance < _WORTH_AN_ASSIST and not game.helper and (pledge := _best_help(game, check)):
            return actions.ASSIST, pledge
    if temper.picks_cards and check.sure() and not on_project:
        _pick_by_suit(check)
    return actions.RESOLVE, check.spend()


def _pick_by_suit(check: Check) -> None:
    """Pay for a sure success in another way, if the suits make that worth the presses."""
    spades_kept = min(1, check.survivor.ap / _AP_WITH_A_FIGHT_AHEAD)
    short = check.tn - check.total() + check.grit + sum(map(check.worth, bits(check.cards)))
    best = hand.cheapest_sure(check, short, 0, spades_kept)
    if best and best[0] + _POINTS_OF_TROUBLE < hand.price(
        check, check.cards, check.grit, spades_kept
    ):
        _, check.cards, check.grit = best


def _tick_best(game: Campaign, check: Check) -> float:
    survivor = check.survivor
    stake = _stake(game)
    focus_price, grit_price = _prices(game, check)
    left = game.cards_left
    known = {0: 1.0}
    best = (-1e9, 0.0, 0, 0, 0)
    sums = best_spend.focus_sums(check)
    grit_held = survivor.grit
    for tools, short in _tool_sets(check):
        tools_cost = tools.bit_count() * _TOOL_USE
        for total, (_, held) in sums.items():
            gap = short - total
            for wanted in {0, gap - _SHORT_OF_A_TWO, gap}:
                grit = min(max(wanted, 0), grit_held)
                rest = max(0, gap - grit)
                if rest not in known:
                    known[rest] = check.winners(rest) / left
                chance = known[rest]
                value = chance * stake - total * focus_price - grit * grit_price - tools_cost
                best = max(best, (value, chance, grit, held, tools))
    # Picking cards by hand is worth the trouble only if it plainly beats both of the buttons.
    for quick in _quick_spends(game):
        wins = quick.odds()[0] / left
        focus = sum(quick.worth(slot) for slot in bits(quick.cards))
        price = focus * focus_price + quick.grit * grit_price + quick.tools.bit_count() * _TOOL_USE
        best = max(
            best, (wins * stake - price + _TROUBLE, wins, quick.grit, quick.cards, quick.tools)
        )
    _, chance, check.grit, check.cards, check.tools = best
    return chance


def _quick_spends(game: Campaign) -> tuple[Check, Check]:
    all_out = Check(game)
    if not best_spend.propose(all_out):
        best_spend.best_odds(all_out)
    return Check(game), all_out


def _tool_sets(check: Check) -> list[tuple[int, int]]:
    """Return the sets of tools worth weighing, each with the shortfall that it leaves."""
    short = check.tn - check.free
    sets = [(0, short)]
    for slot, bonus, passes in sorted(check.tool_choices, key=lambda tool: (tool[2], -tool[1])):
        sets.append((1 << slot, 0) if passes else (sets[-1][0] | 1 << slot, sets[-1][1] - bonus))
    return sets


def _stake(game: Campaign) -> float:
    """Return what passing the open check is worth, over failing it."""
    forecast = rules.forecast(game, actions.RESOLVE, 0)
    failure = forecast.failure
    if forecast.action == actions.CHOOSE or not failure:
        return encounters.stake(game, forecast)
    harm = -pricing.worth(game, failure) - pricing.worth(game, failure.beat)
    return harm + max(_ANOTHER_TRY, forecast.price.amount(changes.LOSE_AP))


def _prices(game: Campaign, check: Check) -> tuple[float, float]:
    """Return what a point of Focus and a point of Grit are worth keeping."""
    survivor = check.survivor
    if game.foes:
        # Grit also holds off Attrition, unless this blow should end the fight.
        last_blow = game.foes == 1 and game.resolve <= fight_balance.MELEE_DAMAGE
        needed = game.foes * (1 + game.resolve // 5) + 1
        return POINT, POINT * 1.2 if last_blow or survivor.grit > needed + 8 else POINT * 2.6
    after = survivor.ap - ap_costs.price(game, survivor, check.action)
    storm_ahead = game.weekday == balance.WEEK - 1 and not world.sheltered(game)
    done_for_today = check.action == actions.WEATHER or (after < 8 and not storm_ahead)
    focus_price = _NEARLY_FREE if done_for_today else POINT * 0.8
    if survivor.status & (tags.INFECTED | tags.STARVING):
        return focus_price, POINT * 2
    return focus_price, focus_price * 1.5


def _best_help(game: Campaign, check: Check) -> int:
    """Return the pledge that adds most, of the Focus that the others can spare."""
    offers = [(0, 0)]
    for helper in game.party:
        if helper is not check.survivor and helper.ap > 3:
            offers.append(_offer(helper, check))
    return max(offers)[1]


def _offer(helper: Survivor, check: Check) -> tuple[int, int]:
    card, slot = max((card, slot) for slot, card in enumerate(helper.hand))
    if card:
        return cards.intensity(card), party.pledge(helper.seat, 0, 1 << slot)
    spare = helper.grit - 3
    return (spare, party.pledge(helper.seat, spare, 0)) if spare > 1 else (0, 0)
