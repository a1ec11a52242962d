"""Whoever is attacked may build a reserve castle, so a target can be a trap."""

from collections.abc import Iterator

from spring_kingdom._engine import ATTACK_STEP, Survey, find_targets
from spring_kingdom._game import Timeline, View, timeline_of
from spring_kingdom._play.coach.threats import Threat, opponents, threat_by


def attacks(view: View, seat: int) -> Iterator[tuple[str, View]]:
    """Each target of a seat's whose fall, on this board, would earn its owner a castle.

    With it comes the View in which that castle is due, the attacker having stayed put.
    """
    if not view.reserve or view.outcome is not None:
        return
    timeline = timeline_of(view)
    island, state, survey = timeline.island, timeline.state.copy(), Survey()
    find_targets(island.options, island.board, state, survey)
    state.player = state.mover = seat
    state.step, state.targets = ATTACK_STEP, survey.targets[seat]
    attacking = View(Timeline.starting(island, state), seat)
    for space in view.targets(seat):
        after = attacking.after(f"attack {space}")
        if after.step == "advance":
            after = after.after("pass")
        if after.step == "reserve":
            yield space, after


def trap(view: View) -> tuple[str, Threat] | None:
    """A target of the mover's whose owner could win with the castle that its fall would earn."""
    if view.step not in ("draw", "deploy", "attack") or view.seat != view.to_move:
        return None
    if view.seat is None or view.in_setup:
        return None
    units, with_a_turn = view.units(), opponents(view)[: view.turns_left()["round-limit"] - 1]
    for space, after in attacks(view, view.seat):
        owner = units[space].seat
        threat = threat_by(after, owner) if owner in with_a_turn else None
        if threat and threat.needs_castle:
            return space, threat
    return None
