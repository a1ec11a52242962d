"""Seeded random games over many rule sets, played once and shared by the property tests."""

from functools import cache
from random import Random

from spring_kingdom import Game, Rules
from spring_kingdom._rules.rules import OPTIONS

# Crowded, with short decks, so that every kind of move and recycling come within a few turns.
_MELEE = """
[board]
1sw* 1sw  2sh  .    2bo*
1bo  .    2sh  3bo  *
*    1sh  .    3bo  3sw*
"""
_DRAWN = [
    "players = 3\ncards_per_suit = 5\nhand 2 = sword bow\ndeck 1 = bow\nround_limit = 12",
    "players = 3\ncards_per_suit = 4\ntile = square\nmin_draw = 1\nmover = 3\nround_limit = 12",
    "edition = prisoners\nplayers = 3\ncards_per_suit = 5\nhand 1 = sword shield\nround_limit = 12"
    "\nextra_turn_cost = 2\nprisoners 1 from 2 = 2 bows\nprisoners 2 from 3 = 3 shields",
    "edition = prisoners\nplayers = 4\ncards_per_suit = 4\nexchange = extra\nround_limit = 9"
    "\nhand 3 = 2 swords\ndeck 3 = shield\nprisoners 3 from 4 = 4 bows, 1 sword",
]
_RULE_SETS = 24
NUMBERS = range(_RULE_SETS + len(_DRAWN))


def mixed_rules(seed, **fixed):
    """Any mix of the declared options, with small decks and few rounds so that games are short."""
    random = Random(seed)
    options = {option.name: random.choice(option.allowed) for option in OPTIONS}
    options["cards_per_suit"] = random.choice([4, 4, 5, 7])
    options |= fixed
    return Rules(**options | {"round_limit": 40 // options["players"]} | fixed)


def _rules(number):
    """First each way of drawing with the other options at either end, then any mix."""
    if number >= 4:
        return mixed_rules(number)
    ends = {option.name: option.allowed[-(number // 2)] for option in OPTIONS}
    ends["drawing"] = Rules.drawing.allowed[number % 2]
    return Rules(**ends | {"round_limit": 40 // ends["players"]})


def choose(game, random):
    """Any kind of move is as likely as another, or the rare kinds would hardly be played."""
    moves = game.legal_moves()
    assert moves, "a game that is not over has a legal move"
    kinds = sorted({move.kind for move in moves})
    kind = random.choices(kinds, [1 if k in {"retreat", "pass"} else 4 for k in kinds])[0]
    return random.choice([move for move in moves if move.kind == kind])


@cache
def moments(number):
    """A copy of the game before each move, deals included, and at its end. Do not change them."""
    random = Random(number)
    if number < _RULE_SETS:
        game = Game(_rules(number), manual_deals=True)
    else:
        game = Game.from_position(_DRAWN[number - _RULE_SETS] + _MELEE, manual_deals=True)
    copies = [game.copy()]
    while game.outcome is None:
        game.play(choose(game, random))
        copies.append(game.copy())
    return copies


def some_moments(number, count):
    """So many of them, and the last."""
    every = moments(number)
    return [*Random(number).sample(every, min(count, len(every))), every[-1]]


def seats(game):
    return range(1, game.rules.players + 1)


def views(game):
    return [game.view(seat) for seat in (*seats(game), None)]


def seen(view):
    """All that a view's queries answer. Equality looks only at the start and the history."""
    each_seat = [
        (view.piles(s), view.targets(s), view.income(s), view.is_out(s)) for s in seats(view)
    ]
    progress = view.step, view.turn, view.player, view.to_move, view.outcome, view.turns_left()
    board = view.spaces(), view.units(), view.castles(), view.reserve, view.focus, view.taken
    return each_seat, progress, board, view.history, view.legal_moves()
