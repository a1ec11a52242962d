"""The review of a whole game: its steps, its graph and its verdicts."""

from functools import reduce
from pathlib import Path

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game.tags import PERSON, Players
from spring_kingdom._play.coach.hints import hint
from spring_kingdom._play.coach.review import outline, review_events
from spring_kingdom._play.coach.review import verdict as in_words
from spring_kingdom._play.coach.what_if import edits_of
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.scene import game_after
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import shipped
from spring_kingdom.analysis import Judge, chances, has_forced_win
from spring_kingdom.analysis.mistakes import needlessly_allowed, turn_parts
from spring_kingdom.bots import make_bot
from tests.play.coach.test_hints import LAST_LINK
from tests.play.positions import BRINK, SKIRMISH, record


def game_of(position, *moves):
    heading = "" if "[position]" in position else "[position]"
    return Game.from_record(record(heading + position, *moves), seed=0)


def analysed(game):
    graph, verdicts = {}, {}
    for message in review_events(game):
        if message["type"] == "chances":
            assert not verdicts  # the graph comes first
            graph |= message["by_step"]
        else:
            verdicts[message["step"]] = message["verdict"]
    return graph, verdicts


def test_allowing_a_win_is_a_turning_point_with_the_block_as_the_better_turn():
    graph, verdicts = analysed(game_of(LAST_LINK, "deploy bow C2", "deploy sword A4"))
    assert graph[1] == graph[2] == [0, 1]
    assert verdicts[2] is None
    assert verdicts[1]["faults"] == ["It lets {2} win by deploying at A4."]
    assert verdicts[1]["better"]["moves"] == ["deploy bow A4"]
    assert [mark["spaces"] for mark in verdicts[1]["played"]] == [["C2"]]


def test_missing_a_win_is_a_turning_point():
    _, verdicts = analysed(game_of(BRINK, "deploy sword C7"))
    assert verdicts[1]["faults"] == ["{1} could have won in this turn."]
    assert verdicts[1]["better_chances"] == [1, 0]


def test_a_turn_that_the_record_leaves_unfinished_is_not_judged():
    assert analysed(game_of(SKIRMISH, "deploy sword A2"))[1] == {1: None}


@pytest.mark.parametrize(("edition", "players"), [("coast", 2), ("prisoners", 3)])
def test_a_careless_player_is_shown_better_turns_that_can_be_played(edition, players):
    game = Game(Rules(edition=edition, players=players, tile="rhombus", round_limit=5), seed=3)
    while game.outcome is None:
        bot = make_bot("random" if game.to_move == 1 else "search:100", seed=3)
        game.play(bot.choose(game.view(game.to_move)))
    game = game_after(game.to_record())
    steps, (graph, verdicts) = outline(game)["steps"], analysed(game)

    assert [step["start"] for step in steps[1:]] == [step["end"] for step in steps[:-1]]
    assert steps[-1]["end"] == len(game.history)
    turns = [number for number, step in enumerate(steps) if step["turn"]]
    assert sorted(verdicts) == turns
    assert sorted(graph) == [turns[0] - 1, *turns]
    assert all(sum(chances) == pytest.approx(1) for chances in graph.values())
    found = [verdict for verdict in verdicts.values() if verdict]
    assert any(verdict["seat"] == 1 for verdict in found)
    for step, verdict in verdicts.items():
        if verdict:
            assert_agrees_with_its_figures(game, verdict, graph[step])


def assert_agrees_with_its_figures(game, verdict, played):
    """The better turn is asked for as the page asks for it."""
    better = game_after(game.to_record(), verdict["better_turn"], upto=verdict["start"])
    assert verdict["better_turn"][: len(verdict["better"]["moves"])] == verdict["better"]["moves"]
    assert chances(better) == verdict["better_chances"]
    high, low = (round(100 * each[verdict["seat"] - 1]) for each in (chances(better), played))
    assert verdict["loss"] == high - low > 0
    loss = verdict["loss"] * game.rules.players / 2
    assert verdict["grade"] == (
        "blunder" if loss >= 25 else "mistake" if loss >= 12 else "inaccuracy"
    )


def judged(name, turn):
    """One turn of a stored game: the game, the verdict, and the chances that the seats show."""
    game = game_after((Path(__file__).with_name("records") / name).read_text(encoding="utf-8"))
    judge = Judge(game)
    [(number, step)] = ((n, step) for n, step in enumerate(judge.steps) if step.turn == turn)
    before, after = (chances(game.rewound(index)) for index in (step.start, step.end))
    mistake = judge.worst_mistake(number, {number - 1: before, number: after})
    return game, mistake and in_words(game, mistake), after


