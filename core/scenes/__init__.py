"""The screens. Each module names its class SCENE, and is opened by its whole name.

dive/, survival/     each game's screens
title, menu          the way in; `direct` skips it for the simulator
options              Settings, with `hardware_test` and `erase`
broken_game          a saved game that cannot be continued
save_notice          what was wrong with the save at power-on
"""
