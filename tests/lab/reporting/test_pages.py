"""Whole reports, from folders of records and from made-up results."""

import base64
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game.tags import Players
from spring_kingdom._rules import caption_of
from spring_kingdom.lab.measuring import schema
from spring_kingdom.lab.reporting import Aims, Reporter, read_records
from spring_kingdom.lab.reporting.comparison import compare
from spring_kingdom.lab.reporting.metrics import all_metrics
from spring_kingdom.lab.reporting.pages import (
    charts,
    comparison_page,
    sweep_page,
    theme,
    tuning_page,
)
from spring_kingdom.lab.reporting.summary import summarise
from tests.engine.helpers import play, position
from tests.lab.helpers import ROOT
from tests.lab.reporting.made_up import sample
from tests.lab.test_measuring import bot_game

MARKUP = "<img src=x>&\"'{{1}}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words.append(data)

    def values(self, *names):
        return [own[name] for _, own in self.tags for name in names if name in own]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Games as a club might keep them."""
    folder = tmp_path_factory.mktemp("club")
    games = [bot_game(Rules(), seed, "easy") for seed in range(4)]
    games += [*(game.rewound(len(game.history) - 2) for game in games[:2]), Game(Rules(players=3))]
    games[5].resign(2)
    games.append(play(position("1sw* 1sw* . 1sh* 1sw* 2sw", "hand 1 = bow"), "deploy bow A3"))
    (folder / "week 2").mkdir()
    for number, game in enumerate(games):
        game.names = {1: MARKUP} if number % 2 else {2: "Zoë\x1b[31m"}
        game.tags = Players(bots={2: "easy"} if number % 2 else {}).to_tags()
        name = f"week 2/{number}.TXT" if number % 2 else f"{number}.txt"
        text = game.to_record().replace("\n", "\r\n")
        (folder / name).write_bytes(text.encode("utf-16" if number == 2 else "utf-8"))
    (folder / "notes & such.txt").write_text("<b>bring snacks</b>")
    (folder / "feedback.csv").write_text("record,fun")
    (folder / ".DS_Store").write_bytes(b"\0\1")
    return folder


@pytest.fixture(scope="module")
def html(folder):
    return Reporter(command=f"report {MARKUP}").records(*read_records(folder)).page


def test_records_are_sorted_by_rules_and_never_pooled(folder):
    samples, skipped = read_records(folder)
    assert [(s.name, len(s.rows)) for s in samples] == [
        ("Coast, 2 players", 6),
        ("Coast, 2 players, tile shape square, from drawn positions", 1),
        ("Coast, 3 players", 1),
    ]
    assert [each.name for each in skipped] == ["notes & such.txt"]
    summary = summarise(samples[0])
    assert (summary.finished, summary.endings["resigned"]) == (5, 1)
    assert set(summary.players) == {MARKUP, "easy bot", "Unnamed", "Zoë [31m"}


def test_only_the_tags_say_who_played_and_stand_ins_are_kept_apart(tmp_path):
    game = bot_game(Rules(), 0, "easy")
    last = len(game.history) - 1
    kinds = [
        *[Players(stand_ins={last: "medium"})] * 2,
        Players(bots={2: "hard"}, resigned={2: 30}),
        Players(),
        Players(bots={2: "hard"}),
        Players(bots={1: "hard", 2: "hard"}),
        Players(bots={1: "easy", 2: "easy"}),
    ]
    for number, players in enumerate(kinds):
        game.names, game.tags = {1: "hard bot", 2: "Blue (easy bot)"}, players.to_tags()
        (tmp_path / f"{number}.txt").write_text(game.to_record(), encoding="utf-8")
    people, *bots, shared = (summarise(each) for each in read_records(tmp_path)[0])
    assert (people.sample.name, people.games) == ("Coast, 2 players, with people", 2)
    assert set(people.players) == {"hard bot (a person)", "Blue (easy bot)", "hard bot"}
    assert [(each.players, each.games) for each in bots] == [(["hard bot"], 1), (["easy bot"], 1)]
    assert (shared.sample.name, shared.games) == ("Coast, 2 players, with a bot standing in", 3)
    assert shared.players[0] == "Shared seat"


def test_unfinished_games_are_no_results_and_do_not_lead_the_report(tmp_path):
    whole = bot_game(Rules(), 0, "easy")
    for number, game in enumerate(
        [whole, whole.rewound(len(whole.history) - 1), *[Game(Rules(players=3))] * 3]
    ):
        (tmp_path / f"{number}.txt").write_text(game.to_record(), encoding="utf-8")
    first = summarise(read_records(tmp_path)[0][0])
    assert (first.finished, sum(first.wins), first.draws) == (1, 1, 0)
    assert {figure.games for figure in first.figures.values()} == {1}


@pytest.mark.parametrize(
    ("renderer", "cause"),
    [("import os; os._exit(134)", "died"), ("raise MemoryError", "failed with MemoryError")],
)
def test_a_report_outlives_its_renderer(renderer, cause, monkeypatch, caplog):
    monkeypatch.setattr(theme, "_RENDERER", renderer)
    text = Page(Reporter().records([sample(1000, winner=[1, 1, 2])]).page).text
    assert f"words in place of its charts, since their renderer {cause}" in text
    assert "No, seat 1 is too strong." in text
    assert "Wins by seat Seat 1, goes first: 67% (62 to 71) Seat 2: 33% (29 to 38)" in text
    assert cause in caplog.text


@pytest.mark.parametrize(("rule_sets", "shown"), [(5, range(5)), (10, [*range(7), 9])])
def test_many_rule_sets_have_example_games(rule_sets, shown, blank_charts):
    record = bot_game(Rules(), 0, "easy").to_record()
    sides = [sample(40, f"set {n}", turns=90 if n == 9 else 40) for n in range(rule_sets)]
    compared = compare([replace(side, record=lambda _: record) for side in sides])
    text = Page(comparison_page(compared).html()).text
    assert {int(n) for n in re.findall(r"Typical of “set (\d)”", text)} == set(shown)


def test_a_folder_with_no_record_says_why(tmp_path):
    with pytest.raises(ValueError, match="no file or folder"):
        read_records(tmp_path / "missing")
    (tmp_path / "game.txt").write_text("Spring Kingdom record 1\n[moves]\nattack B9")
    with pytest.raises(ValueError, match=r"no game record .* \(game.txt: line 3: "):
        read_records(tmp_path)


def test_the_report_says_what_it_left_out(html):
    text = Page(html).text
    assert "The figures leave out 1 unfinished game." in text
    assert "1 game began from a drawn position" in text
    assert 'notes & such.txt line 1: "bring snacks" begins no game' in text


def test_names_stay_text_and_nothing_is_fetched(html):
    page = Page(html)
    assert f"whose players are {MARKUP}" in page.text
    assert "\x1b" not in html
    assert not {"img", "script", "iframe"} & {tag for tag, _ in page.tags}
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    addresses = page.values("href", "src", "xlink:href")
    addresses.remove("./")  # the link back to the run, which shows only in the lab's page
    for address in addresses:
        assert (
            address.startswith(("data:", "../../../review#z=")) or address.removeprefix("#") in ids
        )


def test_each_example_can_be_downloaded_and_opened(html, folder):
    records = [a for a in Page(html).values("href") if a.startswith("data:text/plain")]
    texts = [base64.b64decode(address.partition(",")[2]) for address in records]
    games = [text for text in texts if b"[moves]" in text]
    links = re.findall('href="../../../(review#z=.*?)"', html)
    assert [Game.from_record(link).to_record() for link in links] == [
        Game.from_record(text).to_record() for text in games
    ]
    shortest = read_records(folder)[0][0].rows.filter(reason="castles")["turns"].min()
    assert shortest in {Game.from_record(text).view(None).turn for text in games}
    assert Rules.from_toml(texts[-1]) == Rules(players=3)


def test_a_report_stands_without_its_records(folder, blank_charts):
    def deleted(number):
        raise FileNotFoundError(number)

    lone = replace(read_records(folder)[0][1], record=deleted)
    text = Page(Reporter().records([lone]).page).text
    assert "Wins by seat" in text
    assert "Games to look at" not in text


def test_rule_sets_with_own_tiles_are_named_apart_and_in_words(tmp_path):
    for number, tiles in enumerate(("XXX/X", "XX/XX")):
        game = Game(Rules(grid="square", tiles=tiles))
        (tmp_path / f"{number}.txt").write_text(game.to_record(), encoding="utf-8")
    names = {each.name for each in read_records(tmp_path)[0]}
    assert len(names) == 2
    assert all(re.fullmatch("Coast, 2 players, own tiles [0-9A-F]{4}", name) for name in names)


def test_a_comparison_opens_with_its_answer():
    before = sample(1000, MARKUP, winner=[1, 1, 2])
    after = sample(1000, "reserve_castles=3", Rules(reserve_castles=3), winner=[1, 2])
    page = Page(comparison_page(compare([before, after])).html(notice="Early."))
    opening = f"What we found Is “reserve castles 3” better than “{MARKUP}”? Yes: it gives a weaker"
    assert f"Early. {opening}" in page.text
    assert "Reserve castles: 2 or 3?" in page.text
    assert "reserve castles 3: −17 (−23 to −10)" in page.values("aria-label")
    assert "img" not in {tag for tag, _ in page.tags}


def test_a_comparison_gives_each_sides_own_decks_and_spells_no_tile(blank_charts):
    sides = [sample(4), sample(4, "Mine", Rules(tiles="X.X.X/.X", swords=10))]
    text = Page(comparison_page(compare(sides)).html()).text
    assert "Swords (changed) 12 10" in text
    assert "Grid hex hex" in text
    assert "X.X" not in text


def test_a_sweep_draws_its_grid(blank_charts):
    grid = [
        sample(40, f"{n} {on}", Rules(overwhelm=n, retreat=on), turns=10 * n + on)
        for n in (3, 4, 5)
        for on in (False, True)
    ]
    page = Page(sweep_page(compare(grid)).html())
    described = "\n".join(page.values("aria-label"))
    assert "retreat off, overwhelm 3: 30; retreat on, overwhelm 3: 31" in described


def test_the_renderer_draws_a_grid_and_a_search():
    cells = [("3", "on", 30, "thirty"), ("4", "on", 40, "forty")]
    grid, search = theme.svgs([charts.grid(cells, "Across", "Down", 10), charts.progress([2, 1])])
    assert {"thirty", "forty", "Across", "Down"} <= set(Page(grid).words)
    assert {"Trial", "Miss"} <= set(Page(search).words)


def test_a_lucky_trial_is_judged_on_its_fresh_seeds(blank_charts):
    rules = Rules(overwhelm=3)
    trials = [sample(100, winner=[1, 1, 2]), sample(100, rules=rules, winner=[1, 2])]
    pick = sample(1000, rules=rules, winner=[1, 1, 2])
    tested = compare([sample(1000), pick])
    page = tuning_page(Aims(), list(map(summarise, trials)), summarise(pick), tested)
    text = Page(page.html()).text
    assert "Which rules came closest? Overwhelm 3." in text
    assert "seats within 5 points of even? No, this aim is missed." in text


def test_the_manual_names_every_column_and_figure():
    manual = (ROOT / "docs/reports.md").read_text(encoding="utf-8")
    holes = {"SUIT": "(sword|shield|bow)", "N": r"\d+", "RULE": "[a-z_]+s", "TILT": "[a-z]+"}
    named = [
        re.sub("[A-Z]+", lambda hole: holes.get(hole[0], hole[0]), name)
        for name in re.findall(r"`(\w*[a-z]\w*)`", manual)
    ]
    names = {*schema(), *all_metrics(Rules()), *all_metrics(Rules(edition="prisoners"))}
    assert {name for name in names if not re.fullmatch("|".join(named), name)} == set()


def test_own_tiles_are_drawn_and_come_with_a_warning(html, blank_charts):
    rules = Rules(grid="square", tiles="5 XXX/X, XX")
    text = Page(Reporter(name=MARKUP).records([sample(4, rules=rules)]).page).text
    assert f"{MARKUP} Coast, 2 players. With {caption_of(rules)}. 4 games" in text
    assert "5 tiles of 4 spaces and unlimited tiles of 2 spaces." in text
    assert "not trained on" in text
    assert "XXX/X" not in text
    assert "not trained on" not in html
