from collections import Counter

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game import tags
from spring_kingdom.bots import make_bot
from spring_kingdom.lab.games.fixtures import duels, schedule
from spring_kingdom.lab.games.players import Players
from spring_kingdom.lab.games.playing import run
from spring_kingdom.lab.ladder import Archive, round_robin
from tests.lab.helpers import SHORT, own, played

LINEUPS = duels("random", "greedy", 2)


def records(*arguments, **options):
    return [game.to_record() for _, game in played(*arguments, **options)]


def setup_of(game):
    return game.to_record().partition("[moves]")[2].partition("# Turn 1")[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_bot_has_every_seat_equally_often(players):
    fixtures = round_robin("abc", Rules(players=players), 7, 0, plays_setup=False)
    seated = Counter(place for fixture in fixtures for place in enumerate(fixture.lineup))
    assert len(seated) == 3 * players
    assert len(set(seated.values())) == 1
    assert min(Counter(frozenset(f.lineup) for f in fixtures).values()) >= 7


def test_a_game_depends_only_on_the_seed_and_its_number():
    four = records(schedule(SHORT, LINEUPS, 4, seed=1))
    assert records(schedule(SHORT, LINEUPS, 6, seed=1), workers=3)[:4] == four
    assert len({*four, *records(schedule(SHORT, LINEUPS, 2, seed=2))}) == 6


def test_a_board_is_shared_unless_the_bots_lay_it():
    quick = [setup_of(game) for _, game in played(schedule(SHORT, LINEUPS, 4, seed=1))]
    assert quick[0] == quick[1] != quick[2] == quick[3]
    laid = played(schedule(SHORT, LINEUPS, 2, seed=1, plays_setup=True))
    assert len({quick[0], *(setup_of(game) for _, game in laid)}) == 3
    assert laid[0][0].turns == (3, 3)


def test_a_bot_plays_in_its_process_as_it_would_here_and_gets_no_hidden_card():
    rules = Rules(edition="prisoners", round_limit=3)
    for result, game in played(schedule(rules, duels(own("Spy"), "random", 2), 2, seed=1)):
        assert result.forfeit is None
        seat = 1 + result.fixture.lineup.index(own("Spy"))
        here = make_bot(own("Plain"), result.fixture.bot_seed(seat))
        events = enumerate(game.view(seat).events())
        its = [i for i, e in events if e.seat == seat and e.turn and e.move.kind != "deal"]
        assert len(its) >= 3
        for index in its:
            assert here.choose(game.rewound(index).view(seat)) == str(game.history[index])


@pytest.mark.parametrize(
    ("bot", "cause", "has_traceback"),
    [
        ("Segfaults", "ended its process", True),
        ("Exits", "ended its process with status 7", False),
        ("Hangs", "took longer than the time limit of 0.1 s", True),
        ("Cheats", 'chose the illegal move "deploy bow Z9": ', False),
        ("Forgets", "returned None", False),
    ],
)
def test_a_fault_forfeits_and_leaves_a_record(bot, cause, has_traceback, tmp_path):
    players = Players(time_limit=0.1 if bot == "Hangs" else 60)
    [(result, game)] = played(schedule(SHORT, [("random", own(bot))], 1, 0), players=players)
    assert (result.reason, result.forfeit.seat, result.score("random")) == ("forfeit", 2, 1)
    assert cause in result.forfeit.cause
    assert ("own_bots.py" in result.forfeit.traceback) == has_traceback
    record = Archive(tmp_path).keep(result, game).read_text()
    replayed = Game.from_record(record)
    said = tags.Players.from_tags(replayed.tags)
    assert (said.bots, replayed.names) == ({1: "random", 2: own(bot)}, {})
    assert said.forfeits == {2: result.forfeit.cause}
    assert replayed.tags["seed 2"] == str(result.fixture.bot_seed(2))
    lines = [line for key, line in replayed.tags.items() if key.startswith("traceback")]
    assert lines == list(filter(None, result.forfeit.traceback.splitlines()))
    assert replayed.resigned == replayed.rewound(len(replayed.history)).to_move == 2


def test_a_failure_to_save_stops_the_run():
    def save(result, game):
        raise OSError("the disk is full")

    with pytest.raises(OSError, match="disk is full"):
        run(schedule(SHORT, LINEUPS, 1000, 0), Players(), 2, save)
