"""A game's position with other units, castles, cards or mover, and why that may be impossible."""

from collections.abc import Iterator
from dataclasses import field
from itertools import count
from typing import Annotated, Literal, NamedTuple, cast

from annotated_types import Interval, Len, MaxLen
from typing_extensions import TypedDict

from spring_kingdom._engine import DEPLOY_STEP, Options, State
from spring_kingdom._game import (
    SUITS,
    Game,
    ImpossiblePosition,
    Island,
    Players,
    Timeline,
    Unit,
    View,
    on_island,
    state_with,
    timeline_of,
    write_position,
)
from spring_kingdom._native import MAX_SPACES
from spring_kingdom._play.bodies import Body
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.scene import Line, snapshot
from spring_kingdom._play.scene.shapes import Snapshot
from spring_kingdom._play.scene.words import joined, who, whose
from spring_kingdom._rules import STEPS, Rules, has_prisoners
from spring_kingdom._util import counted, excerpt

Seat = Annotated[int, Interval(ge=1, le=4)]
SuitName = Literal["sword", "shield", "bow"]
Count = Annotated[int, Interval(ge=0, le=30)]
Pile = Annotated[list[Count], Len(3, 3)]


class PlacedUnit(Body):
    seat: Seat
    suit: SuitName


class Shaping(Body):
    """A space sinks, or else the water round it becomes land."""

    space: str
    sinks: bool


class Edits(Body):
    """What the editor may change of a position."""

    units: dict[str, PlacedUnit]
    castles: list[str]
    hands: list[Pile]
    """By seat: swords, shields and bows."""
    mover: Seat
    reserve: Count
    prisoners: list[list[Pile]] | None = None
    """By holder, then by owner. Without them, they stay as they are."""
    land: Annotated[list[Shaping], MaxLen(500)] = field(default_factory=list)
    """In order."""


class EditedLine(Line):
    edits: Edits | None = None
    """Without them, nothing is changed."""


class WhatIf(TypedDict):
    edits: Edits
    sight: Snapshot
    record: str | None
    problem: str | None  # why there is no record
    cautions: list[str]  # it can be played, but play would not lead to it


class Edited(NamedTuple):
    view: View  # a spectator's, to draw even if it cannot be played
    game: Game | None
    problem: str | None
    cautions: list[str]


def what_if(line: EditedLine) -> WhatIf:
    game = line.game()
    edits = line.edits or edits_of(game)
    view, new, problem, cautions = edited(game, edits)
    players = Players.from_tags(new.tags if new else {})
    return {
        "edits": edits,
        "sight": snapshot(view, you=None, playable=False, players=players),
        "record": new.to_record() if new else None,
        "problem": problem,
        "cautions": cautions,
    }


def edits_of(game: Game) -> Edits:
    """Those that change nothing, but that the turn under way begins again."""
    view, seats = _in_play(game), range(1, game.rules.players + 1)
    return Edits(
        units={
            s: PlacedUnit(seat=u.seat, suit=cast(SuitName, u.suit)) for s, u in view.units().items()
        },
        castles=list(view.castles()),
        hands=[list(game.view(seat).piles(seat).hand or ()) for seat in seats],
        mover=view.player,
        reserve=view.reserve,
        prisoners=_prisoners(view) if has_prisoners(view.rules) else None,
    )


def _prisoners(view: View) -> list[list[list[int]]]:
    seats = range(1, view.rules.players + 1)
    held = [view.piles(seat).prisoners for seat in seats]
    return [[list(each.get(owner, (0, 0, 0))) for owner in seats] for each in held]


def edited(game: Game, edits: Edits) -> Edited:
    """Cards come from the deck, and then from the discard pile."""
    source = _in_play(game)
    old = timeline_of(source)
    island = _shaped(old.island, edits.land)
    _check_names(island, edits)
    if edits == edits_of(game) and _begins_a_turn(source):
        return Edited(source, game, None, [])  # so that its chances are those of the review
    state = _board(island, old, edits)
    shortages = list(_deal_out(old, edits.hands, edits.prisoners or _prisoners(source), state))
    timeline = Timeline.starting(island, state)
    view = View(timeline.seen_by(None), None)
    if problem := next(iter([*_cut_off(island), *shortages, *_already_won(view)]), None):
        return Edited(view, None, problem, [])
    lines = ["[rules]", *game.rules.to_toml().splitlines(), *write_position(island, state)]
    try:
        new = Game.from_position("\n".join(lines), seed=0)
    except ImpossiblePosition as error:
        return Edited(view, None, _in_words(error, old.island.options, edits), [])
    new.names, new.tags = dict(game.names), Players(Players.from_tags(game.tags).bots).to_tags()
    return Edited(view, new, None, list(_cautions(view)))


def with_its_island(game: Game) -> Rules:
    """A game's rules, with the board on which its play began as their fixed island."""
    setup = sum(not event.turn for event in _in_play(game).events())
    start = timeline_of(game.rewound(setup).view(None))
    return on_island(start.island, start.state)


