"""Board Python that drives the bundle from inside the interpreter under measurement.

meter      times each frame, and weighs the heap
squeeze    plays in the smallest heap
soak       presses at random, at length
on_board   starts the game from a board's prompt
stand_ins  starts it on a desktop, with no hardware
usual_way  the same screen by displayio, to compare
"""
