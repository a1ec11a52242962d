"""How often self-play runs into the quiet limit or the round limit, and whether the board is full.

    python benchmarks/stalls.py [--games 200] [--match coast-2 prisoners-3] [--out DIR] [BOT ...]

Each bot plays itself, on the same boards as the others. A board is full if no space is without a
unit at the end. The records of the stalled games are kept, for `spring-kingdom replay`.
"""

import re
import tempfile
from functools import partial
from pathlib import Path

from matches import flags, play_match

from spring_kingdom import Game, Rules
from spring_kingdom.lab.estimates import share
from spring_kingdom.lab.games import Result, schedule
from spring_kingdom.lab.ladder import Archive

MATCHES = {
    "coast-2": Rules(edition="coast", players=2),
    "prisoners-3": Rules(edition="prisoners", players=3),
}
LIMITS = ("quiet-limit", "round-limit")


def is_stalled(result: Result) -> bool:
    return result.reason in LIMITS


def ends_so(limit: str, full: bool, result: Result) -> bool:
    return result.reason == limit and (result.empty_spaces == 0) == full


def keep_if_stalled(archive: Archive, result: Result, game: Game) -> None:
    if is_stalled(result):
        archive.keep(result, game)


def summary(results: list[Result]) -> str:
    return f"{share(results, is_stalled):.1%} stalled"


if __name__ == "__main__":
    parser = flags(__doc__, games="for each match and bot", seed=6000)
    parser.add_argument("bots", nargs="*", default=["medium"])
    parser.add_argument("--match", nargs="+", choices=MATCHES, default=list(MATCHES))
    parser.add_argument("--out", type=Path, help="for the records; by default a temporary folder")
    chosen = parser.parse_args()
    out = chosen.out or Path(tempfile.mkdtemp(prefix="spring-kingdom-stalls-"))
    try:
        archives = {
            (match, bot): Archive(out / re.sub(r"\W+", "-", f"{match} {bot}"))
            for match in chosen.match
            for bot in chosen.bots
        }
    except (ValueError, OSError) as error:
        parser.error(str(error))
    print(f"Records of stalled games go to {out}", flush=True)
    for (match, bot), archive in archives.items():
        rules = MATCHES[match]
        lineups = [(bot,) * rules.players]
        fixtures = schedule(
            rules, lineups, chosen.games, chosen.seed, plays_setup=chosen.play_setup
        )
        keep = partial(keep_if_stalled, archive)
        results = play_match(f"{match}, {bot}", fixtures, chosen.workers, summary, keep=keep)
        for limit in LIMITS:
            for full, board in ((True, "full"), (False, "not full")):
                rate = share(results, partial(ends_so, limit, full))
                print(f"  {limit}, board {board}: {rate:.1%}", flush=True)
