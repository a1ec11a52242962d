"""What players said: their ratings added up, and each comment beside its game."""

from collections import Counter
from contextlib import suppress
from statistics import fmean

from markupsafe import Markup

from spring_kingdom._game import RATINGS, SCALE
from spring_kingdom._util import counted
from spring_kingdom.lab.reporting.pages import examples
from spring_kingdom.lab.reporting.pages.layout import Chart, Comment, Download, Section
from spring_kingdom.lab.reporting.sample import Said, Sample

_QUESTIONS = {
    "fun": ("How much fun was it?", {1: "none", 5: "great fun"}),
    "clarity": ("How clear were the rules?", {1: "baffling", 5: "clear"}),
    "length": ("How was the length?", {1: "too short", 3: "just right", 5: "too long"}),
}
_ROW = Markup('<span>{}</span><span><i style="width:{:.0%}"></i></span><span>{}</span>')
_WHO = "These are the people who chose to answer, and nothing proves that they played."


def said_section(sample: Sample, topic: str = "players", title: str = "") -> Section:
    """It has no blocks if nobody said anything."""
    ratings = (_ratings(sample, name) for name in RATINGS)
    comments = (_comment(sample, said) for said in sample.said if said.answer.comment)
    return Section(topic, title or "What players said", [*ratings, *comments], notes=[_WHO])


def _ratings(sample: Sample, name: str) -> Chart | None:
    if not (given := sample.ratings(name)):
        return None
    (question, meanings), counts = _QUESTIONS[name], Counter(given)
    labels = {n: f"{n} {meanings.get(n, '')}".strip() for n in reversed(SCALE)}
    rows = (_ROW.format(label, counts[n] / len(given), counts[n]) for n, label in labels.items())
    return Chart(
        question,
        f"The mean of {counted(len(given), 'answer')} is {fmean(given):.1f}.",
        Markup('<div class="tally">{}</div>').format(Markup().join(rows)),
        "; ".join(f"{label}: {counts[n]}" for n, label in labels.items()),
    )


def _comment(sample: Sample, said: Said) -> Comment:
    rated = ", ".join(f"{name} {rating}" for name, rating in said.answer.ratings.items())
    about = f"{said.story} {rated and f'Rated {rated}. '}From {said.source}."
    record = None
    with suppress(OSError, ValueError):  # the words stand without it
        name = f"spring-kingdom-{sample.rules.edition}-{said.game}.txt"
        record = sample.record and Download("Download the record", name, sample.record(said.game))
    address = examples.address_of(record, said.answer) if record else ""
    return Comment(said.answer.comment, about, record or None, address)
