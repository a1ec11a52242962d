"""What a page is made of."""

import base64
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spring_kingdom._art import definitions, favicon
from spring_kingdom.lab.reporting.findings import Finding
from spring_kingdom.lab.reporting.intervals import Figure
from spring_kingdom.lab.reporting.pages import charts
from spring_kingdom.lab.reporting.pages.charts import Bar
from spring_kingdom.lab.reporting.pages.theme import COLOURS, NIGHT, NotDrawn, svgs
from spring_kingdom.lab.reporting.words import percent, printable

log = logging.getLogger(__name__)

# What a server should send with a report, which runs no script and fetches nothing.
CSP = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_PACKAGE = "spring_kingdom.lab.reporting.pages"
_SHEETS = ("report.css", "tables.css", "players.css", "advice.css")
_TEMPLATES = Environment(
    loader=PackageLoader(_PACKAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Chart(NamedTuple):
    """A chart, and what it shows in words for those who cannot see it."""

    title: str
    caption: str
    chart: Any  # of Altair's, or markup that is drawn already
    description: str


class Table(NamedTuple):
    """The first cell of a row is its heading."""

    title: str
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Download(NamedTuple):
    """A file that the page itself holds."""

    label: str
    name: str
    text: str


class Example(NamedTuple):
    title: str
    caption: str
    board: Markup
    chart: Any | None
    record: Download
    address: str  # on the game's server


class Comment(NamedTuple):
    """A player's own words."""

    text: str
    about: str
    record: Download | None
    address: str


Block = Chart | Table | Example | Comment | Download


class Section(NamedTuple):
    """One question, or one part of the evidence."""

    topic: str
    title: str
    blocks: Sequence[Block | None]
    findings: Sequence[Finding] = ()
    notes: Sequence[str] = ()


class Part(NamedTuple):
    """Answers, and the sections that back them."""

    title: str
    notes: Sequence[str]
    findings: Sequence[Finding]
    sections: Sequence[Section]


@dataclass(frozen=True)
class Page:
    kind: str
    title: str
    tagline: str
    parts: Sequence[Part]
    cover: Markup | None = None
    appendix: Sequence[Section] = ()

    def html(self, command: str = "", notice: str = "") -> str:
        """The page, with the command that made it and any warning to read first."""
        notices, waiting, drawn = [notice], self._charts(), {}
        try:
            drawn = dict(zip(map(id, waiting), map(Markup, svgs(waiting)), strict=True))
        except NotDrawn as cause:
            notices.append(f"The report has words in place of its charts, since {cause}.")
            log.warning("%s", notices[-1])
        return _TEMPLATES.get_template("page.html").render(
            page=self,
            command=printable(command, 2000),
            notices=filter(None, notices),
            svg=lambda chart: chart if isinstance(chart, Markup) else drawn.get(id(chart)),
            style=_style(),
            sprite=Markup(definitions()),
            icon=_address(favicon(), "image/svg+xml"),
            address=_address,
            kind=lambda block: type(block).__name__,
        )

    def _charts(self) -> list[Any]:
        sections = [*(section for part in self.parts for section in part.sections), *self.appendix]
        blocks = (block for section in sections for block in section.blocks)
        found = (block.chart for block in blocks if isinstance(block, Chart | Example))
        return [chart for chart in found if not isinstance(chart, Markup | None)]


def served(html: str) -> str:
    """A report for the game's own server, with the links that open its games there."""
    return html.replace('<html lang="en">', '<html lang="en" data-served>', 1)


def rate_bar(label: str, rate: Figure, mark: float | None = None, colour: str = "meadow") -> Bar:
    """A rate as a row of a chart, in a colour of the theme or any other."""
    return Bar(label, rate.interval(), percent(rate), COLOURS.get(colour, colour), mark)


def bar_chart(title: str, caption: str, rows: Sequence[Bar], **options: Any) -> Chart | None:
    return Chart(title, caption, charts.bars(rows, **options), spelled(rows)) if rows else None


def spelled(rows: Sequence[Bar]) -> str:
    """A chart's rows in words."""
    return "; ".join(f"{row.label}: {row.text}" for row in rows)


def _address(text: str, kind: str = "text/plain;charset=utf-8") -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode(errors='replace')).decode()}"


@cache
def _style() -> Markup:
    day, night = ("".join(f"--{n}:{c};" for n, c in each.items()) for each in (COLOURS, NIGHT))
    # A chart is drawn once, in the day's colours.
    redrawn = "".join(
        f'.marks [{paint}="{COLOURS[name]}"]{{{paint}:var(--{name})}}'
        for name in NIGHT
        if name != "sky"
        for paint in ("fill", "stroke")
    )
    dark = f"@media screen and (prefers-color-scheme:dark){{:root{{{night}}}{redrawn}}}"
    templates = files(_PACKAGE) / "templates"
    sheet = "".join((templates / name).read_text("utf-8") for name in _SHEETS)
    return Markup(f":root{{{day}}}\n{dark}\n{sheet}")
