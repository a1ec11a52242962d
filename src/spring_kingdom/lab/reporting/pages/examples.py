"""Games that stand for the others, as pictures with their records."""

from collections.abc import Iterator

import polars as pl
from markupsafe import Markup

from spring_kingdom._art import SEATS, board_svg
from spring_kingdom._game import Answer, Game, board_of, link_to
from spring_kingdom._util import RecordError, listed
from spring_kingdom.lab.measuring import chances_by_turn
from spring_kingdom.lab.reporting.pages import charts
from spring_kingdom.lab.reporting.pages.layout import Download, Example
from spring_kingdom.lab.reporting.sample import STALLS, Sample, finished
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import DRAW_CAUSES, capital, printable

_TURNS = pl.col("turns")
_WON = pl.col("reason").is_in(["castles", "last-standing"])
_ENDINGS = {
    "castles": "{winner} joined the castles",
    "last-standing": "{winner} was the last one standing",
    **{reason: f"Drawn {how}" for reason, how in DRAW_CAUSES.items()},
}


def typical(summary: Summary, title: str = "A typical game") -> Example | None:
    """The game nearest to the median length."""
    return _example(summary, title, _typical(summary))


def notable(summary: Summary) -> Iterator[Example | None]:
    """The typical, shortest, most surprising and stalled games, each game once."""
    sample = summary.sample
    stalled = _least(sample, -_TURNS, pl.col("reason").is_in(STALLS))
    is_comeback = pl.col("winner_low") < (0 if summary.is_misjudged else 0.5 / sample.rules.players)
    picks = {
        "A typical game": _typical(summary),
        "The shortest win": _least(sample, _TURNS, _WON),
        "The greatest comeback": _least(sample, pl.col("winner_low"), is_comeback),
        "A stalled game": stalled,
        "The longest game (none stalled)": _least(sample, -_TURNS) if stalled is None else None,
    }
    for number in dict.fromkeys(picks.values()):
        first, *others = (title for title, picked in picks.items() if picked == number)
        yield _example(summary, listed([first, *map(str.lower, others)], "and"), number)


def starting_boards(sample: Sample) -> Iterator[Example]:
    """The boards that looked the most and the least even after setup."""
    chance = pl.col("start_chance")
    level, lopsided = _least(sample, chance), _least(sample, -chance)
    if level == lopsided:
        return
    for title, number in (("The most level start", level), ("The most lopsided start", lopsided)):
        if opened := _opened(sample, number):
            game, record = opened
            start = game.rewound(sum(not event.turn for event in game.view(None).events()))
            first = chances_by_turn(game)[0]
            odds = listed((f"{_seat(n)} {own:.0%}" for n, own in enumerate(first, 1)), "and")
            caption = f"After setup the bots gave {odds}. {_story(game)}"
            yield Example(title, caption, _picture(start, title), None, record, address_of(record))


def cover(summary: Summary) -> Markup | None:
    """An island for the top of the page."""
    opened = _opened(summary.sample, _typical(summary))
    return _picture(opened[0], "The end of a typical game") if opened else None


def _typical(summary: Summary) -> int | None:
    return _least(summary.sample, (_TURNS - (summary.median_turns or 0)).abs())


def _least(sample: Sample, key: pl.Expr, *conditions: pl.Expr) -> int | None:
    games = finished(sample.rows).filter(_TURNS > 0, *conditions).select("game", key=key)
    found = games.drop_nulls().bottom_k(1, by=["key", "game"]).collect()
    return found["game"][0] if len(found) else None


def _opened(sample: Sample, number: int | None) -> tuple[Game, Download] | None:
    if number is None or sample.record is None:
        return None
    try:
        text = sample.record(number)
        game = Game.from_record(text, manual_deals=True)
    except (OSError, ValueError):
        return None  # the figures stand without records, which people delete to save room
    name = f"spring-kingdom-{sample.rules.edition}-{number}.txt"
    return (game, Download("Download the record", name, text)) if game.outcome else None


def _example(summary: Summary, title: str, number: int | None) -> Example | None:
    if not (opened := _opened(summary.sample, number)):
        return None
    game, record = opened
    caption, chart = _story(game), None
    if summary.sample.recorded and game.names:
        names = (f"{_seat(n)}: {printable(name)}" for n, name in sorted(game.names.items()))
        caption += f" {capital('; '.join(names))}."
    if not summary.is_misjudged:
        chart = charts.chances(chances_by_turn(game))
    return Example(title, caption, _picture(game, title), chart, record, address_of(record))


def _story(game: Game) -> str:
    assert game.outcome
    if game.resigned:
        ending = f"{_seat(game.resigned)} resigned"
    else:
        ending = _ENDINGS[game.outcome.reason].format(winner=_seat(game.outcome.winner or 1))
    return f"{capital(ending)} in turn {game.view(None).turn}."


def _seat(seat: int) -> str:
    return f"seat {seat} ({SEATS[seat].name})"


def _picture(game: Game, title: str) -> Markup:
    # The page has the emblems once for all its boards, and ids must not repeat.
    return Markup(board_svg(board_of(game.view(None)), title=title, sea=False, emblems=False))


def address_of(record: Download, *answers: Answer) -> str:
    """Its review, from `lab/runs/ID/report`. Empty for a game that is too long for a link."""
    try:
        return "../../../" + link_to(Game.from_record(record.text, manual_deals=True), answers)
    except RecordError:
        return ""
