"""What the search remembers of earlier positions never changes what it makes of this one."""

from spring_kingdom import Game
from spring_kingdom._game.game import timeline_of
from spring_kingdom._native.functions import entry
from spring_kingdom._native.spaces import Spaces, hash_spaces
from spring_kingdom._native.structs import Struct, struct
from spring_kingdom._search.evaluation.summary import BoardSummary, summarise
from tests.game.games import NUMBERS, moments

ROW = "1sw* 1sw 1sw 2sh* 2sh 2sh . 1bo* . 1bo* . 2sw*"


@struct
class Stirring(Struct):
    digest: int
    spaces: Spaces


def stir(it: Stirring) -> int:
    return hash_spaces(it.digest, it.spaces)


def sides(game, summary):
    timeline = timeline_of(game.view(None))
    summarise(timeline.island.options, timeline.island.board, timeline.state, summary)
    return [bytes(summary.sides[seat]) for seat in range(1, game.rules.players + 1)]


def test_a_digest_is_the_same_in_python_and_compiled_and_tells_sets_apart():
    compiled_stir, it, seen = entry(stir), Stirring(), set()
    for space in list(range(128)) * 2:
        it.spaces = Spaces(1 << space)
        assert compiled_stir(it) == stir(it)
        seen.add(stir(it))
        it.digest = -1 if len(seen) >= 128 else 0
    assert len(seen) == 256


def test_a_summary_used_through_games_of_any_rules_agrees_with_a_new_one():
    used = BoardSummary()
    for game in (game for number in NUMBERS for game in moments(number)[:90]):
        assert sides(game, used) == sides(game, BoardSummary()), (
            "_digest, in _search/evaluation/summary.py, misses something that a rule reads"
        )


def test_the_same_units_under_other_rules_or_on_another_island_are_seen_afresh():
    bent = ROW.replace(" . 1bo* . 1bo* . 2sw*", "\n. 1bo* . 1bo* . 2sw*")
    texts = [
        f"[board]\n{ROW}",
        f"[rules]\noverwhelm = 3\n[board]\n{ROW}",
        f"[rules]\ncastles_to_win = 3\n[board]\n{ROW}",
        f"[rules]\ntile = square\n[board]\n{bent}",
    ]
    games, used = [Game.from_position(text) for text in texts], BoardSummary()
    fresh = [sides(game, BoardSummary()) for game in games]
    for index in (0, 1, 0, 2, 0, 3):
        assert sides(games[index], used) == fresh[index]
    assert all(other != fresh[0] for other in fresh[1:])
