"""The game as a static site: one more board, whose adapters are in firmware/browser.

build       gathers it all, and writes it into a folder
game        the runtime and the bundle
manuals     pages made from docs/
pictures    the icons, and the picture beside a link
boards      what the page for boards offers; it runs `joiner` on a visitor's file
programs    Python that a page runs, as one download
authorship  which files in a folder may be replaced
serve       shows them on this computer
site/       the pages and their scripts
"""
