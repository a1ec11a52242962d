"""Under any mix of rules, the screen's words are there and agree with what the engine does."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

import spring_kingdom
from spring_kingdom import Game, Rules
from spring_kingdom._game import KINDS, STEPS
from spring_kingdom._play.coach import instruction
from spring_kingdom._play.scene import preview
from spring_kingdom._play.scene.guide import guide
from spring_kingdom._play.scene.wording import KIND_WORDS, STEP_WORDS
from tests.game.games import NUMBERS, moments, seats
from tests.play.positions import MEDLEY, SKIRMISH
from tests.play.scene.test_scene import game_of, log_of, scene_of

CLIENT = Path(spring_kingdom.__file__).with_name("_client")


def test_every_step_and_kind_of_move_has_words():
    assert all(STEP_WORDS[step].wait for step in STEPS.values() if step != "over")
    assert all(KIND_WORDS[kind].done for kind in KINDS)


@pytest.mark.parametrize(
    ("path", "unasked"), [("play/decisions/decide.js", {"deal"}), ("board/kinds.js", set())]
)
def test_the_page_has_a_line_for_every_kind_of_move(path, unasked):
    table = re.search(
        r"const BY_KIND = \{(.*?)\n\};", (CLIENT / path).read_text("utf-8"), re.DOTALL
    )
    missing = set(KINDS) - unasked - set(re.findall(r"^  (\w+)", table[1], re.MULTILINE))
    assert not missing, f"add {missing} to BY_KIND in _client/{path}"


def test_a_kind_with_no_words_names_the_place():
    with pytest.raises(LookupError, match=r"'swap' has no words.*_play/scene/wording\.py"):
        KIND_WORDS["swap"]


@cache
def decisions():
    """From each game, two positions of every step and set of kinds that it offers."""
    found = []
    for number in NUMBERS:
        games, taken = [game for game in moments(number) if game.to_move], Counter()
        for game in Random(number).sample(games, len(games)):
            offer = game.view(None).step, frozenset(move.kind for move in game.legal_moves())
            taken[offer] += 1
            found += [game] * (taken[offer] <= 2)
    return found


def is_sentence(text):
    """It is not empty, and nothing of the program's shows through."""
    return bool(text) and not re.search(r"None|\?|  |[{}]", re.sub(r"\{[1-4]('s)?\}", "X", text))


def test_the_prompt_names_each_thing_on_offer_and_nothing_else():
    assert {game.view(None).step for game in decisions()} == set(STEPS.values()) - {"deal", "over"}
    for game in decisions():
        scene = json.loads(json.dumps(scene_of(game, game.to_move)))
        prompt, kinds = scene["prompt"], {move["kind"] for move in scene["moves"]}
        assert is_sentence(prompt["ask"])
        assert is_sentence(prompt["wait"])
        assert ("retreat" in prompt["ask"]) == ("retreat" in kinds)
        assert ("exchange" in prompt["ask"]) == ("release" in kinds)
        assert prompt["ask"].startswith("Deploy") == ("deploy" in kinds)
        assert prompt["decline"] or "pass" not in kinds
        units = game.view(None).units()
        if any(move.kind == "deploy" and move.space in units for move in game.legal_moves()):
            assert prompt["retreat_button"] == ("retreat" in kinds)


def test_a_seat_shows_the_prisoners_that_it_holds_and_the_cards_that_it_will_draw():
    for game in decisions():
        view = game.view(game.to_move)
        for seat, shown in zip(seats(game), scene_of(game)["players"], strict=True):
            assert dict(shown["prisoners"] or []) == view.piles(seat).prisoners
            if view.step == "draw" and seat == game.to_move:
                assert shown["income"] == len(view.legal_moves()[0].suits)
            if game.rules.drawing == "blind":
                assert shown["income"] is None


def number_in(pattern, text):
    found = re.search(pattern, text)
    return 0 if not found else int(found[1]) if found.groups() and found[1] != "a" else 1


def prisoners(view):
    return sum(sum(cards) for s in seats(view) for cards in view.piles(s).prisoners.values())


def test_a_preview_and_a_hint_say_where_the_cards_go():
    told = set()
    for game in decisions():
        view = game.view(game.to_move)
        units, moves = view.units(), view.legal_moves()
        for move in {(m.kind, m.space in units and m.space): m for m in moves}.values():
            after, said = view.after(move), preview(view, str(move))
            text = " ".join([said["text"], *(note["text"] for note in said["notes"])])
            assert said["legal"]
            assert is_sentence(text)
            assert is_sentence(instruction(after.events(-1)))
            told.add(move.kind)
            if move.kind not in {"deploy", "retreat", "attack"}:
                continue
            if after.outcome is None:
                taken = number_in(r"gets (\w+) prisoner", text) + number_in("^Capture", text)
                assert taken == prisoners(after) - prisoners(view)
            if after.outcome is None and after.to_move != 0:  # a deal may empty the pile
                lost = number_in(r"discard (?:all )?(\d+)", text) + number_in("is discarded", text)
                piles = (sum(each.piles(view.seat).discard) for each in (after, view))
                assert lost == next(piles) - next(piles)
    assert told == set(KINDS) - {"deal"}


