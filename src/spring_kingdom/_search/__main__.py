"""Fills the cache of compiled code, and prints the name of each stage as it is done."""

from spring_kingdom._search.warmup import STAGES, warm_up
from spring_kingdom._util import remove_unused

for stage in STAGES:
    warm_up(stage)
    print(stage, flush=True)
remove_unused()
