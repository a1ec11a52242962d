"""What a move would do, found by playing it on the View and comparing; or why it is illegal."""

from collections.abc import Iterator

from spring_kingdom._game import Event, Group, Move, View
from spring_kingdom._play.scene.shapes import Note, Preview
from spring_kingdom._play.scene.wording import KIND_WORDS
from spring_kingdom._play.scene.words import army, capitalised, how_many, joined, pieces, who
from spring_kingdom.analysis import best_chain, castle_due


def _headline(event: Event) -> str:
    words = KIND_WORDS[event.move.kind]
    return capitalised((words.headline or words.order)(event))


def _card_notes(event: Event) -> Iterator[Note]:
    """Where the mover's own units go when they leave the board."""
    lost = len(event.removed)
    if event.move.kind == "retreat" and lost == 1:
        yield {"tone": "plain", "text": "It returns to your hand."}
    elif event.move.kind == "retreat":
        yield {"tone": "bad", "text": f"One returns to your hand; you discard {lost - 1}."}
    elif event.move.kind == "deploy" and event.captor:
        prisoners = how_many(lost, "prisoner")
        yield {
            "tone": "bad",
            "text": f"Its group is a target: {who(event.captor)} gets {prisoners}.",
        }
    elif event.move.kind == "deploy" and lost > 1:
        yield {"tone": "bad", "text": f"Its group is a target: you discard all {lost} units."}
    elif event.move.kind == "deploy" and lost:
        yield {"tone": "plain", "text": "The old unit is discarded."}


def _castle_notes(before: View, after: View, event: Event) -> Iterator[Note]:
    goal, castles = before.rules.castles_to_win, before.castles()
    if any(space in castles and space not in event.removed for space in event.placed):
        yield {"tone": "good", "text": "Takes the castle."}
    left = [
        s for s, unit in event.removed.items() if unit.seat == event.seat and s not in event.placed
    ]
    if abandoned := sum(space in castles for space in left):
        yield {"tone": "bad", "text": f"Gives up {how_many(abandoned, 'castle')}."}
    for seat in range(1, before.rules.players + 1):
        was, now = len(best_chain(before, seat)), len(best_chain(after, seat))
        if seat == event.seat and now > max(was, 1):
            yield {"tone": "good", "text": f"Joins {now} of the {goal} castles you need."}
        elif now < was and was > 1:
            text = f"Leaves {who(seat)} with {how_many(now, 'castle')} joined, down from {was}."
            yield {"tone": "bad" if seat == event.seat else "good", "text": text}


def _reserve_notes(after: View, event: Event) -> Iterator[Note]:
    """The price of an attack, which falls due only after the advance."""
    if event.move.kind == "attack" and (due := castle_due(after)):
        yield {"tone": "bad", "text": f"{who(due.to_move)} may then build a reserve castle."}


def _group_notes(group: Group) -> Iterator[Note]:
    size = len(group.spaces)
    if size > 1:
        yield {"tone": "plain", "text": f"Makes a group of {size}."}
    if group.defence != size:
        yield {"tone": "plain", "text": f"On a castle it defends as {group.defence}."}


def _threats(groups: list[Group], seat: int) -> dict[str, set[int]]:
    """Who can attack each of a seat's units."""
    targets = (group for group in groups if group.seat == seat and group.threatened_by)
    return {space: set(group.threatened_by) for group in targets for space in group.spaces}


def _refused(reason: str) -> Preview:
    return {
        "legal": False,
        "text": f"{capitalised(reason)}.",
        "notes": [],
        "placed": [],
        "removed": [],
        "castle": None,
        "gains": [],
        "risks": [],
    }


def preview(view: View, move_text: str) -> Preview:
    """Describe a move of the View's seat. Text that is no move is refused like any illegal move."""
    if reason := view.refusal(move_text):
        return _refused(reason)
    move = Move.parse(move_text)
    after = view.after(move)
    [event] = after.events(len(view.history))
    seat, units, groups = event.seat, after.units(), after.groups()
    gains = sorted(set(after.targets(seat)) - set(view.targets(seat)))
    old_threats, threats = _threats(view.groups(), seat), _threats(groups, seat)
    risks = sorted(space for space in threats if space in event.placed or space not in old_threats)
    saved = [units[space] for space in old_threats.keys() - threats.keys() - event.removed.keys()]

    notes = [*_card_notes(event), *_castle_notes(view, after, event), *_reserve_notes(after, event)]
    if move.kind == "deploy":
        notes += _group_notes(next(group for group in groups if move.space in group.spaces))
    if gains:
        notes.append({"tone": "good", "text": f"Threatens {army(units[s] for s in gains)}."})
    if saved:
        notes.append({"tone": "good", "text": f"Ends the threat to {army(saved)}."})
    if risks:
        enemies = joined(map(who, sorted(set().union(*(threats[space] for space in risks)))))
        notes.append(
            {"tone": "bad", "text": f"{enemies} could attack {army(units[s] for s in risks)}."}
        )
    if after.outcome is not None and after.outcome.winner == seat:
        notes, gains, risks = [{"tone": "good", "text": "Wins the game!"}], [], []
    return {
        "legal": True,
        "text": _headline(event),
        "notes": notes,
        "placed": pieces(event.placed),
        "removed": sorted(event.removed),
        "castle": min(set(after.castles()) - set(view.castles()), default=None),
        "gains": gains,
        "risks": risks,
    }
