"""What a seat or a spectator knows of the present position, as text."""

from collections.abc import Iterator

from spring_kingdom._game import SUITS, Cards, View, cards_of, named_rows, timeline_of


def as_text(view: View) -> str:
    """The decision, the board with each space's name over what stands there, and the cards."""
    timeline = timeline_of(view)
    board = [row for pair in named_rows(timeline.island, timeline.state) for row in pair]
    seats = [", ".join(_seat(view, seat)) for seat in range(1, view.rules.players + 1)]
    return "\n".join([", ".join(_decision(view)), "", *board, "", *seats])


def _decision(view: View) -> Iterator[str]:
    state = timeline_of(view).state
    yield f"Turn {view.turn} (seat {view.player})" if view.turn else "Setup"
    if outcome := view.outcome:
        yield f"seat {outcome.winner} wins" if outcome.winner else "drawn"
        yield outcome.reason
        return
    step = " ".join(filter(None, (view.step, view.focus, view.taken)))
    yield f"seat {view.to_move}: {step}" if view.to_move else f"deal to seat {view.player}"
    if view.step == "advance":
        yield f"seat {state.victim} was attacked"
    if state.retreated or state.exchanged:
        yield "has retreated" if state.retreated else "has exchanged"
    if view.reserve:
        yield f"reserve {view.reserve}"
    yield from (f"{limit} in {turns}" for limit, turns in view.turns_left().items())


def _seat(view: View, seat: int) -> Iterator[str]:
    piles, state = view.piles(seat), timeline_of(view).state
    yield f"Seat {seat}: hand {piles.hand_size if piles.hand is None else _spelled(piles.hand)}"
    known = {
        "shown": cards_of(state.shown[seat]),
        "hand and deck": cards_of(state.stock[seat]),
        "discard": piles.discard,
        "starting": piles.starting,
        **{f"prisoners from {owner}": cards for owner, cards in piles.prisoners.items()},
    }
    yield from (f"{name} {_spelled(cards)}" for name, cards in known.items() if any(cards))


def _spelled(cards: Cards) -> str:
    counts = zip(SUITS, cards, strict=True)
    return f"[{' '.join(f'{suit[:2]}:{count}' for suit, count in counts if count)}]"
