"""`spring-kingdom replay`: check a record or a position, and show where it ends."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._game import PERSON, Game, Players, named_rows, spell_spans, timeline_of
from spring_kingdom._search import is_cached, warm_up
from spring_kingdom._util import RecordError, counted, quote, read_file, read_text
from spring_kingdom.analysis import best_chain

_COLOURS = {1: "bold red", 2: "bold blue", 3: "bold yellow", 4: "bold magenta"}
_KEY = (
    "Under each space's name is what stands there: . is nothing, * a castle,\n"
    "and 1sw, 1sh and 1bo are seat 1's sword, shield and bow.\n"
)
_ENDINGS = {
    "castles": "{winner} wins by joining {castles} castles",
    "last-standing": "{winner} wins as the last player standing",
    "quiet-limit": "a draw, after too long without an attack",
    "round-limit": "a draw, at the round limit",
    "agreed": "a draw, by agreement",
}


def replay(file: Annotated[Path, typer.Argument(help="A game's record.")]) -> None:
    """Check a record, and show its board and result."""
    with bad_input(ValueError, OSError, about=file):
        text = read_text(read_file(file), RecordError)  # a huge one is refused before compiling
        if not is_cached("rules"):
            typer.echo("The first run compiles the rules, which takes some seconds.", err=True)
            warm_up("rules")
        _show(Game.from_record(text, manual_deals=True))


def _show(game: Game) -> None:
    view, seats = game.view(None), range(1, game.rules.players + 1)
    progress = f"turn {view.turn}" if view.turn else "in setup"
    moves = counted(len(game.history), "move")
    title = f"{game.rules.edition.title()}, {game.rules.players} players, {moves}, {progress}"
    standings = (_standing(game, seat) for seat in seats)
    notes = [_KEY, *standings, *_who_played(game), "", _result(game)]
    Console(soft_wrap=True).print(Text(title), _board(game), *map(Text, notes), sep="\n")


def _board(game: Game) -> Text:
    timeline = timeline_of(game.view(None))
    text = Text("\n")
    for name_row, word_row in named_rows(timeline.island, timeline.state):
        text.append(f"{name_row}\n", style="dim")
        text.append(f"{word_row}\n")
    for seat, colour in _COLOURS.items():
        text.highlight_regex(rf"\b{seat}[a-z]{{2}}", colour)
    return text


def _seat(game: Game, seat: int | None) -> str:
    return f"{seat} ({quote(game.names[seat])})" if seat in game.names else str(seat)


def _standing(game: Game, seat: int) -> str:
    view = game.view(None)
    if view.is_out(seat):
        return f"Seat {_seat(game, seat)}: out"
    units = counted(sum(unit.seat == seat for unit in view.units().values()), "unit")
    hand = counted(view.piles(seat).hand_size, "card")
    joined = counted(len(best_chain(view, seat)), "castle")
    return f"Seat {_seat(game, seat)}: {units}, {hand} in hand, best area on {joined}"


def _who_played(game: Game) -> Iterator[str]:
    players = Players.from_tags(game.tags)
    for seat, bot in sorted(players.bots.items()):
        yield f"Seat {seat} is the bot {quote(bot)}."
    stood_in: dict[tuple[int, str], list[int]] = {}
    for index, event in enumerate(game.view(None).events()):
        if index in players.stand_ins:
            stood_in.setdefault((event.seat, players.stand_ins[index]), []).append(index + 1)
    for (seat, bot), numbers in sorted(stood_in.items()):
        who = "A person" if bot == PERSON else f"The bot {quote(bot)}"
        moves = f"moves {spell_spans(numbers)}" if numbers[1:] else f"move {numbers[0]}"
        yield f"{who} made {moves} for seat {_seat(game, seat)}."
    for seat, played in sorted(players.resigned.items()):
        when = counted(played, "move")
        yield f"Seat {_seat(game, seat)} resigned after {when}, and a bot played on."
    for seat, cause in players.forfeits.items():
        yield f"Seat {seat} forfeited: {quote(cause)}."


def _result(game: Game) -> str:
    if game.outcome is None:
        due = f"seat {_seat(game, game.to_move)} is to move"
        return f"Not finished: {due if game.to_move else 'a card is to be dealt'}."
    winner, reason = f"seat {_seat(game, game.outcome.winner)}", game.outcome.reason
    if reason == "resigned":
        words = f"seat {_seat(game, game.resigned)} resigned"
        words += f", and {winner} wins" if game.outcome.winner else ""
    else:
        words = _ENDINGS[reason].format(winner=winner, castles=game.rules.castles_to_win)
    return f"Result ({reason}): {words}."