def test_every_space_that_can_be_pressed_in_vain_says_why():
    for game in decisions()[::3]:
        view = game.view(game.to_move)
        for move in {move.kind: move for move in view.legal_moves() if move.space}.values():
            for space in Random(1).sample(view.spaces(), 5):
                tried = f"{str(move).rpartition(' ')[0]} {space}"
                said = preview(view, tried)
                assert is_sentence(said["text"])
                assert said["legal"] == (view.refusal(tried) is None)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_log_tells_every_move_and_the_ending(number):
    game = moments(number)[-1]
    scene = scene_of(game, None)
    entries = {entry["index"]: entry["text"] for entry in scene["log"]["entries"]}
    assert all(map(is_sentence, [*entries.values(), scene["result"]["text"]]))
    assert all(n in entries for n, move in enumerate(game.history) if move.kind != "deal")
    attacks = [entries[n] for n, move in enumerate(game.history) if move.kind == "attack"]
    assert all((" captured " in text) == game.rules.capture for text in attacks)


@pytest.mark.parametrize(
    ("moves", "ask"),
    [
        ([], "Deploy a unit, retreat a group, or exchange a prisoner"),
        (["retreat C1"], "Deploy a unit"),
        (
            ["release 2 bow", "take bow deck", "deploy bow C3"],
            "Deploy a unit from your hand, or exchange a prisoner",
        ),
        (["deploy bow C2"], "You may still exchange a prisoner, but no attack will follow"),
    ],
)
def test_the_prompts_of_a_turn_with_free_exchanges(moves, ask):
    assert scene_of(game_of(MEDLEY, *moves))["prompt"]["ask"] == ask


def test_a_group_that_is_lost_with_no_capture_is_discarded():
    position = MEDLEY.replace("capture = true", "starting_prisoners = true")
    position = position.replace("2sh*", "2bo*").replace("2bo*  .     .", "2bo*  2bo   2bo ", 1)
    position = position.replace("castle_defence = 1", "castle_defence = 0")
    notes = preview(game_of(position).view(1), "deploy bow A2")["notes"]
    assert notes[0]["text"] == "Its group is a target: you discard all 2 units."
    log = log_of(game_of(position, "deploy bow A2"))
    assert log == ["{1} deployed a bow at A2, giving up 2 swords."]


def test_a_castle_shows_what_it_adds_to_a_defence():
    game = game_of(MEDLEY)
    groups = {group["spaces"][0]: group for group in scene_of(game)["groups"]}
    assert [(groups[s]["defence"], groups[s]["threats"]) for s in ("A3", "C1")] == [
        (2, []),
        (1, []),
    ]
    notes = [note["text"] for note in preview(game.view(1), "deploy sword B1")["notes"]]
    assert notes == [
        "Makes a group of 3.",
        "On a castle it defends as 4.",
        "Threatens {2's} shield.",
    ]


def test_a_slow_start_is_named_by_the_prompt_and_by_each_closed_space():
    game = Game.from_position(f"[rules]\nslow_start = true\n{SKIRMISH}")
    ask = "Deploy a unit away from the castles (slow start), or pick a group to retreat"
    assert scene_of(game)["prompt"]["ask"] == ask
    why = "A2 is on or next to a castle, which is closed in the first turn."
    assert preview(game.view(1), "deploy sword A2")["text"] == why
    game.play("deploy sword C2")
    assert "slow start" not in scene_of(game, 2)["prompt"]["ask"]


def test_the_guide_lists_the_changes_that_do_something():
    assert guide(Rules(players=3, hand_size=5))["title"] == "Coast"
    changed = guide(Rules(drawing="blind", max_draw=2, first_turn="last"))
    assert changed["title"] == "Coast variant"
    assert [(each["label"], each["value"], each["house"]) for each in changed["changes"]] == [
        ("First turn", "the last seat", True),
        ("Drawing", "dealt blind", False),
    ]


@pytest.mark.parametrize(
    "rules", [Rules(advance=False), Rules(edition="prisoners", exchange="off")]
)
def test_the_guide_does_not_state_a_rule_that_is_off(rules):
    [change] = guide(rules)["changes"]
    assert change["help"].startswith("This rule is left out")
