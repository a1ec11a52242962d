"""From rows of games to summaries, verdicts and pages. `docs/reports.md` has the methods."""

from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.comparison import Comparison, compare
from spring_kingdom.lab.reporting.findings import Finding, findings
from spring_kingdom.lab.reporting.folder import read_records
from spring_kingdom.lab.reporting.pages import (
    CSP,
    comparison_report,
    served,
    simulation_report,
    sweep_report,
    tuning_report,
)
from spring_kingdom.lab.reporting.sample import Sample, Skill
from spring_kingdom.lab.reporting.summary import PACE, Summary, summarise

__all__ = [
    "CSP",
    "PACE",
    "Aims",
    "Comparison",
    "Finding",
    "Sample",
    "Skill",
    "Summary",
    "compare",
    "comparison_report",
    "findings",
    "read_records",
    "served",
    "simulation_report",
    "summarise",
    "sweep_report",
    "tuning_report",
]
