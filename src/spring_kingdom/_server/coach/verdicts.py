"""Turning points: goes that cost their seat much of its chances, and what was better.

A go is judged by what its seat could see. Only its consequences are weighed with every hand.
"""

from typing import Literal, TypedDict

from spring_kingdom._game.game import Game
from spring_kingdom._server.coach.chances import chances
from spring_kingdom._server.coach.faults import consequences, proved_fault, reply_to, ruled_out
from spring_kingdom._server.coach.hints import Advice, Mark, advice, marks
from spring_kingdom._server.coach.planning import after_go, best_go
from spring_kingdom._server.coach.steps import Go, Step, deal_on, goes

Grade = Literal["blunder", "mistake", "inaccuracy"]

# The least loss for each grade with two players. With more, each has less to lose.
_GRADES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.12, "inaccuracy": 0.06}
_WORTH_A_LOOK = 0.02  # a smaller fall in the graph is not searched for a better go
_SECOND_OPINION = 6000  # simulations


class Verdict(TypedDict):
    seat: int
    grade: Grade
    loss: float
    played_chance: float
    better_chance: float
    faults: list[str]
    spaces: list[str]  # that the faults speak of
    played: list[Mark]
    start: int  # how many moves of the history come before the go
    better: Advice


def verdict(game: Game, step: Step) -> Verdict | None:
    """On the worst go of a turn, which may be the attacked seat's. Deals must be manual."""
    found = (_judge(game, go) for go in goes(game.rewound(step.end), step.start))
    return max(filter(None, found), key=lambda each: each["loss"], default=None)


def _judge(game: Game, go: Go) -> Verdict | None:
    before, played, seat = game.rewound(go.start), deal_on(game.rewound(go.end + go.deals)), go.seat
    view = before.view(seat)
    after = after_go(view, go.moves)
    if after.to_move == seat and after.turn == view.turn:
        return None  # the record stops half-way through the go
    played_chance, proved = chances(played)[seat - 1], proved_fault(view, go.moves)
    if not proved and chances(before)[seat - 1] - played_chance < _WORTH_A_LOOK:
        return None
    if (moves := best_go(view)) == go.moves:
        return None
    better = before.copy()
    for move in moves:
        better.play(move)
    better_chance = chances(deal_on(better))[seat - 1]
    loss = better_chance - played_chance
    if _grade(loss, game):
        # The graph's search is short, so a longer one must agree.
        longer = [chances(line, _SECOND_OPINION)[seat - 1] for line in (better, played)]
        loss = min(loss, longer[0] - longer[1])
    grade = _grade(loss, game) or ("inaccuracy" if proved else None)
    if grade is None:
        return None
    reply = reply_to(game, go)
    faults = [proved] if proved else list(consequences(game, view, after, reply))
    advised = advice(view, moves)
    if not proved and reply and (gain := ruled_out(better, reply)):
        advised["reason"] += f" {gain}"
    return {
        "seat": seat,
        "grade": grade,
        "loss": max(loss, 0.0),
        "played_chance": played_chance,
        "better_chance": better_chance,
        "faults": [fault.text for fault in faults],
        "spaces": sorted({space for fault in faults for space in fault.spaces}),
        "played": marks(after.events(go.start)),
        "start": go.start,
        "better": advised,
    }


def _grade(loss: float, game: Game) -> Grade | None:
    scaled = loss * game.rules.players / 2
    return next((grade for grade, least in _GRADES.items() if scaled >= least), None)
