"""A file that cannot be read names the line and the cause, and raises nothing else."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spring_kingdom import Game, IllegalMove, RecordError, Rules, RulesError
from tests.game.fuzzing import fuzz, texts
from tests.game.games import moments, seen
from tests.game.samples import RECORDS, sample

# In these tables `|` is a line break.
TITLE = "Spring Kingdom record 1|"
DEALING = TITLE + "[rules]|edition = prisoners|[moves]|"
BOARD = "|[board]|1sw . 2sw"
PRISONERS = "edition = prisoners|"

# fmt: off
BAD_RECORDS = {
    "|# nothing": "the file is empty; a record begins with `Spring Kingdom record 2`",
    "|[moves]": 'line 2: "[moves]" begins no game; a record begins with `Spring Kingdom record 2`',
    "Spring Kingdom record 3": "line 1: this record has version 3, and this release reads",
    TITLE + "pass": 'line 2: "pass" needs a heading above it, such as [rules] or [moves]',
    TITLE + "[move]": 'line 2: unknown section "[move]"; there are [tags], [rules], [names], ',
    TITLE + "[moves]|[MOVES]": "line 3: there is already a [moves] section",
    TITLE + "[rules]|players = 5": "line 3: players must be 2 to 4, not 5",
    TITLE + "[names]|Ann": 'line 3: expected `name = value`, not "Ann"',
    TITLE + "[names]|red = Ann": 'line 3: write a name like `1 = "Red"`, not "red = Ann"',
    TITLE + "[names]|3 = Ann": "line 3: the seats are 1 to 2, not 3",
    TITLE + "[names]|1 = Ann|seat 01 = Bo": "line 4: seat 1 already has a name",
    TITLE + '[names]|1 = "Ann': 'line 3: "\\"Ann" is not properly quoted',
    TITLE + "[moves]||# a comment|hop": 'line 5: "hop" is not a move',
    TITLE + "[moves]|pass": "line 3: `pass` is not possible now: it is time to lay a tile",
    TITLE + "[moves]|2: pass": "line 3: it is seat 1's move, not seat 2's",
    TITLE + "[moves]|resign": "line 3: say who resigns, like `2: resign`",
    TITLE + "[moves]|3: resign": "line 3: the seats are 1 to 2, not 3",
    TITLE + "[moves]|7: agree draw": "line 3: the seats are 1 to 2, not 7",
    TITLE + "[moves]|agree draw|pass": "line 4: the game is over",
    TITLE + "[position]|mover = 2": "line 3: a position needs a [board] section",
    TITLE + "[moves]|\x00": "line 3: this is not plain text",
    DEALING + "pass": "line 5: seat 1 is due a card first, like `deal bow`",
    DEALING + "2: deal bow": "line 5: this card is due to seat 1, not seat 2",
    DEALING + "0: resign": "line 5: say who resigns",
    DEALING + "deal ?": 'line 5: "deal ?" is not a move: "?" is not sword, shield or bow',
}
BAD_POSITIONS = {
    "": "a position needs a [board] section",
    "1sw . 2sw": 'line 1: expected `name = value`, not "1sw . 2sw"',
    "[board]|~ ~": "line 2: the board is all water",
    "[board]|1sw ~ 2sw": "line 2: A2 is cut off by water",
    "[board]|1sw 2sw|1ax": 'line 3: "1ax" is not a space: write ~ for water, . for land, * for a',
    "[board]|1sw 3sw": "line 2: a game of 2 players has no seat 3",
    "[board]|1sw 2sw" + " ." * 127: "line 2: a board has at most 128 spaces",
    "[board]|1sw|2sw" + "|." * 25: "line 28: a board of over 26 rows needs a [tiles] section",
    "[board]|1sw 2sw|[tiles]|A 2": 'line 4: "2" is not a tile\'s letter',
    "[board]|1sw 2sw|[tiles]|A A A": "line 4: [tiles] has land where [board] has water",
    "[board]|1sw 2sw|[tiles]|A": "line 2: [board] has land where [tiles] has water",
    "[board]|. 2sw": "line 2: the mover, seat 1, has no unit and no hand, so is out",
    "[board]|1sw .": "line 2: every other seat has no unit and no hand, so the game is over",
    "cards_per_suit = 4|[board]|2sw" + " 1bo" * 5: "line 3: seat 1 has more than its 4 bows",
    "hnad 1 = bow" + BOARD: 'line 1: unknown setting "hnad_1"; a position has mover, turn,',
    "hand = bow" + BOARD: 'line 1: unknown setting "hand"',
    "hand 1 = bow|hand 01 = bow" + BOARD: 'line 2: unknown setting "hand_01"',
    "deck \u0661 = bow" + BOARD: "line 1: unknown setting",
    "hand 1 = bow|Hand 1 = bow" + BOARD: "line 2: hand 1 is given twice",
    "hand 3 = bow" + BOARD: "line 1: the seats are 1 to 2, not 3",
    "hand 1 = axe" + BOARD: 'line 1: "axe" is not sword, shield or bow',
    "hand 1 = 12" + BOARD: 'line 1: "12" is not sword, shield or bow',
    "hand 1 = -1 bow" + BOARD: 'line 1: "-1" is not sword, shield or bow',
    "hand 1 = 12 swords" + BOARD: "line 1: seat 1 has more than its 12 swords",
    "hand 1 = 1024 bows" + BOARD: "line 1: seat 1 has more than its 12 bows",
    "deck 1 = 11 swords|discard 1 = 11 bows" + BOARD: "line 1: seat 1 is missing 12 shields, 1 bow",
    "mover = 3" + BOARD: 'line 1: mover must be 1 to 2 in this game, not "3"',
    "turn = 201" + BOARD: 'line 1: turn must be 1 to 200 by the round limit, not "201"',
    "quiet_turns = 3" + BOARD: 'line 1: quiet_turns must be 0 at turn 1, not "3"',
    "turn = 99|quiet_turns = 50" + BOARD: "line 2: quiet_turns must be 0 to 49 by the quiet limit",
    "reserve = 3" + BOARD: 'line 1: reserve must be 0 to 2 by these rules, not "3"',
    "prisoners 1 from 2 = bow" + BOARD: "line 1: these rules have no prisoners: set capture",
    PRISONERS + "prisoners 1 from 1 = bow" + BOARD: "line 2: a seat cannot hold its own cards",
    PRISONERS + "hand 1 = 4 bows" + BOARD: "line 2: a hand has at most 3 cards",
}
BAD_RULES = {
    "players 3": 'line 1: expected `name = value`, not "players 3"',
    "|player = 3": 'line 2: unknown option "player" (did you mean players?); the options are edit',
    "players = three": 'line 1: players must be 2 to 4, not "three"',
    "players = 2.5": 'line 1: players must be 2 to 4, not "2.5"',
    "players =": 'line 1: players must be 2 to 4, not ""',
    "retreat = 1": 'line 1: retreat must be true or false, not "1"',
    "players = 3|players = 4": "line 2: players has another value on line 1",
    "drawing = chosen": 'line 1: drawing must be "income" or "blind", not "chosen"',
    "players = 3|[options]": 'line 2: expected `name = value`, not "[options]"',
    'tile = "square': 'line 1: "\\"square" is not properly quoted',
}
# fmt: on


@pytest.mark.parametrize(
    ("read", "error", "text", "words"),
    [
        pytest.param(read, error, text, words, id=words)
        for read, error, table in [
            (Game.from_record, RecordError, BAD_RECORDS),
            (Game.from_position, RecordError, BAD_POSITIONS),
            (Rules.from_toml, RulesError, BAD_RULES),
        ]
        for text, words in table.items()
    ],
)
def test_the_error_names_the_line_and_the_cause(read, error, text, words):
    with pytest.raises(error, match="^" + re.escape(words)):
        read(text.replace("|", "\r\n"))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("a\nb\nc".encode("utf-16")[:-1], "the file is cut short, or is not plain text"),
        ('Spring Kingdom record 1\n[names]\n1 = "é'.encode("utf-8-sig")[:-1], "line 3: .* quoted"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00word/document.xml", "is not plain text"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00word/styles.xml\xe9", "is not plain text"),
    ],
)
def test_so_does_that_of_bytes_that_are_no_text(data, words):
    with pytest.raises(RecordError, match=words):
        Game.from_record(data)


_WORDS = sorted({word for name in RECORDS for word in sample(name).split()})
_ODD = ["0", "5", "256", "-1", "9" * 5000, "\u0663", "\ud800", '"', "\\", "{0}", "~", "\n", ""]
words = st.sampled_from(_WORDS) | st.sampled_from(_ODD) | texts


@st.composite
def damaged(draw, *names):
    """A sample with a few of its words replaced, which gets further than noise does."""
    parts = re.split(r"(\s+)", sample(draw(st.sampled_from(names))))
    for _ in range(draw(st.integers(1, 3))):
        parts[draw(st.integers(0, len(parts) - 1))] = draw(words)
    return "".join(parts)


def assert_sound_or_refused(read, source):
    try:
        game = read(source)
    except RecordError as error:
        message = str(error)
    else:
        assert seen(Game.from_record(game.to_record()).view(1)) == seen(game.view(1))
        assert game.outcome or game.legal_moves()
        return
    assert re.match(r"line \d+: |the file is (empty|cut)|a position needs", message)
    assert message.isprintable()
    assert len(message) < 600


@fuzz
@given(damaged(*RECORDS) | st.binary())
def test_any_record_is_a_sound_game_or_refused(source):
    assert_sound_or_refused(Game.from_record, source)


@fuzz
@given(damaged("position.txt"))
def test_any_position_is_a_sound_game_or_refused(source):
    assert_sound_or_refused(Game.from_position, source)


@fuzz
@given(damaged("rules.toml") | st.binary())
def test_any_rules_file_is_sound_or_refused(source):
    with suppress(RulesError):
        rules = Rules.from_toml(source)
        assert Rules(**rules.options()) == rules


@fuzz
@given(st.integers(0, 60), st.lists(words, max_size=4).map(" ".join))
def test_any_text_is_a_legal_move_or_refused(played, text):
    game = moments(3)[played].copy()
    with suppress(IllegalMove):
        game.play(text)
    assert game.history[played:] == () or game.history[played] in moments(3)[played].legal_moves()
