"""A summary as answers to a designer's questions. A verdict rests on an interval, never less."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import Literal, NamedTuple

from spring_kingdom._game import RATINGS, SUITS
from spring_kingdom._rules import cards_of
from spring_kingdom._util import counted, listed
from spring_kingdom.lab.measuring import SURE
from spring_kingdom.lab.reporting import advice
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES, RISK, Figure
from spring_kingdom.lab.reporting.metrics import EARLY_ROUNDS, MARGIN
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.seats import Match, games_needed
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import amount, capital, percent, printable, sentences

Tone = Literal["good", "bad", "mixed", "unknown", "plain"]

NOT_ENOUGH = "Not enough games to tell."
MOST_DRAWS = 0.05
_TELLING_START = 0.15  # above an equal share of the wins
MOST_EARLY = 0.1  # of the games end early
_LIVELY = 1 / 3  # of the games have a change of lead
_DRAGGING = 0.25  # of the turns come after the game is settled
_PLACES = ("on castles", "next to castles", "two steps from castles", "far from castles")


class Finding(NamedTuple):
    """A designer's question, the short answer, and the figures behind it. All are plain text."""

    topic: str
    question: str
    answer: str
    detail: str
    tone: Tone
    evidence: tuple[str, ...] = ()  # of a flaw
    worth_trying: tuple[advice.Suggestion, ...] = ()


def findings(summary: Summary) -> list[Finding]:
    answers = _seats, _board, _ending, _length, _haste, _skill, _suspense, _rules, _suits, _fighting
    return [*_liking(summary.sample), *(answer(summary) for answer in answers)]


def _seats(summary: Summary) -> Finding:
    found, seat = fair_seats(summary), summary.fairness.seat
    is_flaw = found.tone in ("bad", "mixed")
    return found._replace(**advice.on_seat(summary, seat)._asdict()) if seat and is_flaw else found


def _liking(sample: Sample) -> Iterator[Finding]:
    """No verdict, since those who answer choose themselves."""
    if not sample.said:
        return
    means = [f"{name} {fmean(given):.1f}" for name in RATINGS if (given := sample.ratings(name))]
    raters = sum(bool(said.answer.ratings) for said in sample.said)
    comments = counted(sum(bool(said.answer.comment) for said in sample.said), "comment")
    scale = f"Means of {counted(raters, 'answer')}, from 1 to 5; a length of 3 is just right."
    yield Finding(
        "players",
        "What did players say?",
        f"{capital(', '.join(means))}." if means else "Nobody gave a rating.",
        sentences(scale if means else None, f"The report has {comments}."),
        "plain",
    )


def fair_seats(summary: Summary) -> Finding:
    """The answer on the seats, which comparisons give too."""
    found = partial(Finding, "fair", "Is it fair to every seat?")
    shares, players = summary.seats, summary.rules.players
    if not shares:
        return found(NOT_ENOUGH, "Nobody has won a game.", "unknown")
    verdict, seat = summary.fairness
    first = summary.sample.first_seat
    named = seat or (first if players == 2 else summary.wins.index(max(summary.wins)) + 1)
    share = shares[named - 1]
    detail = (
        f"Seat {named} takes {percent(share)} of {counted(sum(summary.wins), 'win')}; "
        f"an equal share is {1 / players:.0%}."
    )
    if first != 1:
        detail = f"Seat {first} has the first turn. {detail}"
    margin, is_strong = f"{MARGIN * 100:.0f} points", share.value > 1 / players
    if verdict == "confounded":
        who = printable(summary.keeps_a_seat or "")
        why = f"But “{who}” mostly sat in one seat, so this may be the player and not the seat."
        why += " Let the players change seats, as --rotate does for bots."
        return found("These games cannot tell.", f"{detail} {why}", "unknown")
    if verdict == "even":
        answer = "Yes, the seats are nearly even." if seat else "Yes, the seats are even."
        return found(answer, f"{detail} Every seat is within {margin} of that.", "good")
    if verdict == "unfair":
        answer = f"No, seat {seat} is too {'strong' if is_strong else 'weak'}."
        return found(answer, f"{detail} The gap is more than {margin}.", "bad")
    if verdict == "edge":
        answer = f"Not quite: seat {seat} has {'an edge' if is_strong else 'a handicap'}."
        return found(answer, f"{detail} The gap may be more or less than {margin}.", "mixed")
    needed = games_needed(players, summary.risk)
    advice = (
        f"It takes about {needed:,} wins to find a gap of {margin}."
        if sum(summary.wins) < needed
        else f"No gap is shown, but one of {margin} is not ruled out."
    )
    return found(NOT_ENOUGH, f"{detail} {advice}", "unknown")


