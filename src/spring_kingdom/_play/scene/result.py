"""How the game ended, and who really played it."""

from collections.abc import Iterator

from spring_kingdom._game import Players, View
from spring_kingdom._play.scene.shapes import Result
from spring_kingdom._play.scene.words import how_many, joined, who, whose
from spring_kingdom._play.table.players import moves_of, stood_in, won_by_bot


def result(view: View, players: Players, resigned: int | None) -> Result | None:
    """With the area that won the game. `resigned` is the seat that ended it so, if known."""
    if view.outcome is None:
        return None
    winner, reason = view.outcome.winner, str(view.outcome.reason)
    by_bot = won_by_bot(view, players)
    if winner:
        title = f"A bot won for {who(winner)}" if by_bot else f"{who(winner)} won!"
    else:
        title = "Game over" if reason == "resigned" else "A draw"
    spaces = []
    if winner and reason == "castles":
        area = max((a for a in view.areas() if a.seat == winner), key=lambda a: len(a.castles))
        text = f"{whose(winner)} units joined {len(area.castles)} castles."
        spaces = sorted(area.spaces)
    else:
        text = {
            "last-standing": "Nobody else has a unit or a card left to play.",
            "quiet-limit": f"Nobody attacked for {how_many(view.rules.quiet_limit, 'round')}.",
            "round-limit": f"Nobody won within {how_many(view.rules.round_limit, 'round')}.",
            "resigned": "" if resigned else "The game ended by resignation.",
            "agreed": "The players agreed to a draw.",
        }[reason]
    text = " ".join([text, *_absences(view, players, resigned)]).strip()
    return {"winner": winner, "by_bot": by_bot, "title": title, "text": text, "spaces": spaces}


def _absences(view: View, players: Players, resigned: int | None) -> Iterator[str]:
    if gone := sorted({*players.resigned, *([resigned] if resigned else [])}):
        yield f"{joined(map(who, gone))} resigned."
    for seat in stood_in(view, players):
        own = moves_of(view, seat)
        made = sum(index in players.stand_ins for index in own)
        if made and seat not in players.bots and seat not in players.resigned:
            is_last = made == 1 and own[-1] in players.stand_ins
            share = (
                f"{whose(seat)} last move"
                if is_last
                else f"{made} of {whose(seat)} {len(own)} moves"
            )
            yield f"A bot made {share}."
