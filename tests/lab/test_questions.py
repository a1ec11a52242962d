"""`spring_kingdom.lab`, and games that go on from a record under other rules."""

import json

import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules, lab
from spring_kingdom._cli import app
from spring_kingdom.bots import quick_setup
from spring_kingdom.lab.experiments import start_under
from spring_kingdom.lab.reporting.pages import layout

BRIEF = Rules(round_limit=3, tile="triangle")
POSITION = "edition = prisoners\nprisoners 1 from 2 = bow\nhand 1 = bow\n[board]\n1sw* . * . 2sh*"


@pytest.fixture(autouse=True)
def _without_charts(monkeypatch, tmp_path):
    monkeypatch.setattr(layout, "svgs", lambda charts: ["<svg/>"] * len(charts))
    monkeypatch.chdir(tmp_path)


def command(*words):
    done = CliRunner().invoke(app, [*map(str, words), "--json"])
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def test_python_and_the_command_ask_one_question_in_one_folder(tmp_path):
    run = lab.simulate(BRIEF, bots="random", games=4, seed=3, skill_games=0)
    assert run.games["game"].to_list() == [1, 2, 3, 4]
    assert run.page.is_file()
    flags = "--set=round_limit=3", "--set=tile=triangle", "--skill-games=0"
    assert command("simulate", "--bots=random", "--games=4", "--seed=3", *flags) == run.summary
    assert len(list(tmp_path.glob("lab/*"))) == 1


def test_compare_and_sweep_tell_their_rule_sets_apart():
    other = lab.changed(BRIEF, {"retreat": False})
    named = lab.compare(BRIEF, other, {"mine": BRIEF}, bots=["random"], games=2).games["rule_set"]
    assert named.unique(maintain_order=True).to_list() == ["baseline", "retreat=false", "mine"]
    swept = lab.sweep(BRIEF, {"round_limit": range(1, 4)}, bots="random", games=30).summary
    [length] = [trend for trend in swept["trends"] if trend["figure"] == "turns"]
    assert length["value"] == pytest.approx(2, abs=0.1)


def test_an_audit_plays_without_each_rule_and_reports_again_from_its_folder():
    rules = Rules(edition="prisoners", round_limit=1, tile="triangle")
    run = lab.audit(rules, bots="random", games=2)
    audited = {rule["option"] for rule in run.summary["rules"]}
    assert audited == {name for each in lab.omissions(rules) for name in each}
    assert all(summary["skill"] == [] for summary in run.summary["summaries"])  # all were drawn
    assert len(list(run.folder.glob("runs/skill-*"))) == len(audited) + 1
    assert command("report", run.folder) == run.summary


def test_a_search_drops_the_hopeless_and_a_stronger_bot_confirms_the_pick():
    wishes = {"aims": {"turns": (3, 5)}, "games": 60, "confirm_games": 2, "bots": "random"}
    run = lab.tune(BRIEF, {"round_limit": [2, 3, 9]}, **wishes)
    assert run.pick.round_limit == 2
    assert [trial["games"] for trial in run.summary["trials"]] == [60, 60, 30]
    assert run.summary["confirmation"]["players"] == ["greedy"]


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: lab.simulate("coast"), "expected Rules"),
        (lambda: lab.simulate(bot="easy"), "no setting bot"),
        (lambda: lab.simulate(games=0), "games must be 1 to"),
        (lambda: lab.compare(BRIEF), "two rule sets or more"),
        (lambda: lab.tune(aims={"fun": 1}), "the aims are seats"),
        (lambda: lab.simulate(Rules(players=3), start=POSITION), "keeps its players"),
    ],
)
def test_a_bad_question_is_refused_before_there_is_a_folder(ask, words, tmp_path):
    with pytest.raises((TypeError, ValueError), match=words):
        ask()
    assert not list(tmp_path.iterdir())


def test_other_rules_refit_the_piles_and_the_reserve():
    record = Game.from_position(POSITION).to_record()
    rules = Rules(reserve_castles=1, cards_per_suit=5)
    view = Game.from_record(start_under(record, rules)).view(2)
    assert (view.rules, view.reserve, view.piles(1).prisoners) == (rules, 1, {})
    assert (view.piles(2).deck, view.piles(2).discard) == ((5, 4, 4), (0, 0, 1))


def test_other_rules_need_the_start_of_a_turn_or_a_setup_that_they_allow():
    game = quick_setup(seed=1)
    early = game.rewound(3)
    again = Game.from_record(start_under(early.to_record(), Rules(overwhelm=2)))
    assert again.history == early.history
    game.play(game.legal_moves()[0])
    with pytest.raises(ValueError, match="turn 1 has begun; cut its record after"):
        start_under(game.to_record(), Rules(overwhelm=2))


@pytest.mark.parametrize(
    "words",
    [
        ("compare", "overwhelm=2", "--bots=random"),
        ("sweep", "overwhelm=2,4", "--bots=random"),
        ("ladder", "--bots=random,greedy", "--out=lab"),
    ],
)
def test_every_command_plays_on_from_a_position_with_set(words, tmp_path):
    (tmp_path / "position.txt").write_text(POSITION)
    command(*words, "--from=position.txt", "--set=round_limit=2", "--games=2")
    games = [Game.from_record(path.read_text()) for path in tmp_path.glob("lab/**/0*.txt")]
    assert {(g.rules.edition, g.rules.round_limit, len(g.view(1).spaces())) for g in games} == {
        ("prisoners", 2, 5)
    }
    assert {game.rules.overwhelm for game in games} == ({4} if "ladder" in words else {2, 4})


def test_each_shape_of_tile_has_its_figures():
    rules = Rules(tiles="3 flower, triangle", round_limit=20)
    run = lab.simulate(rules, bots="greedy", games=6, skill_games=0)
    figures = {name: figure["value"] for name, figure in run.summary["figures"].items()}
    assert figures["shape_1_tiles"] + figures["shape_2_tiles"] == pytest.approx(8)
    for share in "attacks", "land":
        assert figures[f"shape_1_{share}"] + figures[f"shape_2_{share}"] == pytest.approx(1)
    assert "Shape 2, of 3 spaces" in run.page.read_text("utf-8")
