"""Who could win if their turn began now, by what a View knows."""

from collections.abc import Iterator
from typing import NamedTuple

from spring_kingdom._engine import ATTACK_STEP
from spring_kingdom._game import SUITS, Move, Outcome, Timeline, View, cards_of, timeline_of
from spring_kingdom._search import has_no_win
from spring_kingdom.analysis.proofs import Problem, solutions, winning_line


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


def threats_to_mover(view: View) -> list[Threat]:
    """The opponents' threats to the seat whose turn it is, in the order of their turns."""
    if view.in_setup or view.seat != view.to_move or view.seat != view.player:
        return []
    return [threat for seat in _with_a_turn_left(view) if (threat := threat_by(view, seat))]


def opponents(view: View) -> list[int]:
    """Those who are not out, clockwise from the View's seat."""
    own = view.seat or 0
    others = (seat for seat in timeline_of(view).standing() if seat != own)
    return sorted(others, key=lambda seat: seat < own)


def _with_a_turn_left(view: View) -> list[int]:
    return opponents(view)[: view.turns_left()["round-limit"] - 1]


def threat_by(view: View, seat: int) -> Threat | None:
    """How a seat could win on this board, or on any that a reserve castle now due could make."""
    if view.in_setup or view.outcome is not None or view.is_out(seat):
        return None
    now = Problem(timeline_of(view), seat, 1)
    threat = _threat(now, knows_hand=seat == view.seat)
    if threat is None and view.step == "reserve" and seat != view.seat:
        for code in now.codes():
            built = now.after(code)
            if built.mover is not None and (threat := _threat(built, knows_hand=False)):
                return threat._replace(needs_castle=True)
    return threat


def is_harmless(view: View, seat: int) -> bool:
    """Whether another seat is proved to have no threat. One may go unfound if a proof gives up."""
    if view.in_setup or view.outcome is not None or view.is_out(seat):
        return True
    now = Problem(timeline_of(view), seat, 1)
    built = map(now.after, now.codes()) if view.step == "reserve" else ()
    return all(
        has_no_win(each.holding(seat, hand).turn_begun().timeline)
        for each in (now, *built)
        if each.mover is not None
        for hand in each.possible_hands(seat)
    )


def _threat(now: Problem, *, knows_hand: bool) -> Threat | None:
    seat = now.solver
    hands = (cards_of(now.timeline.state.hand[seat]),) if knows_hand else now.possible_hands(seat)
    by_hand = {hand: set(finishes(now.holding(seat, hand))) for hand in hands}
    harmless = [hand for hand in hands if not by_hand[hand]]
    if len(harmless) == len(hands):
        return None
    enough = tuple(
        suit
        for number, suit in enumerate(SUITS)
        if any(hand[number] for hand in hands) and not any(hand[number] for hand in harmless)
    )
    ways = tuple(sorted(set().union(*by_hand.values())))
    return Threat(seat, ways, not harmless, enough if harmless else ())


def finishes(problem: Problem, *, every_way: bool = False) -> Iterator[Finish]:
    """How the solver could win if their turn began now: along one proved line, or along all."""
    start = problem.turn_begun()
    for line in solutions(start) if every_way else [winning_line(start)]:
        now, found = start, []
        for code in line:
            view, move, now = now.view, now.move(code), now.after(code)
            if now.is_won and move.kind == "deploy":
                found = [Finish("deploy", each.space or "") for each in immediate_wins(view)]
            elif move.kind == "advance" and now.view.outcome == Outcome(now.solver, "castles"):
                found = [Finish("advance", view.focus or "")]
            elif move.kind == "attack" and move.space:
                found = [Finish("attack", move.space)]
        yield from found


def immediate_wins(view: View) -> Iterator[Move]:
    """The moves with which the View's seat wins at once."""
    assert view.seat is not None
    now = Problem(timeline_of(view), view.seat, 1)
    return (now.move(code) for code in now.codes() if now.after(code).is_won)


def trap(view: View) -> tuple[str, Threat] | None:
    """A target of the mover's whose owner could win with the castle that its fall would earn."""
    if view.step not in ("draw", "deploy", "attack") or view.seat != view.to_move:
        return None
    if view.seat is None or view.in_setup:
        return None
    for space, after in attacks_earning_a_castle(view, view.seat):
        owner = view.units()[space].seat
        threat = threat_by(after, owner) if owner in _with_a_turn_left(view) else None
        if threat and threat.needs_castle:
            return space, threat
    return None


def attacks_earning_a_castle(view: View, seat: int) -> Iterator[tuple[str, View]]:
    """Each target of a seat's whose fall would earn its owner a castle, and the View at that."""
    if not view.reserve or view.outcome is not None:
        return
    timeline = timeline_of(view)
    island, state = timeline.island, timeline.state.copy()
    state.targets = island.targets(state)[seat]
    state.step, state.player, state.mover = ATTACK_STEP, seat, seat
    attacking = View(Timeline.starting(island, state), seat)
    for space in view.targets(seat):
        if due := castle_due(attacking.after(f"attack {space}")):
            yield space, due


def castle_due(after_attack: View) -> View | None:
    """The View in which the attack earns a reserve castle, if it does. The attacker stays put."""
    settled = after_attack.after("pass") if after_attack.step == "advance" else after_attack
    return settled if settled.step == "reserve" else None
