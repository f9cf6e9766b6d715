from tests.scenes.dive.diver import at_board, play, until


def tour():
    player = at_board(1, "MMTW")
    yield "start", player
    yield "aim", player.keys("a right")
    yield "cast", player.keys("left a")
    yield "aim_at_cast", player.keys("a")
    yield "tick_covered", until(player.keys("a", wait=False), "covers")
    yield "recycle", player.keys("right a")
    yield "red", player.keys("a", wait=False).tick()
    yield "kill", until(player, "Harvest")
    yield "scanned", play(player, "s4")
    yield "condense_payment", play(at_board(1, "MMTW"), "h4").keys("right right a")
    yield "gap_and_sideways_face", play(at_board(1, "WMTM"), "b4 h4 rs h1 s1")
    yield "stall", play(at_board(1, "MMTW"), "h1 b1+s")
    yield "condense_offered", at_board(2, "MXMTW").keys("right")
    yield "shredded", until(play(at_board(2, "MXMTW"), "h1", wait=False), "shredded")
    player = play(at_board(3, "MXTWSM"), "s4")
    yield "alerted", player
    yield "alerted_and_jammed", play(player, "h5").keys("right a")
