"""Playing many seeded games between bots, and drawing conclusions from them.

`games` plays them. `experiments` says which, `workers` where, and `running` stores them for
`reporting`. Only the last two need the `lab` extra. The ladder needs just `games`.
"""

from spring_kingdom.lab.estimates import Estimate, share
from spring_kingdom.lab.ladder import Archive, Line, play_ladder, round_robin, standings
