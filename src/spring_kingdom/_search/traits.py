"""Describing a move to the priors' network, as answers to multiple-choice questions.

Each possible answer is a row of the network. A questionnaire has a page of rows to itself, and its
questions take that page's rows in the order asked. Changing one means training again.
"""

from typing import Annotated

from spring_kingdom._native import Row, Short, Struct, inlined, struct

(
    STEP_PAGE,
    DEPLOY_SPACE_PAGE,
    TARGET_SPACE_PAGE,
    LEFT_SPACE_PAGE,
    CASTLE_SPACE_PAGE,
    DEPLOY_PAGE,
    ATTACK_PAGE,
    LEAVE_PAGE,
    CARDS_PAGE,
    SETUP_PAGE,
    PAGES,
) = range(11)
PAGE_ROWS = 192
MAX_TRAITS = 24


@struct
class Traits(Struct):
    """The rows of the answers so far."""

    count: int
    next_row: int
    rows: Annotated[Row[Short], MAX_TRAITS]


@inlined
def turn_to(traits: Traits, page: int) -> None:
    """Begin a questionnaire."""
    traits.next_row = page * PAGE_ROWS


@inlined
def answer(traits: Traits, choice: int, choices: int) -> None:
    """Answer the next question. The last choice stands for all above it."""
    traits.rows[traits.count] = traits.next_row + min(choice, choices - 1)
    traits.count += 1
    traits.next_row += choices
