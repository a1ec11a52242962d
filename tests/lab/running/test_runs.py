"""A run's folder: what is played, kept, resumed and refused."""

import json
import shutil
from dataclasses import replace

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom.lab.experiments import Plan, RuleSet, skill
from spring_kingdom.lab.experiments.experiment import Experiment, Method
from spring_kingdom.lab.experiments.folders import Progress, read_progress
from spring_kingdom.lab.running import playtest, store
from spring_kingdom.lab.running.playtest import Listener
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers import rows as columns
from spring_kingdom.lab.workers.threads import Threads
from spring_kingdom.lab.workers.timing import seconds_a_game, seconds_for
from tests.lab.helpers import own
from tests.lab.running.tools import RANDOM, Counting, assert_same_games, fill, records, rows


def with_method(**changes):
    return replace(RANDOM, method=replace(RANDOM.method, **changes))


def test_the_first_40_of_100_are_a_run_of_40_whatever_the_workers_and_batches(
    tmp_path, monkeypatch
):
    searching = with_method(bots=("search:3", "random"), rotates=True)
    fill(tmp_path / "40", 40, searching)
    monkeypatch.setattr(store, "BATCH", 30)
    monkeypatch.setattr(store, "_BUFFER", 7)
    fill(tmp_path / "100", 100, searching, Threads(3))
    assert records(tmp_path / "100")[:40] == records(tmp_path / "40")
    assert rows(tmp_path / "100").head(40).equals(rows(tmp_path / "40"))
    assert rows(tmp_path / "100")["game"].to_list() == list(range(1, 101))
    assert [len(list(s.iterdir())) for s in sorted(tmp_path.glob("100/records/*"))] == [30] * 3 + [
        10
    ]


def test_more_games_extend_a_run_and_fewer_lose_none(tmp_path):
    folder, workers = tmp_path / "odd [name]=*", Counting()
    for games in (4, 7, 3):
        fill(folder, games, workers=workers)
        assert rows(folder).height == games
    assert workers.asked == [1, 2, 3, 4, 5, 6, 7]
    assert Run.open(folder).length() == 7


def test_a_game_has_the_same_luck_under_other_rules(tmp_path):
    def luck(name, **options):
        rules = Rules(edition="prisoners", round_limit=1, **options)
        fill(tmp_path / name, 5, replace(RANDOM, rules=rules))
        openings = [Game.from_record(record).history[:7] for record in records(tmp_path / name)]
        assert [move.kind for move in openings[0]] == ["deal"] * 6 + ["tile"]
        return openings

    assert luck("a") == luck("b", overwhelm=2, exchange="off")
    assert len(set(luck("a"))) == 5


def test_bots_that_always_build_alike_still_get_varied_islands(tmp_path, monkeypatch):
    class Predictable:
        def choose(self, view):
            return view.legal_moves()[0]

    monkeypatch.setattr("spring_kingdom.lab.games.players.make_bot", lambda *_: Predictable())
    for tiles, boards in ((0, 1), (1, 8)):
        fill(tmp_path / str(tiles), 8, with_method(random_tiles=tiles))
        assert rows(tmp_path / str(tiles))["start_board"].n_unique() == boards


def test_bots_keep_their_seats_unless_they_rotate():
    three = Rules(players=3)
    fixed, moving = (Experiment(three, Method(tuple("abc"), rotates=r)) for r in (False, True))
    assert {"".join(fixed.lineup(n)) for n in (1, 2, 3)} == {"abc"}
    assert ["".join(moving.lineup(n)) for n in (1, 2, 3, 4)] == ["abc", "cab", "bca", "abc"]
    with pytest.raises(ValueError, match="2 bots for 3 seats"):
        Experiment(three, Method(("a", "b")))


def test_the_side_match_seats_one_stronger_bot_on_other_seeds():
    main = Experiment(Rules(players=3), Method())
    match = skill.side_match(main, skill.rivals("medium"))
    assert [match.lineup(n).index("medium") for n in (1, 2, 3)] == [0, 1, 2]
    assert match.lineup(1) == ("medium", "level:9", "level:9")
    assert match.fixture(1).seed_for("deals") != main.fixture(1).seed_for("deals")
    assert skill.rivals("random") == ("greedy", "random")
    assert skill.rivals("search:200") == ("search:200", "search:20")
    assert [skill.usual_size(games, 3) for games in (4, 100, 1000, 10**5)] == [6, 48, 240, 240]


@pytest.mark.parametrize("loss", ["older metrics", "no rows", "damaged rows"])
def test_rows_are_measured_again_from_the_records(loss, tmp_path, monkeypatch):
    fill(tmp_path, 6, replace(RANDOM, rules=Rules(edition="prisoners", round_limit=8)))
    before, workers, [stored] = rows(tmp_path), Counting(), tmp_path.glob("rows/*/*")
    if loss == "older metrics":
        before.with_columns(turns=0).write_parquet(stored)
        monkeypatch.setattr(columns, "version", lambda: "next")
    elif loss == "no rows":
        shutil.rmtree(tmp_path / "rows")
    else:
        stored.write_bytes(stored.read_bytes()[:100])
    fill(tmp_path, 6, Run.open(tmp_path).experiment, workers)
    assert workers.asked == []
    assert rows(tmp_path).equals(before)
    assert len(list(tmp_path.glob("rows/*"))) == 1


