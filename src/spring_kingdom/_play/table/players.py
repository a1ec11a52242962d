"""Who really played: the game's tags, kept true as seats change hands."""

from dataclasses import replace

from spring_kingdom._game import PERSON, Players, View, with_players
from spring_kingdom._play.table.model import Table


def credited(table: Table) -> Table:
    """The table with tags that fit its seats. A newcomer gets no credit for the seat's past."""
    old, new = table.players, as_seated(table)
    stand_ins = dict(old.stand_ins)
    for seat in table.seats:
        was, now = (each.bots.get(seat.number, PERSON) for each in (old, new))
        if was != now:
            for index in moves_of(table.public, seat.number):
                if (maker := stand_ins.pop(index, was)) != now:
                    stand_ins[index] = maker
    return tagged(table, replace(new, stand_ins=stand_ins))


def as_seated(table: Table) -> Players:
    """The players, with the seats' bots and resignations. An open seat counts as it last was."""
    old, played = table.players, len(table.game.history)
    bots, resigned = {}, {}
    for seat in table.seats:
        if not seat.holder and (level := seat.level or old.bots.get(seat.number)):
            bots[seat.number] = level
        if seat.resigned and seat.number != table.game.resigned:
            resigned[seat.number] = old.resigned.get(seat.number, played)
    return replace(old, bots=bots, resigned=resigned)


def tagged(table: Table, players: Players) -> Table:
    if players == table.players:
        return table
    game = table.game.copy()
    game.tags = with_players(game.tags, players)
    return replace(table, game=game)


def timed(before: Table, after: Table, seconds: float) -> Table:
    """With the time of the turn that has just ended, if a person played it to its end."""
    if not before.public.turn or before.seat(before.public.player).level:
        return after
    is_stood_in = after.players.stand_ins != before.players.stand_ins
    return after if is_stood_in else replace(after, paces=(*after.paces, round(seconds)))


def moves_of(view: View, seat: int) -> list[int]:
    """Where in the history a seat's own moves are. Setup is left out: it is often automatic."""
    return [
        index
        for index, event in enumerate(view.events())
        if event.seat == seat and event.turn and event.move.kind != "deal"
    ]


def stood_in(view: View, players: Players) -> list[int]:
    """The seats in which somebody else made moves."""
    events = view.events() if players.stand_ins else []
    return sorted({events[index].seat for index in players.stand_ins})


def won_by_bot(view: View, players: Players) -> bool:
    """Whether a person's seat won, but only after they had resigned or by a stand-in's move."""
    if not view.outcome or not (winner := view.outcome.winner) or winner in players.bots:
        return False
    if winner in players.resigned:
        return True
    if not players.stand_ins or view.outcome.reason == "resigned":
        return False
    return any(index in players.stand_ins for index in moves_of(view, winner)[-1:])
