"""All that runs only on a desktop.

cli, commands/   the `thirdbeat` command; `launch` is its entry point
virtual_board/   the real firmware on modelled hardware, and key scripts
window/          that board in a window
web/             the game as a site
profiles/        reads board profiles
packing/         turns core/content into the pack
bundle/          turns the source into a board's files
flash/           installs them
saves/           saves as files, and on their way to and from a board
dive/, bots/     the dive's solver and notation; survival's players
bench/           measures against the budgets
support/         errors, files and installed programs
"""

VERSION = "1.1.0"
