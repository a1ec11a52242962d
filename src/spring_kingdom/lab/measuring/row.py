"""A game's row. It reads the states that the game has kept, and plays nothing again."""

import hashlib
from collections.abc import Iterator

from spring_kingdom._engine import State
from spring_kingdom._game import SUITS, Game, Island, Move, Timeline, state_of, timeline_of
from spring_kingdom._search import value_network
from spring_kingdom._search.evaluation import BoardSummary, Evaluation, evaluate
from spring_kingdom.lab.measuring.columns import COLUMNS, Row
from spring_kingdom.lab.measuring.land import Land
from spring_kingdom.lab.measuring.moves import count_moves
from spring_kingdom.lab.measuring.tension import Chances, tension

_Played = list[tuple[State, Move, State]]


def measure(game: "Game") -> Row:
    """Every column, with None where the game gives no answer. It need not be over."""
    timeline, outcome = timeline_of(game.view(None)), game.outcome
    island, end, land = timeline.island, timeline.state, Land(timeline.island)
    played = _played(timeline)
    start = played[0][0] if played else end
    winner = outcome.winner if outcome else None
    by_turn = list(_chances(island, played))
    row: Row = dict.fromkeys(COLUMNS)
    row |= {
        "players": island.rules.players,
        "winner": winner,
        "reason": outcome.reason if outcome else "unfinished",
        "turns": len(by_turn),
        "from_position": bool(timeline.start.turn),
        "empty_spaces": len(island.names) - len(end.occupied),
    }
    if start.turn:
        row |= _starting_board(island, land, start)
    if winner and end.ending:
        row |= _winning_area(island, start, end)
    return row | count_moves(island, land, played) | tension(by_turn, winner)


def chances_by_turn(game: "Game") -> list[Chances]:
    """The seats' chances at the start of each turn played, by the bots' evaluation."""
    timeline = timeline_of(game.view(None))
    return list(_chances(timeline.island, _played(timeline)))


def _played(timeline: Timeline) -> _Played:
    played, before = [], timeline.start
    for move, public in timeline.trail:
        after = state_of(public)
        if before.turn:
            played.append((before, move, after))
        before = after
    return played


def _chances(island: Island, played: _Played) -> Iterator[Chances]:
    evaluation, summary, network, turn = Evaluation(), BoardSummary(), value_network(), 0
    chances, seats = evaluation.chances, range(1, island.rules.players + 1)
    for state, _, _ in played:
        if state.turn != turn:
            turn = state.turn
            evaluate(island.options, island.board, state, network, summary, evaluation)
            yield [chances[seat] for seat in seats]


def _starting_board(island: Island, land: Land, start: State) -> Row:
    armies = {seat: start.units[seat] for seat in range(1, island.rules.players + 1)}
    spreads = {seat: land.spread(units) for seat, units in armies.items() if len(units) > 1}
    closest = [seat for seat, spread in spreads.items() if spread == min(spreads.values())]
    pieces = start.castles, armies, [start.suits[suit] for suit in range(3)]
    board = hashlib.blake2b(repr((island.cells, pieces)).encode(), digest_size=6)
    return {
        "start_board": board.hexdigest(),
        "spaces": len(island.names),
        "coastal_spaces": land.coast.bit_count(),
        "castles": len(start.castles),
        "compact_seat": closest[0] if len(closest) == 1 and len(spreads) > 1 else None,
    }


def _winning_area(island: Island, start: State, end: State) -> Row:
    areas = island.parts(end.units[end.winner])
    area = max(areas, key=lambda area: (len(area & end.castles), len(area)), default=None)
    if area is None:  # the last one standing may hold nothing but a hand
        return {}
    return {
        **{f"winning_{suit}": len(area & end.suits[n]) for n, suit in enumerate(SUITS)},
        "winning_reserves": len(area & end.castles & ~start.castles),
    }
