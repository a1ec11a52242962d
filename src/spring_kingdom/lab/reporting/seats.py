"""Whether the seats are even, who sat where, and how each player did."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Literal, NamedTuple

from scipy.special import ndtri

from spring_kingdom.lab.estimates import wilson
from spring_kingdom.lab.reporting.intervals import RISK, Figure, is_ruled_out, rate_of
from spring_kingdom.lab.reporting.metrics import MARGIN
from spring_kingdom.lab.reporting.sample import Rows, Skill, finished

_POWER = 0.8
Lineups = Mapping[tuple[tuple[str, ...], int | None], int]  # games by players and winning seat

# Standard errors, for p < 0.001: random seats must hardly ever look fixed. A confidence
# sequence would be too slow here, since a fixed seat must show before any verdict is given.
_SEATING = 3.29


class Fairness(NamedTuple):
    """`even` and `unfair` are shown within and beyond the margin; an `edge` may be either."""

    verdict: Literal["even", "edge", "unfair", "unknown", "confounded"]
    seat: int | None = None  # the furthest from its share, of those shown to differ from it


def fairness(shares: Sequence[Figure], risk: float = RISK) -> Fairness:
    """The verdict on each seat's share of the wins. Even seats are called uneven at that risk."""
    if not shares:
        return Fairness("unknown")
    even, risk = 1 / len(shares), _seat_risk(len(shares), risk)
    off = {
        seat: share.value - even
        for seat, share in enumerate(shares, start=1)
        if share.against(even, risk)
    }
    # Of two seats, name the stronger.
    seat = max(off, key=lambda seat: (round(abs(off[seat]), 9), off[seat]), default=None)
    if all(share.is_near(even, MARGIN) for share in shares):
        return Fairness("even", seat)
    if seat is None:
        return Fairness("unknown")
    side = 1 if off[seat] > 0 else -1
    is_beyond = shares[seat - 1].against(even + side * MARGIN, risk) == side
    return Fairness("unfair" if is_beyond else "edge", seat)


def _seat_risk(players: int, risk: float = RISK) -> float:
    """The risk for each seat. Two seats are one question, since one's share fixes the other's."""
    return risk if players == 2 else risk / players


def games_needed(players: int, risk: float = RISK) -> int:
    """How many won games find, four times in five, a seat that is `MARGIN` above its share."""
    even, risk = 1 / players, _seat_risk(players, risk)
    unlucky = float(ndtri(_POWER)) * math.sqrt((even + MARGIN) * (1 - even - MARGIN))
    return next(
        games
        for games in count(500, 100)
        if is_ruled_out(even, even + MARGIN - unlucky / math.sqrt(games), games, risk)
    )


class Match(NamedTuple):
    """A player's share of the games that somebody won."""

    player: str
    against: str | None  # None for whoever they met
    wins: Figure
    par: float  # their share of the seats


def lineups_of(rows: Rows) -> Lineups:
    """The finished games, counted."""
    counts = finished(rows).group_by("bots", "winner").len().collect(engine="streaming")
    return {(tuple(bots), winner): games for bots, winner, games in counts.iter_rows()}


def players_of(lineups: Lineups) -> list[str]:
    """Everyone who played, the most frequent first."""
    seats = _seats(lineups)
    return sorted(seats, key=lambda player: (-seats[player].total(), player))


def keeps_a_seat(lineups: Lineups) -> str | None:
    """A regular who favours one seat, so that its wins could be theirs and not the seat's."""
    seats, games = _seats(lineups), sum(lineups.values())
    for player in players_of(lineups):
        own, players = seats[player], len(next(iter(lineups))[0])
        usual = wilson(max(own.values()) / own.total(), own.total(), _SEATING)
        if own.total() >= games / 10 and usual.low > 1 / players:
            return player
    return None


def side_matches(skill: Skill) -> list[Match]:
    """The stronger bot against each weaker one."""
    by_rival: dict[str, dict[tuple[tuple[str, ...], int | None], int]] = defaultdict(dict)
    for (lineup, winner), games in lineups_of(skill.rows).items():
        for rival in set(lineup) - {skill.stronger}:
            by_rival[rival][lineup, winner] = games
    matches = (_match(own, skill.stronger, rival) for rival, own in sorted(by_rival.items()))
    return [match for match in matches if match]


def own_matches(lineups: Lineups, most: int = 8) -> list[Match]:
    """The most frequent players against the field, if they were not all the same."""
    mixed = {key: games for key, games in lineups.items() if len(set(key[0])) > 1}
    matches = (_match(mixed, player, None) for player in players_of(mixed)[:most])
    return sorted(filter(None, matches), key=lambda match: match.par - match.wins.value)


def _match(lineups: Lineups, player: str, against: str | None) -> Match | None:
    won = decided = seats = held = 0
    for (lineup, winner), games in lineups.items():
        if winner and player in lineup:
            won += games * (lineup[winner - 1] == player)
            decided += games
            seats += games * len(lineup)
            held += games * lineup.count(player)
    return Match(player, against, rate_of(won, decided), held / seats) if decided else None


def _seats(lineups: Lineups) -> dict[str, Counter[int]]:
    seats: dict[str, Counter[int]] = defaultdict(Counter)
    for (lineup, _), games in lineups.items():
        for seat, player in enumerate(lineup, start=1):
            seats[player][seat] += games
    return seats
