"""Who could win if their turn began now, by what a View knows."""

from collections.abc import Iterator
from typing import NamedTuple

from spring_kingdom._engine import State, begin_turn
from spring_kingdom._game import SUITS, Timeline, View, timeline_of
from spring_kingdom._play.scene.words import who
from spring_kingdom._search import winning_move
from spring_kingdom._util import listed

Hand = tuple[int, int, int]

# By the kind of move that ends the game.
_WAYS = {
    "deploy": "deploying at {}",
    "advance": "attacking {} and advancing",
    "attack": "destroying the last unit at {}",
}


class Finish(NamedTuple):
    """A move that wins, and the space that it gains or empties."""

    kind: str
    space: str


class Threat(NamedTuple):
    seat: int
    finishes: tuple[Finish, ...]  # some of the ways, and at least one for every winning hand
    is_sure: bool  # whatever hand the seat holds
    suits: tuple[str, ...]  # if it is not, those that are enough
    needs_castle: bool = False  # the reserve castle that is now due must go to the right site

    @property
    def spaces(self) -> list[str]:
        return sorted({finish.space for finish in self.finishes})

    def way(self) -> str:
        """`deploying at C3 or D1`."""
        by_kind = {kind: [f.space for f in self.finishes if f.kind == kind] for kind in _WAYS}
        ways = (_WAYS[kind].format(listed(spaces)) for kind, spaces in by_kind.items() if spaces)
        return ", or by ".join(ways)

    def condition(self) -> str:
        """What the seat needs, as the end of a sentence."""
        cards = listed(f"a {suit}" for suit in self.suits) if self.suits else "the right cards"
        needs = [cards] * (not self.is_sure) + ["a well-placed reserve castle"] * self.needs_castle
        return f", given {' and '.join(needs)}" if needs else ""

    def warning(self) -> str:
        return f"{who(self.seat)} can win next turn by {self.way()}{self.condition()}."


def dangers(view: View) -> list[Threat]:
    """The opponents' threats to the seat whose turn it is, in the order of their turns."""
    if view.in_setup or view.seat != view.to_move or view.seat != view.player:
        return []
    with_a_turn = opponents(view)[: view.turns_left()["round-limit"] - 1]
    return [threat for seat in with_a_turn if (threat := threat_by(view, seat))]


def opponents(view: View) -> list[int]:
    """Those who are not out, clockwise from the View's seat."""
    assert view.seat is not None
    players = view.rules.players
    later = [(view.seat + step - 1) % players + 1 for step in range(1, players)]
    return [seat for seat in later if not view.is_out(seat)]


def threat_by(view: View, seat: int) -> Threat | None:
    """How a seat could win on this board, or on any that a reserve castle now due could make."""
    if view.in_setup or view.outcome is not None or view.is_out(seat):
        return None
    timeline = timeline_of(view)
    threat = _threat(timeline, seat, knows_hand=seat == view.seat)
    if threat is None and view.step == "reserve" and seat != view.seat:
        for code in timeline.legal_codes():
            built = _after(timeline, code)
            if built.outcome() is None and (threat := _threat(built, seat, knows_hand=False)):
                return threat._replace(needs_castle=True)
    return threat


def _threat(timeline: Timeline, seat: int, *, knows_hand: bool) -> Threat | None:
    own = timeline.state.hand[seat]
    hands = [(own[0], own[1], own[2])] if knows_hand else list(_hands(timeline.state, seat))
    by_hand = {hand: _finishes(_turn_of(timeline, seat, hand)) for hand in hands}
    harmless = [hand for hand in hands if not by_hand[hand]]
    if len(harmless) == len(hands):
        return None
    enough = tuple(
        suit
        for number, suit in enumerate(SUITS)
        if any(hand[number] for hand in hands) and not any(hand[number] for hand in harmless)
    )
    finishes = tuple(sorted(set().union(*by_hand.values())))
    return Threat(seat, finishes, not harmless, enough if harmless else ())


def _hands(state: State, seat: int) -> Iterator[Hand]:
    """Every hand that a seat may hold, by what everyone has seen."""
    size, shown, stock = state.hand_size[seat], state.shown[seat], state.stock[seat]
    for swords in range(shown[0], min(stock[0], size) + 1):
        for shields in range(shown[1], min(stock[1], size - swords) + 1):
            if shown[2] <= (bows := size - swords - shields) <= stock[2]:
                yield swords, shields, bows


def _turn_of(timeline: Timeline, seat: int, hand: Hand) -> Timeline:
    island, state = timeline.island, timeline.state.copy()
    for suit, count in enumerate(hand):
        state.hand[seat][suit] = count
    state.player = seat
    begin_turn(island.options, island.board, state)
    return Timeline.starting(island, state)


def _after(timeline: Timeline, code: int) -> Timeline:
    later = Timeline.starting(timeline.island, timeline.state)
    later.apply(code)
    return later


def _finishes(timeline: Timeline) -> set[Finish]:
    """Follow a proved win, if there is one, and give every move that could be its last."""
    seat, notation = timeline.state.player, timeline.island.notation
    attacked = set()
    while (code := winning_move(timeline)) is not None:
        move, later = notation[code], _after(timeline, code)
        if later.state.winner == seat and move.kind == "deploy":
            winning = (
                c for c in timeline.legal_codes() if _after(timeline, c).state.winner == seat
            )
            return {Finish("deploy", notation[c].space or "") for c in winning}
        if later.state.winner == seat and move.kind == "advance" and _by_castles(later):
            return {Finish("advance", timeline.island.names[timeline.state.focus])}
        if move.kind == "attack" and move.space:
            attacked = {Finish("attack", move.space)}
        timeline = later
    return attacked


def _by_castles(timeline: Timeline) -> bool:
    outcome = timeline.outcome()
    return outcome is not None and outcome.reason == "castles"
