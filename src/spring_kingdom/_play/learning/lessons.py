"""The lessons of `lessons.toml`, and playing one."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from spring_kingdom._game import Game, Move, View
from spring_kingdom._play.learning.goals import Goal, shortfalls, winning_reply
from spring_kingdom._util import IllegalMove

LEARNER = 1


class Status(NamedTuple):
    """Of a lesson or a puzzle. Its sentences name seats as a scene's do."""

    views: tuple[View, ...]  # after the learner's latest move, and after each reply to it
    verdict: Literal["open", "solved", "failed"]
    text: str  # what to know, what was done, or why that failed
    ask: str | None = None  # in place of the game's own prompt
    marked: tuple[str, ...] = ()
    keep: int = 0  # how many of the learner's moves stand, for another try


@dataclass(frozen=True, kw_only=True)
class Step(Goal):
    """One decision of the learner's."""

    ask: str
    teach: str | None = None  # takes the place of the text before it
    marked: tuple[str, ...] = ()
    reply: tuple[str, ...] = ()  # the other side's moves, after a right one


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str
    title: str
    teach: str
    position: str
    opening: tuple[str, ...] = ()  # the other side's moves, before the first step
    steps: tuple[Step, ...]
    done: str


@dataclass(frozen=True, kw_only=True)
class Chapter:
    title: str
    edition: str | None = None  # None if it holds for both
    lessons: tuple[Lesson, ...]


@cache
def chapters() -> list[Chapter]:
    text = Path(__file__).with_name("lessons.toml").read_text(encoding="utf-8")
    return [_checked(Chapter, chapter, "chapters") for chapter in tomllib.loads(text)["chapters"]]


def _checked(kind: Any, value: object, path: str) -> Any:
    """A value of the file as its declared type. No field may be unknown, missing or mistyped."""
    if isinstance(value, dict) and kind in (Chapter, Lesson, Step):
        types, path = get_type_hints(kind), f"{path}[{value['id']}]" if "id" in value else path
        fields = {k: _checked(types.get(k, object), v, f"{path}.{k}") for k, v in value.items()}
        try:
            return kind(**fields)
        except TypeError as error:
            raise ValueError(f"lessons.toml: {path}: {error}") from None
    is_list = get_origin(kind) is tuple
    if is_list and isinstance(value, list):
        return tuple(_checked(get_args(kind)[0], each, path) for each in value)
    if is_list or not isinstance(value, kind):
        raise ValueError(f"lessons.toml: {path} cannot be {value!r}")
    return value


def _played(game: Game, moves: Sequence[Move | str]) -> list[View]:
    views = []
    for move in moves:
        game.play(move)
        views.append(game.view(LEARNER))
    return views


def lesson_status(lesson: Lesson, moves: Sequence[str]) -> Status:
    """After these moves of the learner's. Raises `IllegalMove` for one that the rules forbid."""
    game = Game.from_position(lesson.position, seed=0)
    views = [game.view(LEARNER), *_played(game, lesson.opening)]
    teach = lesson.teach
    for number, step in enumerate(lesson.steps):
        teach = step.teach or teach
        if number == len(moves):
            return Status(tuple(views), "open", teach, step.ask, step.marked)
        before, views = views[-1], _played(game, [moves[number]])
        if reason := next(shortfalls(step, before, game), None):
            _require_end(moves, number + 1)
            if step.survive and (reply := winning_reply(game)):
                views += _played(game, [reply])
            marked = step.marked or step.attack[:1]  # what the reason speaks of
            return Status(tuple(views), "failed", reason, marked=marked, keep=number)
        views += _played(game, step.reply)
    _require_end(moves, len(lesson.steps))
    return Status(tuple(views), "solved", lesson.done)


def lesson_hint(lesson: Lesson, moves: Sequence[str]) -> Move | None:
    """A move that does what the lesson now asks."""
    now = lesson_status(lesson, moves)
    legal = now.views[-1].legal_moves() if now.verdict == "open" else []
    right = (m for m in legal if lesson_status(lesson, [*moves, str(m)]).verdict != "failed")
    return next(right, None)


def _require_end(moves: Sequence[str], length: int) -> None:
    if len(moves) > length:
        raise IllegalMove("this try is over")