def _shaped(island: Island, shapings: list[Shaping]) -> Island:
    if not shapings:
        return island
    cells = dict(island.cells)
    letter = chr(min(ord(max(cells)[0]) + 1, ord("Z")))
    names = (name for n in count(1) if (name := f"{letter}{n}") not in island.names)
    for shaping in shapings:
        if shaping.space not in cells:
            raise Invalid(f"This island has no space {excerpt(shaping.space)}.")
        q, r = cells.pop(shaping.space) if shaping.sinks else cells[shaping.space]
        for right, down in () if shaping.sinks else STEPS[island.rules.grid]:
            if (q + right, r + down) not in cells.values():
                cells[next(names)] = q + right, r + down
        if not 0 < len(cells) <= MAX_SPACES:
            raise Invalid(f"An island has 1 to {MAX_SPACES} spaces.")
    return Island.of_cells(island.rules, cells)


def _cut_off(island: Island) -> Iterator[str]:
    for part in sorted(island.parts(island.board.land), key=len)[:-1]:
        yield f"{island.named(part)[0]} is cut off by water."


def _in_play(game: Game) -> View:
    view = game.view(None)
    if view.in_setup:
        raise Invalid("A position can be changed only once the island is built.")
    return view


def _begins_a_turn(view: View) -> bool:
    return view.outcome is None and all(event.turn < view.turn for event in view.events(-1))


def _check_names(island: Island, edits: Edits) -> None:
    players = island.rules.players
    for space in sorted({*edits.units, *edits.castles} - set(island.names)):
        raise Invalid(f"This island has no space {excerpt(space)}.")
    if max(edits.mover, 1, *(unit.seat for unit in edits.units.values())) > players:
        raise Invalid(f"This game has seats 1 to {players}.")
    if len(edits.hands) != players:
        raise Invalid(f"This game has {players} hands, not {len(edits.hands)}.")
    if (held := edits.prisoners) is None:
        return
    if not has_prisoners(island.rules):
        raise Invalid("These rules have no prisoners.")
    if {len(held), *map(len, held)} != {players}:
        raise Invalid(f"The prisoners must be given for {players} holders and {players} owners.")
    if any(any(by_owner[holder]) for holder, by_owner in enumerate(held)):
        raise Invalid("A seat cannot hold its own cards as prisoners.")


def _board(island: Island, old: Timeline, edits: Edits) -> State:
    units = {space: Unit(unit.seat, unit.suit) for space, unit in edits.units.items()}
    state = state_with(island, units, edits.castles)
    state.step, state.mover, state.player = DEPLOY_STEP, edits.mover, edits.mover
    state.turn, state.reserve = old.state.turn, edits.reserve
    state.last_attack = min(old.state.last_attack, state.turn - 1)
    return state


def _deal_out(
    old: Timeline, hands: list[Pile], prisoners: list[list[Pile]], state: State
) -> Iterator[str]:
    """Fill in the piles, and name each suit of which a seat has too few cards."""
    seats = range(1, len(hands) + 1)
    for seat, hand in zip(seats, hands, strict=True):
        state.hand_size[seat] = sum(hand)
        for n, suit in enumerate(SUITS):
            for captor in seats:
                state.prisoners[captor][seat][n] = prisoners[captor - 1][seat - 1][n]
            used = {
                "on the board": len(state.units[seat] & state.suits[n]),
                "in hand": hand[n],
                "held prisoner": sum(state.prisoners[captor][seat][n] for captor in seats),
            }
            owned = old.island.options.cards[n]
            spare = max(owned - sum(used.values()), 0)
            state.discard[seat][n] = min(old.state.discard[seat][n], spare)
            state.hand[seat][n] = hand[n]
            state.stock[seat][n] = hand[n] + spare - state.discard[seat][n]
            if sum(used.values()) > owned:
                places = joined(f"{count} {where}" for where, count in used.items() if count)
                yield f"{who(seat)} owns only {owned} {suit}s, but this has {places}."


def _already_won(view: View) -> Iterator[str]:
    for area in view.areas():
        if len(area.castles) >= view.rules.castles_to_win:
            joins = f"{whose(area.seat)} units join {len(area.castles)} castles"
            yield f"{joins}, so the game is already won."


def _in_words(error: ImpossiblePosition, options: Options, edits: Edits) -> str:
    """For someone who has seen no text of the position."""
    name, most_cards = who(error.seat), counted(options.hand_size, "card")
    allowed = f"0 to {options.reserve_castles}" if options.reserve_castles else "0"
    return {
        "mover-out": f"The mover, {name}, has no unit and no hand, so is out.",
        "others-out": "Every other seat has no unit and no hand, so the game is over.",
        "hand-too-large": f"{name} holds too much: a hand has at most {most_cards}.",
        "bad-reserve": f'Reserve must be {allowed} by these rules, not "{edits.reserve}".',
    }[error.code]


def _cautions(view: View) -> Iterator[str]:
    castles = view.castles()
    if len(castles) + view.reserve < view.rules.castles_to_win:
        yield f"There are too few castles for anyone to join {view.rules.castles_to_win}."
    pairs = ((a, b) for a in castles for b in view.neighbours(a) if b in castles)
    if view.rules.castle_spacing and (pair := next(pairs, None)):
        yield "The castles at {} and {} touch, which play would not allow.".format(*pair)
