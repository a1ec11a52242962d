"""Tables as values, and what may be done at them. No I/O, no clock and no tasks.

A command takes a table and returns a new one, or raises a `Refusal`. The old table stays as it was,
so a change that cannot be saved is simply not adopted.
"""
