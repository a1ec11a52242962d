"""Playing fixtures on several threads. The built-in bots free the GIL while they think."""

import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import lru_cache
from random import Random

from spring_kingdom._game import Game, tags
from spring_kingdom._rules import Rules
from spring_kingdom._search import warm_up
from spring_kingdom._util import Parts, digest, made_from
from spring_kingdom.bots import LEVELS, BotFailure, OwnFiles, play_quick_setup
from spring_kingdom.lab.games.fixtures import Fixture, Forfeit, Result
from spring_kingdom.lab.games.players import Players

FINGERPRINT, TIME_LIMIT = "fingerprint", "time limit"  # tags of a record
_WAKING = 0.2  # seconds; on Windows, Ctrl+C does not interrupt a wait


def run(
    fixtures: Iterable[Fixture],
    players: Players,
    workers: int,
    finished: Callable[[Result, Game], None],
    watch: Callable[[], None] = lambda: None,
) -> None:
    """Play every fixture, and then close the players.

    `finished` is called for one game at a time, on the thread that played it. So Ctrl+C, which
    abandons the games under way, never cuts it short. `watch` is called a few times a second, on
    the caller's thread, and may raise to stop the run.
    """
    waiting, taking, reporting = iter(fixtures), threading.Lock(), threading.Lock()

    def work() -> None:
        while not players.closed:
            with taking:
                fixture = next(waiting, None)
            if fixture is None:
                return
            if played := play(fixture, players):
                with reporting:
                    finished(*played)

    with ThreadPoolExecutor(workers, "games") as threads:
        try:
            warm_up()  # or the first move would be charged for it
            working = {threads.submit(work) for _ in range(workers)}
            while working:
                done, working = wait(working, _WAKING, FIRST_EXCEPTION)
                for worker in done:
                    worker.result()
                watch()
        finally:
            players.close()


def play(fixture: Fixture, players: Players) -> tuple[Result, Game] | None:
    """One game, or None if the players were closed before its end."""
    game = _starting(fixture)
    bots = dict(enumerate(fixture.lineup, start=1))
    turns: dict[int, set[int]] = {seat: set() for seat in bots}
    seconds = dict.fromkeys(bots, 0.0)
    forfeit, seat = None, 1
    tile_picker, random_tiles = _random_tiles(fixture)
    with ExitStack() as stack:
        seated = {s: stack.enter_context(players.seated(name)) for s, name in bots.items()}
        try:
            for seat, player in seated.items():
                player.begin(fixture.bot_seed(seat))
            while game.to_move and not players.closed:
                if random_tiles and (legal := game.legal_moves())[0].kind == "tile":
                    game.play(tile_picker.choice(legal))
                    random_tiles -= 1
                    continue
                seat = game.to_move
                view = game.view(seat)
                move, thought = seated[seat].choose(view)
                game.play(move)
                if not view.in_setup:
                    turns[view.player].add(view.turn)
                    seconds[seat] += thought
        except BotFailure as failure:
            if not players.closed:
                limit = players.time_limit if failure.is_late else None
                forfeit = Forfeit(seat, failure.cause, failure.traceback, limit)
                game.resign(seat)
    if game.outcome is None:
        return None
    game.tags = _tags(fixture, forfeit)
    end = game.view(None)
    result = Result(
        fixture,
        game.outcome.winner,
        "forfeit" if forfeit else game.outcome.reason,
        tuple(map(len, turns.values())),
        tuple(seconds.values()),
        len(end.spaces()) - len(end.units()),
        forfeit,
    )
    return result, game


def fingerprints(own: Mapping[str, OwnFiles], *planners: str) -> Parts:
    """This code and the modules that plan games, the weights, and each file of the users' bots."""
    files = {f"{part} of {bot}": d for bot in own for part, d in own[bot].parts().items()}
    return made_from(*planners, __name__) | files


def is_game_of(fixture: Fixture, game: Game, *, has_duplicate: bool) -> bool:
    """Whether a record is of this fixture, and not another that was put in its place.

    Older records do not name their place. Of those, one that `has_duplicate` is known by
    its random tiles. The others are not tried so, since a later engine may list tiles differently.
    """
    bots = [bot for _, bot in sorted(tags.Players.from_tags(game.tags).bots.items())]
    return (
        game.rules == fixture.rules
        and _built_in(bots) == _built_in(fixture.lineup)
        and game.tags.get(FINGERPRINT, "") == fixture.fingerprint
        and all(game.tags.get(key, text) == text for key, text in _place(fixture).items())
        and (not has_duplicate or _has_tiles_of(fixture, game))
    )


def _built_in(bots: Iterable[str]) -> list[str | None]:
    """A user's bot is known by the fingerprint, since a record may spell its path another way."""
    return [bot if bot in LEVELS or bot.startswith("search:") else None for bot in bots]


def _place(fixture: Fixture) -> dict[str, str]:
    """Tags that tell a game from every other with the same rules and bots."""
    run = [f"{fixture.seed:x}", fixture.plays_setup, fixture.random_tiles, fixture.start]
    return {"run": digest(run), "game": str(fixture.number)}


def _has_tiles_of(fixture: Fixture, game: Game) -> bool:
    picker, count = _random_tiles(fixture)
    laid = [n for n, move in enumerate(game.history) if move.kind == "tile"][:count]
    return all(picker.choice(game.rewound(n).legal_moves()) == game.history[n] for n in laid)


def _random_tiles(fixture: Fixture) -> tuple[Random, int]:
    """What picks the first tiles, and how many it picks."""
    return Random(fixture.seed_for("tiles")), fixture.random_tiles * len(fixture.lineup)


def _tags(fixture: Fixture, forfeit: Forfeit | None) -> dict[str, str]:
    """Who played. With a forfeit's story, the record alone is a whole bug report."""
    bots = dict(enumerate(fixture.lineup, start=1))
    own = {FINGERPRINT: fixture.fingerprint, **_place(fixture)}
    if forfeit:
        own[f"seed {forfeit.seat}"] = str(fixture.bot_seed(forfeit.seat))
        own[TIME_LIMIT] = str(forfeit.time_limit or "")
        lines = enumerate(forfeit.traceback.splitlines(), start=1)
        own |= {f"traceback {number}": line for number, line in lines}
    causes = {forfeit.seat: forfeit.cause} if forfeit else {}
    said = {key: text for key, text in own.items() if text}
    return tags.Players(bots, forfeits=causes).to_tags() | said


def _starting(fixture: Fixture) -> Game:
    deals = fixture.seed_for("deals")
    if fixture.start:
        return Game.from_record(fixture.start, deals)
    if fixture.plays_setup:
        return Game(fixture.rules, deals)
    return _set_up(fixture.rules, deals, fixture.seed_for("setup")).copy()


@lru_cache(maxsize=64)
def _set_up(rules: Rules, deals: int, setup: int) -> Game:
    game = Game(rules, deals)
    play_quick_setup(game, setup)
    return game
