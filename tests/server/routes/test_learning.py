import pytest

from spring_kingdom._puzzles.collection import shipped
from spring_kingdom._search.warmup import STAGES, warm_up
from tests.server.harness import refused, running


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    warm_up(STAGES[-1])
    with running(tmp_path_factory.mktemp("site")) as site:
        yield site.visitor()


def post(visitor, route, **body):
    return visitor.call("POST", f"/api/exercises/{route}", json=body).json()


def test_every_listed_exercise_opens_and_shows_only_its_solvers_cards(visitor):
    catalogue = visitor.get("/api/exercises")
    chapters = catalogue["lessons"] + catalogue["puzzles"]
    for exercise in (each for chapter in chapters for each in chapter["exercises"]):
        standing = post(visitor, "try", id=exercise["id"])
        *earlier, now = standing["sights"]
        assert (standing["verdict"], now["can"]["play"]) == ("open", True)
        assert not any(sight["can"]["play"] for sight in earlier)
        shown = [player["seat"] for player in now["scene"]["players"] if player["hand"]]
        assert shown == [now["viewpoint"]]


def test_a_deal_between_two_moves_is_told_of_the_player_who_is_dealt(visitor):
    puzzle = next(p for p in shipped() if p.edition == "prisoners" and p.idea == {"extra"})
    standing = post(visitor, "try", id=puzzle.id, moves=list(puzzle.solution[:1]))
    [dealing, *_] = standing["sights"]
    assert dealing["to_move"] == 0
    assert dealing["scene"]["prompt"]["wait"].startswith(f"Waiting for {{{dealing['viewpoint']}}}")


def test_a_puzzles_hint_does_not_name_the_space(visitor):
    puzzle = shipped()[0]
    hint = post(visitor, "hint", id=puzzle.id)
    assert (hint["move"], hint["marked"]) == (puzzle.solution[0], [])
    assert puzzle.solution[0].split()[-1] not in hint["text"]


def test_bad_requests_are_refused_with_their_cause(visitor):
    with refused("not-found", "no such lesson"):
        post(visitor, "try", id="nothing")
    with refused("illegal", "no unit next to it"):
        post(visitor, "try", id="castles", moves=["deploy sword B5"])
    with refused("illegal", "over"):
        post(visitor, "hint", id=shipped()[0].id, moves=[*shipped()[0].solution, "pass"])
    preview = post(visitor, "preview", id="castles", move="deploy sword B5")
    assert preview["text"] == "B5 is a castle, and you have no unit next to it."
