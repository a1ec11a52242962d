"""What each move did, read off the public states before and after it."""

from spring_kingdom._engine import State
from spring_kingdom._game.island import Island
from spring_kingdom._game.move import SUITS, Move
from spring_kingdom._game.pieces import Event, Unit
from spring_kingdom._game.timeline import STEPS, Timeline, state_of
from spring_kingdom._native import Spaces, only


def units_on(island: Island, state: State, spaces: Spaces) -> dict[str, Unit]:
    """The units on these spaces, in the order of the spaces."""
    found = {}
    for seat in range(1, island.rules.players + 1):
        if own := state.units[seat] & spaces:
            for number, suit in enumerate(SUITS):
                found.update(dict.fromkeys(own & state.suits[number], Unit(seat, suit)))
    return {island.names[space]: found[space] for space in sorted(found)}


def events_of(timeline: Timeline, start: int) -> list[Event]:
    """The events of `history[start:]`."""
    events = []
    for index in range(len(timeline.trail))[start:]:
        before, after = state_of(timeline.public(index)), state_of(timeline.public(index + 1))
        move = timeline.secrets.get(before.player, {}).get(index, timeline.trail[index].move)
        events.append(_event(timeline.island, move, before, after))
    return events


def _event(island: Island, move: Move, before: State, after: State) -> Event:
    changed = before.occupied ^ after.occupied
    if move.kind == "deploy" and move.space:
        changed |= only(island.notation.number(move.space))  # a replaced unit may look the same
    return Event(
        move=move,
        seat=before.mover or before.player,
        step=STEPS[before.step],
        player=before.player,
        turn=before.turn,
        placed=units_on(island, after, changed) if changed else {},
        removed=units_on(island, before, changed) if changed else {},
        captor=after.captor or None,
        # For a deal the engine recycles beforehand, so that the odds are known.
        recycled=before.recycled if move.kind == "deal" else move.kind == "draw" and after.recycled,
    )
