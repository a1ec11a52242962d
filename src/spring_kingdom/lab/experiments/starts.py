"""The record that games go on from, under its own rules or under others."""

from functools import lru_cache

from spring_kingdom._game import Game, position_under
from spring_kingdom._rules import Rules


def checked_start(record: str | bytes) -> tuple[Rules, str]:
    """Its rules, and its plain text without names and tags."""
    game = Game.from_record(record, manual_deals=True)
    if game.outcome:
        raise ValueError("that game is over; cut its record short, where play should go on")
    game.names, game.tags = {}, {}
    return game.rules, game.to_record()


@lru_cache(maxsize=256)
def start_under(record: str, rules: Rules) -> str:
    """The same point of the game, with other rules from there on."""
    game = Game.from_record(record, manual_deals=True)
    if game.rules == rules:
        return record
    try:
        if (game.rules.players, game.rules.grid) != (rules.players, rules.grid):
            raise ValueError("a position keeps its players and its grid")
        if rules.island not in ("", game.rules.island):
            raise ValueError("a position keeps its island")
        if not game.view(None).in_setup:
            return Game.from_position(position_under(game, rules), manual_deals=True).to_record()
        again = Game(rules, manual_deals=True)
        for move in game.history:
            again.play(move)
    except ValueError as fault:
        raise ValueError(f"that game cannot go on under these rules: {fault}") from None
    return again.to_record()
