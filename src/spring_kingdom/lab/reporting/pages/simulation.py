"""The report on one rule set, or on each of those in a folder of records."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl
from markupsafe import Markup

from spring_kingdom._art import SEATS, tile_svg
from spring_kingdom._game import SUITS
from spring_kingdom._rules import box_of
from spring_kingdom._util import counted
from spring_kingdom.lab.measuring import STAGES
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.findings import findings
from spring_kingdom.lab.reporting.intervals import rate_of
from spring_kingdom.lab.reporting.metrics import MARGIN, rules_in_play
from spring_kingdom.lab.reporting.pages import charts, examples
from spring_kingdom.lab.reporting.pages.charts import Bar
from spring_kingdom.lab.reporting.pages.layout import (
    Block,
    Chart,
    Page,
    Part,
    Section,
    Table,
    bar_chart,
    rate_bar,
)
from spring_kingdom.lab.reporting.pages.notes import left_out, notes_on, player_names, rules_section
from spring_kingdom.lab.reporting.pages.players import said_section
from spring_kingdom.lab.reporting.sample import (
    DRAWS,
    UNFINISHED,
    Sample,
    Skipped,
    count_of,
    counts_of,
    finished,
    kind_of,
)
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import amount, percent

_MOST_PARTS = 6  # further rule sets get a line in a table
_MOST_SKIPPED = 50
Blocks = Iterator[Block | None]

_ENDINGS = {
    "castles": "Castles joined",
    "last-standing": "Last one standing",
    "resigned": "Resigned",
    "quiet-limit": "Drawn: too long without an attack",
    "round-limit": "Drawn: out of rounds",
    "agreed": "Drawn by agreement",
}
_REPLAYED = 10  # wins on one board, for it to be listed


def simulation_page(
    summaries: Sequence[Summary], skipped: Sequence[Skipped] = (), name: str = ""
) -> Page:
    """Every question, for each summary in turn: their games are never pooled.

    `name` is the designer's own for a single rule set.
    """
    first, kind = summaries[0], kind_of([summary.sample for summary in summaries])
    games = sum(summary.games for summary in summaries)
    if first.sample.recorded:
        unfinished = sum(summary.endings.get("unfinished", 0) for summary in summaries)
        others = f" and {unfinished:,} unfinished" if unfinished else ""
        tagline = f"{counted(games - unfinished, 'game')}{others}, from their records"
    else:
        who = player_names(summaries) or "none finished"
        tagline = f"{counted(games, 'game')} between bots: {who}"
    if summaries[1:]:
        title = counted(len(summaries), kind).replace("groups", "groups of games")
    else:
        title = words.headline(first.rules)
        if changed := words.changes(first.rules):
            tagline = f"With {changed}. {tagline}"
        if name:
            title, tagline = words.printable(name), f"{title}. {tagline}"
    parts = [
        _part(s, s.title if summaries[1:] else "What we found", skipped if s is first else ())
        for s in summaries[:_MOST_PARTS]
    ]
    said = [
        said_section(s.sample, f"players-{number}", f"What players said of “{s.title}”")
        for number, s in enumerate(summaries[_MOST_PARTS:])
        if s.sample.said
    ]
    appendix = [*_contents(summaries, kind), *said, *_skipped(skipped)]
    return Page("Playtest report", title, tagline, parts, examples.cover(first), appendix)


def _part(summary: Summary, title: str, skipped: Sequence[Skipped]) -> Part:
    topics = {
        "fair": ("Is it fair?", _fair),
        "end": ("Does it end?", endings),
        "skill": ("Does skill pay?", _skill),
        "tense": ("Is it tense?", _tense),
        "rules": ("Rules and suits in use", _rules),
        "fighting": ("Where is the fighting?", _fighting),
    }
    found = findings(summary)
    sections = [
        Section(topic, name, list(blocks(summary)), [f for f in found if f.topic == topic])
        for topic, (name, blocks) in topics.items()
    ]
    sections.append(Section("shapes", "Each shape of tile", list(_shapes(summary))))
    sections.append(Section("games", "Games to look at", list(examples.notable(summary))))
    sections = [
        section for section in (said_section(summary.sample), *sections) if any(section.blocks)
    ]
    notes = left_out(summary)
    if skipped:
        notes.append(f"{count_of(skipped)} could not be read; see the end of this page.")
    return Part(title, notes_on([summary], *notes), found, [*sections, rules_section([summary])])


def _contents(summaries: Sequence[Summary], kind: str) -> list[Section]:
    if len(summaries) == 1:
        return []
    head = [words.capital(kind), "Finished games", "Wins by seat", "Draws", "Median turns"]
    rows = [
        [
            s.title,
            f"{s.finished:,}",
            " : ".join(map(str, s.wins)),
            f"{s.draws:,}",
            words.number(s.median_turns),
        ]
        for s in summaries
    ]
    caption = (
        "Games are never added together if their rules differ, if different bots played them "
        "alone, or if a bot stood in for a person in some."
    )
    if summaries[_MOST_PARTS:]:
        caption += f" The first {_MOST_PARTS} are reported above."
    return [Section("rule-sets", f"All the {kind}s", [Table("Counts", caption, head, rows)])]


def _skipped(skipped: Sequence[Skipped]) -> list[Section]:
    if not skipped:
        return []
    rest = len(skipped) - _MOST_SKIPPED
    caption = f"And {rest:,} more." if rest > 0 else ""
    rows = [(each.name, each.why) for each in skipped[:_MOST_SKIPPED]]
    table = Table(f"{count_of(skipped)} could not be read", caption, ["Which", "Why"], rows)
    return [Section("skipped", "Left out", [table])]


def _bars(summary: Summary, labels: Mapping[str, str], mark: float | None = None) -> list[Bar]:
    figures = summary.figures
    return [rate_bar(text, figures[name], mark) for name, text in labels.items() if name in figures]


def seat_chart(summary: Summary, title: str = "Wins by seat") -> Chart | None:
    even, first = 1 / summary.rules.players, summary.sample.first_seat
    rows = [
        rate_bar(f"Seat {seat}{', goes first' * (seat == first)}", share, even, SEATS[seat].colour)
        for seat, share in enumerate(summary.seats, start=1)
    ]
    caption = f"▲ is an equal share; the yellow band is {MARGIN * 100:.0f} points either side."
    top = 1 if any(row.estimate.high > 1.5 * even for row in rows) else 1.5 * even
    return bar_chart(title, caption, rows, top=top, band=(even - MARGIN, even + MARGIN))


def _fair(summary: Summary) -> Blocks:
    yield seat_chart(summary)
    labels = {
        "favourite_wins_level": "Favourite on a level board",
        "favourite_wins_tilted": "Favourite on a tilted board",
        "favourite_wins_lopsided": "Favourite on a lopsided board",
        "compact_wins": "Seat whose units start closest",
    }
    yield bar_chart(
        "Wins by starting board",
        "After setup the bots put the favourite under 5 points above an equal chance (level), "
        "5 to 15 (tilted) or more (lopsided). ▲ is what luck would give.",
        _bars(summary, labels, 1 / summary.rules.players),
        top=1,
    )
    yield from examples.starting_boards(summary.sample)
    yield _replayed_boards(summary.sample)


def _replayed_boards(sample: Sample) -> Table | None:
    seats = range(1, sample.rules.players + 1)
    won = finished(sample.rows).drop_nulls(["winner", "start_board"])
    wins = (pl.col("winner").eq(seat).sum().alias(str(seat)) for seat in seats)
    boards = won.group_by("start_board").agg(pl.len(), pl.col("game").min(), *wins)
    most = boards.filter(pl.col("len") >= _REPLAYED).sort("len", "game", descending=[True, False])
    rows = [
        [f"As in game {first}", f"{games:,}", *(percent(rate_of(n, games)) for n in by_seat)]
        for _, games, first, *by_seat in most.head(8).collect().iter_rows()
    ]
    head = ["Board", "Wins", *(f"Seat {seat}" for seat in seats)]
    return Table("Boards that were played again and again", "", head, rows) if rows else None


def endings(summary: Summary) -> Blocks:
    if not summary.finished:
        return
    rows = [
        rate_bar(
            _ENDINGS.get(reason, reason),
            rate_of(games, summary.finished),
            colour="cliff" if reason in DRAWS else "meadow",
        )
        for reason, games in summary.endings.items()
        if reason not in UNFINISHED
    ]
    if not summary.draws:
        rows.append(rate_bar("Drawn", summary.figures["draws"], colour="cliff"))
    yield bar_chart("How games end", "The share of the finished games.", rows, top=1)
    spread = (
        f"The shortest has {counted(summary.percentile(0), 'turn')} and the longest "
        f"{summary.percentile(100)}; half have {summary.percentile(25)} to "
        f"{summary.percentile(75)}. A turn is one player’s."
    )
    chart = charts.histogram(summary.lengths, "Turns", summary.median_turns)
    yield Chart("How long games last", spread, chart, "The share of games at each length")


def _skill(summary: Summary) -> Blocks:
    rows = [
        rate_bar(f"{m.player} against {m.against}" if m.against else m.player, m.wins, m.par)
        for m in summary.matches
    ]
    played = "; ".join(
        f"{m.wins.games:,} {f'against {m.against}' if m.against else f'with {m.player}'}"
        for m in summary.matches
    )
    caption = f"▲ is what luck would give. Games that somebody won: {played}."
    yield bar_chart("Share of the wins", caption, rows, top=1)


def _tense(summary: Summary) -> Blocks:
    """Who leads, checked against who wins."""
    labels = {"favourite_wins": "After setup"}
    labels |= {f"leader_{stage}_wins": f"{stage}% of the way through" for stage in STAGES}
    check = "The leader is whoever the bots think most likely to win."
    if sure := summary.figures.get("sure_wins"):
        check += f" The first seat that they gave 90% won {percent(sure)} of the time."
    rows = _bars(summary, labels, 1 / summary.rules.players)
    yield bar_chart("How often the leader goes on to win", check, rows, top=1)
    if "settled_turns" not in summary.figures or summary.is_misjudged:
        return
    games, figures = finished(summary.sample.rows), summary.figures
    yield Chart(
        "Changes of lead",
        f"The mean is {amount(figures['lead_changes'])} a game. Only a clear lead counts: "
        "a chance 20 points above the next seat’s.",
        charts.histogram(counts_of(games, "lead_changes"), "Changes of lead"),
        "The share of games with each number of lead changes",
    )
    yield bar_chart(
        "Surprises",
        "In a comeback the winner’s chance once fell below half of an equal share.",
        _bars(summary, {"lead_changed": "Games where the lead changes", "comebacks": "Comebacks"}),
        top=1,
    )
    yield Chart(
        "Turns played after it was settled",
        f"They are {percent(figures['settled_share'])} of the turns in won games. A game is "
        "settled once the real winner’s chance stays above 90%.",
        charts.histogram(counts_of(games, "settled_turns"), "Turns"),
        "The share of won games with each number of settled turns",
    )


def _rules(summary: Summary) -> Blocks:
    """How much each rule and suit is used."""
    in_play, figures = rules_in_play(summary.rules), summary.figures
    labels = {f"games_with_{use}": words.capital(name) for use, name in in_play.items()}
    caption = "Overwhelm counts attacks that size alone would not allow."
    if "defences" in in_play:
        caption += " Castle defence counts turns in which it kept a group from being a target."
    if reserves := figures.get("wins_with_reserves"):
        caption += f" A reserve castle is part of {percent(reserves)} of winning areas."
    yield bar_chart("Games in which it comes up", caption, _bars(summary, labels), top=1)
    uses = [
        [words.capital(name), amount(figures[use]), words.figure(figures.get(f"{use}_taken"))]
        for use, name in {"attacks": "attack", **in_play}.items()
        if use in figures
    ]
    if uses:
        yield Table("How much it is used", "", ["Rule", "Times a game", "Taken if offered"], uses)
    labels = {f"winning_{suit}": f"{suit.title()}s" for suit in SUITS}
    caption = "The share of the units in the winner’s best area. ▲ is a third."
    yield bar_chart("Suits in winning areas", caption, _bars(summary, labels, 1 / 3))
    if "deployed_sword" in figures:
        kinds = "deployed", "attacks"
        suits = [
            [f"{suit.title()}s", *(words.figure(figures.get(f"{n}_{suit}")) for n in kinds)]
            for suit in SUITS
        ]
        yield Table("Suits in play", "", ["Suit", "Units deployed", "Attacks made"], suits)


def _fighting(summary: Summary) -> Blocks:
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
    yield bar_chart("Attacks by distance to a castle", caption, rows)
    coast, inland = figures["land_coastal"].value, coastal.rest()
    rows = [rate_bar("On the coast", coastal, coast, "sea"), rate_bar("Inland", inland, 1 - coast)]
    yield bar_chart("Attacks by coast and inland", caption, rows, top=1)


def _shapes(summary: Summary) -> Blocks:
    """Where the players choose among several."""
    rules, figures = summary.rules, summary.figures
    for n, kind in enumerate(box_of(rules).kinds, start=1):
        if not (laid := figures.get(f"shape_{n}_tiles")):
            continue
        won, attacks = figures.get(f"shape_{n}_by_winner"), figures.get(f"shape_{n}_attacks")
        land = figures.get(f"shape_{n}_land")
        caption = f"Players lay {amount(laid)} a game."
        if won:
            caption += (
                f" The winner laid {percent(won)} of them; luck gives {1 / rules.players:.0%}."
            )
        if attacks and land:
            caption += (
                f" It has {percent(attacks)} of the attacks, on {land.value:.0%} of the land."
            )
        title = f"Shape {n}, of {len(kind.cells)} spaces"
        drawn = Markup(f'<div class="tiles">{tile_svg(rules.grid, kind.cells, title)}</div>')
        yield Chart(title, caption, drawn, title)
