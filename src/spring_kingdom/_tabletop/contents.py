"""What a rule set needs on the table."""

from typing import NamedTuple

from spring_kingdom._game import Game, Piles, View
from spring_kingdom._rules import Kind, Rules, box_of, cards_of, tiles_needed


class Contents(NamedTuple):
    """The components, and the game as it stands before the first move."""

    opening: View
    piles: dict[int, Piles]  # as each seat knows its own
    tiles: list[tuple[Kind, int]]
    cards: dict[str, int]  # of each seat
    castles: int

    @property
    def seats(self) -> range:
        return range(1, self.opening.rules.players + 1)


def contents_of(rules: Rules) -> Contents:
    """Enough for every game that these rules allow."""
    game = Game(rules, manual_deals=True)
    opening = game.view(None)
    piles = {seat: game.view(seat).piles(seat) for seat in range(1, rules.players + 1)}
    tiles = box_of(rules).supply(tiles_needed(rules))
    garrisons = sum(sum(own.starting) for own in piles.values())
    castles = len(opening.castles()) + garrisons + opening.reserve
    return Contents(opening, piles, tiles, cards_of(rules), castles)
