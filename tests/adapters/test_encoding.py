"""Every legal move has a number of its own, and an observation is what the View says."""

import hashlib
import pickle
from collections import defaultdict

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules, RulesError
from spring_kingdom._game.move import _EXAMPLES, SUITS
from spring_kingdom._rules.tiles import STEPS as DIRECTIONS
from spring_kingdom.adapters import Batch, Encoding, _parts
from spring_kingdom.adapters._numbers import observation_of
from tests.adapters.helpers import LINES, MIXED, MIXES, moments
from tests.game.samples import sample

STEPS = (
    *("tile", "castle", "garrison", "relocate", "draw", "deal", "deploy", "take", "place"),
    *("attack", "advance", "reserve", "extra", "over"),
)


def every_game():
    return map(moments, (*MIXES, MIXED, LINES))


def some_moments():
    """From each game, the last moment of each step, and the last before an exchange."""
    for line in every_game():
        yield from {game._timeline.state.step: game for game in line}.values()
        releases = [n for n, move in enumerate(line[-1].history) if move.kind == "release"]
        yield from (line[n] for n in releases[-1:])


def test_the_mask_has_one_action_for_each_legal_move_in_the_part_of_its_kind():
    kinds = set()
    for game in filter(lambda game: game.to_move, some_moments()):
        encoding, view = Encoding(game.rules), game.view(game.to_move)
        mask, legal = encoding.action_mask(view), game.legal_moves()
        assert mask.sum() == len(legal)
        for kind, part in encoding.split_actions(mask).items():
            assert part.sum() == sum(move.kind == kind for move in legal)
        for move in legal[:: 1 + len(legal) // 10]:
            assert encoding.move(view, encoding.action(view, move)) == move
            kinds.add(move.kind)
    assert kinds == set(_EXAMPLES) - {"deal"}


def test_an_action_means_what_the_manual_says():
    meanings = defaultdict(set)
    for game in filter(lambda game: game.to_move, some_moments()):
        encoding, view = Encoding(game.rules), game.view(game.to_move)
        number = encoding.split_actions(np.arange(encoding.num_actions))
        space, players = view.spaces().index, game.rules.players
        for move in game.legal_moves()[::3]:
            action, suit = encoding.action(view, move), move.suit and SUITS.index(move.suit)
            owners = tuple(sorted((owner - view.seat) % players for owner in move.owners))
            match move.kind:
                case "deploy":
                    assert action == number["deploy"][suit, space(move.space)]
                case "attack" | "retreat" | "advance" | "castle":
                    assert action == number[move.kind][space(move.space)]
                case "garrison":
                    assert action == number["garrison"][suit]
                case "release":
                    assert action == number["release"][owners[0] - 1, suit]
                case "take":
                    assert action == number["take"][int(move.pile == "discard"), suit]
                case "relocate":
                    own = [at for at, unit in view.units().items() if unit.seat == view.seat]
                    rank = sorted(own, key=space).index(move.space)
                    assert action == number["relocate"][rank, space(move.to)]
                case "draw":
                    meanings["draw", action - number["draw"][0]].add(move.suits)
                case "extra":
                    assert action in number["extra"][suit]
                    meanings[players, len(owners), action - number["extra"][suit, 0]].add(owners)
    assert {len(found) for found in meanings.values()} == {1}
    assert meanings["draw", 0] == {("sword",)}
    assert meanings["draw", 3] == {("sword", "sword")}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_way_to_pay_for_an_extra_turn_has_a_number(players):
    held = "".join(f"prisoners 2 from {n} = 4 bows\n" for n in range(1, players + 1) if n != 2)
    game = Game.from_position(
        f"edition = prisoners\nplayers = {players}\nmover = 2\nhand 2 = sword\n{held}"
        "[board]\n1sw* . 2sw* . ."
    )
    game.play("deploy sword A4")
    encoding = Encoding(game.rules)
    assert encoding.split_actions(encoding.action_mask(game.view(2)))["extra"][2].all()
    assert encoding.action_mask(game.view(2)).sum() == len(game.legal_moves())


def test_there_is_room_for_the_largest_options():
    assert max(Rules.max_draw.allowed) <= _parts._MOST_DRAWN
    assert max(Rules.extra_turn_cost.allowed) <= _parts._MOST_PAID


def expected_board(view, seats):
    spaces, units = view.spaces(), view.units()
    at = {view.cell(space): number for number, space in enumerate(spaces)}
    sizes = {space: len(group.spaces) for group in view.groups() for space in group.spaces}
    joined = {space: len(area.castles) for area in view.areas() for space in area.spaces}
    newest = [space for space in spaces if space[0] == spaces[-1][0]]

    def plane(marked):
        return [space in marked for space in spaces]

    return {
        "land": plane(spaces),
        "coast": [view.is_coastal(space) for space in spaces],
        "castles": plane(view.castles()),
        "focus": plane(newest if view.step == "castle" else [view.focus]),
        "units": [
            [
                plane({s for s, u in units.items() if (u.seat, u.suit) == (n, suit)})
                for suit in SUITS
            ]
            for n in seats
        ],
        "targets": [plane(view.targets(seat)) for seat in seats],
        "group_size": [sizes.get(space, 0) for space in spaces],
        "area_castles": [joined.get(space, 0) for space in spaces],
        "cells": np.transpose(list(at)),
        "neighbours": [
            [at.get((q + right, r + down), -1) for q, r in at]
            for right, down in DIRECTIONS[view.rules.grid]
        ],
    }


def expected_table(view, seats):
    piles, left = [view.piles(seat) for seat in seats], view.turns_left()
    return {
        "step": [step == view.step for step in STEPS],
        "seat": [seat == view.seat for seat in sorted(seats)],
        "player": [seat == view.player for seat in seats],
        "mover": [seat == view.to_move for seat in seats],
        "out": [view.is_out(seat) for seat in seats],
        "taken": [suit == view.taken for suit in SUITS],
        "reserve": [view.reserve],
        "turns_left": [min(left["round-limit"], 127)],
        "quiet_turns_left": [min(left.get("quiet-limit", 0), 127)],
        "hand": piles[0].hand,
        "hand_size": [pile.hand_size for pile in piles],
        "discard": [pile.discard for pile in piles],
        "starting": [pile.starting for pile in piles],
        "prisoners": [[pile.prisoners.get(n, (0, 0, 0)) for n in seats] for pile in piles],
    }


def test_an_observation_agrees_with_the_view_and_keeps_its_bounds():
    for count, game in enumerate(some_moments()):
        players, encoding = game.rules.players, Encoding(game.rules)
        seats = [(count + place) % players + 1 for place in range(players)]
        view = game.view(seats[0])
        observation = encoding.observation(view)
        assert ((encoding.low <= observation) & (observation <= encoding.high)).all()
        seen, land = encoding.split_observation(observation), len(view.spaces())
        for name, expected in expected_board(view, seats).items():
            assert np.array_equal(seen[name][..., :land], expected), name
            assert (seen[name][..., land:] == -(name == "neighbours")).all(), name
        for name, expected in expected_table(view, seats).items():
            assert np.array_equal(seen[name], expected), name
        own = [game.view(seat).piles(seat) for seat in seats]
        assert np.array_equal(seen["stock"], [np.add(pile.hand, pile.deck) for pile in own])
        assert (seen["shown"] <= [pile.hand for pile in own]).all()
        assert seen["victim"].sum() == (view.step == "advance")


def test_a_retreat_shows_its_card_to_everyone():
    game = Game.from_position("hand 1 = bow\n[board]\n1sw* 1sh . 2sw*")
    game.play("retreat A2")
    encoding = Encoding(game.rules)
    seen = encoding.split_observation(encoding.observation(game.view(2)))
    assert (seen["shown"].tolist(), seen["retreated"][0]) == ([[0, 0, 0], [0, 1, 0]], 1)


def test_other_hidden_cards_change_nothing_even_when_compiled_code_is_given_them():
    """A batch has no Views: it observes whole games."""
    differing = 0
    for count, game in enumerate(list(some_moments())[::2]):
        encoding, view = Encoding(game.rules), game.view(count % game.rules.players + 1)
        other, layout = view.sample(count), _parts.spec_of(game.rules).layout
        differing += bytes(other._timeline.state) != bytes(game._timeline.state)
        for whole in game, other:
            seen = observation_of(layout, whole._timeline, view.seat)
            assert np.array_equal(seen, encoding.observation(view))
            mask = encoding.action_mask(whole.view(view.seat))
            assert np.array_equal(mask, encoding.action_mask(view))
            assert mask.any() == (view.seat == game.to_move)
    assert differing > 30


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("coast.txt", "3c1333e6796bf14a"),
        ("prisoners.txt", "ccf684744d2fb109"),
        ("components.txt", "4510bc3a338758b4"),
    ],
)
def test_version_0_never_changes(name, expected):
    """Agents have been trained on these numbers. Others need a new version beside this one."""
    whole, digest = Game.from_record(sample(name), manual_deals=True), hashlib.sha256()
    game, encoding = whole.rewound(0), Encoding(whole.rules)
    for move in whole.history:
        if game.to_move:
            view = game.view(game.to_move)
            digest.update(encoding.observation(view).tobytes())
            digest.update(encoding.action_mask(view).tobytes())
            digest.update(str(encoding.action(view, move)).encode())
        game.play(move)
    assert digest.hexdigest()[:16] == expected


