"""The survival game's rules: state and moves in, events out. `rules` is the way in.

Each folder imports only itself and those listed before it.

terms/      names for numbers: actions, events, phases, tags, the balance
state/      the campaign, survivors, cards and tiles, as views of the save
mechanics/  what several moves share: checks, wounds, costs, dealing
moves/      one module for each group of actions
calendar/   a campaign's start, nights, Shifts and deaths

rules       lists, refuses and plays moves, with `move_lists`, `warnings` and `next_phase`
contracts   what `rules` asks of the modules that play moves
goal        the next step toward the Fracture
score       a finished campaign's score, and the best for each mode
gm          the GM table's moves
"""
