"""A summary as answers to a designer's questions. A verdict rests on an interval, never less."""

from spring_kingdom.lab.reporting.findings import outcomes, play
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import Finding

__all__ = ["Finding", "findings"]

_QUESTIONS = (
    outcomes.seats,
    outcomes.board,
    outcomes.ending,
    outcomes.length,
    outcomes.skill,
    play.tension,
    play.rules,
    play.suits,
    play.fighting,
)


def findings(summary: Summary) -> list[Finding]:
    """Every question with its answer."""
    return [answer(summary) for answer in _QUESTIONS]
