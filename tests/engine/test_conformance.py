"""Whole games from a separate, model-written implementation of the rules.

Each step gives the mover, the move played, and the legal moves: their number, the CRC-32 of their
sorted texts and, but for tiles, the texts themselves.
"""

import gzip
import json
import zlib
from pathlib import Path

import pytest

from spring_kingdom import Game, Rules

_DATA = Path(__file__).parent.parent / "data"
GAMES = [
    json.loads(line)
    for name in ("conformance.jsonl.gz", "conformance-mixed.jsonl.gz")
    for line in gzip.decompress((_DATA / name).read_bytes()).splitlines()
]


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_every_legal_move_and_the_outcome_agree(number):
    expected = GAMES[number]
    game = Game(Rules(**expected["rules"]), manual_deals=True)
    for step in expected["steps"]:
        legal = sorted(map(str, game.legal_moves()))
        assert game.to_move == step["seat"]
        assert legal == step.get("legal", legal)
        assert len(legal) == step["count"]
        assert zlib.crc32("\n".join(legal).encode()) == step["crc32"]
        game.play(step["move"])
    assert (game.outcome.winner, game.outcome.reason) == (expected["winner"], expected["reason"])
    assert Game.from_record(game.to_record()).view(1) == game.view(1)


def test_the_games_cover_every_ending():
    reasons = {game["reason"] for game in GAMES}
    assert reasons == {"castles", "last-standing", "quiet-limit", "round-limit"}
