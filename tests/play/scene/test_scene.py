"""What the page is told about a position."""

import json
from random import Random

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game import Players
from spring_kingdom._play.scene import SceneFeed, SharedScene, preview
from tests.play.positions import BRINK, CAPTIVES, SHORT_DECK, SKIRMISH, record


def game_of(position, *moves):
    return Game.from_record(record(position, *moves), seed=1)


def next_scene(feed, view):
    return feed.next(view, SharedScene(view, Players()))


def scene_of(game, seat=1):
    return next_scene(SceneFeed(), game.view(seat))


def log_of(game, seat=1):
    return [entry["text"] for entry in scene_of(game, seat)["log"]["entries"]]


def test_groups_carry_their_threats_and_areas_their_castles():
    scene = scene_of(game_of(SKIRMISH, "deploy sword A2"))
    groups = [(g["seat"], g["suit"], g["spaces"], g["threats"]) for g in scene["groups"]]
    assert (2, "shield", ["A3"], [1]) in groups
    assert (1, "sword", ["A1", "A2"], []) in groups
    assert {"seat": 1, "spaces": ["A1", "A2", "B1"], "castles": ["A1"]} in scene["areas"]
    assert [player["joined"] for player in scene_of(game_of(BRINK))["players"]] == [2, 1]


@pytest.mark.parametrize(
    ("position", "moves", "ask"),
    [
        (SKIRMISH, [], "Deploy a unit, or pick a group to retreat"),
        (SKIRMISH, ["retreat B1"], "Deploy a unit"),
        (SKIRMISH, ["deploy sword A2"], "Pick a marked enemy unit to attack"),
        (SHORT_DECK, [], "Choose 3 cards from your deck"),
        (CAPTIVES, [], "Deploy a unit, or exchange a prisoner"),
        (CAPTIVES, ["release 2 bow", "take bow discard"], "Deploy the bow that you took"),
        (CAPTIVES, ["deploy bow B6"], "Capture a marked enemy unit, or hold back"),
    ],
)
def test_the_prompt_names_what_is_on_offer(position, moves, ask):
    assert scene_of(game_of(position, *moves))["prompt"]["ask"] == ask


def test_others_are_told_whom_they_wait_for():
    prompt = scene_of(game_of(SKIRMISH, "deploy sword A2", "attack A3", "pass"))["prompt"]
    assert (prompt["ask"], prompt["wait"]) == ("", "Waiting for {2} to place a reserve castle")


def test_only_your_own_hand_and_deck_have_suits():
    mine, theirs = scene_of(game_of(SKIRMISH))["players"]
    assert (mine["hand"], mine["deck"]) == ((1, 0, 1), (10, 12, 10))
    assert (theirs["hand"], theirs["deck"], theirs["hand_size"]) == (None, None, 1)


@pytest.mark.parametrize("source", [None, 1])
def test_sharing_the_common_part_changes_nobodys_scene(source):
    game = game_of(SHORT_DECK, "draw sword shield bow")
    common = SharedScene(game.view(source), Players())
    for seat in (1, 2, None):
        assert SceneFeed().next(game.view(seat), common) == scene_of(game, seat)


def test_the_log_of_a_coast_turn():
    moves = "retreat B1", "deploy sword A2", "attack A3", "advance A1", "castle C1"
    assert log_of(game_of(SKIRMISH, *moves)) == [
        "{1} retreated a bow from B1.",
        "{1} deployed a sword at A2.",
        "{1} destroyed {2's} shield at A3.",
        "{1} advanced a sword from A1 to A3.",
        "{2} built a reserve castle at C1.",
    ]


def test_the_log_of_prisoners_turns():
    first = (
        "release 2 bow",
        "take bow discard",
        "deploy bow C1",
        "attack A3",
        "extra shield 2 2 2 2",
    )
    assert log_of(game_of(CAPTIVES, *first, "deploy shield A2")) == [
        "{1} released {2's} bow in an exchange.",
        "{1} took a bow from the discard pile.",
        "{1} deployed a bow at C1, giving up 2 swords to {2}.",
        "{1} captured {2's} shield at A3.",
        "{1} released 4 shields to {2} for an extra turn.",
        "{1} deployed a shield at A2 in place of a sword.",
        "{1} drew a card.",
    ]


def test_the_log_never_names_a_drawn_card_even_to_its_owner():
    game = game_of(SHORT_DECK, "draw sword shield bow")
    assert log_of(game, 1) == log_of(game, None)
    assert log_of(game) == ["{1} drew 3 cards after reshuffling the discard pile."]


