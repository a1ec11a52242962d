"""The one line that says what is wanted, and the lines that warn of an ending or announce it."""

from collections.abc import Iterator

from spring_kingdom._game import Players, View
from spring_kingdom._play.scene.shapes import Prompt, Result
from spring_kingdom._play.scene.wording import STEP_WORDS, Words, has_retreat_button
from spring_kingdom._play.scene.words import how_many, joined, who, whose
from spring_kingdom._play.table.players import moves_of, stood_in, won_by_bot

_WARNING_ROUNDS = 5

# Those that no area explains.
ENDINGS = Words(
    "ENDINGS in _play/scene/prompts.py",
    {
        "last-standing": "Nobody else has a unit or a card left to play.",
        "quiet-limit": "Nobody attacked for {quiet}.",
        "round-limit": "Nobody won within {rounds}.",
        "resigned": "The game ended by resignation.",
        "agreed": "The players agreed to a draw.",
    },
)


def prompt(view: View) -> Prompt | None:
    """What is wanted now; None once the game is over."""
    if view.outcome is not None:
        return None
    ask, wait, passing = STEP_WORDS[view.step]
    if view.seat != view.to_move:
        ask = ""
    return {
        "ask": ask if isinstance(ask, str) else ask(view),
        "wait": f"Waiting for {who(view.to_move or view.player)} to {wait}",
        "decline": passing.button if passing else "",
        "retreat_button": has_retreat_button(view),
    }


def warning(view: View) -> str | None:
    """Says that a draw limit is near."""
    if view.outcome is not None or view.in_setup:
        return None
    limit, left = min(
        view.turns_left().items(), key=lambda item: (item[1], item[0] != "round-limit")
    )
    if left > _WARNING_ROUNDS * view.rules.players:
        return None
    when = "after this turn" if left == 1 else f"in {left} turns"
    unless = "someone attacks" if limit == "quiet-limit" else "someone wins"
    return f"The game is drawn {when} unless {unless}."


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
    elif reason == "resigned" and resigned:
        text = ""  # the seat is named below
    else:
        rounds = {"quiet": view.rules.quiet_limit, "rounds": view.rules.round_limit}
        text = ENDINGS[reason].format_map({k: how_many(n, "round") for k, n in rounds.items()})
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
