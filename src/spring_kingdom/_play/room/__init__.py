"""A table that is open now: who is watching it, its clock, and the bots that move at it."""
