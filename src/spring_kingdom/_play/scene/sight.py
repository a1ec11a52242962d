"""All that the game screen needs to show a position that is at no table."""

from collections.abc import Mapping

from spring_kingdom._art import SEATS
from spring_kingdom._game import Players, View
from spring_kingdom._play.scene.common import Common
from spring_kingdom._play.scene.feed import SceneFeed


def sight(
    view: View,
    *,
    you: int | None,
    playable: bool,
    names: Mapping[int, str] | None = None,
    players: Players | None = None,
) -> dict[str, object]:
    """The part of a `table` message that is about the game. `you` is the seat called "you"."""
    outcome, players = view.outcome, players or Players()
    names = {seat: name for seat, name in (names or {}).items() if seat not in players.bots}
    moves = [str(move) for move in view.legal_moves()] if playable else []
    return {
        "status": "over" if outcome else "playing",
        "rules": view.rules.options(),
        "seats": [
            {
                "seat": seat,
                "name": names.get(seat) or SEATS[seat].name,
                "kind": "bot" if seat in players.bots else "person",
                "level": players.bots.get(seat),
                "yours": seat == you,
                "resigned": players.resigned.get(seat) is not None,
            }
            for seat in range(1, view.rules.players + 1)
        ],
        "viewpoint": view.seat,
        "to_move": view.to_move,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "legal_moves": moves,
        "can": {"play": bool(moves)},
        "scene": SceneFeed().next(view, Common(view, players)),
    }
