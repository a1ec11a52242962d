"""The charts behind the findings on one rule set."""

from collections.abc import Iterable, Iterator, Mapping

import polars as pl

from spring_kingdom._art import SEATS
from spring_kingdom._game import SUITS
from spring_kingdom.lab.measuring.columns import STAGES
from spring_kingdom.lab.reporting import charts, words
from spring_kingdom.lab.reporting.charts import Bar
from spring_kingdom.lab.reporting.fairness import MARGIN
from spring_kingdom.lab.reporting.figures import rules_in_play
from spring_kingdom.lab.reporting.findings.play import RARE, misjudges
from spring_kingdom.lab.reporting.pages import examples
from spring_kingdom.lab.reporting.pages.layout import Block, Figure, Table, bar_figure
from spring_kingdom.lab.reporting.sample import DRAWS, UNFINISHED, Sample, finished
from spring_kingdom.lab.reporting.summary import Summary, counts_of
from spring_kingdom.lab.reporting.tallies import Tally, counted_rate
from spring_kingdom.lab.reporting.theme import COLOURS
from spring_kingdom.lab.reporting.words import amount, many, percent

Blocks = Iterator[Block | None]

_REPLAYED = 10  # wins on one board, for it to be listed


def rate_bar(label: str, rate: Tally, mark: float | None = None, colour: str = "meadow") -> Bar:
    """A rate as a row of a chart, in a colour of the theme or any other."""
    return Bar(label, rate.interval(), percent(rate), COLOURS.get(colour, colour), mark)


def _bars(summary: Summary, labels: Mapping[str, str], mark: float | None = None) -> list[Bar]:
    figures = summary.figures
    return [rate_bar(text, figures[name], mark) for name, text in labels.items() if name in figures]


def seat_figure(summary: Summary, title: str = "Wins by seat") -> Figure | None:
    """Each seat's share of the wins."""
    even = 1 / summary.rules.players
    rows = [
        rate_bar(f"Seat {seat}{', goes first' * (seat == 1)}", share, even, SEATS[seat].colour)
        for seat, share in enumerate(summary.seats, start=1)
    ]
    caption = f"▲ is an equal share; the yellow band is {MARGIN * 100:.0f} points either side."
    top = 1 if any(row.estimate.high > 1.5 * even for row in rows) else 1.5 * even
    return bar_figure(title, caption, rows, top=top, band=(even - MARGIN, even + MARGIN))


def fair(sample: Sample, summary: Summary) -> Blocks:
    """Wins by seat and by starting board."""
    yield seat_figure(summary)
    labels = {
        "favourite_wins_level": "Favourite on a level board",
        "favourite_wins_tilted": "Favourite on a tilted board",
        "favourite_wins_lopsided": "Favourite on a lopsided board",
        "compact_wins": "Seat whose units start closest",
    }
    yield bar_figure(
        "Wins by starting board",
        "After setup the bots put the favourite under 5 points above an equal chance (level), "
        "5 to 15 (tilted) or more (lopsided). ▲ is what luck would give.",
        _bars(summary, labels, 1 / summary.rules.players),
        top=1,
    )
    yield from examples.starting_boards(sample)
    yield _replayed_boards(sample)


def _replayed_boards(sample: Sample) -> Table | None:
    seats = range(1, sample.rules.players + 1)
    won = finished(sample.rows).drop_nulls(["winner", "start_board"])
    wins = (pl.col("winner").eq(seat).sum().alias(str(seat)) for seat in seats)
    boards = won.group_by("start_board").agg(pl.len(), pl.col("game").min(), *wins)
    most = boards.filter(pl.col("len") >= _REPLAYED).sort("len", "game", descending=[True, False])
    rows = [
        [f"As in game {first}", f"{games:,}", *(percent(counted_rate(n, games)) for n in by_seat)]
        for _, games, first, *by_seat in most.head(8).collect().iter_rows()
    ]
    head = ["Board", "Wins", *(f"Seat {seat}" for seat in seats)]
    return Table("Boards that were played again and again", "", head, rows) if rows else None


def end(_: Sample, summary: Summary) -> Blocks:
    """Endings and lengths."""
    if not summary.finished:
        return
    rows = [
        rate_bar(
            words.ENDINGS.get(reason, reason),
            counted_rate(games, summary.finished),
            colour="cliff" if reason in DRAWS else "meadow",
        )
        for reason, games in summary.endings.items()
        if reason not in UNFINISHED
    ]
    if not summary.draws:
        rows.append(rate_bar("Drawn", summary.figures["draws"], colour="cliff"))
    yield bar_figure("How games end", "The share of the finished games.", rows, top=1)
    spread = (
        f"The shortest has {many(summary.percentile(0), 'turn')} and the longest "
        f"{summary.percentile(100)}; half have {summary.percentile(25)} to "
        f"{summary.percentile(75)}. A turn is one player’s."
    )
    chart = charts.histogram(summary.lengths, "Turns", summary.median_turns)
    yield Figure("How long games last", spread, chart, "The share of games at each length")


