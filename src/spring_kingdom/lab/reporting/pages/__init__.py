"""Reports as single HTML files. Altair is slow to import, so it waits until one is drawn."""

from collections.abc import Sequence

from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.comparison import Comparison
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.summary import PACE

# What a server should send with a report, which runs no script and fetches nothing.
CSP = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"


def simulation_report(
    samples: Sequence[Sample],
    skipped: Sequence[tuple[str, str]] = (),
    *,
    pace: float = PACE,
    command: str = "",
    notice: str = "",
    name: str = "",
) -> str:
    """Every question, for each sample in turn.

    `skipped` has files left out, and why. `name` is the designer's own for a single rule set.
    """
    from spring_kingdom.lab.reporting.pages.simulation import simulation_page

    return simulation_page(samples, skipped, pace, name).html(command, notice)


def comparison_report(comparison: Comparison, *, command: str = "", notice: str = "") -> str:
    """Rule sets against the first."""
    from spring_kingdom.lab.reporting.pages.comparing import comparison_page

    return comparison_page(comparison).html(command, notice)


def sweep_report(comparison: Comparison, *, command: str = "", notice: str = "") -> str:
    """A grid of rule sets against the first."""
    from spring_kingdom.lab.reporting.pages.searching import sweep_page

    return sweep_page(comparison).html(command, notice)


def tuning_report(
    aims: Aims,
    trials: Sequence[Sample],
    pick: Sample,
    baseline: Sample | None = None,
    *,
    pace: float = PACE,
    command: str = "",
    notice: str = "",
) -> str:
    """A search's trials in order, and its pick and its starting point on fresh seeds."""
    from spring_kingdom.lab.reporting.pages.searching import tuning_page

    return tuning_page(aims, trials, pick, baseline, pace).html(command, notice)


def served(html: str) -> str:
    """A report for the game's own server, with the links that open its games there."""
    return html.replace('<html lang="en">', '<html lang="en" data-served>', 1)
