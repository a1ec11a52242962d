"""From runs and records to verdicts, pages and JSON. It needs the `lab` extra.

A `Sample` of games is added up by `metrics` into a `Summary`. `findings`, `comparison` and `aims`
judge summaries, `pages` and `export` write them out, and a `Reporter` does all that for a run.
`docs/reports.md` has the methods.
"""

from spring_kingdom.lab.reporting.aims import FLAWLESS, Aims
from spring_kingdom.lab.reporting.audit import TOO_FEW
from spring_kingdom.lab.reporting.findings import NOT_ENOUGH
from spring_kingdom.lab.reporting.pages import COLOURS, CSP, NotDrawn, served, svgs
from spring_kingdom.lab.reporting.records import read_records
from spring_kingdom.lab.reporting.reporter import PAGE, SUMMARY, Report, Reporter
from spring_kingdom.lab.reporting.words import idle_notes, titled, varied
