"""The present position for a reader, as text or for a picture. It shows only the known hands."""

from collections.abc import Iterator

from spring_kingdom._art import Board
from spring_kingdom._game.drawing import named_rows
from spring_kingdom._game.move import SUITS
from spring_kingdom._game.positions import spell_cards
from spring_kingdom._game.timeline import STEPS, Timeline
from spring_kingdom._util import counted


def as_board(timeline: Timeline) -> Board:
    """The plain data that `_art` draws."""
    island, state = timeline.island, timeline.state
    return Board(
        grid=island.rules.grid,
        cells=island.cells,
        castles=island.named(state.castles),
        units=island.units(state, state.occupied),
        groups=[(group.seat, group.spaces, group.threatened_by) for group in island.groups(state)],
        areas=[(area.seat, area.spaces) for area in island.areas(state)],
        castles_to_win=island.rules.castles_to_win,
    )


def as_text(timeline: Timeline) -> str:
    """The decision, the board with each space's name over what stands there, and the cards.

    OpenSpiel tells positions apart by this, so it has all that bears on the rest of the game.
    """
    board = [row for pair in named_rows(timeline.island, timeline.state) for row in pair]
    seats = ["; ".join(_seat(timeline, n)) for n in range(1, timeline.island.rules.players + 1)]
    return "\n".join([", ".join(_decision(timeline)), "", *board, "", *seats])


def _decision(timeline: Timeline) -> Iterator[str]:
    state = timeline.state
    yield f"Turn {state.turn} (seat {state.player})" if state.turn else "Setup"
    if outcome := timeline.outcome():
        yield f"seat {outcome.winner} wins" if outcome.winner else "drawn"
        yield outcome.reason
        return
    step = STEPS[state.step]
    focus = timeline.island.names[state.focus]
    subject = {"garrison": focus, "advance": focus, "place": SUITS[state.taken]}.get(step, "")
    asked = f"{step} {subject}".strip()
    yield f"seat {state.mover} to move: {asked}" if state.mover else f"deal to seat {state.player}"
    if step == "advance":
        yield f"seat {state.victim} was attacked"
    if state.retreated or state.exchanged:
        yield "has retreated" if state.retreated else "has exchanged"
    if state.exchanging_late:
        yield "may no longer attack"
    if state.reserve:
        yield f"reserve {state.reserve}"
    yield from (f"{limit} in {turns}" for limit, turns in timeline.turns_left().items())


def _seat(timeline: Timeline, seat: int) -> Iterator[str]:
    state = timeline.state
    is_seen = seat in timeline.secrets or not state.hand_size[seat]
    hand = spell_cards(state.hand[seat]) if is_seen else counted(state.hand_size[seat], "card")
    yield f"Seat {seat}: hand {hand}"
    public = {
        "known in hand": state.shown[seat],
        "hand and deck": state.stock[seat],
        "discard": state.discard[seat],
        "starting": state.starting[seat],
    }
    for owner in range(1, timeline.island.rules.players + 1):
        public[f"prisoners from seat {owner}:"] = state.prisoners[seat][owner]
    for name, pile in public.items():
        if any(pile[suit] for suit in range(len(SUITS))):
            yield f"{name} {spell_cards(pile)}"
