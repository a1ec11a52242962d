"""`spring-kingdom replay`, as its user sees it."""

import pytest
from typer.testing import CliRunner

from spring_kingdom._cli import app
from tests.game.samples import sample

TITLE = "Spring Kingdom record 1\n"
SKIRMISH = "[position]\nhand 1 = sword\nreserve = 0\n[board]\n. 1sw 2sh\n[moves]\n"
ATTACK = "deploy sword A1\nattack A3\npass"


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(contents):
        data = contents if isinstance(contents, bytes) else contents.encode()
        (tmp_path / "game.txt").write_bytes(data)
        return CliRunner().invoke(app, ["replay", "game.txt"], catch_exceptions=False)

    return run


def test_it_shows_the_board_the_seats_and_the_result(replay):
    result = replay(sample("drawn.txt").encode("utf-16"))
    assert result.exit_code == 0
    assert result.stdout == (
        "Prisoners, 3 players, 3 moves, turn 18\n"
        "\n"
        "A1    A2                C1\n"
        "2sw*  2sh*              1bo*\n"
        "   B1    A3    C2    C3    C4\n"
        "   3sh   .     2bo*  2bo*  1bo\n"
        "      B2    B3\n"
        "      3sh*  2sh*\n"
        "\n"
        "Under each space's name is what stands there: . is nothing, * a castle,\n"
        "and 1sw, 1sh and 1bo are seat 1's sword, shield and bow.\n"
        "\n"
        "Seat 1: 2 units, 0 cards in hand, best area on 1 castle\n"
        "Seat 2: 5 units, 3 cards in hand, best area on 3 castles\n"
        'Seat 3 ("Gold"): 2 units, 0 cards in hand, best area on 1 castle\n'
        "\n"
        'Result (resigned): seat 3 ("Gold") resigned.\n'
    )


@pytest.mark.parametrize(
    ("record", "last_line"),
    [
        (sample("coast.txt"), 'Result (castles): seat 1 ("Zoë") wins by joining 4 castles.'),
        (TITLE, "Not finished: seat 1 is to move."),
        (TITLE + "[rules]\nedition = prisoners", "Not finished: a card is to be dealt."),
        (TITLE + "[moves]\n1: resign", "Result (resigned): seat 1 resigned, and seat 2 wins."),
        (TITLE + "[moves]\nagree draw", "Result (agreed): a draw, by agreement."),
        (
            TITLE + SKIRMISH + ATTACK,
            "Result (last-standing): seat 1 wins as the last player standing.",
        ),
        (
            TITLE + "[rules]\nquiet_limit = 1\n[board]\n1sw 2sw\n[moves]\n"
            "retreat A1\ndeploy sword A1\nretreat A2\ndeploy sword A2",
            "Result (quiet-limit): a draw, after too long without an attack.",
        ),
        (
            TITLE
            + "[rules]\nround_limit = 1\nretreat = off\n[board]\n1sw 2sw\n[moves]\npass\npass",
            "Result (round-limit): a draw, at the round limit.",
        ),
    ],
    ids=range(8),
)
def test_it_words_every_result(replay, record, last_line):
    assert replay(record).stdout.splitlines()[-1] == last_line


def test_it_says_who_really_played(replay):
    assert replay(sample("tags.txt", version=2)).stdout.splitlines()[-5:-2] == [
        'Seat 2 is the bot "easy".',
        'The bot "medium" made moves 59-60, 62, 67, 69-70, 80 for seat 3 ("Søren").',
        'Seat 3 ("Søren") resigned after 56 moves, and a bot played on.',
    ]


def test_it_takes_a_position(replay):
    assert replay(sample("position.txt")).stdout.endswith("Not finished: seat 2 is to move.\n")


def test_a_name_cannot_style_or_command_the_terminal(replay):
    output = replay(TITLE + '[names]\n1 = "[bold]:smile:\\u001b[2J\\n"').stdout
    assert 'seat 1 ("[bold]:smile:\\u001b[2J\\u000a") is to move' in output


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (TITLE + SKIRMISH + "deploy bow A1", "line 8: you have no bow in your hand"),
        (b"#" * 3_000_000, "the file is larger than the limit of 2 MB"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "line 1: this is not plain text"),
    ],
    ids=["illegal", "huge", "picture"],
)
def test_a_bad_file_gets_one_message_and_status_2(replay, contents, cause):
    result = replay(contents)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.splitlines()[-1] == f"Error: game.txt: {cause}"
