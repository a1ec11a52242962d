"""From a game to a row of numbers, which can always be worked out again from its record.

A new column goes into `COLUMNS`, and `measure` fills it. `reporting/metrics.py` turns columns
into figures. `docs/reports.md` describes each.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import TYPE_CHECKING

from spring_kingdom._engine import Options, State, Survey, find_targets
from spring_kingdom._engine import state as states
from spring_kingdom._game import SUITS, Game, Island, Move, Timeline, state_of, timeline_of
from spring_kingdom._native import MAX_SPACES, Spaces
from spring_kingdom._rules import anchored, box_of
from spring_kingdom._search import shipped_networks
from spring_kingdom._search.evaluation import BoardSummary, Evaluation, evaluate

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, int | float | str | bool | list[float] | None]
Chances = Sequence[float]  # from seat 1 on
_Played = list[tuple[State, Move, State]]  # the moves after setup, between their states

USES = (
    *("retreats", "advances", "reserves", "exchanges", "late_exchanges", "surrenders"),
    *("extra_turns", "overwhelms", "defences"),
)
OPTIONAL = ("advances", "reserves", "late_exchanges", "extra_turns")  # each has a step of its own
STAGES = (20, 40, 60, 80)  # percent of a game's turns
DISTANCES = range(4)  # steps to the nearest castle; the last stands for all further ones too
_CLEAR_LEAD = 0.2  # over the next seat; the evaluation wavers by less from one turn to the next
SURE = 0.9

_COUNTS = (
    "attacks",
    *USES,
    *(f"{use}_offered" for use in OPTIONAL),
    *(f"{what}_{suit}" for what in ("deployed", "attacks") for suit in SUITS),
    "attacks_coastal",
    *(f"attacks_castle_{steps}" for steps in DISTANCES),
)
COLUMNS: dict[str, type] = {
    "players": int,
    "winner": int,
    "reason": str,
    "turns": int,
    "from_position": bool,
    "start_board": str,
    "spaces": int,
    "coastal_spaces": int,
    "castles": int,
    "compact_seat": int,
    "start_favourite": int,
    "start_chance": float,
    "board_chances": list,
    **{f"leader_{stage}": int for stage in STAGES},
    "lead_changes": int,
    "winner_low": float,
    "first_sure": int,
    "settled_turns": int,
    **dict.fromkeys(_COUNTS, int),
    **{f"even_attacks_castle_{steps}": float for steps in DISTANCES},
    **{f"winning_{suit}": int for suit in SUITS},
    "winning_reserves": int,
    "empty_spaces": int,
    **dict.fromkeys(("shape_tiles", "shape_winner_tiles", "shape_attacks"), list),
}
# The columns that depend on the evaluation.
EVALUATED = (
    *("start_favourite", "start_chance", "lead_changes", "first_sure", "winner_low"),
    *("board_chances", "settled_turns", *(f"leader_{stage}" for stage in STAGES)),
)
_USES = {  # the column that counts each kind of move in a turn, if any does
    "attack": "attacks",
    "retreat": "retreats",
    "advance": "advances",
    "castle": "reserves",
    "release": "exchanges",
    "extra": "extra_turns",
    **dict.fromkeys(("draw", "deal", "deploy", "take", "pass"), ""),
}
_OFFERS = {
    states.ADVANCE_STEP: "advances_offered",
    states.RESERVE_STEP: "reserves_offered",
    states.EXCHANGE_STEP: "late_exchanges_offered",
    states.EXTRA_STEP: "extra_turns_offered",
}


def schema() -> dict[str, "pl.DataType"]:
    """The columns, with their types in Polars."""
    import polars as pl

    types = {int: pl.Int32(), float: pl.Float64(), str: pl.String(), bool: pl.Boolean()}
    types[list] = pl.List(pl.Float64())
    return {name: types[kind] for name, kind in COLUMNS.items()}


class _Land:
    """Distances over an island. Sets of spaces are plain integers here, which is the quickest."""

    def __init__(self, island: Island) -> None:
        self.whole = int(island.board.land)
        self.coast = int(island.board.coast)
        neighbours = island.board.neighbours
        self._neighbours = [int(neighbours[space]) for space in range(len(island.names))]
        self._zones: dict[int, list[int]] = {}

    def rings(self, spaces: int) -> Iterator[int]:
        """These spaces, then those one step from them, and so on."""
        reached = ring = int(spaces)
        while ring:
            yield ring
            beside = 0
            for space in Spaces(ring):
                beside |= self._neighbours[space]
            ring = beside & ~reached
            reached |= ring

    def zones(self, castles: int) -> list[int]:
        """The spaces at each of `DISTANCES` from the nearest of these castles."""
        if castles not in self._zones:
            near = [*islice(self.rings(castles), len(DISTANCES) - 1)]
            near += [0] * (len(DISTANCES) - 1 - len(near))
            self._zones[castles] = [*near, self.whole - sum(near)]
        return self._zones[castles]

    def spread(self, spaces: Spaces) -> float:
        """The mean number of steps between two of these spaces, of which there are two or more."""
        total, later = 0, int(spaces)
        for space in spaces:
            later ^= 1 << space
            sought = later
            for steps, ring in enumerate(self.rings(1 << space)):
                total += steps * (ring & sought).bit_count()
                sought &= ~ring
                if not sought:
                    break
        return 2 * total / (len(spaces) * (len(spaces) - 1))


def measure(game: Game) -> Row:
    """Every column, with None where the game gives no answer. It need not be over."""
    timeline, outcome = timeline_of(game.view(None)), game.outcome
    island, end, land = timeline.island, timeline.state, _Land(timeline.island)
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
        "from_position": timeline.is_from_position(),
        "empty_spaces": len(island.names) - len(end.occupied),
    }
    if start.turn:
        row |= _starting_board(island, land, start) | _board_chances(island, start)
    if not row["from_position"] and len(box_of(island.rules).kinds) > 1:
        row |= _shapes(timeline, winner)
    if winner and end.ending:
        row |= _winning_area(island, start, end)
    return row | _move_counts(island, land, played) | lead_columns(by_turn, winner)


def chances_by_turn(game: Game) -> list[Chances]:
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
    evaluation, summary, network, turn = Evaluation(), BoardSummary(), shipped_networks().value, 0
    chances, seats = evaluation.chances, range(1, island.rules.players + 1)
    for state, _, _ in played:
        if state.turn != turn:
            turn = state.turn
            evaluate(island.options, island.board, state, network, summary, evaluation)
            yield [chances[seat] for seat in seats]


def _starting_board(island: Island, land: _Land, start: State) -> Row:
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


def _board_chances(island: Island, start: State) -> Row:
    """Each seat's chance after setup, on average over who might start: what the board gives."""
    evaluation, summary, network = Evaluation(), BoardSummary(), shipped_networks().value
    seats, state = range(1, island.rules.players + 1), start.copy()
    totals = [0.0 for _ in seats]
    for first in seats:
        state.player = state.mover = first
        evaluate(island.options, island.board, state, network, summary, evaluation)
        totals = [total + evaluation.chances[seat] for seat, total in enumerate(totals, 1)]
    return {"board_chances": [round(total / len(seats), 4) for total in totals]}


