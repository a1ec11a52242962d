"""A thread of comments with links in it, as the designer pastes or saves it."""

import pytest

from spring_kingdom import Game, RecordError, Rules
from spring_kingdom._game import Answer, link_to, links, links_in, with_made_up_cards
from spring_kingdom.lab.reporting import Reporter, read_records
from tests.lab.reporting.test_pages import MARKUP, Page
from tests.lab.test_measuring import bot_game

SITE = "http://localhost/spring/"


@pytest.fixture(scope="module")
def games():
    return [bot_game(Rules(), seed, "easy") for seed in range(3)]


def saved(folder, *comments, name="thread.txt"):
    file = folder / name
    posts = (f"Somebody 12 Dec @ 3:14pm\n{comment}\n" for comment in comments)
    file.write_text("".join(posts), encoding="utf-8")
    return file


def link(game, *answers):
    return SITE + link_to(game, answers)


def answers(source):
    [sample], _ = read_records(source)
    return len(sample.rows), [said.answer for said in sample.said]


def test_a_thread_gives_the_usual_report_with_ratings_and_comments(games, tmp_path, blank_charts):
    thread = saved(
        tmp_path,
        link(games[0], Answer(1, {"fun": 5, "length": 3}, f"{MARKUP}\nAgain!")),
        f"Mine: {link(games[1], Answer(2, {'fun': 2}))}.",
        link(games[2])[:-30],
        "No link here",
    )
    notes = []
    made = Reporter().files(thread, notes.append)
    assert (made.summary["games"], made.findings[0].answer) == (2, "Fun 3.5, length 3.0.")
    first = made.summary["answers"][0]
    assert (first["source"], first["clarity"]) == ("line 2", None)
    assert [each["name"][:6] for each in made.summary["left_out"]] == ["line 6"]
    assert notes[:2] == ["Found 2 games in 2 links.", "Left out 1 link; the report says why."]
    page = Page(made.page)
    for words in (f"{MARKUP} Again!", "Wins by seat", "cut short or altered"):
        assert words in page.text
    assert not {"img", "script"} & {tag for tag, _ in page.tags}


def test_a_game_counts_once_and_keeps_what_each_seat_said(games, tmp_path):
    red, blue = Answer(1, {"fun": 4}, "Close"), Answer(2, {"fun": 1}, "Unfair")
    own = link(games[0], red)
    again = link(games[0], Answer(1, {"fun": 5}, "P.S."))
    thread = saved(tmp_path, own, f"> {own}", link(games[0], blue), again)
    assert answers(thread) == (1, [red, blue, Answer(1, {}, "P.S.")])


def test_a_game_shared_early_and_again_at_its_end_counts_once(games, tmp_path):
    unfinished = games[0].rewound(len(games[0].history) - 3)
    early = link(with_made_up_cards(unfinished), Answer(1, {"fun": 1}, "Lost"))
    thread = saved(tmp_path, early, link(games[0], Answer(1, {"fun": 4})))
    assert answers(thread) == (1, [Answer(1, {"fun": 4}), Answer(1, {}, "Lost")])
    assert read_records(thread)[0][0].rows["reason"][0] == games[0].outcome.reason


def test_a_folder_may_hold_threads_and_a_record_of_a_linked_game(games, tmp_path):
    saved(tmp_path, link(games[0]), link(games[1]))
    saved(tmp_path, link(games[1]), name="mail.eml")
    for number in (0, 2):
        (tmp_path / f"{number}.txt").write_text(games[number].to_record())
    assert answers(tmp_path) == (3, [])


def test_people_who_gave_up_before_a_move_are_all_heard(tmp_path):
    said = [Answer(1, {"clarity": 1}), Answer(1, {"clarity": 2})]
    assert answers(saved(tmp_path, *(link(Game(), each) for each in said))) == (2, said)


def test_a_thread_with_no_whole_link_says_why(games, tmp_path):
    with pytest.raises(ValueError, match=r"no game record or whole link .*line 2.*cut short"):
        read_records(saved(tmp_path, link(games[0])[:200]))


def test_many_large_links_are_refused_as_a_whole():
    large = "review#z=" + links.pack("x" * links.MAX_UNPACKED)
    with pytest.raises(RecordError, match="more than 20 MB in all"):
        list(links_in(f"{large}\n" * 41))
