"""People's games by rule set, from the host's tables and from pasted links, beside the bots'."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from statistics import fmean, median
from typing import NamedTuple

from pydantic import BaseModel

from spring_kingdom._game import PACE, RATINGS, Answer, Game, Players, links_in, timeline_of
from spring_kingdom._play import DamagedGame, RuleOptions
from spring_kingdom._rules import Rules
from spring_kingdom._server.lab.messages import in_brief
from spring_kingdom._server.lab.status import result_in
from spring_kingdom._server.storage import tables
from spring_kingdom.lab import Copy, SharedGames, answers_of
from spring_kingdom.lab.experiments import THREAD, Figures, Plan

_MOST_COMMENTS = 50  # the latest of a rule set
_DRAWS = ("quiet-limit", "round-limit", "agreed")


class Tally(BaseModel):
    finished: int
    wins: list[int]
    draws: int
    median_turns: float | None


class BotTally(Tally):
    bots: str
    url: str


class Rating(BaseModel):
    name: str
    mean: float
    answers: int


class Playtested(BaseModel):
    rules: RuleOptions
    hosted: int
    linked: int
    people: Tally
    against_bots: int  # of the finished games
    seconds_a_turn: float | None  # the median of the games' medians
    timed: int  # games
    ratings: list[Rating]
    comments: list[str]  # the latest first
    bots: BotTally | None


class People(BaseModel):
    rule_sets: list[Playtested]


class Played(NamedTuple):
    rules: Rules
    is_linked: bool
    counts: bool  # it was played to an end, from the start, and no seat changed hands
    has_bots: bool
    winner: int | None
    reason: str | None
    turns: int
    pace: float | None
    answers: Sequence[Answer]


def linked_games(runs: Mapping[Path, Plan]) -> SharedGames:
    """Those of every thread that has been pasted. It needs the engine."""
    shared = SharedGames()
    for folder in (folder for folder, plan in runs.items() if plan.shared):
        with suppress(OSError, ValueError):  # its own run says why
            for game in _games_in(folder / THREAD):
                shared.add(Copy(game, folder.name))
    return shared


@lru_cache(maxsize=64)  # a thread never changes
def _games_in(thread: Path) -> list[Game]:
    games = []
    for link in sorted(links_in(thread.read_text("utf-8"))):
        with suppress(ValueError):
            games.append(Game.from_record(link.record, manual_deals=True))
    return games


def people_beside_bots(db: Connection, linked: SharedGames, runs: Mapping[Path, Plan]) -> People:
    """The most played first. A game that is both hosted and linked counts once."""
    links, hosted = list(linked), SharedGames()
    games = dict(_hosted(db, {copies[0].game.rules for copies in links}, hosted))
    for number, copies in enumerate(links):
        if (table := hosted.source_of(copies[0].game) or "") in games:
            more = (answer for answer, _ in answers_of(copies, games[table].answers))
            games[table] = games[table]._replace(answers=[*games[table].answers, *more])
        else:
            games[f"link {number}"] = _linked(copies)
    by_rules = defaultdict(list)
    for game in games.values():
        by_rules[game.rules].append(game)
    bots = _bots_figures(runs)
    ranked = sorted(by_rules.items(), key=lambda item: -len(item[1]))
    return People(rule_sets=[_summed(rules, own, bots.get(rules)) for rules, own in ranked])


def _hosted(
    db: Connection, to_replay: set[Rules], replayed: SharedGames
) -> Iterator[tuple[str, Played]]:
    """By table. Only games that a link may repeat are replayed, into `replayed`."""
    rows = db.execute(
        """SELECT tables.*, record LIKE '%' || char(10) || '[board]%' AS is_drawn,
                  sum(holder IS NULL) AS bots, sum(holder NOT NULL AND level NOT NULL) AS handed
           FROM tables JOIN games ON games.table_id = id JOIN seats ON seats.table_id = id
           GROUP BY id HAVING count(holder) ORDER BY created"""
    )
    for row in rows.fetchall():
        given = db.execute("SELECT * FROM feedback WHERE table_id = ?", (row["id"],))
        answers = [
            Answer(each["seat"], {n: each[n] for n in RATINGS if each[n]}, each["comment"])
            for each in given
        ]
        with suppress(ValueError, TypeError, DamagedGame):  # one such must not hide the rest
            rules, paces = Rules(**json.loads(row["rules"])), json.loads(row["paces"])
            if rules in to_replay:
                replayed.add(Copy(tables.load(db, row["id"]).restore().game, row["id"]))
            is_plain = not (row["is_drawn"] or row["handed"] or json.loads(row["stood_in"]))
            if row["reason"] or paces or answers:  # or else it was only opened
                counts, pace = is_plain and bool(row["reason"]), median(paces) if paces else None
                ending = row["winner"], row["reason"], row["turn"]
                played = Played(rules, False, counts, bool(row["bots"]), *ending, pace, answers)
                yield row["id"], played


def _linked(copies: Sequence[Copy]) -> Played:
    game = copies[0].game
    view, players, pace = game.view(None), Players.from_tags(game.tags), game.tags.get(PACE, "")
    is_plain = not (timeline_of(view).is_from_position() or players.stand_ins or players.resigned)
    winner, reason = (game.outcome.winner, game.outcome.reason) if game.outcome else (None, None)
    return Played(
        game.rules,
        True,
        is_plain and reason is not None,
        bool(players.bots),
        winner,
        reason,
        view.turn,
        int(pace) if pace.isascii() and pace.isdigit() and len(pace) < 6 else None,
        [answer for answer, _ in answers_of(copies)],
    )


def _bots_figures(runs: Mapping[Path, Plan]) -> dict[Rules, BotTally]:
    """For each rule set, those of the run that has most games of it."""
    found: list[tuple[Figures, str, Path]] = []
    for folder in runs:
        if result := result_in(folder):
            found += ((each, each.players[0], folder) for each in result.figures if each.players)
    return {
        Rules(**each.rules): BotTally(**each.model_dump(), bots=bots, url=f"/lab/runs/{run.name}")
        for each, bots, run in sorted(found, key=lambda item: item[0].finished)
    }


def _summed(rules: Rules, games: Sequence[Played], bots: BotTally | None) -> Playtested:
    counted = [game for game in games if game.counts]
    answers = [answer for game in games for answer in game.answers]
    paces = [game.pace for game in games if game.pace is not None]
    given = {name: [a.ratings[name] for a in answers if name in a.ratings] for name in RATINGS}
    return Playtested(
        rules=in_brief(rules),
        hosted=sum(not game.is_linked for game in games),
        linked=sum(game.is_linked for game in games),
        people=Tally(
            finished=len(counted),
            wins=[
                sum(game.winner == seat + 1 for game in counted) for seat in range(rules.players)
            ],
            draws=sum(game.reason in _DRAWS for game in counted),
            median_turns=_median(game.turns for game in counted if game.reason != "resigned"),
        ),
        against_bots=sum(game.has_bots for game in counted),
        seconds_a_turn=_median(paces),
        timed=len(paces),
        ratings=[
            Rating(name=n, mean=fmean(own), answers=len(own)) for n, own in given.items() if own
        ],
        comments=[answer.comment for answer in answers[::-1] if answer.comment][:_MOST_COMMENTS],
        bots=bots,
    )


def _median(values: Iterable[float]) -> float | None:
    return median(known) if (known := list(values)) else None
