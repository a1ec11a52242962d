"""WebAssembly plays the same rules, and the same moves, as the desktop."""

from tests.browser.static_host import InBrowser
from tests.engine.test_conformance import GAMES
from tests.game.games import mixed_rules


def replayed(rules, moves):
    import zlib

    from spring_kingdom import Game, Rules

    game, digests = Game(Rules(**rules), manual_deals=True), []
    for move in moves:
        digests.append(zlib.crc32("\n".join(sorted(map(str, game.legal_moves()))).encode()))
        game.play(move)
    return [digests, game.outcome.winner, game.outcome.reason]


def played(rules, names, quick):
    from spring_kingdom import Game, Rules
    from spring_kingdom.bots import make_bot, quick_setup

    game = (quick_setup if quick else Game)(Rules(**rules), seed=7)
    bots = [make_bot(name, seed=11) for name in names]
    while game.to_move:
        game.play(bots[game.to_move % len(bots)].choose(game.view(game.to_move)))
    return game.to_record()


def test_conformance_games_and_seeded_bots_go_as_on_the_desktop(page):
    page.goto("/")
    python = InBrowser(page)
    for game in GAMES[::4]:
        moves, digests = zip(*((s["move"], s["crc32"]) for s in game["steps"]), strict=True)
        expected = [list(digests), game["winner"], game["reason"]]
        assert python.call(replayed, game["rules"], moves) == expected
    for match in [
        ({"edition": "coast"}, ["search:2000"], False),
        ({"edition": "prisoners"}, ["medium", "search:500"], True),
        ({"players": 4, "round_limit": 8}, ["easy", "greedy", "random", "search:200"], True),
        *((mixed_rules(seed).options(), ["search:300"], seed % 2) for seed in range(6)),
    ]:
        assert python.call(played, *match) == played(*match)
