"""The board's groups and areas, for Python to ask about."""

from typing import Annotated

from spring_kingdom._engine.board import Board, connected
from spring_kingdom._engine.combat import defence_of, falls_to, targets
from spring_kingdom._engine.deploying import closed
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import SEATS, State
from spring_kingdom._native import MAX_SPACES, Byte, Row, Spaces, Struct, entry, first, struct


@struct
class Survey(Struct):
    """A question and its answer, since a set of spaces cannot be an entry's argument."""

    whole: Spaces
    parts: Annotated[Row[Spaces], MAX_SPACES]
    defence: Annotated[Row[Byte], MAX_SPACES]  # of each part that is a group
    falls_to: Annotated[Row[Byte], MAX_SPACES]
    targets: Annotated[Row[Spaces], SEATS]


@entry
def split(board: Board, survey: Survey) -> int:
    """Split the whole into its connected parts, and count them."""
    rest = survey.whole
    count = 0
    while rest:
        survey.parts[count] = connected(board, first(rest), rest)
        rest &= ~survey.parts[count]
        count += 1
    return count


@entry
def find_targets(rules: Options, board: Board, state: State, survey: Survey) -> None:
    """Fill in each seat's targets."""
    for seat in range(1, rules.players + 1):
        survey.targets[seat] = targets(rules, board, state, seat)


@entry
def find_groups(rules: Options, board: Board, state: State, survey: Survey) -> int:
    """Split the whole, which is of one seat and suit, into groups with their strength."""
    count = split(board, survey)
    for index in range(count):
        survey.defence[index] = defence_of(rules, state, survey.parts[index])
        survey.falls_to[index] = falls_to(rules, survey.defence[index])
    return count


@entry
def find_closed(rules: Options, board: Board, state: State, survey: Survey) -> None:
    """Make the whole those spaces that are closed to the player this turn."""
    survey.whole = closed(rules, board, state, state.player)
