"""Every legal move of every step of every lesson is tried."""

import re
from collections import Counter

import pytest

from spring_kingdom import Game, IllegalMove, Move
from spring_kingdom._play.learning.lessons import (
    Lesson,
    _checked,
    chapters,
    lesson_hint,
    lesson_status,
)

LESSONS = [lesson for chapter in chapters() for lesson in chapter.lessons]
BY_ID = {lesson.id: lesson for lesson in LESSONS}
BEATS = {"sword": "shield", "shield": "bow", "bow": "sword"}

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=list(BY_ID))


def tries(lesson, made=()):
    """(moves, the view before the last of them, how the lesson then stands), for every try."""
    before = lesson_status(lesson, made).views[-1]
    for move in before.legal_moves():
        moves = (*made, str(move))
        status = lesson_status(lesson, moves)
        yield moves, before, status
        if status.verdict == "open":
            yield from tries(lesson, moves)


def group(view, space):
    """Worked out here, apart from the engine."""
    units, found = view.units(), [space]
    for member in found:
        found += [n for n in view.neighbours(member) if units.get(n) == units[space]
                  and n not in found]  # fmt: skip
    return set(found)


def touching(view, suit, prey):
    """The sizes of the learner's groups of a suit that touch the group on a space."""
    rim = {near for space in group(view, prey) for near in view.neighbours(space)}
    own = (space for space in rim if view.units().get(space) == (1, suit))
    return [len(each) for each in {frozenset(group(view, space)) for space in own}]


def claims(step, before, move, after, end):
    """Each reason that a lesson may give, with what has to be so for it to be true."""
    units = after.units()
    return {
        r"Your best chain links (\d) of the 4 castles that you need\.": lambda number: (
            int(number) == max(len(area.castles) for area in after.areas() if area.seat == 1) < 4
        ),
        r"That unit does not touch the castle on (\w+)\.": lambda space: (
            space in after.castles() and space not in after.neighbours(move.space)
        ),
        r"The castle on (\w+) is still empty\..*": lambda space: (
            space in after.castles() and space not in units
        ),
        r"That was a (\w+)\. Pick your (\w+) card first.*": lambda played, wanted: (
            move.suit == played != wanted and getattr(before.piles(1).hand, wanted)
        ),
        r"A (\w+) does not beat a (\w+)\. Pick your (\w+) card first.*": lambda one, prey, other: (
            move.suit == one
            and BEATS[other] == prey != BEATS[one]
            and units[step.threaten].suit == prey
            and getattr(before.piles(1).hand, other)
        ),
        r"That (\w+) touches no other \w+ of yours, so it is a group of one\.": lambda suit: (
            move.suit == suit and len(group(after, move.space)) == 1
        ),
        r"That makes a group of (\d), not (\d)\.": lambda size, wanted: (
            len(group(after, move.space)) == int(size) < int(wanted) == step.group
        ),
        r"None of your (\w+)s touches \{2's\} \w+\.": lambda suit: (
            not touching(after, suit, step.threaten)
        ),
        r"Your biggest group of (\w+)s that touches .+ has (\d), and it takes (\d)\.(.*)": (
            lambda suit, has, takes, apart: (
                max(sizes := touching(after, suit, step.threaten)) == int(has) < int(takes)
                and int(takes) == min(len(group(after, step.threaten)) + 1, 4)
                and (not apart or len(sizes) > 1)
            )
        ),
        r"You (held back|attacked another unit), so the (\w+) on (\w+) is still there\.": (
            lambda deed, suit, space: (
                units[space] == (2, suit) and (deed == "held back") == (move.kind == "pass")
            )
        ),
        r"That left (\w+) open, so \{2\} deployed there and won\.": lambda space: (
            space not in units and end.history[-1].space == space and end.outcome.winner == 2
        ),
        r"You chose (.+), but only a (\w+) will do\.": lambda chosen, wanted: (
            wanted not in chosen
            and set(re.findall("sword|shield|bow", chosen)) == set(move.suits or [move.suit])
        ),
        r"You (lifted another|deployed without).*, so your (\w+) is still on (\w+)\.": (
            lambda deed, suit, space: (
                units[space] == (1, suit) and (deed == "lifted another") == (move.kind == "retreat")
            )
        ),
        r"That castle does not touch your chain.*": lambda: (
            not any(units.get(near, (0,))[0] == 1 for near in after.neighbours(move.space))
        ),
        r"You built no castle.*": lambda: after.castles() == before.castles(),
        r"That began an exchange.*": lambda: move.kind == "release",
        r"You deployed from your hand.*": lambda: move.kind == "deploy",
        r"You ended your turn, and kept your prisoners\.": lambda: (
            after.to_move == 2 and after.piles(1).prisoners == before.piles(1).prisoners
        ),
    }


