"""The game as a static site: one more board, whose adapters are in firmware/browser.

build       gathers the page, the runtime and the bundle
authorship  which files in a folder it may replace
serve       shows them on this computer
site/       the page
"""
