"""Who sat where, and how each player did."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from spring_kingdom.lab.estimates import wilson
from spring_kingdom.lab.reporting.sample import Rows, Skill, finished
from spring_kingdom.lab.reporting.tallies import Tally, counted_rate

Lineups = Mapping[tuple[tuple[str, ...], int | None], int]  # games by players and winning seat

# Standard errors, for p < 0.001: seats drawn by lot must hardly ever look fixed. A confidence
# sequence would be too slow here, since a fixed seat must show before any verdict is given.
_SEATING = 3.29


class Match(NamedTuple):
    """A player's share of the games that somebody won."""

    player: str
    against: str | None  # None for whoever they met
    wins: Tally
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
    return Match(player, against, counted_rate(won, decided), held / seats) if decided else None


def _seats(lineups: Lineups) -> dict[str, Counter[int]]:
    seats: dict[str, Counter[int]] = defaultdict(Counter)
    for (lineup, _), games in lineups.items():
        for seat, player in enumerate(lineup, start=1):
            seats[player][seat] += games
    return seats