@each_lesson
def test_every_right_move_leads_on_and_every_wrong_one_gets_a_true_reason(lesson):
    verdicts, right_after = Counter(), Counter()
    unfinished = [()]
    for moves, before, status in tries(lesson):
        verdicts[status.verdict] += 1
        right_after[moves[:-1]] += status.verdict != "failed"
        if status.verdict == "open":
            unfinished.append(moves)
        if status.verdict != "failed":
            continue
        assert status.keep == len(moves) - 1
        step, move = lesson.steps[status.keep], Move.parse(moves[-1])
        known = claims(step, before, move, status.views[0], status.views[-1])
        holds = [
            bool(is_true(*match.groups()))
            for pattern, is_true in known.items()
            if (match := re.fullmatch(pattern, status.text))
        ]
        assert holds == [True], (moves, status.text)
    assert verdicts["solved"]
    assert verdicts["failed"]
    assert [moves for moves in unfinished if not right_after[moves]] == []


@each_lesson
def test_the_hints_solve_it(lesson):
    moves = []
    for step in lesson.steps:
        assert set(step.marked) <= set(lesson_status(lesson, moves).views[-1].spaces())
        moves.append(str(lesson_hint(lesson, moves)))
    end = lesson_status(lesson, moves)
    assert (end.verdict, end.text) == ("solved", lesson.done)
    assert lesson_hint(lesson, moves) is None
    with pytest.raises(IllegalMove, match="over"):
        lesson_status(lesson, [*moves, "pass"])


@pytest.mark.parametrize(
    ("lesson", "right"),
    [
        ("winning", {"deploy sword C3", "deploy sword C4"}),
        (
            "triangle",
            {"deploy shield A1", "deploy shield B1", "deploy shield C1", "deploy shield C2"},
        ),
        ("domination", {"deploy bow B2"}),
        ("blocking", {"deploy sword C4"}),
        ("replacing", {"deploy shield B4"}),
    ],
)
def test_just_the_moves_that_do_what_is_asked_are_right(lesson, right):
    first = (each for each in tries(BY_ID[lesson]) if len(each[0]) == 1)
    assert {moves[0] for moves, _, status in first if status.verdict != "failed"} == right


def test_the_lessons_teach_the_usual_numbers_and_have_ids_of_their_own():
    assert len(BY_ID) == len(LESSONS)
    for lesson in LESSONS:
        rules = Game.from_position(lesson.position).rules
        usual = type(rules)(edition=rules.edition).options()
        changed = {name for name, value in rules.options().items() if value != usual[name]}
        assert changed <= {"retreat", "advance", "reserve_castles"}
    coast, prisoners = Game().rules, type(rules)(edition="prisoners")
    # The lessons' words have these numbers in them.
    assert (coast.castles_to_win, coast.overwhelm, coast.max_draw) == (4, 4, 4)
    assert (coast.reserve_castles, prisoners.hand_size, prisoners.extra_turn_cost) == (2, 3, 4)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"ask": "Win", "wins": True}, "wins"),
        ({"win": True}, "missing.*ask"),
        ({"ask": "Grow", "group": "three"}, "group cannot be 'three'"),
        ({"ask": "Attack", "attack": "A1"}, "attack cannot be 'A1'"),
        ({"ask": "Attack", "attack": [1]}, "attack cannot be 1"),
        ("Win", "cannot be 'Win'"),
    ],
)
def test_a_slip_in_the_file_is_refused_with_its_lesson_and_field(step, cause):
    lesson = dict.fromkeys(("id", "title", "teach", "position", "done"), "first")
    with pytest.raises(ValueError, match=rf"lessons\[first\]\.steps.*{cause}"):
        _checked(Lesson, lesson | {"steps": [step]}, "lessons")
