"""Records, positions and rules files as people save them."""

import codecs
import re

import pytest
from hypothesis import given

from spring_kingdom import Game, RecordError, Rules, RulesError
from tests.engine.helpers import ending, flower, new, piles, play, units
from tests.game.fuzzing import fuzz, texts
from tests.game.samples import RECORDS, assert_saved_whole, sample

READERS = {
    **dict.fromkeys(RECORDS, lambda source: Game.from_record(source).to_record()),
    "position.txt": lambda source: Game.from_position(source).to_record(),
    "rules.toml": Rules.from_toml,
}
LIMIT = 2 * 1024 * 1024


@pytest.mark.parametrize(
    ("name", "result", "moves", "castles", "hands", "names"),
    [
        (
            "coast.txt",
            (1, "castles"),
            59,
            "B5 C3 D2 E5 F6 G5 I5 I6",
            [(0, 0, 3), (1, 1, 0)],
            {1: "Zoë", 2: 'Blue "B" #2'},
        ),
        (
            "prisoners.txt",
            (1, "castles"),
            82,
            "B3 C3 D2 E3 F2 G1 H2 I2 J1",
            [(2, 0, 0), (0, 2, 1), (2, 1, 0)],
            {},
        ),
        (
            "drawn.txt",
            (None, "resigned"),
            3,
            "A1 A2 B2 B3 C1 C2 C3",
            [(0, 0, 0), (2, 0, 1), (0, 0, 0)],
            {3: "Gold"},
        ),
    ],
)
def test_a_record_of_version_1_gives_its_game(name, result, moves, castles, hands, names):
    game = Game.from_record(sample(name))
    assert (ending(game), len(game.history), game.names) == (result, moves, names)
    assert game.view(None).castles() == tuple(castles.split())
    assert [piles(game, seat).hand for seat in range(1, len(hands) + 1)] == hands
    assert_saved_whole(game, sample(name))


def test_a_position_of_version_1_gives_its_game():
    game = Game.from_position(sample("position.txt"))
    view = game.view(2)
    assert (view.to_move, view.turn, view.turns_left()["quiet-limit"]) == (2, 17, 71)
    assert view.neighbours("A3") == ("A2", "B1", "B2", "B3", "C2")
    assert (view.piles(2).deck, view.piles(2).prisoners) == ((3, 5, 3), {3: (2, 1, 0)})
    assert (piles(game, 3).deck, piles(game, 3).discard) == ((0, 0, 2), (4, 3, 4))
    assert ending(play(game, "deploy bow A3")) == (2, "castles")


def test_a_rules_file_of_version_1_gives_its_rules():
    expected = Rules(players=3, tile="oblong", castles_to_win=3, retreat=False, quiet_limit=0)
    assert Rules.from_toml(sample("rules.toml")) == expected


def outside_names(change):
    """A change to every line but the sample's names, whose case and spacing matter."""
    return lambda text: "\n".join(
        line if re.match(r"\d = ", line) else change(line) for line in text.split("\n")
    )


SAVED = {
    "UTF-8": str.encode,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "a mark left in the text": lambda text: "\ufeff" + text,
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "ANSI": lambda text: text.encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r"),
    "DOS": lambda text: text.replace("\n", "\r\n") + "\x1a",
    "pasted from a chat": lambda text: f"```text\n{text}```",
    "no last line break": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n"),
    "comments": lambda text: '# It\'s a game: "ours"\n' + text.replace("\n", '  # it\'s = "x"\n'),
    "upper case": outside_names(str.upper),
    "extra spaces": outside_names(lambda line: "\t " + re.sub("([ =:,[])", r" \1  ", line) + " "),
    "no spaces": outside_names(lambda line: line.replace(" = ", "=").replace(": ", ":")),
    "no-break spaces": outside_names(lambda line: line.replace(" ", "\u00a0")),
    "colons": outside_names(lambda line: line.replace(" = ", ": ")),
    "spaces in options": outside_names(lambda line: line.replace("_", " ")),
    "no quotes": outside_names(lambda line: line.replace('"', "")),
    "single quotes": outside_names(lambda line: line.replace('"', "'")),
    "curly quotes": outside_names(lambda line: re.sub('"(.*)"', "\u201c\\1\u201d", line)),
    "on and off": lambda text: text.replace("true", "on").replace("false", "No"),
    "plurals": lambda text: re.sub(r"\b(sword|shield|bow)\b", r"\1s", text),
    "dashes for minus": lambda text: text.replace("-", "\u2013"),
    "no movers": lambda text: re.sub(r"(?m)^\d: (?!resign)", "", text),
    "movers in words": lambda text: re.sub(r"(?m)^(\d): ", r"Seat \1: ", text),
    "draws backwards": lambda text: re.sub(
        "(?<=: draw ).*", lambda suits: " ".join(reversed(suits[0].split())), text
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_a_file_is_saved_it_gives_the_same(way):
    for name, read in READERS.items():
        assert read(SAVED[way](sample(name))) == read(sample(name)), name


def test_a_typed_record_needs_little():
    game = Game.from_record(f"spring kingdom record 1\n[moves]\n{flower(3, -1)}")
    assert (game.rules, len(game.history)) == (Rules(), 1)


@pytest.mark.parametrize("mover", ["", "0: ", "1: "])
def test_a_deal_may_be_marked_as_the_dealers_or_the_dealt_seats(mover):
    record = f"Spring Kingdom record 1\n[rules]\nedition = prisoners\n[moves]\n{mover}deal bow"
    assert piles(Game.from_record(record, manual_deals=True), 1).hand == (0, 0, 1)


def test_a_records_rules_section_is_a_rules_file():
    assert Rules.from_toml("[rules]\nplayers = 3") == Rules(players=3)


def test_the_largest_board_can_be_drawn_played_and_saved():
    game = Game.from_position("hand 1 = bow\n[board]\n2sw " + ". " * 127)
    assert units(play(game, "deploy bow A128")) == {"A1": "2sw", "A128": "1bo"}
    assert Game.from_record(game.to_record()).view(1) == game.view(1)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ann  Lee # host", "Ann  Lee"),
        ("O'Brien # it's him", "O'Brien"),
        ("James\u2019", "James\u2019"),
        ("\u2018No. #1\u2019", "No. #1"),
        ("\u201eJörg\u201c", "Jörg"),
        ('"a = b: [c] # d"', "a = b: [c] # d"),
    ],
)
def test_a_typed_name_is_kept_as_meant(typed, name):
    assert Game.from_record(f"Spring Kingdom record 1\n[names]\n2 = {typed}").names == {2: name}


@fuzz
@given(texts)
def test_any_name_stays_text(name):
    game = new()
    game.names = {1: name, 2: f"{name}\n[moves]\n1: resign"}
    restored = Game.from_record(game.to_record().encode())
    assert (restored.names, restored.outcome) == (game.names, None)


@pytest.mark.parametrize(
    ("name", "error"),
    [("coast.txt", RecordError), ("position.txt", RecordError), ("rules.toml", RulesError)],
)
def test_2_mb_are_read_and_a_byte_more_is_refused(name, error):
    read, full = READERS[name], (sample(name) + "#").encode().ljust(LIMIT, b"x")
    assert read(full) == read(sample(name))
    for too_large in full + b"x", full.decode()[:-1] + "é":
        with pytest.raises(error, match="the file is larger than the limit of 2 MB"):
            read(too_large)
