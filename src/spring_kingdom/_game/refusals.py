"""Checking a seat, a seed or a move, and wording the engine's reason when a move is illegal.

A bad seat must never reach compiled code, which would not notice.
"""

import operator
import secrets

from spring_kingdom._engine import (
    Options,
    fault_of,
    income,
    moves,
    pack,
    reasons,
    unpack,
    unpack_kind,
)
from spring_kingdom._game.move import SUITS, Move
from spring_kingdom._game.timeline import STEPS, Timeline
from spring_kingdom._native import first
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, counted, excerpt

_WANTED = {
    "tile": "lay a tile",
    "castle": "build a castle on the new tile",
    "garrison": "put a starting card on the new castle",
    "relocate": "move a landlocked castle to the coast",
    "draw": "draw cards",
    "deal": "deal a card",
    "deploy": "deploy",
    "take": "take a card from your deck or discard pile",
    "place": "deploy the card that you took",
    "attack": "attack",
    "advance": "advance or pass",
    "reserve": "build a reserve castle or pass",
    "exchange": "exchange a prisoner or pass",
    "extra": "buy an extra turn or pass",
}
_WORDS = {
    reasons.WRONG_STEP: "`{move}` is not possible now: it is time to {wanted}",
    reasons.WRONG_SHAPE: "that is not the shape of {tile}",
    reasons.NONE_LEFT: "every tile of that shape has been laid",
    reasons.COVERS_LAND: "a tile may cover only water",
    reasons.TOO_LITTLE_CONTACT: "a tile must touch the land on at least {edges}",
    reasons.NO_SITE_ON_TILE: (
        "every space of that tile would be next to a castle, so none could take a new one"
    ),
    reasons.NOT_ON_NEW_TILE: "{goal} is not on the tile just laid",
    reasons.HAS_UNIT: "{goal} already has a unit",
    reasons.HAS_CASTLE: "{goal} already has a castle",
    reasons.NEXT_TO_CASTLE: "{goal} is next to a castle, and castles must stand apart",
    reasons.NOT_COASTAL: "{goal} is not on the coast",
    reasons.NOT_NEAREST: "the castle must go to a nearest coastal site, and {goal} is further",
    reasons.NO_LANDLOCKED_CASTLE: "{move.space} is not a landlocked castle under a unit of yours",
    reasons.NO_STARTING_CARD: "your starting {move.suit} is already on the board",
    reasons.WRONG_DRAW_SIZE: "you must draw exactly {income}",
    reasons.DECK_LACKS: "you do not have those cards left to draw",
    reasons.MUST_EMPTY_DECK: (
        "your deck is short, so you must take all of it before choosing from your discard pile"
    ),
    reasons.NOT_IN_DECK: "the deck has no {move.suit}",
    reasons.NOT_IN_DISCARD: "your discard pile has no {move.suit}",
    reasons.NOT_IN_HAND: "you have no {move.suit} in your hand",
    reasons.NOT_THE_TAKEN_CARD: "you must deploy the {taken} that you took",
    reasons.OPPONENTS_UNIT: "{goal} has an opponent's unit, and you may replace only your own",
    reasons.CASTLE_OUT_OF_REACH: "{goal} is a castle, and you have no unit next to it",
    reasons.SLOW_START: "{goal} is on or next to a castle, which is closed in the first turn",
    reasons.NO_RETREAT: "these rules have no retreat",
    reasons.ALREADY_RETREATED: "you have already retreated this turn",
    reasons.RETREAT_AFTER_EXCHANGE: "you have exchanged this turn, so you cannot also retreat",
    reasons.NOT_YOUR_UNIT: "you have no unit on {goal}",
    reasons.NO_OPPONENT_THERE: "no opponent has a unit on {goal}",
    reasons.NO_HUNTER_ADJACENT: (
        "{goal} is not a target: no group of yours next to its group has the suit that beats it"
    ),
    reasons.HUNTER_TOO_SMALL: (
        "{goal} is not a target: your group next to its group must have at least {needed} units"
    ),
    reasons.NOT_AN_ATTACKER: (
        "{goal} is not in a group of yours that dominated the lost unit and was next to it"
    ),
    reasons.NO_EXCHANGE: "these rules have no exchange",
    reasons.ALREADY_EXCHANGED: "you have already exchanged a prisoner this turn",
    reasons.EXCHANGE_AFTER_RETREAT: "you have retreated this turn, so you cannot also exchange",
    reasons.NOTHING_TO_TAKE: "your deck and discard pile are empty, so there is nothing to take",
    reasons.NOWHERE_TO_PLACE: "you cannot exchange, because you have no space to deploy on",
    reasons.NO_SUCH_PRISONER: "you hold no {move.suit} of seat {move.owners[0]} as a prisoner",
    reasons.WRONG_EXTRA_COST: "an extra turn costs exactly {rules.extra_turn_cost} prisoners",
    reasons.TOO_FEW_PRISONERS: "you do not hold those {move.suit}s as prisoners",
    reasons.MUST_DEPLOY: "you cannot pass while you can deploy",
    reasons.MUST_RETREAT: "you cannot deploy, so you must retreat a group",
    reasons.MUST_ATTACK: "you have a target, so you must attack",
}