@pytest.mark.parametrize(
    ("counters", "warning"),
    [
        ("turn = 50\nquiet_turns = 39", None),
        ("turn = 50\nquiet_turns = 40", "The game is drawn in 10 turns unless someone attacks."),
        ("turn = 200", "The game is drawn after this turn unless someone wins."),
        ("turn = 199\nquiet_turns = 48", "The game is drawn in 2 turns unless someone wins."),
    ],
)
def test_a_draw_limit_warns_before_it_falls(counters, warning):
    position = SKIRMISH.replace("[position]", f"[position]\n{counters}")
    assert scene_of(game_of(position))["warning"] == warning


def test_the_result_has_the_winning_area():
    assert scene_of(game_of(BRINK, "deploy sword A4"))["result"] == {
        "by_bot": False,
        "winner": 1,
        "title": "{1} won!",
        "text": "{1's} units joined 4 castles.",
        "spaces": ["A1", "A2", "A3", "A4", "A5", "A6", "A7"],
    }


@pytest.mark.parametrize(
    ("position", "move", "text", "notes"),
    [
        (
            SKIRMISH,
            "deploy sword A2",
            "Deploy a sword",
            ["Makes a group of 2.", "Threatens {2's} shield."],
        ),
        (
            SKIRMISH,
            "retreat A1",
            "Retreat a sword",
            ["It returns to your hand.", "Gives up a castle."],
        ),
        (BRINK, "deploy sword A4", "Deploy a sword", ["Wins the game!"]),
        (
            BRINK,
            "retreat A2",
            "Retreat 2 bows",
            ["One returns to your hand; you discard 1.", "Gives up a castle."],
        ),
        (CAPTIVES, "deploy sword B5", "Deploy a sword", ["{2} could attack {1's} sword."]),
        (
            CAPTIVES,
            "deploy bow C1",
            "Replace your sword with a bow",
            ["Its group is a target: {2} gets 2 prisoners."],
        ),
        (SKIRMISH, "deploy bow C5", "C5 is a castle, and you have no unit next to it.", []),
    ],
)
def test_a_preview_says_what_would_happen(position, move, text, notes):
    told = preview(game_of(position).view(1), move)
    assert (told["text"], [note["text"] for note in told["notes"]]) == (text, notes)


@pytest.mark.parametrize(
    ("seat", "move"), [(1, ""), (1, "deploy {2} Z9"), (2, "pass"), (None, "pass")]
)
def test_nonsense_and_moves_out_of_turn_are_refused(seat, move):
    assert preview(game_of(SKIRMISH).view(seat), move)["legal"] is False


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
@pytest.mark.parametrize(("players", "tile"), [(2, "flower"), (3, "oblong"), (4, "triangle")])
def test_a_page_that_follows_the_feed_has_what_a_fresh_page_gets(edition, players, tile):
    """Through random play, take-backs and changes of seat, with every kind of move previewed."""
    random = Random(players)
    game = Game(Rules(edition=edition, players=players, tile=tile, round_limit=12), seed=1)
    feed, log, island = SceneFeed(), [], None
    while True:
        scene = json.loads(json.dumps(next_scene(feed, game.view(game.to_move))))
        island = scene.get("island", island)
        log = [e for e in log if e["index"] < scene["log"]["start"]] + scene["log"]["entries"]
        if game.outcome or random.random() < 0.1:
            fresh = json.loads(json.dumps(scene_of(game, None)))
            assert (island, log) == (fresh["island"], fresh["log"]["entries"])
        if game.outcome:
            assert scene["result"]["text"]
            break
        assert scene["prompt"]["ask"]
        move = random.choice(game.legal_moves())
        assert preview(game.view(game.to_move), str(move))["legal"]
        if len(game.history) > 20 and random.random() < 0.05:
            game = game.rewound(len(game.history) - 4)
        else:
            game.play(move)


def test_the_island_and_old_log_entries_are_sent_once():
    game, feed = game_of(SKIRMISH, "retreat B1"), SceneFeed()
    assert "island" in next_scene(feed, game.view(1))
    game.play("deploy bow C1")
    scene = next_scene(feed, game.view(2))
    assert "island" not in scene
    assert [entry["text"] for entry in scene["log"]["entries"]] == ["{1} deployed a bow at C1."]
