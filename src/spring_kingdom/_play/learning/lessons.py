"""The lessons of `lessons.toml`: what a step may ask for, and why a move falls short of it.

A goal is a fact about the position, so every move that brings it about is right. A reason is read
off the position that the move made, so it is true of that move.
"""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from spring_kingdom._game import SUITS, Game, Group, Move, View
from spring_kingdom._play.scene.wording import Words
from spring_kingdom._play.scene.words import how_many, joined, who, whose
from spring_kingdom._util import IllegalMove
from spring_kingdom.analysis import best_chain, group_at, groups_beside, immediate_wins

_NOT_DONE = Words(
    "_NOT_DONE in _play/learning/lessons.py",
    {
        "release": "You deployed from your hand, so no prisoner was exchanged.",
        "extra": "You ended your turn, and kept your prisoners.",
        "castle": "You built no castle, so it stays in the reserve.",
    },
)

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
class Step:
    """One decision of the learner's."""

    ask: str
    teach: str | None = None  # takes the place of the text before it
    marked: tuple[str, ...] = ()
    reply: tuple[str, ...] = ()  # the other side's moves, after a right one

    # Its goal: all that is given has to hold.
    kind: str | None = None  # the move is of this kind
    card: str | None = None  # it leaves a card of this suit to deploy
    suit: str | None = None  # it deploys this suit
    group: int | None = None  # into a group this large
    beside: str | None = None  # next to this space
    occupy: str | None = None  # a unit of yours is on this space
    lift: str | None = None  # your unit has left this space
    threaten: str | None = None  # the unit on this space is your target
    attack: tuple[str, ...] = ()  # one of these units is attacked
    builds_beside: str | None = None  # the new castle touches the area that has this space
    survive: bool = False  # the opponent cannot win with their next move
    win: bool = False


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
        if reason := next(_shortfalls(step, before, game), None):
            _require_end(moves, number + 1)
            if step.survive and (reply := _winning_reply(game)):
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


def _winning_reply(game: Game) -> Move | None:
    return next(immediate_wins(game.view(game.to_move)), None) if game.to_move else None


def _shortfalls(goal: Step, before: View, game: Game) -> Iterator[str]:
    """Why the move that was made at `before`, and led to `game`, misses the goal."""
    after, move = game.view(before.seat), game.history[len(before.history)]
    seat, units = before.to_move, after.units()
    assert seat
    if goal.kind and move.kind != goal.kind:
        yield _NOT_DONE[goal.kind]
    if goal.lift and goal.lift in units:
        did = "lifted another group" if move.kind == "retreat" else "deployed without retreating"
        yield f"You {did}, so your {units[goal.lift].suit} is still on {goal.lift}."
    if goal.card and goal.card not in (cards := _cards(after, seat)):
        held = joined(how_many(cards.count(suit), suit) for suit in SUITS if suit in cards)
        yield f"You chose {held}, but only a {goal.card} will do."
    if (goal.suit or goal.win) and move.kind == "release":
        yield "That began an exchange, but a card in your hand will do."
    if goal.suit and move.suit != goal.suit:
        wrong = f"That was a {move.suit}."
        if goal.threaten:
            wrong = f"A {move.suit} does not beat a {before.units()[goal.threaten].suit}."
        yield f"{wrong} Pick your {goal.suit} card first, then a space."
    if goal.group and (size := len(group_at(after, move.space).spaces)) < goal.group:
        yield (
            f"That {move.suit} touches no other {move.suit} of yours, so it is a group of one."
            if size == 1
            else f"That makes a group of {size}, not {goal.group}."
        )
    if goal.beside and move.space not in after.neighbours(goal.beside):
        yield f"That unit does not touch the castle on {goal.beside}."
    if goal.occupy and goal.occupy not in units:
        yield f"The castle on {goal.occupy} is still empty. To take it, deploy right onto it."
    if goal.threaten and goal.threaten not in after.targets(seat):
        yield _no_threat(after, seat, group_at(after, goal.threaten), str(goal.suit))
    if goal.attack and move.space not in goal.attack:
        target = f"{before.units()[goal.attack[0]].suit} on {goal.attack[0]}"
        did = "held back" if move.kind == "pass" else "attacked another unit"
        yield f"You {did}, so the {target} is still there."
    if goal.builds_beside:
        area = next(area for area in after.areas() if goal.builds_beside in area.spaces)
        if not set(after.neighbours(str(move.space))) & set(area.spaces):
            yield "That castle does not touch your chain, so one unit cannot join it on."
    if goal.survive and (reply := _winning_reply(game)):
        yield f"That left {reply.space} open, so {who(game.to_move)} deployed there and won."
    if goal.win and not (after.outcome and after.outcome.winner == seat):
        yield short_of_winning(after, seat)


def short_of_winning(view: View, seat: int) -> str:
    most = len(best_chain(view, seat))
    return f"Your best chain links {most} of the {view.rules.castles_to_win} castles that you need."


def _cards(view: View, seat: int) -> list[str]:
    if view.taken:
        return [view.taken]
    hand = view.piles(seat).hand or ()
    return [suit for suit, n in zip(SUITS, hand, strict=True) for _ in range(n)]


def _no_threat(view: View, seat: int, target: Group, suit: str) -> str:
    sizes = [len(group.spaces) for group in groups_beside(view, target.spaces, seat, suit)]
    theirs = f"{whose(target.seat)} {target.suit}{'s' * (len(target.spaces) > 1)}"
    if not sizes:
        return f"None of your {suit}s touches {theirs}."
    biggest = f"Your biggest group of {suit}s that touches {theirs} has {max(sizes)}"
    apart = " Separate groups never add up." if sum(sizes) >= target.falls_to else ""
    return f"{biggest}, and it takes {target.falls_to}.{apart}"
