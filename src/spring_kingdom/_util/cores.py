"""How many games this machine can play at once."""

import os


def usable_cores() -> int:
    # A container may have fewer cores than its machine.
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1
