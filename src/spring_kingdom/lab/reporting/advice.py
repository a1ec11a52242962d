"""For each flaw that a report finds: where in the games it shows, and what is worth trying."""

import shlex
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import polars as pl

from spring_kingdom._rules import changes_of
from spring_kingdom._util import listed
from spring_kingdom.lab.changes import Changes, name_of, remedies
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES, RISK, Figure, gap
from spring_kingdom.lab.reporting.metrics import Metric, all_metrics, figures_of, part
from spring_kingdom.lab.reporting.sample import finished
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import DRAW_CAUSES, amount, capital, percent, titled

_MOST_TRIES = 3
_SPLITS = 3  # the most that one flaw is looked at by
_LEVEL = 0.05
_SHORE = pl.col("coastal_spaces") / pl.col("spaces")
_TILT = pl.col("start_chance") - 1 / pl.col("players")


class Suggestion(NamedTuple):
    """A change that is worth trying. It has not been tested."""

    changes: Changes
    words: str
    why: str
    command: str  # that compares it with the rules as they are


class Advice(NamedTuple):
    evidence: tuple[str, ...] = ()
    worth_trying: tuple[Suggestion, ...] = ()


def on_seat(summary: Summary, seat: int) -> Advice:
    """Whether a seat's edge or handicap is there after setup, or arises in play."""
    even, share = 1 / summary.rules.players, summary.seats[seat - 1]
    wins, side = all_metrics(summary.rules)[f"seat_{seat}"], 1 if share.value > even else -1
    chance = pl.col("board_chances").list.get(seat - 1)
    unhelped = pl.col("winner").is_not_null() & (side * (chance - even) <= 0)
    found = _figures(
        summary, board=part(chance, chance.is_not_null()), even=_within(wins, unhelped)
    )
    evidence, in_setup = [], False
    if (board := found.get("board")) and not (summary.is_misjudged or summary.from_positions):
        in_setup = side * (board.value - even) > abs(share.value - even) / 2
        in_play = "even" in found and found["even"].against(even) == side
        verdict = "It comes from the setup" if in_setup and board.against(even) else ""
        verdict = verdict or ("It arises in play" if in_play else "Setup or play is still in doubt")
        evidence.append(
            f"{verdict}: whoever starts, the bots rate seat {seat}’s place after setup at "
            f"{percent(board)}."
        )
        if "even" in found:
            how = "no better" if side > 0 else "no worse"
            evidence[0] += f" Where it is {how} than even, the seat takes {percent(found['even'])}."
    what = f"seat {seat} takes"
    evidence += [*_by_length(summary, wins, what), *_by_island(summary, wins, what)]
    flaws = ("setup", "first turn") if in_setup else ("first turn", "setup")
    return _advice(summary, evidence, *flaws)


def on_board(summary: Summary) -> Advice:
    wins, what = all_metrics(summary.rules)["favourite_wins"], "the favourite takes"
    evidence = [*_by_length(summary, wins, what), *_by_island(summary, wins, what)]
    return _advice(summary, evidence, "setup")


def on_draws(summary: Summary) -> Advice:
    draws = all_metrics(summary.rules)["draws"]
    found = _figures(summary, empty=part(pl.col("empty_spaces"), draws.above > 0, is_share=False))
    causes = (
        f"{n:,} came {DRAW_CAUSES[why]}" for why, n in summary.endings.items() if why in DRAW_CAUSES
    )
    evidence = [f"Of the draws, {listed(causes, 'and')}."]
    if "empty" in found:
        evidence[0] += f" A drawn game ends with {amount(found['empty'], 'empty spaces')}."
    return _advice(summary, [*evidence, *_by_start(summary, draws, "draws are")], "draws")


def on_haste(summary: Summary) -> Advice:
    early = all_metrics(summary.rules)["early_ends"]
    return _advice(summary, list(_by_start(summary, early, "early ends are")), "haste")


def on_skill(summary: Summary) -> Advice:
    wins = summary.figures.get("favourite_wins")
    evidence = [f"The best placed seat after setup takes {percent(wins)}."] if wins else []
    evidence.append(f"Half the games have {summary.median_turns or 0:g} turns or fewer.")
    return _advice(summary, evidence, "luck")


def on_tension(summary: Summary, *, drags: bool) -> Advice:
    figure, what = (
        ("settled_share", "settled turns are") if drags else ("lead_changed", "the lead changes in")
    )
    metric = all_metrics(summary.rules)[figure]
    evidence = [*_by_length(summary, metric, what), *_by_start(summary, metric, what)]
    return _advice(summary, evidence, "dragging" if drags else "runaway")


def on_suits(summary: Summary) -> Advice:
    rules = summary.rules
    owned = f"A player owns {rules.swords} swords, {rules.shields} shields and {rules.bows} bows."
    return _advice(summary, [owned], "suits")


def _advice(summary: Summary, evidence: list[str], *flaws: str) -> Advice:
    """A flaw of one position is not a flaw of the rules, so nothing is suggested for it."""
    found = () if summary.from_positions else remedies(summary.rules, *flaws)
    suggestions = (
        Suggestion(changes, capital(titled(name_of(changes))), why, _command(summary, changes))
        for changes, why in islice(found, _MOST_TRIES)
    )
    return Advice(tuple(evidence), tuple(suggestions))


def _command(summary: Summary, changes: Changes) -> str:
    own = changes_of(summary.rules)
    if own["edition"] == "coast":
        del own["edition"]
    settings = (word for name in own for word in ("--set", name_of({name: own[name]})))
    return shlex.join(
        ["spring-kingdom", "compare", name_of(changes), *settings, *summary.sample.flags]
    )


def _figures(summary: Summary, **metrics: Metric) -> dict[str, Figure]:
    found = figures_of(finished(summary.sample.rows), metrics)
    return {name: figure for name, figure in found.items() if figure.games >= FEWEST_GAMES}


def _within(metric: Metric, games: pl.Expr) -> Metric:
    return part(metric.above, metric.below * games, metric.is_share)


def _by_length(summary: Summary, metric: Metric, what: str) -> Iterator[str]:
    middle = int(summary.median_turns or 0)
    halves = f"in games of up to {middle} turns", "in longer ones"
    yield from _split(summary, metric, what, pl.col("turns") <= middle, *halves)


def _by_island(summary: Summary, metric: Metric, what: str) -> Iterator[str]:
    middle = finished(summary.sample.rows).select(_SHORE.median()).collect().item()
    halves = "on the rounder islands", "on those with more coast"
    yield from _split(summary, metric, what, (middle or 0) >= _SHORE, *halves)


def _by_start(summary: Summary, metric: Metric, what: str) -> Iterator[str]:
    halves = "where the setup left the seats level", "where it left a favourite"
    if not summary.is_misjudged:
        yield from _split(summary, metric, what, _TILT < _LEVEL, *halves)
    yield from _by_island(summary, metric, what)


def _split(
    summary: Summary, metric: Metric, what: str, half: pl.Expr, here: str, there: str
) -> Iterator[str]:
    """A figure in two kinds of game, if there are enough of each."""
    found = _figures(summary, one=_within(metric, half), other=_within(metric, ~half))
    if len(found) == 2:
        _, low, high = gap(found["one"], found["other"], 0, RISK / _SPLITS)
        verdict = "a real difference" if low > 0 or high < 0 else "which could be luck"
        yield (
            f"{capital(what)} {percent(found['one'])} {here}, and {percent(found['other'])} "
            f"{there}: {verdict}.".replace(": which", ", which")
        )
