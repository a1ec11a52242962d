"""Games that came as links, each once, with all that their players said."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from spring_kingdom._game import Answer, Game, answers_in


class Copy(NamedTuple):
    """A game as one link or file has it."""

    game: Game
    source: str


class SharedGames:
    """A game may be shared by each of its players, quoted, and shared again when it has gone on."""

    def __init__(self) -> None:
        self._by_opening: dict[Hashable, list[Copy]] = defaultdict(list)

    def add(self, copy: Copy) -> None:
        self._by_opening[_opening(copy.game)].append(copy)

    def source_of(self, game: Game) -> str | None:
        """Where it came from, if it is one of these, at this point or another."""
        alike = (self._by_opening and self._by_opening.get(_opening(game))) or ()
        same = (c for c in alike if _leads_to(game, c.game) or _leads_to(c.game, game))
        return next((copy.source for copy in same), None)

    def __iter__(self) -> Iterator[list[Copy]]:
        """The copies of each game, the fullest first."""
        for alike in self._by_opening.values():
            games: list[list[Copy]] = []
            for copy in sorted(alike, key=_fullness, reverse=True):
                if same := next((g for g in games if _leads_to(copy.game, g[0].game)), None):
                    same.append(copy)
                else:
                    games.append([copy])
            yield from games


def answers_of(
    copies: Iterable[Copy], known: Sequence[Answer] = ()
) -> Iterator[tuple[Answer, Copy]]:
    """Each comment once, and for each seat the first ratings, but for those that are `known`."""
    rated = {answer.seat for answer in known if answer.ratings}
    commented = {(answer.seat, answer.comment) for answer in known}
    for copy in copies:
        for seat, ratings, comment in answers_in(copy.game.tags, copy.game.rules.players):
            new = Answer(
                seat,
                {} if seat in rated else ratings,
                "" if (seat, comment) in commented else comment,
            )
            commented.add((seat, comment))
            if ratings:
                rated.add(seat)
            if new.ratings or new.comment:
                yield new, copy


def _opening(game: Game) -> Hashable:
    """The start and the setup. All games begin alike, so until play it includes the answers."""
    events = game.view(None).events()
    setup = tuple(event.move for event in takewhile(lambda event: not event.turn, events))
    said = "" if events[len(setup) :] else repr(answers_in(game.tags, game.rules.players))
    return game.rewound(0).view(None), setup, said


def _leads_to(earlier: Game, later: Game) -> bool:
    """By what a spectator sees, since an unfinished game's hidden cards may be made up."""
    if earlier.outcome:
        return earlier.view(None) == later.view(None)
    moves = earlier.view(None).history
    return later.view(None).history[: len(moves)] == moves


def _fullness(copy: Copy) -> tuple[int, bool, bool]:
    return len(copy.game.history), copy.game.outcome is not None, bool(copy.game.names)
