"""What of a game may be passed on."""

from collections.abc import Iterable

from spring_kingdom._game.answers import Answer, with_answers
from spring_kingdom._game.game import Game
from spring_kingdom._game.records import write_link
from spring_kingdom._game.tags import Players

MADE_UP = {"hidden cards": "made up, because the game is not over"}
PACE = "seconds a turn"  # a tag: the median, of the turns that people took


def link_to(game: Game, answers: Iterable[Answer] = ()) -> str:
    """The path of its review, with these answers and no others."""
    return write_link(game._timeline, game.names, with_answers(game.tags, answers))


def with_made_up_cards(game: Game) -> Game:
    """A game that replays like this one, built only from what a spectator knows."""
    made_up = game.view(None).sample(0)
    made_up.tags = Players.from_tags(game.tags).to_tags() | MADE_UP
    return made_up


def has_made_up_cards(game: Game) -> bool:
    return game.outcome is None and MADE_UP.items() <= game.tags.items()
