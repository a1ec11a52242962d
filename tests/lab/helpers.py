from pathlib import Path

from spring_kingdom import Rules
from spring_kingdom.lab.games.fixtures import Fixture, Result
from spring_kingdom.lab.games.players import Players
from spring_kingdom.lab.games.playing import run

ROOT = Path(__file__).parents[2]
SHORT = Rules(round_limit=3)


def own(name):
    return f"{Path(__file__).with_name('own_bots.py')}:{name}"


def played(fixtures, workers=1, players=None):
    """Each result with its game, in the fixtures' order."""
    games = []
    run(fixtures, players or Players(), workers, lambda *finished: games.append(finished))
    return sorted(games, key=lambda pair: pair[0].fixture.number)


def result(lineup, winner, board=0, forfeit=None, seconds=(1.0, 1.0)):
    fixture = Fixture(1, Rules(players=len(lineup)), tuple(lineup), 0, board, False)
    return Result(fixture, winner, "castles", (10,) * len(lineup), seconds, 0, forfeit)
