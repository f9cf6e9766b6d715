"""The adapters for a web page, where MicroPython runs as WebAssembly.

main      what the page calls, since only the page may wait
hardware  its buttons, clock, speaker and canvas
saving    its storage
"""
