"""What every built-in bot does first."""

from spring_kingdom._game import Timeline, View, timeline_of


def deciding(view: View, seed: int) -> tuple[Timeline, str]:
    """What the bot knows, and the seed of this one decision.

    A bot keeps no generator between moves, so its move depends only on its seed and the View.
    """
    timeline = timeline_of(view)
    if view.to_move is None:
        raise ValueError("the game is over, so there is no move to choose")
    if view.seat != view.to_move:
        raise ValueError(f"seat {view.to_move} is to move, and this is the view of {view.seat}")
    return timeline, f"{seed:x} {len(timeline.trail)} {bytes(timeline.state).hex()}"
