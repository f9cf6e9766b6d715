"""The main loop, and thin adapters between it and each runtime. ports.pyi says what those provide.

Always there:  main, loop, contacts, buttons, speaker, panel, heap, archive, codes
One of:        i2c_link, spi_link; with an SH1107, sideways or sideways_bitops too
At start-up:   inspection checks the files, bring_up finds the display, oled sets it up
After a fault: complaint, crash or damage reports it; running.pyi is what they ask of the loop
Adapters:      circuitpython, micropython, browser
"""
