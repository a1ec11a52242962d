"""The built-in bots, and making any bot from its name."""

from random import Random
from typing import Protocol

from spring_kingdom._engine import (
    ADVANCE,
    ATTACK,
    DEPLOY,
    TILE_STEP,
    Board,
    State,
    play,
    unpack,
    unpack_kind,
)
from spring_kingdom._game import Move, Timeline, View, checked_seed, timeline_of
from spring_kingdom._search import SearchSettings, first_unrefuted, run_search, winning_move
from spring_kingdom._search.evaluation import BoardSummary, lead_of, summarise
from spring_kingdom._util import Work, finish
from spring_kingdom.bots._levels import SKILLS, Skill
from spring_kingdom.bots._names import Level, Own, Search, parse
from spring_kingdom.bots._own import load_class

_SHORTLIST = 3  # the moves that are considered without a search
_PLAUSIBLE = 0.2  # of the highest prior: a move with less is not among them


class Bot(Protocol):
    """Anything with this one method is a bot."""

    def choose(self, view: View, /) -> Move | str:
        """One of the view's legal moves."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """`level:4`, a word such as `medium`, `search:N`, or your `module:Class` or `file.py:Class`."""
    seed, bot = checked_seed(seed), parse(name)
    if isinstance(bot, Own):
        own: Bot = load_class(bot)(seed=seed)
        return own
    return _built_in(bot, seed)


def choose_in_slices(name: str, seed: int, view: View) -> Work[Move]:
    """What `make_bot(name, seed).choose(view)` gives, for a bot that is built in."""
    if isinstance(bot := parse(name), Own):
        raise ValueError(f"{bot} is not built in, so it cannot be stopped part-way")
    return _built_in(bot, checked_seed(seed)).choosing(view)


def _built_in(bot: str | Level | Search, seed: int) -> "_BuiltIn":
    if isinstance(bot, str):
        return {"random": RandomBot, "greedy": GreedyBot}[bot](seed)
    if isinstance(bot, Search):
        return SearchBot(seed, bot.simulations)
    skill = SKILLS[bot.number]
    return CarelessBot(seed, skill) if skill.overlooks else SearchBot(seed, skill.simulations)


class _BuiltIn:
    """It keeps no generator between moves, so a move depends only on its seed and the View."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        return finish(self.choosing(view))

    def choosing(self, view: View) -> Work[Move]:
        """The same move, a slice at a time."""
        timeline = timeline_of(view)
        if view.to_move is None:
            raise ValueError("the game is over, so there is no move to choose")
        if view.seat != view.to_move:
            raise ValueError(f"seat {view.to_move} is to move, and this is the view of {view.seat}")
        seed = f"{self._seed:x} {timeline.outline()}"
        return timeline.island.notation[(yield from self._thinking(timeline, seed))]

    def _thinking(self, timeline: Timeline, seed: str) -> Work[int]:
        yield from ()  # only a search takes long enough to need slices
        return self._code(timeline, seed)

    def _code(self, timeline: Timeline, seed: str) -> int:
        raise NotImplementedError


class RandomBot(_BuiltIn):
    """Every legal move is as likely as any other."""

    def _code(self, timeline: Timeline, seed: str) -> int:
        return Random(seed).choice(timeline.legal_codes())


class GreedyBot(_BuiltIn):
    """The move that most shortens its route against its rival's, with an eye on units."""

    def _code(self, timeline: Timeline, seed: str) -> int:
        codes, summary = timeline.legal_codes().copy(), BoardSummary()
        Random(seed).shuffle(codes)  # so that ties are broken at random
        return max(codes, key=lambda code: _lead_after(timeline, code, summary))


class CarelessBot(_BuiltIn):
    """A weak level. It proves nothing, and at times does not notice what the others are up to."""

    def __init__(self, seed: int, skill: Skill) -> None:
        super().__init__(seed)
        self._skill = skill

    def _code(self, timeline: Timeline, seed: str) -> int:
        random, simulations = Random(seed), self._skill.simulations
        wins, *plans = _own_plans(timeline)
        if wins:
            return random.choice(wins)
        if random.random() < self._skill.overlooks and any(plans):
            return random.choice(random.choice([plan for plan in plans if plan]))
        nodes = run_search(timeline, SearchSettings(simulations), seed)
        if simulations > 1:
            return nodes[0].move
        # It may err in where it deploys or attacks, but does not pass or retreat on a whim.
        alike = [n for n in nodes if unpack_kind(n.move) == unpack_kind(nodes[0].move)]
        shortlist = [n for n in alike[:_SHORTLIST] if n.prior >= _PLAUSIBLE * nodes[0].prior]
        return random.choices(shortlist, [node.prior for node in shortlist])[0].move


class SearchBot(_BuiltIn):
    """A tree search, with proofs of wins in this turn and losses in the next."""

    def __init__(self, seed: int, simulations: int) -> None:
        super().__init__(seed)
        self._settings = SearchSettings(simulations, is_flexible=True)

    def _thinking(self, timeline: Timeline, seed: str) -> Work[int]:
        if len(timeline.legal_codes()) == 1:
            return timeline.legal_codes()[0]
        if (win := (yield from winning_move.in_slices(timeline))) is not None:
            return win
        nodes = yield from run_search.in_slices(timeline, self._settings, seed)
        ranked = [node.move for node in nodes]
        safe = yield from first_unrefuted.in_slices(timeline, ranked)
        return ranked[0] if safe is None else safe


def _own_plans(timeline: Timeline) -> tuple[list[int], list[int], list[int]]:
    """The moves that win, the deploys on the mover's route, and those that grow its groups."""
    summary, board, state = BoardSummary(), timeline.island.board, timeline.state
    summarise(timeline.island.options, board, state, summary)
    seat = state.mover
    route, own = summary.sides[seat].route, state.units[seat]
    wins, along, growing = [], [], []
    for code in timeline.legal_codes():
        space, suit = unpack(code, 0), unpack(code, 1)
        if unpack_kind(code) in (ATTACK, ADVANCE) and _after(timeline, code)[1].winner == seat:
            wins.append(code)
        if unpack_kind(code) != DEPLOY or space in state.occupied:
            continue
        if space in route.wins:
            wins.append(code)
        if space in route.spaces:
            along.append(code)
        if board.neighbours[space] & own & state.suits[suit]:
            growing.append(code)
    return wins, along, growing


def _after(timeline: Timeline, code: int) -> tuple[Board, State]:
    board, state = timeline.island.board, timeline.state.copy()
    if state.step == TILE_STEP:
        board = board.copy()
    play(timeline.island.options, board, state, code)
    return board, state


def _lead_after(timeline: Timeline, code: int, summary: BoardSummary) -> float:
    options, seat = timeline.island.options, timeline.state.mover
    board, state = _after(timeline, code)
    summarise(options, board, state, summary)
    return lead_of(options, state, summary, seat)
