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
dive/            notation, the solver and its proofs
descent_tables/  reads the Descent's tables, and proves each row winnable
descent_player/  plays a Descent by buttons, following those proofs
bots/            survival's players, and its balance
bench/           measures against the budgets
support/         errors, files and pinned downloads
"""

VERSION = "1.1.0"
