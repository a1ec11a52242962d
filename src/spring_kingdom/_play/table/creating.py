"""New tables: from rules, from a record, or as a rematch. These may be slow."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from random import Random
from typing import Annotated, Any, Literal, Protocol

from annotated_types import Ge, Le, Len

from spring_kingdom._game import Game, Players, with_answers
from spring_kingdom._play.bodies import Body, Name, as_name
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.table.model import Seat, Table
from spring_kingdom._play.table.play import STAND_IN, undo_points_in
from spring_kingdom._play.table.players import as_seated, credited, tagged
from spring_kingdom._play.table.seating import SEED_BITS, redealt
from spring_kingdom._rules import Rules
from spring_kingdom._util import RecordError, one_line
from spring_kingdom.bots import Playable, UnplayableRules, play_quick_setup, spelt

_LONGEST_LEVEL = 100
_USUAL_LEVEL = "easy"


class Offered(Protocol):
    """The bots that can play here."""

    @property
    def levels(self) -> Mapping[str, str]:
        """A description of each."""

    @property
    def playable(self) -> Mapping[str, Playable]:
        """The rules that the host's own bots can play."""


class NewSeat(Body):
    kind: Literal["me", "bot", "open"]
    name: Name = ""
    level: str | None = None
    """A bot's: one of the `levels` of /api/options, and `easy` unless given."""


class NewTable(Body):
    rules: dict[str, Any] = field(default_factory=dict)
    """Options that differ from the defaults."""
    seats: Annotated[list[NewSeat], Len(2, 4)] | None = None
    quick_setup: bool = True
    turn_seconds: Annotated[int, Ge(10), Le(3600)] | None = None
    help: bool | None = None
    """Hints and warnings; unless given, on for one person among bots."""

    def rules_and_seats(self) -> tuple[Rules, list[NewSeat]]:
        options = {"players": len(self.seats)} | self.rules if self.seats else self.rules
        try:
            rules = Rules(**options)
        except RecursionError:
            raise Invalid("These rules cannot be played: a value is nested too deeply.") from None
        seats = self.seats or [NewSeat(kind="me"), *[NewSeat(kind="bot")] * (rules.players - 1)]
        if len(seats) != rules.players:
            raise Invalid(
                f"The rules are for {rules.players} players, but {len(seats)} are seated."
            )
        return rules, seats


def seats_named(words: str) -> list[NewSeat]:
    """From a list such as `me,hard,open`."""
    people = {"me": NewSeat(kind="me"), "open": NewSeat(kind="open")}
    return [people.get(word) or NewSeat(kind="bot", level=word) for word in words.split(",")]


def seated(wishes: Sequence[NewSeat], visitor: Visitor, bots: Offered, rules: Rules) -> list[Seat]:
    seats = []
    for number, wish in enumerate(wishes, start=1):
        require_level(wish.level, bots, rules)
        name = "" if wish.kind == "open" else as_name(wish.name)
        holder = visitor.holder if wish.kind == "me" else None
        level = (wish.level or _USUAL_LEVEL) if wish.kind == "bot" else None
        seats.append(Seat(number, name, holder, level))
    return seats


def levels_for(bots: Offered, rules: Rules) -> list[str]:
    return [level for level in bots.levels if bots.playable.get(level, Playable()).allows(rules)]


def require_level(level: str | None, bots: Offered, rules: Rules) -> None:
    """`make_bot` also takes a module to import, or a search of any length: a client may not."""
    if level is not None and level not in bots.levels:
        raise Invalid(f"A bot's level is one of {spelt(bots.levels)}.")
    try:
        bots.playable.get(level or "", Playable()).require(rules, f"The bot {level}")
    except UnplayableRules as error:
        raise Invalid(f"{error}.") from None


def new_table(
    owner: str,
    rules: Rules,
    seats: Sequence[Seat],
    chance: Random,
    *,
    quick_setup: bool,
    turn_seconds: int | None = None,
    help: bool | None = None,
) -> Table:
    seed = chance.getrandbits(SEED_BITS)
    game = Game(rules, seed=seed)
    if quick_setup:
        # A seed of its own, or the island would say something about the deals.
        play_quick_setup(game, chance.getrandbits(64))
    table = replace(_unplayed(owner, seats, game, seed), opening=len(game.history))
    return replace(table, quick_setup=quick_setup, turn_seconds=turn_seconds, help=help)


def from_record(
    owner: Visitor,
    record: bytes,
    wishes: Sequence[NewSeat] | None,
    bots: Offered,
    chance: Random,
) -> Table:
    """A table that goes on where the record ends.

    Without `wishes`, or if the game is over, its bots sit down again and the rest are the owner's.
    """
    seed = chance.getrandbits(SEED_BITS)
    try:
        game = Game.from_record(record, seed=seed)
    except RecordError as error:
        raise Invalid(f"This record cannot be opened: {error}") from None
    recorded = _recorded_seats(game, owner.holder)
    seats = None if wishes is None else seated(wishes, owner, bots, game.rules)
    if seats is not None and len(seats) != len(recorded):
        raise Invalid(f"This record has {len(recorded)} seats, not {len(seats)}.")
    if game.outcome is not None:
        seats = recorded
    elif seats is None:
        seats = [_playable(seat, bots, game.rules) for seat in recorded]
    else:
        pairs = zip(seats, recorded, strict=True)
        seats = [replace(seat, name=old.name) if seat.holder else seat for seat, old in pairs]
    if game.outcome is None:
        game.tags = with_answers(game.tags, [])  # they were of another game than this will be
    return credited(
        replace(_table(owner.holder, seats, game, seed), undo_points=undo_points_in(game, 0))
    )


def rematch(table: Table, asker: Visitor, bots: Offered, chance: Random) -> Table:
    """The same rules, start and players; whoever had the second seat now has the first."""
    seats = [
        Seat(
            number,
            old.name,
            old.holder,
            level=None if old.holder else _playable(old, bots, table.game.rules).level,
            awaited=old.holder is not None and old.holder not in asker.holders,
        )
        for number, old in enumerate((*table.seats[1:], table.seats[0]), start=1)
    ]
    start = table.game.rewound(0)
    if start.view(None).in_setup:
        again = new_table(asker.holder, start.rules, seats, chance, quick_setup=table.quick_setup)
    else:
        start.tags = {}
        again = _unplayed(asker.holder, seats, start, table.seed)
        # Everyone has the last game's record, and with it the position's hands.
        seen = [] if again.is_private_to(asker) else [seat.number for seat in seats]
        again = redealt(again, seen, chance)
    return replace(again, turn_seconds=table.turn_seconds, help=table.help)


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


def _playable(seat: Seat, bots: Offered, rules: Rules) -> Seat:
    """A record may name any bot, but only those that this server offers can play."""
    return seat if seat.level in (None, *levels_for(bots, rules)) else replace(seat, level=STAND_IN)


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
