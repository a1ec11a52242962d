"""Every legal move has a number of its own, and an observation is what the View says."""

import hashlib
import pickle
from collections import defaultdict

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules
from spring_kingdom._game.move import _EXAMPLES, SUITS
from spring_kingdom._rules import ALL_OPTIONS
from spring_kingdom._rules.tiles import STEPS as DIRECTIONS
from spring_kingdom.adapters import Encoding, _parts
from spring_kingdom.adapters._numbers import observation_of
from tests.adapters.helpers import LINES, MIXED, MIXES, counts, moments
from tests.game.samples import sample

STEPS = (
    *("tile", "castle", "garrison", "relocate", "draw", "deploy", "take", "place", "attack"),
    *("advance", "reserve", "exchange", "deal", "extra", "over"),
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
        for move in game.legal_moves()[:: 1 if view.step == "draw" else 3]:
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
    draws = [suits for n in range(83) for suits in meanings["draw", n]]
    assert draws[0] == ("sword",)
    assert len(draws) > 20
    assert draws == sorted(draws, key=lambda d: (len(d), -d.count("sword"), -d.count("shield")))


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
    assert max(Rules.swords.allowed) <= _parts._MOST_CARDS
    assert max(Rules.reserve_castles.allowed) <= _parts._MOST_RESERVED
    assert max(Rules.overwhelm.allowed) <= _parts.LARGEST_GROUP
    assert max(Rules.castles_to_win.allowed) <= _parts.MOST_JOINED


def expected_board(view, seats):
    spaces, units = view.spaces(), view.units()
    cells = np.array([view.cell(space) for space in spaces])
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
        "cells": (cells - cells.min(axis=0)).T,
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
        "turns_left": [left["round-limit"]] * 2,
        "quiet_turns_left": [left.get("quiet-limit", 0)] * 2,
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
        assert (observation.dtype, observation.min(), observation.max()) == (np.float32, 0, 1)
        seen, land = counts(encoding, observation), len(view.spaces())
        most = encoding.split_observation(encoding.scale)
        for name, expected in expected_board(view, seats).items():
            assert np.array_equal(seen[name][..., :land], np.minimum(expected, most[name].max()))
            assert not seen[name][..., land:].any(), name
        for name, expected in expected_table(view, seats).items():
            assert np.array_equal(seen[name], np.minimum(expected, most[name])), name
        own = [game.view(seat).piles(seat) for seat in seats]
        assert np.array_equal(seen["stock"], [np.add(pile.hand, pile.deck) for pile in own])
        assert (seen["shown"] <= [pile.hand for pile in own]).all()
        assert seen["victim"].sum() == (view.step == "advance")


def test_a_retreat_shows_its_card_to_everyone():
    game = Game.from_position("hand 1 = bow\n[board]\n1sw* 1sh . 2sw*")
    game.play("retreat A2")
    encoding = Encoding(game.rules)
    seen = counts(encoding, encoding.observation(game.view(2)))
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
        ("coast.txt", "14d8d8dac4db5511"),
        ("prisoners.txt", "e3bdb35fdb15bc6a"),
        ("components.txt", "4616ed9385621ac8"),
    ],
)
def test_version_1_never_changes(name, expected):
    """Agents have been trained on these numbers. Others need a new version."""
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


def test_only_the_players_and_the_tiles_decide_the_sizes():
    for rules in Rules(edition="prisoners"), Rules(exchange="free", capture=True, swords=30):
        assert (Encoding(rules).num_actions, len(Encoding(rules).high)) == (1485, 1134)


def shown(rules):
    encoding = Encoding(rules)
    return encoding.split_observation(encoding.observation(Game(rules).view(1)))["rules"].tobytes()


def test_every_option_shows_unless_it_is_idle():
    in_sizes_or_others = {"edition", "players", "tile", "tiles", "island", "grid", "flip_tiles"}
    for option in ALL_OPTIONS:
        assert option.name in {*_parts.SHOWN_OPTIONS, *in_sizes_or_others, "cards_per_suit"}
    for name in _parts.SHOWN_OPTIONS:
        base = {"capture": True, "drawing": "blind" if name == "hand_size" else "income"}
        values = getattr(Rules, name).allowed[:4]
        assert len({shown(Rules(**base | {name: value})) for value in values}) == len(values), name
    assert shown(Rules(hand_size=1, exchange="free")) == shown(Rules())


def test_planes_and_neighbours_are_the_island_of_the_view():
    for game in list(some_moments())[::5]:
        encoding, view = Encoding(game.rules), game.view(1)
        observation, land = encoding.observation(view), len(view.spaces())
        at = {view.cell(space): number for number, space in enumerate(view.spaces())}
        beside = encoding.neighbours(observation)
        assert (beside[:, land:] == -1).all()
        assert beside[:, :land].tolist() == [
            [at.get((q + right, r + down), -1) for q, r in at]
            for right, down in DIRECTIONS[view.rules.grid]
        ]
        planes, rows, columns = encoding.planes(observation)
        corner = np.min(list(at), axis=0)
        assert np.array_equal(np.transpose([columns, rows])[:land] + corner, list(at))
        by_space = observation[: len(planes) * len(rows)].reshape(len(planes), -1)
        assert np.array_equal(planes[:, rows, columns][:, :land], by_space[:, :land])
        assert np.count_nonzero(planes) == np.count_nonzero(by_space)
        cropped = encoding.planes(np.stack([observation] * 2), cropped=True).planes[1]
        assert np.array_equal(cropped, planes[:, : rows.max() + 1, : columns.max() + 1])


def test_it_refuses_what_is_not_its_own():
    game, encoding = Game(), pickle.loads(pickle.dumps(Encoding()))
    with pytest.raises(ValueError, match=r"an encoding of Rules\(edition='coast'\), not of"):
        encoding.observation(Game(Rules(players=4)).view(4))
    with pytest.raises(ValueError, match="spectator"):
        encoding.observation(game.view(None))
    with pytest.raises(TypeError, match="expected a View"):
        encoding.action_mask(game)
    with pytest.raises(ValueError, match=r"has 42 spaces and is 42 across, .* at most 63 and 27"):
        encoding.observation(Game.from_position("[board]\n1sw* 2sw*" + " ." * 40).view(1))
    with pytest.raises(IllegalMove, match="not your move"):
        encoding.move(game.view(2), 0)
    with pytest.raises(IllegalMove):
        encoding.action(game.view(1), "pass")
    with pytest.raises(ValueError, match="the last axis must have"):
        encoding.split_actions(encoding.high)
    with pytest.raises(TypeError, match="expected Rules"):
        Encoding("coast")
