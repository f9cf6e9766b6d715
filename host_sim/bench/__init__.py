"""`thirdbeat bench`: plays recorded routes on real interpreters, and holds each figure to a budget.

What is played   routes: dive_routes, survival_routes, group_routes and heap_routes,
                 each kept by a recorder
Where            webassembly (no board), on_board (a port), on_firmware (an image), least_heap
Left alone       battery
From inside      probes, which staging strips along with the game; tiles, for displayio
What comes out   frames, then figures, beside their budgets
"""