def skill(_: Sample, summary: Summary) -> Blocks:
    """Each match."""
    rows = [
        rate_bar(f"{m.player} against {m.against}" if m.against else m.player, m.wins, m.par)
        for m in summary.matches
    ]
    played = "; ".join(
        f"{m.wins.games:,} {f'against {m.against}' if m.against else f'with {m.player}'}"
        for m in summary.matches
    )
    caption = f"▲ is what luck would give. Games that somebody won: {played}."
    yield bar_figure("Share of the wins", caption, rows, top=1)


def tense(sample: Sample, summary: Summary) -> Blocks:
    """Who leads, checked against who wins."""
    labels = {"favourite_wins": "After setup"}
    labels |= {f"leader_{stage}_wins": f"{stage}% of the way through" for stage in STAGES}
    check = "The leader is whoever the bots think most likely to win."
    if sure := summary.figures.get("sure_wins"):
        check += f" The first seat that they gave 90% won {percent(sure)} of the time."
    rows = _bars(summary, labels, 1 / summary.rules.players)
    yield bar_figure("How often the leader goes on to win", check, rows, top=1)
    if "settled_turns" not in summary.figures or misjudges(summary):
        return
    games, figures = finished(sample.rows), summary.figures
    yield Figure(
        "Changes of lead",
        f"The mean is {amount(figures['lead_changes'])} a game. Only a clear lead counts: "
        "a chance 20 points above the next seat’s.",
        charts.histogram(counts_of(games, "lead_changes"), "Changes of lead"),
        "The share of games with each number of lead changes",
    )
    yield bar_figure(
        "Surprises",
        "In a comeback the winner’s chance once fell below half of an equal share.",
        _bars(summary, {"lead_changed": "Games where the lead changes", "comebacks": "Comebacks"}),
        top=1,
    )
    yield Figure(
        "Turns played after it was settled",
        f"They are {percent(figures['settled_share'])} of the turns in won games. A game is "
        "settled once the real winner’s chance stays above 90%.",
        charts.histogram(counts_of(games, "settled_turns"), "Turns"),
        "The share of won games with each number of settled turns",
    )


def rules(_: Sample, summary: Summary) -> Blocks:
    """How much each rule and suit is used."""
    in_play, figures = rules_in_play(summary.rules), summary.figures
    labels = {f"games_with_{use}": words.capital(name) for use, name in in_play.items()}
    caption = "▲ is one game in ten. Overwhelm counts attacks that size alone would not allow."
    if reserves := figures.get("wins_with_reserves"):
        caption += f" A reserve castle is part of {percent(reserves)} of winning areas."
    yield bar_figure("Games in which it comes up", caption, _bars(summary, labels, RARE), top=1)
    uses = [
        [words.capital(name), amount(figures[use]), *_percents(summary, [f"{use}_taken"])]
        for use, name in {"attacks": "attack", **in_play}.items()
        if use in figures
    ]
    if uses:
        yield Table("How much it is used", "", ["Rule", "Times a game", "Taken if offered"], uses)
    labels = {f"winning_{suit}": f"{suit.title()}s" for suit in SUITS}
    caption = "The share of the units in the winner’s best area. ▲ is a third."
    yield bar_figure("Suits in winning areas", caption, _bars(summary, labels, 1 / 3))
    if "deployed_sword" in figures:
        suits = [
            [f"{suit.title()}s", *_percents(summary, [f"deployed_{suit}", f"attacks_{suit}"])]
            for suit in SUITS
        ]
        yield Table("Suits in play", "", ["Suit", "Units deployed", "Attacks made"], suits)


def _percents(summary: Summary, names: Iterable[str]) -> list[str]:
    return [percent(summary.figures[name]) if name in summary.figures else "–" for name in names]


def fighting(_: Sample, summary: Summary) -> Blocks:
    """Attacks by place, against the land there."""
    figures = summary.figures
    if not (coastal := figures.get("attacks_coastal")):
        return
    caption = "▲ is the share of the land, which is where attacks would fall by luck."
    places = ("On a castle", "Next to a castle", "Two steps away", "Three or more")
    rows = [
        rate_bar(place, figures[f"attacks_castle_{n}"], figures[f"land_castle_{n}"].value)
        for n, place in enumerate(places)
    ]
    yield bar_figure("Attacks by distance to a castle", caption, rows)
    coast, inland = figures["land_coastal"].value, coastal.rest()
    rows = [rate_bar("On the coast", coastal, coast, "sea"), rate_bar("Inland", inland, 1 - coast)]
    yield bar_figure("Attacks by coast and inland", caption, rows, top=1)