def _board(summary: Summary) -> Finding:
    found = partial(Finding, "fair", "Does the starting board decide it?")
    if not (wins := summary.figures.get("favourite_wins")):
        return found(NOT_ENOUGH, "Nobody has won a game after setup.", "unknown")
    even = 1 / summary.rules.players
    detail = (
        f"The seat that looks best placed after setup takes {percent(wins)} of the wins, "
        f"where luck would give it {even:.0%}."
    )
    side = wins.against(even + _TELLING_START)
    if side > 0:
        return found("It counts for a lot.", detail, "mixed", *advice.on_board(summary))
    if side < 0 and summary.is_misjudged:
        why = "But the bots’ idea of a good place does not fit these players."
        return found("The bots’ judgement cannot tell.", f"{detail} {why}", "unknown")
    if side < 0:
        helps = wins.against(even) > 0
        return found(
            "No, though a good start helps." if helps else "Not that we can see.", detail, "good"
        )
    return found(NOT_ENOUGH, detail, "unknown")


def _ending(summary: Summary) -> Finding:
    found = partial(Finding, "end", "Does it end?")
    if not (draws := summary.figures.get("draws")):
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    detail = (
        f"{summary.draws:,} of {counted(summary.finished, 'game')} "
        f"{'was' if summary.draws == 1 else 'were'} drawn: {percent(draws)}. "
        f"The aim is under {MOST_DRAWS:.0%}."
    )
    side = draws.against(MOST_DRAWS)
    if side < 0:
        return found("Yes, draws are rare.", detail, "good")
    if side > 0:
        return found(
            "Not always: too many games are drawn.", detail, "bad", *advice.on_draws(summary)
        )
    return found(NOT_ENOUGH, detail, "unknown")


def _length(summary: Summary) -> Finding:
    found = partial(Finding, "end", "How long does it take?")
    if (turns := summary.median_turns) is None:
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    interval = summary.median_interval
    bare = counted(int(turns) if turns.is_integer() else turns, "turn")
    within = amount(interval, "turns") if interval else bare
    middle = f"Half the games are over within {within}"
    if summary.finished < FEWEST_GAMES:
        return found(NOT_ENOUGH, f"{middle}.", "unknown")
    detail = (
        f"{middle}, and eight in ten take {summary.percentile(10)} to {summary.percentile(90)}. "
        f"Minutes are at {summary.pace:g} seconds a turn, without setup."
    )
    minutes = max(round(summary.minutes(turns)), 1)
    return found(f"About {counted(minutes, 'minute')}.", detail, "plain")


def _haste(summary: Summary) -> Finding:
    found = partial(Finding, "end", "Is it over too soon?")
    if not (early := summary.figures.get("early_ends")):
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    detail = f"{percent(early)} of games are over within {EARLY_ROUNDS} rounds."
    if summary.from_positions:
        return found("These games did not begin at the beginning.", detail, "unknown")
    detail += f" The aim is under {MOST_EARLY:.0%}."
    if early.against(MOST_EARLY) > 0:
        return found("Yes, too often.", detail, "bad", *advice.on_haste(summary))
    if early.against(MOST_EARLY) < 0:
        return found("No, early ends are rare.", detail, "good")
    return found(NOT_ENOUGH, detail, "unknown")


def _skill(summary: Summary) -> Finding:
    found = partial(Finding, "skill", "Does skill pay?")
    if not (matches := summary.matches):
        detail = (
            "It takes games between players of different strength, and none has been played out."
        )
        return found("Not measured.", detail, "unknown")
    risk, best = RISK / len(matches), matches[0]
    sides = [match.wins.against(match.par, risk) for match in matches]
    if best.against is None:
        detail = f"“{printable(best.player)}” did best, with {_wins(best)}."
        if summary.keeps_a_seat is not None:
            why = "But the players did not change seats, so this may be the seat and not skill."
            return found("These games cannot tell.", f"{detail} {why}", "unknown")
        if sides[0] > 0:
            return found("Yes, some players win more than their share.", detail, "good")
        return found(NOT_ENOUGH, detail, "unknown")
    results = (f"{percent(m.wins)} against {printable(m.against or '')}" for m in matches)
    pars = {f"{match.par:.0%}" for match in matches}
    detail = sentences(
        f"Of the games that are won, {printable(best.player)} takes {listed(results, 'and')}.",
        f"Luck would give it {pars.pop()}." if len(pars) == 1 else None,
    )
    if min(sides) < 0:
        return found("No, a weaker bot wins more often.", detail, "bad", *advice.on_skill(summary))
    if min(sides) > 0:
        return found("Yes, the stronger bot wins more.", detail, "good")
    if max(sides) > 0:
        return found("Yes, against some weaker bots at least.", detail, "good")
    if all(match.wins.is_near(match.par, MARGIN) for match in matches):
        answer = "No, the stronger bot gains next to nothing."
        return found(answer, detail, "bad", *advice.on_skill(summary))
    return found(NOT_ENOUGH, detail, "unknown")


def _wins(match: Match) -> str:
    games = counted(match.wins.games, "decided game")
    return f"{percent(match.wins)} of their {games}, where luck would give {match.par:.0%}"


