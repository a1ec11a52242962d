"""The one line that says what is wanted, and the lines that warn of an ending or announce it."""

from collections.abc import Iterator

from spring_kingdom._game import Players, View
from spring_kingdom._play.scene.shapes import Prompt, Result
from spring_kingdom._play.scene.words import how_many, joined, who, whose
from spring_kingdom._play.table.players import moves_of, stood_in, won_by_bot

_WARNING_ROUNDS = 5

GOAL = "To win, join {0.castles_to_win} castles with a chain of your units."
COMBAT = (
    "A group attacks a touching group of the suit it beats, "
    "if it is bigger or has {0.overwhelm} or more units."
)

# By step: what the mover is asked, what the others wait for, and what passing is called.
_STEPS = {
    "tile": ("Lay a tile: pick a spot along the shore", "lay a tile", ""),
    "castle": ("Build a castle on your new tile", "build a castle", ""),
    "garrison": ("Choose a card to garrison the new castle", "garrison the castle", ""),
    "relocate": ("Move your landlocked castle to the coast", "move a castle to the coast", ""),
    "draw": ("Choose {cards} from your deck", "draw", ""),
    "deal": ("", "be dealt a card", ""),
    "deploy": ("Deploy a unit", "deploy", "Continue"),
    "attack": ("Pick a marked enemy unit to attack", "attack", "Don’t attack"),
    "advance": ("Pick a unit to advance into the gap, or stay", "advance or stay", "Stay put"),
    "reserve": (
        "You lost a unit, so you may build a castle on the coast",
        "place a reserve castle",
        "Don’t build",
    ),
    "take": ("Take any card from your deck or discard pile", "take a card", ""),
    "place": ("Deploy the {taken} that you took", "deploy", ""),
    "extra": ("Release prisoners for an extra turn, or end your turn", "end the turn", "End turn"),
}

# The deploy step, by the kinds of move on offer.
_DEPLOYING = {
    frozenset({"deploy", "retreat"}): "Deploy a unit, or pick a group to retreat",
    frozenset({"retreat"}): "You cannot deploy, so pick a group to retreat",
    frozenset({"deploy", "release"}): "Deploy a unit, or exchange a prisoner",
    frozenset({"pass", "release"}): "You have nothing to deploy, but may exchange a prisoner",
    frozenset({"pass"}): "You cannot deploy this turn",
}


def prompt(view: View) -> Prompt | None:
    """What is wanted now; None once the game is over."""
    if view.outcome is not None:
        return None
    ask, wait, decline = _STEPS[view.step]
    moves = view.legal_moves()
    kinds = frozenset(move.kind for move in moves)
    if view.step == "deploy":
        ask = _DEPLOYING.get(kinds, ask)
    elif view.step == "attack" and "pass" in kinds:
        ask = "Capture a marked enemy unit" if view.rules.edition == "prisoners" else ask
        ask += ", or hold back"
    cards = how_many(len(moves[0].suits), "card") if moves else ""
    return {
        "ask": ask.format(cards=cards, taken=view.taken) if moves else "",
        "wait": f"Waiting for {who(view.to_move or view.player)} to {wait}",
        "decline": decline,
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
