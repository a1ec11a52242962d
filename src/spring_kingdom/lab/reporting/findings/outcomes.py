"""Who wins, and how soon."""

from functools import partial

from spring_kingdom._util import listed
from spring_kingdom.lab.reporting.fairness import MARGIN, games_needed
from spring_kingdom.lab.reporting.findings.play import misjudges
from spring_kingdom.lab.reporting.lineups import Match
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.tallies import FEWEST_GAMES, RISK
from spring_kingdom.lab.reporting.words import (
    NOT_ENOUGH,
    Finding,
    amount,
    many,
    percent,
    printable,
    sentences,
)

MOST_DRAWS = 0.05
_TELLING_START = 0.15  # above an equal share of the wins


def seats(summary: Summary) -> Finding:
    """Is it fair?"""
    found = partial(Finding, "fair", "Is it fair to every seat?")
    shares, players = summary.seats, summary.rules.players
    if not shares:
        return found(NOT_ENOUGH, "Nobody has won a game.", "unknown")
    verdict, seat = summary.fairness
    named = seat or (1 if players == 2 else summary.wins.index(max(summary.wins)) + 1)
    share = shares[named - 1]
    detail = (
        f"Seat {named} takes {percent(share)} of {many(sum(summary.wins), 'win')}; "
        f"an equal share is {1 / players:.0%}."
    )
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


def board(summary: Summary) -> Finding:
    """Does the starting board decide it?"""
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
        return found("It counts for a lot.", detail, "mixed")
    if side < 0 and misjudges(summary):
        why = "But the bots’ idea of a good place does not fit these players."
        return found("The bots’ judgement cannot tell.", f"{detail} {why}", "unknown")
    if side < 0:
        helps = wins.against(even) > 0
        return found(
            "No, though a good start helps." if helps else "Not that we can see.", detail, "good"
        )
    return found(NOT_ENOUGH, detail, "unknown")


def ending(summary: Summary) -> Finding:
    """Does it end?"""
    found = partial(Finding, "end", "Does it end?")
    if not (draws := summary.figures.get("draws")):
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    detail = (
        f"{summary.draws:,} of {many(summary.finished, 'game')} "
        f"{'was' if summary.draws == 1 else 'were'} drawn: {percent(draws)}. "
        f"The aim is under {MOST_DRAWS:.0%}."
    )
    side = draws.against(MOST_DRAWS)
    if side < 0:
        return found("Yes, draws are rare.", detail, "good")
    if side > 0:
        return found("Not always: too many games are drawn.", detail, "bad")
    return found(NOT_ENOUGH, detail, "unknown")


def length(summary: Summary) -> Finding:
    """How long does it take?"""
    found = partial(Finding, "end", "How long does it take?")
    if (turns := summary.median_turns) is None:
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    interval = summary.median_interval
    within = amount(interval, "turns") if interval else many(turns, "turn")
    middle = f"Half the games are over within {within}"
    if summary.finished < FEWEST_GAMES:
        return found(NOT_ENOUGH, f"{middle}.", "unknown")
    detail = (
        f"{middle}, and eight in ten take {summary.percentile(10)} to {summary.percentile(90)}. "
        f"Minutes are at {summary.pace:g} seconds a turn, without setup."
    )
    return found(f"About {many(max(round(summary.minutes(turns)), 1), 'minute')}.", detail, "plain")


def skill(summary: Summary) -> Finding:
    """Does skill pay?"""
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
        return found("No, a weaker bot wins more often.", detail, "bad")
    if min(sides) > 0:
        return found("Yes, the stronger bot wins more.", detail, "good")
    if max(sides) > 0:
        return found("Yes, against some weaker bots at least.", detail, "good")
    if all(match.wins.is_near(match.par, MARGIN) for match in matches):
        return found("No, the stronger bot gains next to nothing.", detail, "bad")
    return found(NOT_ENOUGH, detail, "unknown")


def _wins(match: Match) -> str:
    games = many(match.wins.games, "decided game")
    return f"{percent(match.wins)} of their {games}, where luck would give {match.par:.0%}"
