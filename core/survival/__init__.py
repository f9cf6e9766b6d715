"""The survival game's rules: state and moves in, events out. `rules` is the way in.

Each folder imports only itself and those listed before it.

terms/      names for numbers: actions, events, phases, tags, the balance
state/      the campaign, survivors, cards and tiles, as views of the save
mechanics/  what several moves share: checks, wounds, costs, dealing
moves/      one module for each group of actions
calendar/   a campaign's start, nights, Shifts and deaths
soundness/  whether a saved game can be continued

rules            lists, refuses, forecasts and plays moves, with `move_lists` and `next_phase`
admission        its first step: whether a move can be made; `making` is its last
second_thoughts  what in a forecast a player should be told first
owners           which module answers for each move; `contracts` is what each must have
goal             the next step toward the Fracture
score            a finished campaign's score, and the best for each mode
migration        a campaign from an earlier release
gm               the GM table's moves
"""
