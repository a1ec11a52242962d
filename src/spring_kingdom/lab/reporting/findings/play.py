"""What happens in a game."""

from functools import partial

from spring_kingdom._game import SUITS
from spring_kingdom._rules import cards_of
from spring_kingdom._util import listed
from spring_kingdom.lab.measuring.tension import SURE
from spring_kingdom.lab.reporting.fairness import MARGIN
from spring_kingdom.lab.reporting.figures import rules_in_play
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.tallies import RISK, Tally
from spring_kingdom.lab.reporting.words import (
    NOT_ENOUGH,
    Finding,
    amount,
    capital,
    percent,
    sentences,
)

RARE = 0.1  # of the games
_LIVELY = 1 / 3  # of the games have a change of lead
_DRAGGING = 0.25  # of the turns come after the game is settled
_RELIABLE = 0.8  # of the seats that the evaluation is sure of go on to win

_PLACES = ("on castles", "next to castles", "two steps from castles", "far from castles")


def misjudges(summary: Summary) -> bool:
    """Whether the evaluation was sure of too many seats that then did not win."""
    sure = summary.figures.get("sure_wins")
    return sure is not None and sure.games >= 10 and sure.value < _RELIABLE


def tension(summary: Summary) -> Finding:
    """Is it tense?"""
    found, figures = partial(Finding, "tense", "Is it tense?"), summary.figures
    if "settled_turns" not in figures:
        return found(NOT_ENOUGH, "Too few games were won.", "unknown")
    if misjudges(summary):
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
        return found("No, games go on long after they are settled.", detail, "bad")
    if changed.against(_LIVELY) < 0:
        return found("Not very: whoever gets ahead stays ahead.", detail, "mixed")
    if changed.against(_LIVELY) > 0 > settled.against(_DRAGGING):
        return found("Yes, games stay open until late.", detail, "good")
    return found(NOT_ENOUGH, detail, "unknown")


def rules(summary: Summary) -> Finding:
    """Does each rule matter?"""
    found = partial(Finding, "rules", "Does each rule matter?")
    if not summary.finished:
        return found(NOT_ENOUGH, "No game was finished.", "unknown")
    in_play = rules_in_play(summary.rules)
    uses = {name: summary.figures[f"games_with_{use}"] for use, name in in_play.items()}
    sides = {name: use.against(RARE, RISK / len(uses)) for name, use in uses.items()}
    detail = f"Games that have it: {', '.join(f'{n} {percent(use)}' for n, use in uses.items())}."
    if rare := [name for name, side in sides.items() if side < 0]:
        answer = f"Not all: fewer than one game in ten has {listed(rare)}."
        return found(answer, detail, "mixed")
    if all(sides.values()):
        return found("Yes, each of them gets used.", detail, "good")
    detail += f" With several rules asked about at once, each must be well clear of {RARE:.0%}."
    if common := [name for name, side in sides.items() if side]:
        unclear = listed((name for name in sides if name not in common), "and")
        answer = f"Yes for {listed(common, 'and')}; not enough games to tell for {unclear}."
        return found(answer, detail, "plain")
    return found(NOT_ENOUGH, detail, "unknown")


def suits(summary: Summary) -> Finding:
    """Does one suit win?"""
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
            return found(answer, detail, "mixed")
    doubt = f"A gap of {MARGIN * 100:.0f} points from a third is not ruled out."
    return found(NOT_ENOUGH, f"{detail} {doubt}", "unknown")


def _stands_out(attacks: Tally, land: float) -> int:
    risk = RISK / (len(_PLACES) + 1)
    return (attacks.against(land + MARGIN, risk) > 0) - (attacks.against(land - MARGIN, risk) < 0)


def fighting(summary: Summary) -> Finding:
    """Where is the fighting?"""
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
