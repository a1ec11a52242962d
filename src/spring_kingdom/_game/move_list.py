"""A record's `[moves]`. They are told apart by their words, so line breaks may come and go."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from heapq import merge
from operator import attrgetter

from spring_kingdom._game.move import KINDS, SUITS, Move
from spring_kingdom._game.refusals import checked_seat, legal_code
from spring_kingdom._game.tags import PERSON, Players
from spring_kingdom._game.timeline import Timeline, state_of
from spring_kingdom._util import (
    IllegalMove,
    Line,
    RecordError,
    blaming,
    comment_parts,
    fold,
    is_mention,
    joined_fault,
    said,
    split_anew,
)

_RESIGN = ("resign", "resigns")
_AGREE = ("agree draw", "agreed draw", "draw agreed")
_SPELT = (*KINDS, *SUITS, *(f"{suit}s" for suit in SUITS))
_VERB = "(?:" + "|".join((*_AGREE, *KINDS, *_RESIGN)).replace(" ", r"\s") + r")\b"
_SEAT = r"(?:seat\s?)?([0-9]{1,3})\s?:\s?"
# A move's place in a list. Only at the start of a line can a bare number be that.
_PLACE = (
    r"(?:[0-9]{1,6}[.)]\s?|[-*\u2022]\s|[0-9]{1,6}\s?:\s?(?=[0-9]\s?:)"
    r"|(?<![^\r])[0-9]{1,6}\s(?!:))"
)
_START = rf"(?<!\S){_PLACE}?(?:{_SEAT})?{_VERB}"
_DETAIL = r"(?:swords?|shields?|bows?|deck|discard|[a-z][0-9]{1,3}|-?[0-9]+,-?[0-9]+)\b"
_MOVE = re.compile(
    rf"(?:{_START}(?:(?<=extra)\s\w+(?:\s[1-4](?!\S|\s:))++)?|\S)"
    rf"(?:(?!{_START})[^\r]|\r(?!{_START})(?={_DETAIL}|[1-4](?!\S)))*+"
)
_PARTS = re.compile(rf"{_PLACE}?(?:{_SEAT})?(.*)")
_SURE = re.compile(rf"(?:seat ?)?[0-9]{{1,3}} ?: ?[a-z]|{_PLACE}?{_VERB} (?:{_DETAIL}|[1-4] )")
# What else may stand for a line break before a move as we write it: nothing at all, too.
_GLUE = re.compile(
    rf"(?:[,;|/] ?|\\n|(?<=\S))(?=[1-4]: {_VERB}|deal (?:sword|shield|bow))|(?:[,;|/]|\\n)$"
)
_WORD = re.compile(rf"{_VERB}|{_DETAIL}|[1-4]:?|agreed?|resigned")

# Our own comments end where they end, whatever follows on the line. Markdown takes their `#`.
_OURS = (
    r"(?:Setup|Turn [0-9]++|by a (?:stand-in|person)|Seat [1-4] resigned and a bot played on"
    r"|(?:Seat [1-4] wins|No winner): [a-z-]++)"
).replace(" ", r"\s")
_COMMENT = re.compile(
    rf"(?P<ours>(?:#\s?|(?<!\S)){_OURS})"
    rf"(?=$|\s(?:#|{_OURS}|{_PLACE}?(?:{_SEAT}|{_VERB})|Spring\sKingdom))|#.*",
    re.IGNORECASE | re.MULTILINE,
)


def write_moves(timeline: Timeline, players: Players) -> Iterator[str]:
    """The lines of the section. Its comments repeat for the reader what the tags say."""

    def resignations(played: int) -> Iterator[str]:
        seats = (seat for seat, n in sorted(players.resigned.items()) if n == played)
        return (f"# Seat {seat} resigned and a bot played on" for seat in seats)

    turn = None
    yield from resignations(0)
    for index, move in enumerate(timeline.history()):
        before = state_of(timeline.public(index))
        if before.turn != turn:
            turn = before.turn
            yield f"# Turn {turn}" if turn else "# Setup"
        line = f"{before.mover}: {move}" if before.mover else f"   {move}"
        if stand_in := players.stand_ins.get(index):
            line += "  # by a person" if stand_in == PERSON else "  # by a stand-in"
        yield line
        yield from resignations(index + 1)
    yield from write_concession(timeline)
    if outcome := timeline.outcome():
        winner = f"Seat {outcome.winner} wins" if outcome.winner else "No winner"
        yield f"# {winner}: {outcome.reason}"


def write_concession(timeline: Timeline) -> Iterator[str]:
    """The last move, if the players chose the ending."""
    if timeline.concession:
        resigned = timeline.concession.resigned
        yield f"{resigned}: resign" if resigned else "agree draw"


def without_our_comments(lines: list[Line]) -> list[Line]:
    """The section's lines, with the moves that were joined to our comments set free."""
    whole = "\n".join(" ".join(f"{line.text} {line.comment}".split()) for line in lines)
    kept = _COMMENT.sub(lambda c: "\n" * c[0].count("\n") if c["ours"] else c[0], whole)
    parts = (text.partition("#") for text in kept.split("\n"))
    return [
        Line(line.number, text.strip(), mark + comment, line.apart)
        for line, (text, mark, comment) in zip(lines, parts, strict=False)
    ]


