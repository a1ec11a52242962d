"""The endings that players choose, which are no part of the rules."""

from spring_kingdom._engine import is_out
from spring_kingdom._game.course import Concession, Course
from spring_kingdom._game.pieces import Outcome
from spring_kingdom._util import IllegalMove


def resign(course: Course, seat: int) -> None:
    """End the game by a seat's resignation."""
    options = course.island.options
    others = [
        other
        for other in range(1, options.players + 1)
        if other != seat and not is_out(options, course.state, other)
    ]
    _concede(course, Concession(Outcome(others[0] if len(others) == 1 else None, "resigned"), seat))


def agree_draw(course: Course) -> None:
    """End the game by agreement."""
    _concede(course, Concession(Outcome(None, "agreed"), None))


def _concede(course: Course, concession: Concession) -> None:
    if course.outcome():
        raise IllegalMove("the game is over")
    course.concession = concession
