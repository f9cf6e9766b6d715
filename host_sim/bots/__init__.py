"""Bots that play survival from what a player sees, and the balance table that they measure.

sensible, others          the sensible bot; those that it is measured against
day, routes, finds, kit   its day on the map: where to go, what to take and what to keep
judgement, spending       its estimates, and what it spends on a check
pricing                   what the changes in a forecast are worth to it
fighting, fight_plans     its fights, move by move and as a whole, by a `fight_model`
hand, builds              the cards that it picks; its Knacks and rooms
chase                     the week's Part, and the hunter
encounters, expedition    its encounters; its way through the Fracture

games, table, workers     playing campaigns, the measures and their targets, on every core
by_buttons                playing them through the screens, and counting the presses
presses, fight_presses, party_presses, diving   entering each kind of move
recording                 the recorded campaign
"""
