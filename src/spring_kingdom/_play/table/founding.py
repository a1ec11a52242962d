"""New tables: from rules, from a record, or as a rematch. These may be slow."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from spring_kingdom._game import Game, Players
from spring_kingdom._play.bodies import as_name
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.table.model import Seat, Table
from spring_kingdom._play.table.play import STAND_IN, goes_in
from spring_kingdom._play.table.players import as_seated, credited, tagged
from spring_kingdom._play.table.seating import SEED_BITS, redealt
from spring_kingdom._rules import Rules
from spring_kingdom._server.identity import Visitor
from spring_kingdom._util import RecordError, one_line
from spring_kingdom.bots import play_quick_setup

_LONGEST_LEVEL = 100


def new_table(
    owner: str,
    rules: Rules,
    seats: Sequence[Seat],
    chance: Random,
    *,
    quick_setup: bool,
    turn_seconds: int | None,
    help: bool | None = None,
) -> Table:

    seed = chance.getrandbits(SEED_BITS)
    game = Game(rules, seed=seed)
    if quick_setup:
        # A seed of its own, or the island would say something about the deals.
        play_quick_setup(game, chance.getrandbits(64))
    return replace(
        _unplayed(owner, seats, game, seed),
        quick_setup=quick_setup,
        opening=len(game.history),
        turn_seconds=turn_seconds,
        help=help,
    )


def from_record(
    owner: Visitor,
    record: bytes,
    seats: Sequence[Seat] | None,
    levels: Collection[str],
    chance: Random,
) -> Table:
    """A table that goes on where the record ends.

    Without `seats`, or if the game is over, its bots sit down again and the rest are the owner's.
    """
    seed = chance.getrandbits(SEED_BITS)
    try:
        game = Game.from_record(record, seed=seed)
    except RecordError as error:
        raise Invalid(f"This record cannot be opened: {error}") from None
    recorded = _recorded_seats(game, owner.holder)
    if seats is not None and len(seats) != len(recorded):
        raise Invalid(f"This record has {len(recorded)} seats, not {len(seats)}.")
    if game.outcome is not None:
        seats = recorded
    elif seats is None:
        seats = [_playable(seat, levels) for seat in recorded]
    else:
        pairs = zip(seats, recorded, strict=True)
        seats = [replace(seat, name=old.name) if seat.holder else seat for seat, old in pairs]
    return credited(replace(_table(owner.holder, seats, game, seed), goes=goes_in(game, 0)))


def rematch(table: Table, asker: Visitor, levels: Collection[str], chance: Random) -> Table:
    """The same rules, start and players; whoever went second now goes first."""
    seats = [
        Seat(
            number,
            old.name,
            old.holder,
            level=None if old.holder else _playable(old, levels).level,
            awaited=old.holder is not None and old.holder not in asker.holders,
        )
        for number, old in enumerate((*table.seats[1:], table.seats[0]), start=1)
    ]
    start = table.game.rewound(0)
    if start.view(None).in_setup:
        return new_table(
            asker.holder,
            start.rules,
            seats,
            chance,
            quick_setup=table.quick_setup,
            turn_seconds=table.turn_seconds,
            help=table.help,
        )
    start.tags = {}
    again = _unplayed(asker.holder, seats, start, table.seed)
    # Everyone has the last game's record, and with it the position's hands.
    seen = [] if again.is_private_to(asker) else [seat.number for seat in seats]
    return replace(redealt(again, seen, chance), turn_seconds=table.turn_seconds, help=table.help)


def _recorded_seats(game: Game, holder: str) -> list[Seat]:
    players, seats = Players.from_tags(game.tags), []
    for number in range(1, game.rules.players + 1):
        if level := players.bots.get(number):
            seat = Seat(number, level=one_line(level)[:_LONGEST_LEVEL] or STAND_IN)
        else:
            seat = Seat(number, as_name(game.names.get(number, "")), holder)
        if number in players.resigned:
            seat = replace(seat, resigned=True, level=seat.level or STAND_IN)
        seats.append(replace(seat, resigned=True) if number == game.resigned else seat)
    return seats


def _playable(seat: Seat, levels: Collection[str]) -> Seat:
    """A record may name any bot, but only those that this server offers can play."""
    return seat if seat.level is None or seat.level in levels else replace(seat, level=STAND_IN)


def _unplayed(owner: str, seats: Sequence[Seat], game: Game, seed: int) -> Table:
    table = _table(owner, seats, game, seed)
    return tagged(table, as_seated(table))


def _table(owner: str, seats: Sequence[Seat], game: Game, seed: int) -> Table:
    return Table(
        id=secrets.token_hex(10),  # the address is the invitation, so it must not be guessable
        owner=owner,
        seats=tuple(seats),
        game=game,
        seed=seed,
        listed_for=frozenset({owner, *(seat.holder for seat in seats if seat.holder)}),
    )
