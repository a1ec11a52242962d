"""Turning points: goes that cost their seat much of its chances, and what was better.

A go is judged by what its seat could see. Only its consequences are weighed with every hand.
The figures are those at the end of its turn, where the graph has its point, and the grade comes
from them alone.
"""

from typing import Literal, TypedDict

from spring_kingdom._game import Game, Move, Players
from spring_kingdom._play.coach.chances import chances
from spring_kingdom._play.coach.faults import consequences, proved_fault, ruled_out
from spring_kingdom._play.coach.forcing import is_won
from spring_kingdom._play.coach.hints import Advice, Mark, advice, marks
from spring_kingdom._play.coach.planning import after_go, best_go
from spring_kingdom._play.coach.reasons import Reason
from spring_kingdom._play.coach.steps import Go, Step, deal_on, goes, stand_in
from spring_kingdom._play.scene.words import who

Grade = Literal["blunder", "mistake", "inaccuracy"]

# The least loss in points for each grade with two players. With more, each has less to lose.
_GRADES: dict[Grade, int] = {"blunder": 25, "mistake": 12, "inaccuracy": 6}
_WORTH_A_LOOK = 2  # a smaller fall in the graph is not searched for a better go
_SECOND_OPINION = 6000  # simulations


class Verdict(TypedDict):
    seat: int
    stand_in: str | None  # who made the go, if not the seat's player
    grade: Grade
    loss: int  # in points: the seat's better chance less its chance in the graph
    faults: list[str]
    spaces: list[str]  # that the faults speak of
    played: list[Mark]
    start: int  # how many moves of the history come before the go
    better: Advice
    better_turn: list[str]  # the better go, and the bots' choices for the rest of the turn
    better_chances: list[float]  # after those


class Judge:
    def __init__(self, game: Game, recorded: Game) -> None:
        """One game twice: dealing by its seed, as the page's lines do, and with manual deals."""
        self._game, self._recorded = game, recorded
        self._goes = list(goes(recorded, 0))
        self._players = Players.from_tags(game.tags)

    def verdict(self, step: Step, before: list[float], after: list[float]) -> Verdict | None:
        """On the worst go of a turn, which may be the attacked seat's, given the graph's points."""
        inside = [go for go in self._goes if step.start <= go.start < step.end]
        found = (self._judge(go, before if go is inside[0] else None, after) for go in inside)
        return max(filter(None, found), key=lambda each: each["loss"], default=None)

    def _judge(self, go: Go, at_start: list[float] | None, shown: list[float]) -> Verdict | None:
        seat, before = go.seat, self._recorded.rewound(go.start)
        view = before.view(seat)
        after = after_go(view, go.moves)
        if after.to_move == seat and after.turn == view.turn:
            return None  # the record stops half-way through the go
        if shown[seat - 1] == 1 or is_won(after):
            return None
        at_start, proved = at_start or chances(before), proved_fault(view, go.moves)
        if not proved and _lead(seat, at_start, shown) < _WORTH_A_LOOK:
            return None
        if (moves := best_go(view)) == go.moves:
            return None
        better_turn, better = self._turn_with(go, moves)
        better_chances = chances(better)
        loss = _lead(seat, better_chances, shown)
        grade = self._grade(loss) or ("inaccuracy" if proved and loss > 0 else None)
        if grade is None or not (proved or self._is_confirmed(before, go, moves, loss)):
            return None
        advised, faults = advice(view, moves), [proved] if proved else []
        if not proved:
            reply = self._reply_to(go)
            if at_start[seat - 1] == 1:
                faults.append(Reason(f"{who(seat)} could have forced a win.", []))
            faults += consequences(self._recorded, view, after, reply)
            if reply and (gain := ruled_out(_played(before, moves), reply)):
                advised["reason"] += f" {gain}"
        return {
            "seat": seat,
            "stand_in": stand_in(self._players, seat, range(go.start, go.end)),
            "grade": grade,
            "loss": loss,
            "faults": [fault.text for fault in faults],
            "spaces": sorted({space for fault in faults for space in fault.spaces}),
            "played": marks(after.events(go.start)),
            "start": go.start,
            "better": advised,
            "better_turn": list(map(str, better_turn)),
            "better_chances": better_chances,
        }

    def _turn_with(self, go: Go, moves: list[Move]) -> tuple[list[Move], Game]:
        """The rest of the turn if these moves had been made instead, and the game after it."""
        game, made = self._game.rewound(go.start), []
        while moves:
            made += moves
            for move in moves:
                game.play(move)
            view = game.view(game.to_move)
            moves = best_go(view) if view.to_move and view.turn == go.turn else []
        return made, game

    def _is_confirmed(self, before: Game, go: Go, moves: list[Move], loss: int) -> bool:
        """The graph's search is short, and a loss may be due to a deal or to a later go."""
        better, played = (chances(_played(before, m), _SECOND_OPINION) for m in (moves, go.moves))
        own_loss = _lead(go.seat, better, played)
        return self._grade(own_loss) is not None and own_loss >= loss / 2

    def _reply_to(self, go: Go) -> Go | None:
        """The go that began the next turn of an opponent's."""
        later = (each for each in self._goes if each.turn > go.turn and each.is_own_turn)
        return next((each for each in later if each.seat != go.seat), None)

    def _grade(self, loss: int) -> Grade | None:
        scaled = loss * self._game.rules.players / 2
        return next((grade for grade, least in _GRADES.items() if scaled >= least), None)


def _lead(seat: int, these: list[float], those: list[float]) -> int:
    return round(100 * these[seat - 1]) - round(100 * those[seat - 1])


def _played(before: Game, moves: list[Move]) -> Game:
    game = before.copy()
    for move in moves:
        game.play(move)
    return deal_on(game)
