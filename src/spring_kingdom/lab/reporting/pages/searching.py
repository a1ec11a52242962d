"""The reports on many rule sets: a sweep's grid, and a search for one that meets some aims."""

from collections.abc import Callable, Iterator, Sequence

from spring_kingdom._util import listed
from spring_kingdom.lab.reporting import charts, words
from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.comparison import Comparison, compare
from spring_kingdom.lab.reporting.findings.changes import helps
from spring_kingdom.lab.reporting.findings.play import misjudges
from spring_kingdom.lab.reporting.pages import about, comparing, examples, questions
from spring_kingdom.lab.reporting.pages.layout import Download, Figure, Page, Part, Section, Table
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.summary import Summary, summarise
from spring_kingdom.lab.reporting.words import Finding, many, percent

_BEST_TRIALS = 10
_WIDEST_GRID = 7
_MAPS: dict[str, tuple[str, Callable[[Summary], float | None]]] = {
    "Seat 1’s share of the wins": (".0%", lambda s: s.seats[0].value if s.seats else None),
    "Median length in turns": ("g", lambda s: s.median_turns),
    "Draws": (".1%", lambda s: s.draw_rate.value if s.draw_rate else None),
    "Comebacks": (
        ".0%",
        lambda s: c.value if (c := s.estimate("comebacks")) and not misjudges(s) else None,
    ),
}


def sweep_page(comparison: Comparison) -> Page:
    """A comparison that begins with the whole grid at a glance."""
    samples, summaries = comparison.samples, comparison.summaries
    options = words.varied([sample.rules for sample in samples])
    sections = comparing.sections(comparison)
    if len(options) == 2 and (maps := list(_maps(summaries, *options))):
        note = "Darker is more. These are bare figures: the charts below show how sure each is."
        sections.insert(0, Section("grid", "The grid at a glance", maps, notes=[note]))
    labels = [words.label(option).lower() for option in options]
    title = words.capital(listed(labels, "and")) if 0 < len(labels) < 4 else "A sweep of options"
    notes, cover = comparing.notes(comparison), examples.cover(samples[0], summaries[0])
    part = Part("What we found", notes, comparison.findings, sections)
    return Page("Sweep", title, comparing.tagline(summaries), [part], cover)


def _maps(summaries: Sequence[Summary], *options: str) -> Iterator[Figure]:
    def values(option: str) -> set[object]:
        return {summary.rules.options().get(option) for summary in summaries}

    def place(summary: Summary) -> list[str]:
        return [words.spoken(summary.rules.options().get(option)) for option in (across, down)]

    across, down = sorted(options, key=lambda option: len(values(option)))
    if len(values(across)) > _WIDEST_GRID:
        return
    for title, (spec, value_of) in _MAPS.items():
        known = {tuple(place(s)): value for s in summaries if (value := value_of(s)) is not None}
        if cells := [(x, y, value, format(value, spec)) for (x, y), value in known.items()]:
            chart = charts.grid(
                cells, words.label(across), words.label(down), 0.1 if "%" in spec else 10
            )
            spelled = "; ".join(f"{across} {x}, {down} {y}: {text}" for x, y, _, text in cells)
            yield Figure(title, "", chart, spelled)


def tuning_page(
    aims: Aims, trials: Sequence[Sample], pick: Sample, baseline: Sample | None, pace: float
) -> Page:
    """Verdicts come from the fresh seeds alone, since the best of many trials is partly lucky."""
    tried, summary = [summarise(trial, pace) for trial in trials], summarise(pick, pace)
    options = words.varied([sample.rules for sample in (pick, *trials, baseline or pick)])
    judged = aims.judge(summary)
    changed = words.varied([pick.rules, (baseline or pick).rules])
    found = [_pick(summary, changed, judged, len(trials)), *judged]
    file = Download("Download these rules", "pick.toml", pick.rules.to_toml())
    evidence = [questions.seat_figure(summary), *questions.end(pick, summary), file]
    sections = [Section("aims", "The pick, on fresh seeds", evidence)]
    if tried:
        sections.append(_search(aims, tried, options))
    notes = [about.played_by(pick, [summary]), *about.untried([pick])]
    notes += [*about.left_out(summary), about.RANGES]
    if baseline and baseline.rules != pick.rules:
        comparison = compare([baseline, pick], pace)
        found.append(helps(comparison.contrasts[0]))
        sections += comparing.sections(comparison)
    else:
        sections.append(about.rules_section([pick]))
    tagline = f"{words.headline(pick.rules)}. Aiming at {listed(aims.wishes(summary), 'and')}"
    part = Part("What we found", notes, found, sections)
    return Page("Tuning", "The search for balance", tagline, [part], examples.cover(pick, summary))


def _pick(summary: Summary, options: list[str], judged: list[Finding], trials: int) -> Finding:
    tones = [finding.tone for finding in judged]
    answer = words.capital(words.settings(summary.rules, options) or "the rules as they are")
    played = f"The best of {many(trials, 'trial')}, played again in {many(summary.games, 'game')}."
    states: dict[words.Tone, str] = {"bad": "missed", "unknown": "still in doubt", "good": "met"}
    counts = [f"{tones.count(tone)} {state}" for tone, state in states.items() if tone in tones]
    detail = f"{played} Aims: {listed(reversed(counts), 'and')}."
    worst = next(tone for tone in states if tone in tones)
    return Finding("search", "Which rules came closest?", f"{answer}.", detail, worst)


def _search(aims: Aims, tried: list[Summary], options: list[str]) -> Section:
    misses = [aims.miss(summary) for summary in tried]
    rows = [
        [
            str(index + 1),
            *(words.spoken(tried[index].rules.options().get(option)) for option in options),
            f"{misses[index]:z.2f}".replace("-", "−"),
            percent(tried[index].seats[0]) if tried[index].seats else "–",
            percent(draws) if (draws := tried[index].draw_rate) else "–",
            "–" if (turns := tried[index].median_turns) is None else f"{turns:g}",
        ]
        for index in sorted(range(len(tried)), key=misses.__getitem__)[:_BEST_TRIALS]
    ]
    head = ["Trial", *map(words.label, options), "Miss", "Seat 1 wins", "Draws", "Median turns"]
    caption = (
        "A dot is a trial, and the line is the best so far. Below the dashes every aim looks met. "
        "A miss of 1 is 5 points of wins or draws, or a fifth of the length."
    )
    blocks: list[Figure | Table] = [
        Figure("How near each trial came", caption, charts.progress(misses), "Each trial’s miss"),
        Table("The best trials", "", head, rows),
    ]
    note = "The best of many trials looks better than it is. Trust the fresh seeds, not these."
    return Section("search", "The search", blocks, notes=[note])