def checked_seat(rules: Rules, seat: int) -> int:
    """The seat, if the game has it."""
    if isinstance(seat, bool) or seat not in range(1, rules.players + 1):
        raise ValueError(f"the seats are 1 to {rules.players}, not {excerpt(seat)}")
    return int(seat)


def checked_seed(seed: int | None) -> int:
    """The seed, or an unguessable one."""
    try:
        return secrets.randbits(128) if seed is None else operator.index(seed)
    except TypeError:
        raise TypeError(f"a seed is a whole number, not {excerpt(seed)}") from None


def legal_code(timeline: Timeline, move: Move | str) -> int:
    """The code of a legal move; for any other, raises `IllegalMove`."""
    code = timeline.island.notation.code(move)
    if code in timeline.legal_codes():
        return code
    if timeline.outcome():
        raise IllegalMove("the game is over")
    if (renamed := _retreat_by_first_space(timeline, code)) in timeline.legal_codes():
        return renamed
    raise IllegalMove(_reason(timeline, code, Move.parse(str(move))))


def _retreat_by_first_space(timeline: Timeline, code: int) -> int:
    """People name a group by any of its spaces; the engine knows it by its first."""
    state, space = timeline.state, unpack(code, 0)
    if unpack_kind(code) == moves.RETREAT:
        for suit in range(3):
            for group in timeline.island.parts(state.units[state.player] & state.suits[suit]):
                if space in group:
                    return pack(moves.RETREAT, first(group), 0, 0)
    return code


def _in_force(timeline: Timeline) -> Options:
    """The options, with one edge of contact if the legal tiles show that two are impossible."""
    island, state = timeline.island, timeline.state
    if STEPS[state.step] != "tile" or (
        fault_of(island.options, island.board, state, timeline.legal_codes()[0]) == reasons.LEGAL
    ):
        return island.options
    eased = island.options.copy()
    eased.tile_contact = 1
    return eased


def _reason(timeline: Timeline, code: int, move: Move) -> str:
    island, state, options = timeline.island, timeline.state, _in_force(timeline)
    return _WORDS[fault_of(options, island.board, state, code)].format(
        move=move,
        goal=move.to or move.space,
        rules=island.rules,
        wanted=_WANTED[STEPS[state.step]],
        tile="a tile of this set" if island.rules.tiles else f"a {island.rules.tile} tile",
        edges=counted(options.tile_contact, "edge"),
        income=counted(income(island.options, island.board, state, state.player), "card"),
        needed=next((g.falls_to for g in island.groups(state) if move.space in g.spaces), 0),
        taken=SUITS[state.taken],
    )