def test_a_turn_that_ends_with_a_reserve_castle_has_one_chance():
    game, verdict, played = judged("ends-with-a-castle.txt", 9)
    assert verdict["seat"] == 1
    assert_agrees_with_its_figures(game, verdict, played)


def test_a_risk_that_cost_nothing_is_not_marked_beside_a_turn_with_lower_chances(monkeypatch):
    monkeypatch.setattr(Judge, "_turn_with", lambda _, part, moves: (moves, [1.0, 0.0]))
    game, verdict, _ = judged("needless-caution.txt", 44)
    part = next(part for part in turn_parts(game) if part.turn == 44)
    assert needlessly_allowed(game.rewound(part.start).view(part.seat), part.moves)
    assert verdict is None


def test_a_missed_win_in_two_is_named():
    _, verdict, _ = judged("needless-caution.txt", 17)
    assert verdict["faults"][0] == "{1} could have forced a win."
    assert verdict["better_chances"] == [1, 0]


def test_a_slower_win_that_is_just_as_sure_is_not_marked():
    game = game_of("""
        hand 1 = 2 bows
        hand 2 = bow
        [board]
        1sw*  1sw*  .     1sw*  1sw*  ~     .     .     2bo
           ~     .     .     .     .     .     .     .     .
    """)
    slow = next(
        move
        for move in game.legal_moves()
        if (after := game.view(1).after(move)).to_move == 2 and has_forced_win(after)
    )
    game.play(slow)
    assert analysed(game) == ({0: [1, 0], 1: [1, 0]}, {1: None})


@pytest.mark.parametrize("puzzle", shipped(), ids=lambda puzzle: puzzle.id)
def test_the_coach_agrees_with_a_puzzles_proof(puzzle):
    game = Game.from_position(puzzle.position, seed=0)
    solver, turn, line = game.to_move, game.view(None).turn, iter(puzzle.solution)
    while game.to_move and game.view(None).turn == turn:
        game.play(next(line) if game.to_move == solver else "pass")
    graph, verdicts = analysed(game)
    assert [each[solver - 1] for each in graph.values()] == [1, 1]
    assert verdicts == {1: None}

    now = Attempt.at(puzzle.position, puzzle.turns)
    while now.verdict == "open":
        advice = hint(now.view)
        assert "It wins the game" in advice["reason"] or "Nothing can then stop" in advice["reason"]
        now = reduce(Attempt.after, advice["moves"], now)
    assert now.verdict == "solved"


def test_a_game_given_up_in_setup_has_steps_but_no_graph():
    game = Game(Rules(edition="prisoners"), seed=1)
    game.play(game.legal_moves()[0])
    game.resign(1)
    assert (len(outline(game)["steps"]), outline(game)["winner"]) == (2, 2)
    assert analysed(game) == ({}, {})
    with pytest.raises(Invalid, match="once the island is built"):
        edits_of(game)


def test_bots_are_told_from_people_by_the_tags_and_never_by_a_name():
    game = Game(Rules(players=4))
    game.names = {1: "hard", 2: "Blue (hard bot)", 3: "Gold (easy bot)"}
    game.tags = Players(bots={3: "search:200"}).to_tags()
    players = [(player["name"], player["level"]) for player in outline(game)["players"]]
    assert players == [
        ("hard", None),
        ("Blue (hard bot)", None),
        ("Gold", "search:200"),
        ("Violet", None),
    ]


@pytest.mark.parametrize(
    ("players", "stand_in", "resigned_in"),
    [
        (Players(), None, None),
        (Players(stand_ins={0: "medium"}), "bot", None),
        (Players(resigned={1: 0}), "bot", 1),
        (Players(resigned={1: 1}), None, 2),
        (Players(bots={1: "easy"}, stand_ins={0: PERSON}), "person", None),
    ],
)
def test_a_mistake_is_put_down_to_whoever_made_it(players, stand_in, resigned_in):
    game = game_of(LAST_LINK, "deploy bow C2", "deploy sword A4")
    game.tags = players.to_tags()
    shown = outline(game)
    assert [step["stand_in"] for step in shown["steps"]] == [None, stand_in, None]
    assert shown["players"][0]["resigned_in"] == resigned_in
    assert analysed(game)[1][1]["stand_in"] == stand_in