def _shapes(timeline: Timeline, winner: int | None) -> Row:
    """By shape of tile: how many were laid, how many by the winner, and the attacks on them."""
    kinds = box_of(timeline.island.rules).kinds
    tiles, by_winner, attacks = ([0.0] * len(kinds) for _ in range(3))
    laid = [0]  # the shape of each tile, from the starting one
    for index, (move, _) in enumerate(timeline.trail):
        if move.kind == "tile":
            laid.append(next(n for n, k in enumerate(kinds) if anchored(move.cells) in k.ways))
            tiles[laid[-1]] += 1
            by_winner[laid[-1]] += state_of(timeline.public(index)).mover == winner
        elif move.kind == "attack" and move.space:
            attacks[laid[ord(move.space[0]) - ord("A")]] += 1
    return {"shape_tiles": tiles, "shape_winner_tiles": by_winner, "shape_attacks": attacks}


def _winning_area(island: Island, start: State, end: State) -> Row:
    areas = island.parts(end.units[end.winner])
    area = max(areas, key=lambda area: (len(area & end.castles), len(area)), default=None)
    if area is None:  # the last one standing may hold nothing but a hand
        return {}
    return {
        **{f"winning_{suit}": len(area & end.suits[n]) for n, suit in enumerate(SUITS)},
        "winning_reserves": len(area & end.castles & ~start.castles),
    }


