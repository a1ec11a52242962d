"""What players said of a game, as its record's tags: `fun 1 = 4`, `comment 1 = "Close!"`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from spring_kingdom._util import fold, in_lines

RATINGS = ("fun", "clarity", "length")
SCALE = range(1, 6)
LONGEST_COMMENT = 5000

_KEY = re.compile(rf"({'|'.join(RATINGS)}|comment) ([1-4])")


class Answer(NamedTuple):
    """One seat's ratings and comment."""

    seat: int
    ratings: Mapping[str, int]  # those that were given
    comment: str = ""


def answers_in(tags: Mapping[str, str], players: int) -> list[Answer]:
    """By seat. A tag of such a name that is no answer is somebody's own, and is passed over."""
    folded = {fold(key): value for key, value in tags.items()}
    scale, answers = {str(rating): rating for rating in SCALE}, []
    for seat in range(1, players + 1):
        given = {name: folded.get(f"{name} {seat}", "") for name in RATINGS}
        ratings = {name: scale[text] for name, text in given.items() if text in scale}
        comment = in_lines(folded.get(f"comment {seat}", "")[:LONGEST_COMMENT])
        if ratings or comment:
            answers.append(Answer(seat, ratings, comment))
    return answers


def with_answers(tags: Mapping[str, str], answers: Iterable[Answer]) -> dict[str, str]:
    """The tags, with these answers in place of their own."""
    tags = {key: value for key, value in tags.items() if not _KEY.fullmatch(fold(key))}
    for seat, ratings, comment in answers:
        tags |= {f"{name} {seat}": str(rating) for name, rating in ratings.items()}
        if comment := in_lines(comment):
            tags[f"comment {seat}"] = comment
    return tags