def test_only_the_drawing_the_players_and_the_tiles_decide_the_sizes():
    usual, other = Encoding(), Encoding(Rules(max_draw=6, retreat=False, cards_per_suit=4))
    assert (usual.num_actions, usual.high.shape) == (other.num_actions, other.high.shape)
    assert (usual.high > 0).all()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"capture": True, "exchange": "extra"}, 'exchange = "extra" with drawing = "income"'),
        ({"capture": True, "extra_turn_cost": 2}, "extra_turn_cost = 2 with"),
        ({"edition": "prisoners", "exchange": "free"}, 'exchange = "free" with drawing = "blind"'),
        ({"drawing": "blind"}, "relocate = true, retreat = true and advance = true with"),
    ],
)
def test_a_mix_that_has_no_encoding_is_refused_by_its_options(options, words):
    for make in Encoding, lambda rules: Batch(rules, 1):
        with pytest.raises(RulesError, match=f"cannot yet encode {words}"):
            make(Rules(**options))


def test_an_idle_option_is_never_refused():
    assert Encoding(Rules(exchange="free", extra_turn_cost=2)).num_actions == 1473


def test_it_refuses_what_is_not_its_own():
    game, encoding = Game(), pickle.loads(pickle.dumps(Encoding()))
    with pytest.raises(ValueError, match=r"an encoding of Rules\(edition='coast'\), not of"):
        encoding.observation(Game(Rules(players=4)).view(4))
    with pytest.raises(ValueError, match="spectator"):
        encoding.observation(game.view(None))
    with pytest.raises(TypeError, match="expected a View"):
        encoding.action_mask(game)
    with pytest.raises(ValueError, match="has 64 spaces, and its rules' tiles make at most 63"):
        encoding.observation(Game.from_position("[board]\n1sw* 2sw*" + " ." * 62).view(1))
    with pytest.raises(IllegalMove, match="not your move"):
        encoding.move(game.view(2), 0)
    with pytest.raises(IllegalMove):
        encoding.action(game.view(1), "pass")
    with pytest.raises(ValueError, match="the last axis must have"):
        encoding.split_actions(encoding.high)
    with pytest.raises(TypeError, match="expected Rules"):
        Encoding("coast")
