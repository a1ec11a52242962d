"""Make the suite of tactical positions anew, from self-play.

    python -m benchmarks.mine_tactics [--games 600] [--seed 0]

A position is kept only if few random turns solve it. Its theme is what every solution needs, and
the themes take turns to fill the suite, so that rare ones are not crowded out. The games depend on
the bots of the day, which is why the suite is kept as data.
"""

import argparse
import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from benchmarks.tactics import SUITE, Puzzle, reaches
from spring_kingdom import Game, Move, Rules, View
from spring_kingdom._game.game import timeline_of
from spring_kingdom._game.timeline import Timeline
from spring_kingdom._search import first_safe, winning_move
from spring_kingdom.bots import make_bot

EACH = 50  # for each edition and goal
RANDOM_TURNS = 20
MOST_LUCKY_TURNS = 2
SLIPS = 0.1  # random moves, which leave more to punish
VARIANTS = (
    Rules(),
    Rules(edition="prisoners"),
    Rules(),
    Rules(edition="prisoners", exchange="extra"),  # the only way to win by an exchange
    Rules(tile="oblong"),
    Rules(edition="prisoners", hand_size=2),
)


def known(game: Game) -> Timeline:
    return timeline_of(game.view(game.to_move))


def after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.play(move)
    return game


def can_do_without(game: Game, goal: str, kind: str, start: View) -> bool:
    """Whether the goal is reached by some way to finish the turn that has no move of this kind."""
    if game.outcome or game.to_move != start.seat or game.view(None).turn != start.turn:
        return True
    timeline = known(game)
    for move, code in zip(timeline.legal_moves(), timeline.legal_codes(), strict=True):
        if move.kind == kind or (goal == "defend" and first_safe(timeline, [code]) is None):
            continue
        child = after(game, move)
        if goal == "win" and not is_winning(child, start):
            continue
        if can_do_without(child, goal, kind, start):
            return True
    return False


def is_winning(game: Game, start: View) -> bool:
    if game.view(None).step == "reserve":
        game = after(game, Move("pass"))
    if game.outcome:
        return game.outcome.winner == start.seat
    return game.view(None).turn == start.turn and winning_move(known(game)) is not None


def reserve_matters(timeline: Timeline) -> bool:
    """Whether some defence would hold but for the reserve castle that its attack sets free."""
    without = timeline.copy()
    without.state.reserve = 0
    return any(
        first_safe(timeline, [code]) is None and first_safe(without, [code]) is not None
        for code in (timeline.legal_codes() if timeline.state.reserve else ())
    )


def theme_of(game: Game, goal: str) -> str:
    start = game.view(game.to_move)
    if goal == "win" and sum(unit.seat != start.seat for unit in start.units().values()) == 1:
        return "last-unit"
    if goal == "defend" and reserve_matters(timeline_of(start)):
        return "reserve"
    kinds = ("extra", "retreat", "release", "advance", "attack")
    return next((kind for kind in kinds if not can_do_without(game, goal, kind, start)), "deploy")


def goal_of(game: Game) -> str | None:
    timeline = known(game)
    if winning_move(timeline) is not None:
        return "win"
    return "defend" if first_safe(timeline, timeline.legal_codes()) is not None else None


def is_hard(game: Game, goal: str) -> bool:
    lucky = 0
    for seed in range(RANDOM_TURNS):
        lucky += reaches(make_bot("random", seed=seed), game.copy(), goal, prune=True)
        if lucky > MOST_LUCKY_TURNS:
            return False
    return True


def puzzles_of(seed: int) -> Iterator[Puzzle]:
    rules, random = VARIANTS[seed % len(VARIANTS)], Random(seed)
    game, bot, turn = Game(rules, seed=seed), make_bot("search:100", seed=seed), 0
    while game.outcome is None:
        view = game.view(game.to_move)
        if view.turn != turn:
            turn = view.turn
            if (goal := goal_of(game)) and is_hard(game, goal):
                yield Puzzle(rules.edition, goal, theme_of(game, goal), game.to_record())
        slips = view.in_setup or random.random() < SLIPS
        game.play(random.choice(view.legal_moves()) if slips else bot.choose(view))


def mine(seeds: range) -> list[Puzzle]:
    found: dict[tuple[str, str], dict[str, list[Puzzle]]] = defaultdict(lambda: defaultdict(list))
    for seed in seeds:
        # A game gives one position of each goal at most: that with the theme seen least so far.
        # A defence that needs an extra turn only puts the question off.
        puzzles = [puzzle for puzzle in puzzles_of(seed) if puzzle.theme != "extra"]
        for kind in sorted({puzzle[:2] for puzzle in puzzles}):
            themes = found[kind]
            rarest = min((p for p in puzzles if p[:2] == kind), key=lambda p: len(themes[p.theme]))
            themes[rarest.theme].append(rarest)
    suite = []
    for kind, themes in sorted(found.items()):
        in_turn = [puzzle for puzzle in chain(*zip_longest(*themes.values())) if puzzle]
        if len(in_turn) < EACH:
            raise SystemExit(f"only {len(in_turn)} positions of {kind}: play more games")
        suite += in_turn[:EACH]
    return suite


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    arguments = parser.parse_args()
    mined = mine(range(arguments.seed, arguments.seed + arguments.games))
    lines = "".join(json.dumps(puzzle._asdict()) + "\n" for puzzle in mined)
    SUITE.write_bytes(gzip.compress(lines.encode(), mtime=0))
    for sort, count in sorted(Counter(puzzle[:3] for puzzle in mined).items()):
        print(count, *sort)
