"""What every other desktop package may use.

errors         the one error that is reported without a traceback
files          reads typed text, and writes files safely
outputs        refuses an output that would destroy something
content_files  finds and reads core/content
typeface       measures words in the game's font
conda, node    install programs on first use
hands          what anything that presses buttons provides
"""
