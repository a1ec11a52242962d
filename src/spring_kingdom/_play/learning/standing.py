"""How a go at a lesson or a puzzle stands."""

from typing import Literal, NamedTuple

from spring_kingdom._game import View


class Standing(NamedTuple):
    """Its sentences name seats as a scene's do."""

    views: tuple[View, ...]  # after the learner's latest move, and after each reply to it
    verdict: Literal["open", "solved", "failed"]
    text: str  # what to know, what was done, or why that failed
    ask: str | None = None  # in place of the game's own prompt
    marked: tuple[str, ...] = ()
    keep: int = 0  # how many of the learner's moves stand, for another try