def lead_columns(by_turn: Sequence[Chances], winner: int | None) -> Row:
    """Who led, and when it was over in all but name, from the chances at each turn."""
    if not by_turn:
        return {}
    clear = [_leader(chances) for chances in by_turn if _lead(chances) >= _CLEAR_LEAD]
    row: Row = {
        "start_favourite": _leader(by_turn[0]),
        "start_chance": round(max(by_turn[0]), 4),
        **{f"leader_{stage}": _leader(by_turn[len(by_turn) * stage // 100]) for stage in STAGES},
        "lead_changes": sum(one != other for one, other in pairwise(clear)),
        "first_sure": next((_leader(chances) for chances in by_turn if max(chances) >= SURE), None),
    }
    if winner:
        own = [chances[winner - 1] for chances in by_turn]
        row["winner_low"] = round(min(own), 4)
        # Backwards from the real result, so that a lead which was later lost settles nothing.
        row["settled_turns"] = sum(1 for _ in takewhile(lambda c: c >= SURE, reversed(own)))
    return row


def _leader(chances: Chances) -> int:
    return chances.index(max(chances)) + 1


def _lead(chances: Chances) -> float:
    *_, second, best = sorted(chances)
    return best - second


def _ends_deploying(before: State, after: State) -> bool:
    """Whether a move brought its turn to the point of the attack, with or without a target."""
    deploying = states.DEPLOY_STEP, states.TAKE_STEP, states.PLACE_STEP
    goes_on = after.turn == before.turn and after.step in deploying
    has_won = after.ending == states.BY_CASTLES
    return before.step in deploying and not (before.exchanging_late or goes_on or has_won)


def _move_counts(island: Island, land: _Land, played: _Played) -> Row:
    counts = dict.fromkeys(_COUNTS, 0)
    even = [0 for _ in DISTANCES]
    # The engine itself says what could have been attacked, were a rule not there.
    plain, undefended = island.options.copy(), island.options.copy()
    plain.overwhelm, undefended.castle_defence = MAX_SPACES + 1, 0
    survey = Survey()

    def targets(options: Options, state: State, seat: int) -> Spaces:
        find_targets(options, island.board, state, survey)
        return survey.targets[seat]

    for before, move, after in played:
        if offer := _OFFERS.get(before.step):
            counts[offer] += 1
        if use := _USES[move.kind]:
            counts[use] += 1
        if island.rules.castle_defence and _ends_deploying(before, after):
            seat = before.player
            spared = targets(undefended, after, seat) & ~targets(island.options, after, seat)
            counts["defences"] += bool(spared)
        if move.kind == "release":
            counts["late_exchanges"] += before.step == states.EXCHANGE_STEP
        elif move.kind == "deploy":
            counts[f"deployed_{move.suit}"] += 1
            counts["surrenders"] += bool(after.lost_to)
        elif move.kind == "attack" and move.space:
            space = island.notation.number(move.space)
            counts["overwhelms"] += space not in targets(plain, before, before.player)
            prey = next(suit for suit in range(3) if space in before.suits[suit])
            counts[f"attacks_{SUITS[prey - 1]}"] += 1  # each suit beats the next
            counts["attacks_coastal"] += land.coast >> space & 1
            for steps, zone in enumerate(land.zones(before.castles)):
                counts[f"attacks_castle_{steps}"] += zone >> space & 1
                even[steps] += zone.bit_count()
    spaces = land.whole.bit_count()
    return {**counts, **{f"even_attacks_castle_{n}": round(even[n] / spaces, 4) for n in DISTANCES}}
