"""Dealing a fair board, for players who would rather not lay one."""

from random import Random

from spring_kingdom._engine import moves, unpack, unpack_kind
from spring_kingdom._game import Game, Move, Timeline, checked_seed
from spring_kingdom._rules import Rules, box_of
from spring_kingdom._search import static_chances

_FAIR_ENOUGH = 0.04
_TRIES = 300
_WAYS_AT_FULL_EFFORT = 6  # a try costs in proportion to the ways that tiles can lie
_TILE_CHOICES = 4  # the most central of so many: a round island plays and fits a screen best


def quick_setup(rules: Rules | None = None, seed: int | None = None) -> Game:
    """A game at its first turn, on a fair board. The seed decides the board and the deals."""
    seed = checked_seed(seed)
    game = Game(rules, seed)
    play_quick_setup(game, seed)
    return game


def play_quick_setup(game: Game, seed: int) -> None:
    """Play a new game's whole setup, so that the seats' chances are about even."""
    if game.rules.island:
        return
    if any(move.kind != "deal" for move in game.history) or not game.view(None).in_setup:
        raise ValueError("Quick setup needs a game whose setup has not begun")
    random = Random(hex(seed))
    boards = []
    ways = sum(len(kind.ways) for kind in box_of(game.rules).kinds)
    for _ in range(min(_TRIES, _TRIES * _WAYS_AT_FULL_EFFORT // ways)):
        timeline = _random_setup(game.rules, random)
        boards.append((_unevenness(timeline), timeline))
        if boards[-1][0] <= _FAIR_ENOUGH:
            break
    _, fairest = min(boards, key=lambda board: board[0])
    for move in fairest.history():
        if move.kind != "deal":
            game.play(move)


def _unevenness(timeline: Timeline) -> float:
    by_seat = static_chances(timeline.seen_by())
    return max(abs(chance - 1 / len(by_seat)) for chance in by_seat.values())


def _random_setup(rules: Rules, random: Random) -> Timeline:
    """It has deals of its own, so the board tells nothing about the game's."""
    timeline = Timeline.new(rules)
    while not timeline.state.turn:
        codes, notation = timeline.legal_codes(), timeline.island.notation
        if unpack_kind(codes[0]) == moves.TILE:
            choices = random.choices(_of_one_kind(timeline, random), k=_TILE_CHOICES)
        else:
            choices = random.choices(codes)
        timeline.apply(min(choices, key=lambda code: _remoteness(notation[code], rules)))
    return timeline


def _of_one_kind(timeline: Timeline, random: Random) -> list[int]:
    """The placements of a tile drawn from the box, or else small, lopsided ones would prevail."""
    kinds, island = box_of(timeline.island.rules).kinds, timeline.island
    if len(kinds) == 1:
        return timeline.legal_codes()
    kind_of = [island.options.shapes[i].kind for i in range(island.options.shape_count)]
    by_kind: dict[int, list[int]] = {}
    for code in timeline.legal_codes():
        by_kind.setdefault(kind_of[unpack(code, 0)], []).append(code)
    left = {i: kind.number - island.board.laid[i] for i, kind in enumerate(kinds) if kind.number}
    plenty = max([1, *left.values()])
    [drawn] = random.choices(list(by_kind), [left.get(kind, plenty) for kind in by_kind])
    return by_kind[drawn]


def _remoteness(move: Move, rules: Rules) -> int:
    skew = 1 if rules.grid == "hex" else 0
    return sum(q * q + r * r + skew * q * r for q, r in move.cells)
