"""The commands of the playtest lab, and the ladder.

`playtest` and `variants` need the `lab` extra, so each command imports them late.
"""

from spring_kingdom._cli.lab.commands import audit, compare, report, simulate, sweep, tune
from spring_kingdom._cli.lab.ladder import ladder
