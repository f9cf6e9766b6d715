"""Seeded positions of every kind, many of them desperate, and every move that each one offers."""

from random import Random

from core.survival import next_phase, rules
from core.survival.mechanics import checks, threats
from core.survival.moves import party
from core.survival.state import adjacency, cards, columns, hunter, tables
from core.survival.state.campaign import Campaign
from core.survival.state.fields import wipe
from core.survival.terms import actions, balance, geometry, named_rows, noises, phases, structures
from host_sim.bots import games, others
from host_sim.bots.sensible import Sensible
from tests.survival import rooms
from tests.survival.situations import GUARDIAN, settle_down

MOVES_AFTER_EACH_UPSET = 4


def twin(game):
    return Campaign(bytearray(game.section))


def positions(seed, seats, count):
    """Yield games from a bot's campaign, each upset at random and played on for a few moves."""
    random, bot = Random(seed), Sensible()
    campaign = games.new_game(seed, seed % 3, seats)
    if seed % 2:
        settle_down(campaign, *random.sample(range(1, rooms.LAB), 1), rooms.LAB + seed // 2 % 2)
        campaign.parts = random.randint(2, balance.PARTS)
        campaign.researched, campaign.scrap = 0b1_1100_0000_1110, 70
        campaign.stash.add(named_rows.SUPPLIES, 40, 8)
    while count > 0:
        for _ in range(random.randint(1, 9)):
            if campaign.phase == phases.OVER:
                campaign = games.new_game(random.getrandbits(16), seed % 3, seats)
            rules.play(campaign, *bot.choose(campaign))
        game = twin(campaign)
        if game.phase == phases.MAP:
            upset(game, random)
        for _ in range(MOVES_AFTER_EACH_UPSET):
            if game.phase != phases.OVER:
                count -= 1
                yield game
                rules.play(game, *random.choice(moves(game, random)))


def upset(game, random):
    """Hurt, tire and equip everyone, and perhaps bring an enemy or an encounter."""

    def some(table):
        return sum(1 << row for row in range(1, tables.count(table)) if random.random() < 0.1)

    for one in game.party:
        one.background = random.randrange(1, tables.count(tables.BACKGROUNDS))
        one.knacks, one.augments = some(tables.KNACKS), some(tables.AUGMENTS)
        one.refresh(game)
        one.status = random.getrandbits(4) & random.getrandbits(4) & random.getrandbits(4)
        one.wounds = max(0, one.slots() - random.choice((1, 2, 3, 4, 6, 12)))
        one.grit = random.randint(0, one.max_grit())
        one.ap = random.choice((1, 2, 3, 4, 5, 7, 13, 30))
        one.fasts = random.randint(0, 3)
        wipe(one.pack.items)
        wipe(one.pack.uses)
        for _ in range(one.room()):
            item = random.choice((named_rows.SUPPLIES, columns.ITEM_OF_CARD[cards.draw(game)]))
            one.pack.add(item, random.randint(1, columns.ITEM_USES[item]), 1)
    if random.random() < 0.3:
        wipe(game.stash.items)
        wipe(game.stash.uses)
    if random.random() < 0.3:
        game.weekday = balance.WEEK - 1
    if (at := hunter.tile(game)) != hunter.GONE and game.here < geometry.FRACTURE:
        lairs = adjacency.neighbours(random.choice((game.here, game.base)))
        lair = random.choice([at, *(tile for tile in lairs if tile not in (game.here, game.base))])
        game.tile_enemies[at] = 0
        game.tile_enemies[lair], game.week = game.hunter, max(2, game.week)
    luck = random.random()
    if luck < 0.45 and game.here != game.base:
        game.tile_enemies[game.here] = random.choice(
            [row for row, rank in enumerate(columns.ENEMY_RANK) if row and not rank]
        )
        if game.gate == structures.GATE_OPEN and random.random() < 0.5:
            game.tile_enemies[game.here] = GUARDIAN
        game.enemy_marks[game.here] = random.choice((0, 0, 1, 2, 3, 4))
        threats.engage(game)
        game.resolve = random.randint(1, game.resolve)
        game.foes = random.randint(1, game.foes)
        game.tempo, game.bar = random.choice((0, 1, 2, 2)), random.randint(0, 5)
        game.noise = random.choice((noises.QUIET, noises.QUIET, noises.HEARD, noises.ANSWERED))
        for one in game.party:
            one.engaged = random.getrandbits(1)
    elif luck < 0.65 and game.here != game.base:
        game.encounter = random.randrange(1, len(tables.column("encounters.when")))
    next_phase.settle(game)
    game.told()


def moves(game, random):
    """Return the legal moves, with those that a fight makes at once, long walks and spending."""
    found = others.legal_moves(game)
    for action, arg in found[:]:
        if action in (actions.ATTACK, actions.FOIL):
            quick = arg + actions.AT_ONCE
            held = sum(bool(card) << at for at, card in enumerate(game.actor.hand))
            picked = quick + (held & random.getrandbits(8)) * actions.PICKED
            found += [(action, quick), (action, quick + actions.ALL_OUT)]
            found += [(action, picked + random.choice((0, actions.ALL_OUT)))]
    if game.phase == phases.MAP:
        found += [(actions.GO, tile) for tile in random.sample(range(geometry.TILES), 6)]
    if game.phase == phases.CHECK:
        found.append((actions.RESOLVE, others.spend_at_random(checks.Check(game), random)))
        found += [(actions.ASSIST, party.pledge(one.seat, one.grit, 0)) for one in game.party]
    return [move for move in found if not rules.refusal(game, *move)]