def test_records_lost_in_a_power_cut_are_played_again(tmp_path):
    run, workers = fill(tmp_path, 6), Counting()
    before = records(tmp_path), rows(tmp_path)
    shutil.rmtree(tmp_path / "rows")
    run.record_path(2).unlink()
    run.record_path(3).write_text("")
    run.record_path(5).write_text(run.record(5).partition("# Turn 2")[0])
    assert run.length() == 6
    fill(tmp_path, 6, workers=workers)
    assert workers.asked == [2, 3, 5]
    assert records(tmp_path) == before[0]
    assert rows(tmp_path).equals(before[1])
    assert read_progress(tmp_path) == Progress("done", 6, 6)


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (with_method(seed=2), "--seed was 1, not 2"),
        (with_method(bots=("greedy",)), "--bots was random, not greedy"),
        (with_method(plays_setup=False), "playing the setup was on, not off"),
        (with_method(random_tiles=2), "--random-tiles was 1, not 2"),
        (replace(RANDOM, rules=Rules(round_limit=3, overwhelm=5)), "overwhelm was 4, not 5"),
        (replace(RANDOM, rules=Rules(edition="prisoners")), 'edition was "coast"'),
    ],
)
def test_another_experiment_is_refused_and_changes_nothing(other, words, tmp_path):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    fill(tmp_path, 2)
    before = contents()
    with pytest.raises(ValueError, match=f"holds another experiment .*{words}"):
        fill(tmp_path, 4, other)
    assert contents() == before
    fill(tmp_path, 3, with_method(bots=("random", "random"), rotates=True))  # the same, reworded


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("rules.toml", "players = 3", "already has rules.toml"),
        ("experiment.json", "[1, 2", "is damaged"),
        ("experiment.json", '{"version": 1}', "is damaged"),
        ("experiment.json", '{"version": 3}', "a later release"),
    ],
)
def test_other_files_are_never_written_over(name, text, words, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=words):
        fill(tmp_path, 1)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, text)]


def test_a_forfeit_is_announced_and_is_nobodys_win(tmp_path):
    class Listening(Listener):
        def forfeited(self, result, record):
            self.record = record.read_text()

    listener = Listening()
    fill(tmp_path, 1, with_method(bots=("random", own("Raises"))), listener=listener)
    assert "ZeroDivisionError" in listener.record
    assert rows(tmp_path).select("reason", "winner").row(0) == ("forfeit", None)


def test_a_run_can_be_watched_cancelled_and_resumed_from_its_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "_NEWS_EVERY", 0)
    folder, seen = tmp_path / "stopped", []

    class Slow:
        def play(self, experiment, numbers, finished, watch):
            for number in numbers:
                Threads(1).play(experiment, [number], finished, lambda: None)
                if number == 3:
                    (folder / ".cancel").touch()
                watch()
                seen.append(read_progress(folder))

    assert read_progress(folder) is None
    with pytest.raises(KeyboardInterrupt):
        fill(folder, 9, workers=Slow())
    assert [progress[:3] for progress in seen] == [("playing", 1, 9), ("playing", 2, 9)]
    assert seen[0].seconds_left is not None
    assert read_progress(folder) == Progress("stopped", 3, 9)
    (folder / ".cancel").touch()  # too late, and not meant for the next
    fill(folder, 9)
    fill(tmp_path / "whole", 9)
    assert_same_games(folder, tmp_path / "whole")


def test_a_failure_shows_in_the_progress(tmp_path, monkeypatch):
    def keep(self, played):
        raise OSError("the disk is full")

    monkeypatch.setattr(Run, "keep", keep)
    with pytest.raises(OSError, match="disk is full"):
        fill(tmp_path, 5)
    assert read_progress(tmp_path) == Progress("failed", 0, 5, None, "the disk is full")


def test_the_estimate_scales_a_short_trial(monkeypatch):
    tried = []
    monkeypatch.setattr("spring_kingdom.lab.workers.timing._TRIAL_GAMES", 2)
    assert 0 < seconds_a_game(RANDOM) < 5
    monkeypatch.setattr(
        "spring_kingdom.lab.workers.timing._trial", lambda e: tried.append(e.method.bots) or 0.1
    )
    assert seconds_a_game(with_method(bots=("search:2000", "greedy"))) == pytest.approx(1)
    assert tried == [("search:200", "greedy")]
    sides = [RuleSet(name=name, options={"overwhelm": n}) for name, n in (("A", 3), ("B", 4))]
    for bots, games in (("random", 1000), ("search:400", 500)):
        full, empty = (Plan(created=0, sides=sides, games=n, bots=bots) for n in (games, 0))
        assert seconds_for(full, workers=2) - seconds_for(empty, 2) == pytest.approx(100)


@pytest.mark.parametrize("damage", [{"rules": []}, {"bots": []}, {"bots": [1]}, {"kind": "tune"}])
def test_a_description_that_lacks_something_is_called_damaged(damage, tmp_path):
    stored = {"version": 2} | RANDOM.described() | damage
    (tmp_path / "experiment.json").write_text(json.dumps(stored))
    with pytest.raises(ValueError, match=r"experiment\.json is damaged"):
        Run.open(tmp_path)
