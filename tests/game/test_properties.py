"""What holds in every game, whatever its rules."""

import pickle
from collections import Counter
from random import Random

import pytest

from spring_kingdom import Game, Move
from spring_kingdom._game.move import _EXAMPLES
from spring_kingdom._game.timeline import STEPS
from tests.engine.helpers import SUITS
from tests.game.games import NUMBERS, moments, seats, seen, some_moments, views

every_game = pytest.mark.parametrize("number", NUMBERS)


def test_the_games_reach_every_step_and_kind_of_move_and_both_ways_to_recycle():
    events = [event for number in NUMBERS for event in moments(number)[-1].view(None).events()]
    assert {event.move.kind for event in events} == set(_EXAMPLES)
    assert {event.step for event in events} == set(STEPS.values()) - {"over"}
    assert {event.move.kind for event in events if event.recycled} == {"draw", "deal"}
    assert {event.move.kind for event in events if event.captor} == {"attack", "deploy"}


@every_game
def test_no_card_is_lost_or_made(number):
    for game in moments(number):
        view = game.view(None)
        cards = Counter(view.units().values())
        if view.taken:
            cards[view.player, view.taken] += 1
        for seat in seats(game):
            own = game.view(seat).piles(seat)
            assert (sum(own.hand), sum(own.deck)) == (own.hand_size, own.deck_size)
            piles = [(seat, pile) for pile in (own.hand, own.deck, own.discard, own.starting)]
            for owner, pile in [*piles, *own.prisoners.items()]:
                assert min(pile) >= 0
                cards.update({(owner, suit): n for suit, n in zip(SUITS, pile, strict=True)})
        owned = game.rules.cards_per_suit
        assert cards == {(seat, suit): owned for seat in seats(game) for suit in SUITS}


@every_game
def test_legal_moves_are_distinct_and_survive_their_notation(number):
    for game in some_moments(number, 10):
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert [Move.parse(str(move)) for move in moves] == moves
        assert bool(moves) == (game.outcome is None)
        for view in views(game):
            assert view.legal_moves() == (moves if view.seat == game.to_move else [])


@every_game
def test_a_copy_and_a_view_are_independent_of_the_game_even_in_setup(number):
    random = Random(number)
    for moment in (moments(number)[0], *some_moments(number, 4)):
        game = moment.copy()
        copy, view = game.copy(), game.view(1)
        before = seen(view)
        for _ in range(5):
            if game.outcome is None:
                game.play(random.choice(game.legal_moves()))
        assert seen(view) == seen(copy.view(1)) == before
        assert copy.legal_moves() == moment.legal_moves()


@every_game
def test_a_record_replays_to_the_same_position(number):
    for game in some_moments(number, 2):
        replayed = Game.from_record(game.to_record(), manual_deals=True)
        assert views(replayed) == views(game)
        assert list(map(seen, views(replayed))) == list(map(seen, views(game)))
        assert replayed.to_record() == game.to_record()


@every_game
def test_rewinding_gives_the_game_as_it_was(number):
    for game in some_moments(number, 2):
        rewound = moments(number)[-1].rewound(len(game.history))
        assert rewound.view(1) == game.view(1)
        assert seen(rewound.view(1)) == seen(game.view(1))


@every_game
def test_a_preview_is_the_view_after_the_move(number):
    every = moments(number)
    for game in some_moments(number, 10):
        if seat := game.to_move:
            following = every[len(game.history) + 1]
            preview = game.view(seat).after(following.history[-1])
            assert preview == following.view(seat)
            assert seen(preview) == seen(following.view(seat))


@every_game
def test_events_account_for_every_unit(number):
    every = moments(number)
    units = every[0].view(None).units()
    for event, before in zip(every[-1].view(None).events(), every, strict=False):
        assert event.seat == (before.to_move or event.player)
        assert {space: units.pop(space) for space in event.removed} == event.removed
        assert not units.keys() & event.placed.keys()
        units |= event.placed
    assert units == every[-1].view(None).units()


@every_game
def test_a_sample_could_really_have_happened_and_gives_the_same_view(number):
    """So these are two games that differ only in hidden cards."""
    random = Random(number)
    for game in some_moments(number, 4):
        view = random.choice(views(game))
        sample = view.sample(random.getrandbits(70))
        replayed = Game.from_record(sample.to_record(), manual_deals=True)
        assert list(map(seen, views(replayed))) == list(map(seen, views(sample)))
        for twin in (sample.view(view.seat), replayed.view(view.seat)):
            assert (twin, hash(twin)) == (view, hash(view))
            assert seen(twin) == seen(view)
            assert contents(twin) == contents(view)


def test_those_samples_do_differ_in_hidden_cards():
    view = moments(3)[-1].view(1)
    assert len({view.sample(seed).history for seed in (1, 2, 3, 3)}) == 3


def contents(view):
    """Every byte that the object holds, private or not. Of a shared cache only its key counts."""

    def flatten(value):
        if isinstance(value, dict):
            return {key: flatten(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(flatten, value))
        if slots := getattr(type(value), "__slots__", None):
            return {slot: flatten(getattr(value, slot)) for slot in slots}
        return pickle.dumps(value)

    view.legal_moves()  # which it remembers
    return flatten(view)
