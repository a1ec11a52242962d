"""What was wrong with a go, in sentences that are true of the game."""

from collections.abc import Iterator

from spring_kingdom._game import Game, Move, View, timeline_of
from spring_kingdom._play.coach.planning import after_go
from spring_kingdom._play.coach.reasons import Reason, at_risk, reasons
from spring_kingdom._play.coach.steps import Go
from spring_kingdom._play.coach.threats import opponents, threat_by
from spring_kingdom._play.scene.words import army, who, whose
from spring_kingdom._search import first_safe, winning_move

_DEEDS = {"attack": "attack at", "advance": "advance from"}


def proved_fault(view: View, moves: list[Move]) -> Reason | None:
    """That a go with no sure win misses one, or allows the next player's when it need not."""
    start, after = timeline_of(view), after_go(view, moves)
    if winning_move(start) is not None:
        return Reason(f"{who(view.seat)} could have won in this turn.", [])
    if after.outcome or view.seat != view.player or not opponents(after):
        return None
    last = timeline_of(after_go(view, moves[:-1]))
    is_safe = first_safe(last, [last.island.notation.code(moves[-1])]) is not None
    if is_safe or first_safe(start, start.legal_codes()) is None:
        return None
    threat = threat_by(after, opponents(after)[0])
    return threat and Reason(
        f"It lets {who(threat.seat)} win by {threat.way()}{threat.condition()}.", threat.spaces
    )


def consequences(game: Game, view: View, after: View, reply: Go | None) -> Iterator[Reason]:
    """What the go between two Views left open, and what the reply then did."""
    assert view.seat is not None
    units = after.units()
    if exposed := sorted(at_risk(after, view.seat) - at_risk(view, view.seat)):
        yield Reason(f"It leaves {army(units[s] for s in exposed)} open to attack.", exposed)
    if reply is not None:
        theirs = game.rewound(reply.start).view(reply.seat)
        if facts := reasons(theirs, after_go(theirs, reply.moves)):
            deeds = ", and ".join(fact.text for fact in facts)
            spaces = [space for fact in facts for space in fact.spaces]
            yield Reason(f"{whose(reply.seat)} reply {deeds}.", spaces)


def ruled_out(better: Game, reply: Go) -> str | None:
    """Says so if the reply's attack could not have followed the better go."""
    game = better.copy()
    if game.view(None).step == "reserve":
        game.play("pass")
    if game.to_move != reply.seat or game.view(None).turn != reply.turn:
        return None
    for move in reply.moves:
        if game.view(reply.seat).refusal(move) is None:
            game.play(move)
        elif move.kind in _DEEDS:
            deed = f"{_DEEDS[move.kind]} {move.space}"
            return f"{whose(reply.seat)} reply then fails: there is no {deed}."
        else:
            break
    return None
