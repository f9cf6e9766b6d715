"""All that runs only on a desktop.

cli, commands/   the `thirdbeat` command; `launch` is its entry point
virtual_board/   the real firmware on modelled hardware, and key scripts
window/          that board in a window
watch/           reloads the game in that window at every edit
situations/      saves that open on one encounter or enemy
emulator/        a real runtime on an emulated RP2040
web/             the game as a site
profiles/        reads board profiles
packing/         turns core/content into the pack
bundle/          turns the source into a board's files
flash/, uf2/     install them: through a port or drive, or as one file
saves/           saves as files, and on their way to and from a board
dive/, descent/  notation, the solver and its proofs
bots/            survival's players, and its balance
descender/       the Descent's player
bench/           measures against the budgets
support/         errors, files and installed programs
"""

VERSION = "1.1.0"
