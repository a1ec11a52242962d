"""Whatever a hint or a warning says is so, and comes from the asker's View alone."""

import re
from collections import Counter
from functools import cache
from itertools import chain

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._play.coach import hint, hints
from spring_kingdom._play.coach.reasons import reasons
from spring_kingdom._play.scene import preview
from spring_kingdom.analysis import threat_by
from spring_kingdom.analysis.mistakes import turn_parts
from spring_kingdom.bots import make_bot
from tests.play.coach.facts import CLAIMS, Facts, named_finishes, wins_by_hand
from tests.play.positions import BRINK, record

# Small boards, so that every line of a turn can be played out.
SMALL = [
    Rules(tile="rhombus", castles_to_win=3, max_draw=2),
    Rules(tile="square", players=3, castles_to_win=3, max_draw=2),
    Rules(edition="prisoners", tile="rhombus", hand_size=2, extra_turn_cost=2),
    Rules(edition="prisoners", tile="triangle", players=3, hand_size=1),
    Rules(tile="rhombus", round_limit=1),
]

# Seat 2 joins a fourth castle at A4, unless seat 1 is there first.
LAST_LINK = """
hand 1 = bow
hand 2 = sword
[board]
2sw*  2bo   2bo*  .     2bo*  2bo   2bo*
   ~     ~     ~     .     ~     ~     ~
1sw*  .     .     .     .     .     .
"""

# Seat 2 has the same threat, but a second bow lets seat 1 destroy the sword at A1.
CUT = """
[position]
reserve = 0
hand 1 = bow
hand 2 = sword
[board]
2sw*  2bo   2bo*  .     2bo*  2bo   2bo*
   1bo   .     .     .     ~     ~     ~
"""

# Only a second sword lets seat 2 destroy the shield at A4 and advance into its place.
WITH_A_SWORD = """
hand 1 = bow
hand 2 = bow
[board]
2bo*  2bo   2bo*  1sh   2bo*  2bo   2bo*
   ~     ~     ~     2sw   .     ~     ~
1bo*  .     .     .     .     .     .
"""

# A shield at C3 is the target of seat 1's swords, and seat 2 lacks only a castle at A7.
BAIT = """
[position]
mover = 2
hand 1 = bow
hand 2 = shield bow
[board]
2sw*  2sw   2sw*  2sw   2sw*  2sw   .
   .     ~     ~     ~     ~     ~     ~
1sw*  1sw   .     .     .     .     .
"""

# A unit at A6 joins two castles, though seat 1's best chain is as long already.
SECOND_PAIR = """
hand 1 = bow
hand 2 = sword
[board]
1sw*  1sw   1sw*  .     1bo*  .     1bo*  .     2sh*
"""

# A second shield, at A4, is a match for the two swords.
RESCUE = """
hand 1 = shield
hand 2 = bow
[board]
2sw*  2sw   1sh*  .     .
"""


def warnings(view):
    return hints.warnings(view)["warnings"]


@cache
def played(number):
    game = Game(SMALL[number % len(SMALL)], seed=number)
    bots = [make_bot(name, seed=number) for name in ("easy", "search:30")]
    while game.outcome is None and game.view(None).turn < 40:
        game.play(bots[game.to_move % 2].choose(game.view(game.to_move)))
    return Game.from_record(game.to_record(), manual_deals=True)


def test_every_reason_that_can_be_given_for_moves_is_true():
    checked, given = Counter(), Counter()
    cut = Game.from_record(record(CUT, "deploy bow B2", "attack A1", "pass"), manual_deals=True)
    bait = Game.from_record(record(BAIT, "deploy shield C3"), manual_deals=True)
    pair = Game.from_record(record(SECOND_PAIR, "deploy bow A6"), manual_deals=True)
    rescue = Game.from_record(record(RESCUE, "deploy shield A4"), manual_deals=True)
    for game in (cut, bait, pair, rescue, *map(played, range(15))):
        for part in turn_parts(game):
            end = part.end if part.turn else part.start + 1
            facts = Facts(game.rewound(part.start), game.rewound(end), part.seat)
            for reason in reasons(facts.before, facts.after, most=9):
                # These take every line of a turn to check, so a few of each must do.
                if slow := re.match("blocks one|blocks|stops|threatens to", reason.text):
                    given[slow[0], game.rules.edition] += 1
                if not slow or given[slow[0], game.rules.edition] <= 2:
                    checked[facts.check(reason.text)] += 1
    assert set(checked) == set(CLAIMS.values())


def test_a_castle_that_is_not_given_away_stops_nothing():
    position = """
        [position]
        reserve = 1
        hand 1 = bow bow
        hand 2 = bow
        [board]
        2sh  1sw* 1sw  1sw* 1sw  1sw* 1sw  .  .  .  .  .  .  2bo*
    """
    before = Game.from_position(position)
    for move in ("deploy bow A10", "attack A1", "pass"):
        before.play(move)
    view = before.view(2)
    assert threat_by(view, 1).needs_castle
    said = [reason.text for reason in reasons(view, view.after("castle A12"), most=9)]
    assert said
    assert not any(text.startswith("stops") for text in said)


