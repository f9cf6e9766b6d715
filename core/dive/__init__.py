"""The rules of the dive: state and moves in, events out.

names, layout, table  the vocabulary, where a dive lies in its bytes, and how to read them
deal, codes, lawful   start a dive, at random or from a code; the rows that its law allows
moves, rules          what is legal, and the one way to play it
choices, modes        what a player enters; what a dive is played as
beat, later, ladders  one beat, step by step: dives 1 to 3, the rest, and dive 10's upgrades
stirring              what the Descent's depths add to a beat
progress              records, and which dives are open
lessons, bookmark     what a lesson asks, and where the open one is kept
replay, review        play a finished dive again, and find its first gamble
finding, autopsy      what the review found; the whole cause of a death
belief, pace          the rules on every possible row at once; the fewest beats to a clear
soundness             whether a saved dive can be continued
"""
