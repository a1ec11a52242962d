"""Reports as JSON: what `--json` prints, and `summary.json` holds."""

from collections.abc import Sequence
from typing import Any

from spring_kingdom._game import RATINGS
from spring_kingdom._rules import idle_options
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.audit import Audit
from spring_kingdom.lab.reporting.comparison import Comparison
from spring_kingdom.lab.reporting.findings import Finding, findings
from spring_kingdom.lab.reporting.intervals import Figure
from spring_kingdom.lab.reporting.sample import Said
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.trends import Trend

FORMAT = 1

Json = dict[str, Any]


def summary_json(summary: Summary) -> Json:
    percents = (0, 10, 25, 75, 90, 100) if summary.lengths else ()
    return {
        "format": FORMAT,
        "name": summary.sample.name,
        "rules": summary.rules.options(),
        "idle": idle_options(summary.rules),
        "first_seat": summary.sample.first_seat,
        "players": summary.players,
        "games": summary.games,
        "finished": summary.finished,
        "wins": summary.wins,
        "draws": summary.draws,
        "endings": summary.endings,
        "median_turns": summary.median_turns,
        "median_turns_interval": _estimate(summary.median_interval),
        "turn_percentiles": {str(n): summary.percentile(n) for n in percents},
        "seconds_a_turn": summary.pace,
        "median_minutes": summary.median_minutes,
        "fairness": summary.fairness._asdict(),
        "skill": [
            {"player": m.player, "against": m.against, "par": m.par} | _figure(m.wins)
            for m in summary.matches
        ],
        "figures": {name: _figure(figure) for name, figure in summary.figures.items()},
        "findings": list(map(_finding, findings(summary))),
    } | ({"answers": list(map(_answer, summary.sample.said))} if summary.sample.said else {})


def _answer(said: Said) -> Json:
    seat, ratings, comment = said.answer
    given = {name: ratings.get(name) for name in RATINGS}
    return {"source": said.source, "game": said.game, "seat": seat, **given, "comment": comment}


def comparison_json(comparison: Comparison) -> Json:
    return {
        "format": FORMAT,
        "baseline": comparison.summaries[0].sample.name,
        "summaries": [summary_json(summary) for summary in comparison.summaries],
        "differences": [
            {"name": contrast.summary.sample.name, "paired": contrast.paired, "figure": d.figure}
            | (_estimate(d.change) or {})
            | {"cautious": _estimate(d.cautious), "verdict": d.verdict}
            for contrast in comparison.contrasts
            for d in contrast.differences
        ],
        "findings": list(map(_finding, comparison.findings)),
    }


def sweep_json(comparison: Comparison, trends: Sequence[Trend], told: Sequence[Finding]) -> Json:
    """`told` is the trends in words."""
    found = comparison_json(comparison)
    found["findings"] += map(_finding, told)
    found["trends"] = [
        {"option": trend.option, "figure": trend.figure}
        | (_estimate(trend.slope) or {})
        | {"cautious": _estimate(trend.cautious)}
        for trend in trends
    ]
    return found


def audit_json(audit: Audit) -> Json:
    return comparison_json(audit.comparison) | {
        "rules": [
            {
                "option": rule.option,
                "name": rule.contrast.summary.sample.name,
                "verdict": rule.verdict,
            }
            for rule in audit.rules
        ],
        "findings": list(map(_finding, audit.findings)),
    }


def _finding(finding: Finding) -> Json:
    tries = [suggestion._asdict() for suggestion in finding.worth_trying]
    return finding._asdict() | {"evidence": list(finding.evidence), "worth_trying": tries}


def tuning_json(
    aims: Aims,
    trials: Sequence[Summary],
    pick: Summary,
    baseline: Summary | None,
    games: Sequence[int],
    told: Sequence[Finding],
) -> Json:
    """Of `tune`. Only the fresh games are judged. `games` is how many each trial played."""
    tones = {verdict.tone for verdict in aims.judge(pick)}
    return {
        "pick": {"name": pick.sample.name, "rules": pick.rules.options()},
        "verdict": "missed" if "bad" in tones else "met" if tones == {"good"} else "undecided",
        "findings": list(map(_finding, told)),
        "confirmation": summary_json(pick),
        "baseline": baseline and summary_json(baseline),
        "trials": [
            {"name": trial.sample.name, "games": size, "miss": aims.miss(trial)}
            for trial, size in zip(trials, games, strict=True)
        ],
    }


def _estimate(estimate: Estimate | None) -> dict[str, float] | None:
    """Rounded, so that the order in which games were added up cannot show."""
    return estimate and {name: round(x, 6) + 0.0 for name, x in estimate._asdict().items()}


def _figure(figure: Figure) -> Json:
    return {**(_estimate(figure.interval()) or {}), "games": figure.games}
