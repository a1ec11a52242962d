"""The only place that knows the rules. Compiled; no I/O.

Everything works on three structs: `Options` (never changes), `Board` (changes only when a tile is
laid) and `State` (small, so that a search can copy it). `play` has the two ways in.
"""
