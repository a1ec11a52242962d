"""A record's tags say who really played."""

import re

import pytest

from spring_kingdom import Game, RecordError
from spring_kingdom._game.tags import PERSON, Players
from tests.game.samples import assert_saved_whole, sample

TAGGED = sample("tags.txt", version=2)


def players_of(record):
    return Players.from_tags(Game.from_record(record).tags)


def test_a_record_of_version_2_gives_its_game():
    game = Game.from_record(TAGGED)
    assert game.history == Game.from_record(sample("prisoners.txt")).history
    assert game.names == {1: "hard", 3: "Søren"}
    assert game.tags == {
        "bot 2": "easy",
        "stand-in": "medium: 59-60, 62, 67, 69-70, 80",
        "resigned 3": "56",
        "Event": 'A sample: "tags" #1',
    }
    assert game.to_record() == game.copy().to_record()
    assert game.to_record().startswith(TAGGED.partition("[rules]")[0])
    assert_saved_whole(game, TAGGED)


def test_players_survive_a_record():
    players = Players({2: "C:\\bots\\a.py:B"}, {0: "search:50", 1: PERSON, 3: "search:50"}, {1: 0})
    game = Game.from_record(sample("coast.txt"))
    game.tags = players.to_tags()
    assert players_of(game.to_record()) == players
    assert game.to_record().count("# by a person") == 1


def test_rewinding_forgets_what_came_later():
    game = Game.from_record(sample("coast.txt"))
    game.tags = {"bot 2": "easy", "stand-in": "hard: 3-6", "resigned 1": "5", "event": "x"}
    assert game.rewound(5).tags == game.tags | {"stand-in": "hard: 3-5"}
    assert game.rewound(2).tags == {"bot 2": "easy", "event": "x"}


@pytest.mark.parametrize(
    ("version", "names", "bots"),
    [
        (1, ["Red", "Blue (easy bot)"], {2: "easy"}),
        (1, ["hard", "search:200"], {1: "hard", 2: "search:200"}),
        (1, ["bots/mine.py:Mine", "random"], {1: "bots/mine.py:Mine", 2: "random"}),
        (1, ["hard", "Blue"], {}),
        (1, ["hard"], {}),
        (1, ["hard", "Blue (easy bot)"], {2: "easy"}),
        (2, ["hard", "easy"], {}),
        (2, ["Red", "Blue (easy bot)"], {}),
    ],
)
def test_only_version_1_names_its_bots_in_names(version, names, bots):
    named = "".join(f'{seat} = "{name}"\n' for seat, name in enumerate(names, start=1))
    assert players_of(f"Spring Kingdom record {version}\n[names]\n{named}").bots == bots


def test_its_forfeit_is_a_comment_that_may_hold_code():
    record = (
        "Spring Kingdom record 1\n[moves]\n2: resign\n# Seat 1 wins: resigned\n"
        "# Seat 2, made with seed=7, forfeits: it raised KeyError\n"
        '#   File "a.py", line 3, in <module>\n#     turn = 3 if x[code] else y[i] # pass\n'
    )
    assert players_of(record).forfeits == {2: "raised KeyError"}
    assert Game.from_record(record).rewound(0).tags == {}


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("bot 3 = easy", "the seats are 1 to 2, not 3"),
        ("bot = easy", "bot needs a seat"),
        ('bot 2 = ""', "bot 2 needs a bot's name"),
        ("Bot 1 = hard", "bot 1 is given twice"),
        ("resigned 2 = soon", 'resigned 2 must be a number of moves, not "soon"'),
        ("moves = -1", "moves must be a number of moves"),
        ("stand-in = medium", "stand-in is a bot and its moves"),
        ('stand-in = "medium: 5-3"', "stand-in is a bot and its moves"),
        ('stand-in = "easy: 1-3; hard: 3"', "stand-in has move 3 twice"),
        ("what? = x", "a tag's name is made of words"),
        ('moves = 0\nstand-in = "easy: 9"', "the tags speak of move 9, and there are only 0"),
    ],
)
def test_a_bad_tag_is_refused_with_its_line(tag, words):
    with pytest.raises(RecordError, match=re.escape(f"line 4: {words}")):
        Game.from_record(f"Spring Kingdom record 2\n[tags]\nbot 1 = easy\n{tag}")


@pytest.mark.parametrize("tags", [{"a\nb": "x"}, {"Moves": "3"}, {"bot 9": "easy"}])
def test_a_tag_that_could_not_be_read_back_is_not_written(tags):
    game = Game()
    game.tags = tags
    with pytest.raises(ValueError, match=r"tag|seats"):
        game.to_record()