def is_like_move(text: str) -> bool:
    """Whether a line seems meant as a move, though it may be a wrong one."""
    text = fold(text)
    words = text.rstrip(".").split()
    if len(words) == 1 and _is_close(text, ("pass", *_RESIGN)):
        return True
    known = sum(bool(_WORD.fullmatch(word.strip(","))) for word in words)
    if 1 < len(words) < 7:
        known += sum(word not in _SPELT and _is_close(word, _SPELT) for word in words)
    return bool(_SURE.match(text)) or 0 < len(words) <= 2 * known


def _is_close(word: str, words: Iterable[str]) -> bool:
    return len(word) < 10 and bool(difflib.get_close_matches(word, words, 1, 0.8))


def is_move(text: str) -> bool:
    """Whether it is a well-formed move and nothing else."""
    _, move = _parts(text)
    with suppress(IllegalMove):
        return move in (*_RESIGN, *_AGREE) or bool(Move.parse(move))
    return False


def read_moves(timeline: Timeline, lines: Iterable[Line]) -> None:
    """Play the moves, and refuse a comment that has swallowed some."""
    lines = list(lines)
    moves = split_anew([Line(line.number, fold(line.text)) for line in said(lines)], _MOVE)
    comments = (Line(line.number, "", line.comment) for line in lines if line.comment)
    doubt = None
    for line in merge(moves, comments, key=attrgetter("number")):
        if line.comment:
            lost = _swallowed(timeline, line.comment)
            doubt = doubt or (joined_fault(line, " ".join(lost)) if lost else None)
            if len(lost) > 2:
                break
            continue
        if timeline.outcome() and not is_move(line.text):  # talk after the game
            continue
        # A comment may speak of a move or two. That the game goes on shows that it only did.
        if doubt and not _is_legal(timeline, line.text):
            break
        with blaming(line, RecordError):
            _checked(timeline, line.text)()
        doubt = None
    if doubt:
        raise RecordError(doubt)


def _swallowed(timeline: Timeline, comment: str) -> list[str]:
    """The moves in a comment that could be played now, and do not seem to be only spoken of."""
    for typed in comment_parts(comment):
        part = _GLUE.sub(" ", fold(typed))
        run: list[re.Match[str]] = []
        for piece in _MOVE.finditer(part):
            text = piece[0].strip()
            if text[-1] not in ",;." and is_move(text):
                run.append(piece)
            elif len(run) > 1:
                break
            else:
                run = []
        moves = [piece[0].strip() for piece in run]
        # People do speak of one move, but seldom with its seat or its number, as in `#5 pass`.
        is_alone = len(run) == 1 and not re.match("[0-9]+ [^:]", moves[0])
        if is_alone and (is_mention(part[: run[0].start()]) or not _parts(moves[0])[0]):
            continue
        if any(_is_legal(timeline, move) for move in moves[:3]):
            return moves
    return []


def _parts(text: str) -> tuple[int | None, str]:
    parts = _PARTS.fullmatch(text)
    assert parts
    return int(parts[1]) if parts[1] else None, parts[2].removesuffix(".")


def _is_legal(timeline: Timeline, text: str) -> bool:
    with suppress(ValueError):
        _checked(timeline, text)
        return not timeline.outcome()
    return False


def _checked(timeline: Timeline, line: str) -> Callable[[], None]:
    """What plays a line's move, if it is due."""
    mover, player = timeline.to_move(), timeline.state.player
    seat, text = _parts(line)
    if seat or (seat == 0 and mover != 0):  # seat 0 deals
        checked_seat(timeline.island.rules, seat)
    if text in _RESIGN:
        if not seat:
            raise ValueError("say who resigns, like `2: resign`")
        return partial(timeline.resign, seat)
    if text in _AGREE:
        return timeline.agree_draw
    if mover == 0 and not text.startswith("deal"):
        raise ValueError(f"seat {player} is due a card first, like `deal bow`")
    if mover == 0 and seat not in {None, 0, player}:
        raise ValueError(f"this card is due to seat {player}, not seat {seat}")
    if mover and seat not in {None, mover}:
        raise ValueError(f"it is seat {mover}'s move, not seat {seat}'s")
    return partial(timeline.apply, legal_code(timeline, text))
