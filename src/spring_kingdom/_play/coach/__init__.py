"""Help in play and after it: warnings, hints, chances and turning points, with reasons in words.

Whatever a seat is advised comes from its View. These modules import the engine, so a route
imports them once that is loaded. Sentences name seats as the scene's do.
"""
