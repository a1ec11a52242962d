"""A whole game's review, as messages for the page. Each takes a fraction of a second to make."""

from collections.abc import Iterator

from spring_kingdom._game import Game
from spring_kingdom._play.coach.chances import chances
from spring_kingdom._play.coach.steps import as_recorded, deal_on, steps_of, walk
from spring_kingdom._play.coach.verdicts import Judge

_BATCH = 2  # steps of the graph in one message

Message = dict[str, object]


def analysis(game: Game) -> Iterator[Message]:
    """The graph from left to right, then a verdict on each turn, the steepest falls first."""
    recorded = as_recorded(game)
    steps, graph = steps_of(recorded), {}
    batch: dict[int, list[float]] = {}
    for number, so_far in enumerate(walk(recorded, steps)):
        if not so_far.view(None).in_setup:
            graph[number] = batch[number] = chances(deal_on(so_far.copy()))
        if len(batch) == _BATCH or number == len(steps) - 1:
            yield {"type": "chances", "by_step": batch}
            batch = {}

    def fall(number: int) -> float:
        seat = steps[number].player - 1
        return graph[number - 1][seat] - graph[number][seat] if number - 1 in graph else 0.0

    judge = Judge(game, recorded)
    turns = [number for number, step in enumerate(steps) if step.turn]
    for number in sorted(turns, key=fall, reverse=True):
        verdict = judge.verdict(steps[number], graph[number - 1], graph[number])
        yield {"type": "verdict", "step": number, "verdict": verdict}