@pytest.mark.parametrize("number", range(4))
def test_a_hint_is_legal_with_a_true_reason_whatever_the_hidden_cards(number):
    game = played(number)
    for part in [part for part in turn_parts(game) if part.turn][3:9:4]:
        before = game.rewound(part.start)
        view = before.view(part.seat)
        advice = hint(view)
        assert hint(view.sample(seed=1).view(part.seat)) == advice
        after = before.copy()
        for move in advice["moves"]:
            after.play(move)
        if said := re.match(r"It (?!gains nothing)(.+?)\.", advice["reason"]):
            for phrase in said[1].split(", and "):
                Facts(before, after, part.seat).check(phrase)


def last_turns(number):
    game = played(number)
    return [(game, part) for part in turn_parts(game) if part.turn and part.is_own_turn][-3:]


def assert_warns_truly(game, viewer):
    """Returns how many warnings there are."""
    told = warnings(game.view(viewer))
    given = {each["seat"]: each["text"] for each in told if "can win" in each["text"]}
    is_last_turn = game.view(None).turns_left()["round-limit"] == 1
    for seat in set(range(1, game.rules.players + 1)) - {viewer}:
        wins = {} if is_last_turn else wins_by_hand(game, viewer, seat)
        assert (seat in given) == any(wins.values())
        if seat in given:
            way, _, condition = given[seat].split(" by ", 1)[1].partition(", given")
            assert named_finishes(way) <= set().union(*wins.values())
            assert bool(condition) != all(wins.values())
    return len(given)


def test_a_warning_is_given_if_and_only_if_some_hand_wins():
    turns = chain.from_iterable(map(last_turns, range(4)))
    assert sum(assert_warns_truly(game.rewound(part.start), part.seat) for game, part in turns) >= 3


def test_the_last_link_is_named_and_blocked():
    view = Game.from_position(LAST_LINK).view(1)
    text = "{2} can win next turn by deploying at A4."
    assert warnings(view) == [{"seat": 2, "text": text, "spaces": ["A4"]}]
    advice = hint(view)
    assert advice["text"] == "Deploy a bow at A4."
    assert advice["reason"].startswith("It blocks {2's} last link at A4")


def test_a_warning_names_the_card_needed_without_knowing_whether_it_is_held():
    text = "{2} can win next turn by attacking A4 and advancing, given a sword."
    for held in ("bow", "sword"):
        position = "retreat = false\n" + WITH_A_SWORD.replace("hand 2 = bow", f"hand 2 = {held}")
        assert [each["text"] for each in warnings(Game.from_position(position).view(1))] == [text]


def test_a_bait_is_named_by_the_reason_the_warning_and_the_preview():
    game = Game.from_position(BAIT)
    before = game.view(2)
    game.play("deploy shield C3")
    assert reasons(before, game.view(2))[0].text.startswith("offers the unit at C3 as bait")
    [warning] = warnings(game.view(1))
    assert warning["text"].startswith("An attack at C3 lets {2} build a castle")
    game.play("deploy bow C7")
    assert warnings(game.view(1)) == [warning]
    notes = preview(game.view(1), "attack C3")["notes"]
    assert {"tone": "bad", "text": "{2} may then build a reserve castle."} in notes
    for move in ("attack C3", "pass", "castle A7", "deploy bow A7"):
        game.play(move)
    assert game.outcome.winner == 2


@pytest.mark.parametrize(
    ("change", "is_bait"),
    [(("mover = 2", "mover = 2\nreserve = 0"), False), (("2sw*", "2sw "), True)],
)
def test_no_warning_of_a_bait_without_a_castle_that_wins(change, is_bait):
    game = Game.from_position(BAIT.replace(*change, 1))
    before = game.view(2)
    game.play("deploy shield C3")
    assert any("bait" in reason.text for reason in reasons(before, game.view(2))) == is_bait
    assert warnings(game.view(1)) == []


def test_nobody_is_warned_of_a_turn_that_will_not_be_played():
    assert warnings(Game.from_position(f"turn = 200\n{LAST_LINK}").view(1)) == []


def test_a_win_is_hinted():
    advice = hint(Game.from_position(BRINK).view(1))
    assert (advice["moves"], advice["reason"]) == (["deploy sword A4"], "It wins the game.")


def test_each_decision_of_setup_has_a_hint():
    game = Game(Rules(tile="triangle"))
    for _ in range(3):
        advice = hint(game.view(game.to_move))
        assert advice["marks"]
        game.play(*advice["moves"])
    assert [move.kind for move in game.history] == ["tile", "castle", "garrison"]
