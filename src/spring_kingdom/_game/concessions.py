"""The endings that players choose, which are no part of the rules."""

from spring_kingdom._engine import is_out
from spring_kingdom._game.pieces import Outcome
from spring_kingdom._game.timeline import Concession, Timeline
from spring_kingdom._util import IllegalMove


def resign(timeline: Timeline, seat: int) -> None:
    """End the game by a seat's resignation."""
    options = timeline.island.options
    others = [
        other
        for other in range(1, options.players + 1)
        if other != seat and not is_out(options, timeline.state, other)
    ]
    _concede(
        timeline, Concession(Outcome(others[0] if len(others) == 1 else None, "resigned"), seat)
    )


def agree_draw(timeline: Timeline) -> None:
    """End the game by agreement."""
    _concede(timeline, Concession(Outcome(None, "agreed"), None))


def _concede(timeline: Timeline, concession: Concession) -> None:
    if timeline.outcome():
        raise IllegalMove("the game is over")
    timeline.concession = concession