def _suspense(summary: Summary) -> Finding:
    found, figures = partial(Finding, "tense", "Is it tense?"), summary.figures
    if "settled_turns" not in figures:
        return found(NOT_ENOUGH, "Too few games were won.", "unknown")
    if summary.is_misjudged:
        detail = (
            f"A seat that the bots gave {SURE:.0%} won only {percent(figures['sure_wins'])} of "
            "the time, so their idea of who leads does not fit these players."
        )
        return found("The bots’ judgement cannot tell.", detail, "unknown")
    changed, settled = figures["lead_changed"], figures["settled_share"]
    detail = (
        f"The lead changes hands in {percent(changed)} of games, and "
        f"{percent(figures['comebacks'])} of wins are comebacks. The result is plain for the last "
        f"{amount(figures['settled_turns'], 'turns')}."
    )
    if settled.against(_DRAGGING) > 0:
        answer = "No, games go on long after they are settled."
        return found(answer, detail, "bad", *advice.on_tension(summary, drags=True))
    if changed.against(_LIVELY) < 0:
        answer = "Not very: whoever gets ahead stays ahead."
        return found(answer, detail, "mixed", *advice.on_tension(summary, drags=False))
    if changed.against(_LIVELY) > 0 > settled.against(_DRAGGING):
        return found("Yes, games stay open until late.", detail, "good")
    return found(NOT_ENOUGH, detail, "unknown")


def _rules(_summary: Summary) -> Finding:
    detail = (
        "How often a rule is used does not say what it changes. An audit plays the game without "
        "each rule in turn: press Audit in the lab, or run “audit” in place of “simulate”."
    )
    return Finding(
        "rules", "Does each rule matter?", "It takes an audit to tell.", detail, "unknown"
    )


def _suits(summary: Summary) -> Finding:
    found = partial(Finding, "rules", "Does one suit win?")
    if "winning_sword" not in summary.figures:
        return found(NOT_ENOUGH, "No game was won on the board.", "unknown")
    shares = {suit: summary.figures[f"winning_{suit}"] for suit in SUITS}
    parts = (f"{percent(share)} {suit}s" for suit, share in shares.items())
    detail = f"Winning areas are {listed(parts, 'and')}."
    if all(share.is_near(1 / 3, MARGIN) for share in shares.values()):
        return found("No, the suits are even.", detail, "good")
    is_alike = len(set(cards_of(summary.rules).values())) == 1 and not summary.from_positions
    sides = {suit: share.against(1 / 3, RISK / 3) for suit, share in shares.items()}
    for side, habit, word in ((1, "favour", "more"), (-1, "neglect", "less")):
        if off := [f"{suit}s" for suit in SUITS if sides[suit] == side]:
            if is_alike:
                answer = f"No, though these players {habit} {listed(off, 'and')}."
                return found(answer, f"{detail} The rules treat the suits alike.", "plain")
            answer = f"{capital(listed(off, 'and'))} do {word} than a third of the winning."
            return found(answer, detail, "mixed", *advice.on_suits(summary))
    doubt = f"A gap of {MARGIN * 100:.0f} points from a third is not ruled out."
    return found(NOT_ENOUGH, f"{detail} {doubt}", "unknown")


def _stands_out(attacks: Figure, land: float) -> int:
    risk = RISK / (len(_PLACES) + 1)
    return (attacks.against(land + MARGIN, risk) > 0) - (attacks.against(land - MARGIN, risk) < 0)


def _fighting(summary: Summary) -> Finding:
    found, figures = partial(Finding, "fighting", "Where is the fighting?"), summary.figures
    if "attacks_coastal" not in figures:
        return found(NOT_ENOUGH, "No finished game had an attack.", "unknown")
    zones = [(figures[f"attacks_castle_{n}"], figures[f"land_castle_{n}"].value) for n in range(4)]
    hot = [n for n, (attacks, land) in enumerate(zones) if _stands_out(attacks, land) > 0]
    steps = max(hot, key=lambda n: zones[n][0].value / zones[n][1], default=0)
    coastal, coast = figures["attacks_coastal"], figures["land_coastal"].value
    detail = sentences(
        f"{percent(zones[steps][0])} of attacks fall {_PLACES[steps]}, against "
        f"{zones[steps][1]:.0%} of the land.",
        f"The coast has {percent(coastal)} of the attacks and {coast:.0%} of the land.",
    )
    shore = {1: "on the coast", -1: "inland"}.get(_stands_out(coastal, coast))
    if places := [place for place in (hot and _PLACES[steps], shore) if place]:
        return found(f"It is thickest {', and '.join(places)}.", detail, "plain")
    if all(attacks.is_near(land, MARGIN) for attacks, land in (*zones, (coastal, coast))):
        return found("All over the island.", detail, "plain")
    return found(NOT_ENOUGH, detail, "unknown")
