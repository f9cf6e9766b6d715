"""What every other desktop package may use.

errors         the one error that is reported without a traceback
files          reads typed text, and writes files safely
outputs        refuses an output that would destroy something
content_files  finds and reads core/content
typeface       measures words in the game's font
download       fetches a pinned file, and keeps the cache
conda_lock     the pins of conda-forge's programs, and their renewal
conda, npm     install pinned programs and packages on first use
pip            fetches a wheel
node           runs scripts on Node.js
hands          what anything that presses buttons provides
"""
