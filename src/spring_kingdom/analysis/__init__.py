"""Chances, best turns, threats, proofs and mistakes: numbers and moves, never sentences.

What is worked out for a seat comes from its View. The coach and the puzzles stand on this package.
The names in `__all__` are public.
"""

from spring_kingdom.analysis.board import (
    areas_beside,
    at_risk,
    best_chain,
    distances,
    group_at,
    groups_beside,
    missing_links,
)
from spring_kingdom.analysis.mistakes import (
    Grade,
    Judge,
    Mistake,
    Step,
    after_moves,
    games_after,
    steps_of,
)
from spring_kingdom.analysis.opinions import (
    Analysis,
    RatedMove,
    analyse,
    best_moves,
    chances,
    evaluate,
)
from spring_kingdom.analysis.proofs import (
    Problem,
    defence,
    has_forced_win,
    solutions,
    winning_code,
    winning_line,
    wins,
    worst_cases,
)
from spring_kingdom.analysis.reviewing import BetterTurn, ReviewedTurn, review
from spring_kingdom.analysis.threats import (
    Threat,
    attacks_earning_a_castle,
    castle_due,
    finishes,
    immediate_wins,
    is_harmless,
    threat_by,
    threats_to_mover,
    trap,
)

__all__ = ["Analysis", "BetterTurn", "RatedMove", "ReviewedTurn", "analyse", "evaluate", "review"]
