"""New tables: from rules, from a record, or as a rematch. These may be slow."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

import spring_kingdom
from spring_kingdom import RecordError, Rules
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.refusals import Invalid
from spring_kingdom._server.table.model import Seat, Table
from spring_kingdom._server.table.play import goes_in
from spring_kingdom._server.table.records import person_name

if TYPE_CHECKING:
    from spring_kingdom import Game

_SEED_BITS = 128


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
    from spring_kingdom.bots import _quick_setup

    seed = chance.getrandbits(_SEED_BITS)
    game = spring_kingdom.Game(rules, seed=seed)
    if quick_setup:
        # A seed of its own, or the island would say something about the deals.
        _quick_setup.quick_setup(game, chance.getrandbits(64))
    table = _table(owner, seats, game, seed)
    return replace(
        table,
        quick_setup=quick_setup,
        opening=len(game.history),
        turn_seconds=turn_seconds,
        help=help,
    )


def from_record(
    owner: Visitor, record: bytes, seats: Sequence[Seat] | None, chance: Random
) -> Table:
    """A table that goes on where the record ends. Without `seats`, all are the owner's."""
    seed = chance.getrandbits(_SEED_BITS)
    try:
        game = spring_kingdom.Game.from_record(record, seed=seed)
    except RecordError as error:
        raise Invalid(f"This record cannot be opened: {error}") from None
    players = game.rules.players
    if seats is None:
        seats = [
            Seat(number, holder=owner.holder, tunnel=owner.tunnel)
            for number in range(1, players + 1)
        ]
    if len(seats) != players:
        raise Invalid(f"This record has {players} seats, not {len(seats)}.")
    named = [
        replace(seat, name=person_name(game.names.get(seat.number, ""))) if seat.holder else seat
        for seat in seats
    ]
    named = [replace(seat, resigned=seat.number == game.resigned) for seat in named]
    return replace(_table(owner.holder, named, game, seed), goes=goes_in(game, 0))


def rematch(table: Table, asker: Visitor, chance: Random) -> Table:
    """The same rules and players; whoever went second now goes first."""
    seats = [
        Seat(
            number,
            old.name,
            old.holder,
            level=None if old.holder else old.level,
            awaited=old.holder is not None and old.holder not in asker.holders,
            tunnel=old.tunnel,
        )
        for number, old in enumerate((*table.seats[1:], table.seats[0]), start=1)
    ]
    return new_table(
        asker.holder,
        table.game.rules,
        seats,
        chance,
        quick_setup=table.quick_setup,
        turn_seconds=table.turn_seconds,
        help=table.help,
    )


def _table(owner: str, seats: Sequence[Seat], game: Game, seed: int) -> Table:
    return Table(
        id=secrets.token_hex(10),  # the address is the invitation, so it must not be guessable
        owner=owner,
        seats=tuple(seats),
        game=game,
        seed=seed,
        listed_for=frozenset({owner, *(seat.holder for seat in seats if seat.holder)}),
    )
