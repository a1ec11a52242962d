"""Playing many seeded games between bots, and drawing conclusions from them.

`questions` is the way in. `games` plays, `experiments` says which games, `workers` where, and
`running` stores them for `reporting`. Only the last two need the `lab` extra. The ladder needs just
`games`. The names in `__all__` are public.
"""

from spring_kingdom.lab.changes import changed, changes_from, name_of, omissions
from spring_kingdom.lab.estimates import Estimate, share
from spring_kingdom.lab.ladder import Archive, Line, play_ladder, round_robin, standings
from spring_kingdom.lab.questions import (
    GAMES,
    MOST_GAMES,
    PICK,
    TRIAL_GAMES,
    TRIALS,
    Result,
    Settings,
    audit,
    compare,
    compare_variants,
    method_of,
    reporter_of,
    simulate,
    sweep,
    tune,
)
from spring_kingdom.lab.shared_games import Copy, SharedGames, answers_of

__all__ = ["Result", "audit", "compare", "simulate", "sweep", "tune"]
