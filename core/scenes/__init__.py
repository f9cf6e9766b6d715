"""The screens. Each module names its class SCENE, and is opened by its whole name.

dive/, descent/      the dive's screens, and those that the Descent adds
survival/            survival's
title, menu          the way in; `direct` skips it for the simulator
options              Settings, with `hardware_test` and `erase`
saved_games          checks each saved game on the way in; `broken_game` tells of one that fails
save_notice          what was wrong with the save at power-on
"""
