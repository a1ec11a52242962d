"""The report on a search for rules that meet some aims."""

from collections.abc import Sequence

from spring_kingdom._util import counted, listed
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.comparison import Comparison, helps
from spring_kingdom.lab.reporting.findings import Finding, Tone
from spring_kingdom.lab.reporting.pages import charts, examples
from spring_kingdom.lab.reporting.pages.comparison import evidence
from spring_kingdom.lab.reporting.pages.layout import Chart, Download, Page, Part, Section, Table
from spring_kingdom.lab.reporting.pages.notes import left_out, notes_on, player_names, rules_section
from spring_kingdom.lab.reporting.pages.simulation import endings, seat_chart
from spring_kingdom.lab.reporting.summary import Summary

_BEST_TRIALS = 10


def tuning_page(
    aims: Aims, trials: Sequence[Summary], pick: Summary, comparison: Comparison | None
) -> Page:
    """Verdicts come from the fresh seeds alone, since the best of many trials is partly lucky."""
    judged, start = aims.judge(pick), comparison.summaries[0] if comparison else pick
    found = [_pick(pick, words.varied([pick.rules, start.rules]), judged, len(trials)), *judged]
    file = Download("Download these rules", "pick.toml", pick.rules.to_toml())
    blocks = [seat_chart(pick), *endings(pick), file]
    sections = [Section("aims", "The pick, on fresh seeds", blocks)]
    if trials:
        sections.append(_search(aims, trials))
    if comparison:
        found.append(helps(comparison.contrasts[0]))
        sections += evidence(comparison)
    else:
        sections.append(rules_section([pick]))
    tagline = f"{words.headline(pick.rules)}. Aiming at {listed(aims.wishes(pick), 'and')}"
    part = Part("What we found", notes_on([pick], *left_out(pick)), found, sections)
    return Page("Tuning", "The search for balance", tagline, [part], examples.cover(pick))


def _pick(summary: Summary, options: list[str], judged: list[Finding], trials: int) -> Finding:
    tones = [finding.tone for finding in judged]
    answer = words.capital(words.settings(summary.rules, options) or "the rules as they are")
    games = counted(summary.games, "game")
    who = player_names([summary])
    played = f"The best of {counted(trials, 'trial')}, played again by {who} in {games}."
    states: dict[Tone, str] = {"bad": "missed", "unknown": "still in doubt", "good": "met"}
    counts = [f"{tones.count(tone)} {state}" for tone, state in states.items() if tone in tones]
    detail = f"{played} Aims: {listed(reversed(counts), 'and')}."
    worst = next(tone for tone in states if tone in tones)
    return Finding("search", "Which rules came closest?", f"{answer}.", detail, worst)


def _search(aims: Aims, trials: Sequence[Summary]) -> Section:
    misses = [aims.miss(summary) for summary in trials]
    rows = [
        [
            str(index + 1),
            words.capital(trials[index].title),
            f"{trials[index].games:,}",
            f"{misses[index]:z.2f}".replace("-", "−"),
            words.figure(trials[index].first_share),
            words.figure(trials[index].figures.get("draws")),
            words.number(trials[index].median_turns),
        ]
        for index in sorted(range(len(trials)), key=misses.__getitem__)[:_BEST_TRIALS]
    ]
    head = ["Trial", "Changes", "Games", "Miss", "First seat wins", "Draws", "Median turns"]
    caption = (
        "A dot is a trial, and the line is the best so far. Below the dashes every aim looks met. "
        "A miss of 1 is 5 points of wins or draws, or a fifth of the length."
    )
    blocks: list[Chart | Table] = [
        Chart("How near each trial came", caption, charts.progress(misses), "Each trial’s miss"),
        Table("The best trials", "A trial with fewer games was dropped as hopeless.", head, rows),
    ]
    note = "The best of many trials looks better than it is. Trust the fresh seeds, not these."
    return Section("search", "The search", blocks, notes=[note])
