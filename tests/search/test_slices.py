"""Searches and proofs give the same result however they are sliced, mixed or given up."""

from functools import cache
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spring_kingdom import Game
from spring_kingdom._game import timeline_of
from spring_kingdom._search import SearchSettings, driver, first_safe, run_search, winning_move
from tests.game.samples import FOLDER

SIZES = st.lists(st.integers(1, 200), min_size=1, max_size=8)


@cache
def positions():
    """From setup to the last move of a game of each edition."""
    found = []
    for name in "coast.txt", "prisoners.txt":
        game = Game.from_record((FOLDER / name).read_bytes())
        end = len(game.history)
        for count in *range(4, end - 12, 11), *range(end - 12, end):
            earlier = game.rewound(count)
            found += [timeline_of(earlier.view(earlier.to_move))] if earlier.to_move else []
    return found


@pytest.fixture(scope="module", autouse=True)
def _smallest_slices():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver, "_SIMULATIONS_A_SLICE", 1)
        patch.setattr(driver, "_PROOF_STEPS_A_SLICE", 1)
        yield


def in_turns(works, sizes):
    """Each one's result and number of slices, when they take turns."""
    results, slices = {}, dict.fromkeys(works, 0)
    sizes = cycle(sizes)
    while len(results) < len(works):
        size = next(sizes)
        for work in [work for work in works if work not in results]:
            try:
                work.send(size if slices[work] else None)
            except StopIteration as end:
                results[work] = end.value
            slices[work] += 1
    return [(results[work], slices[work]) for work in works]


def in_one_slice(function, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver, "_SIMULATIONS_A_SLICE", 10**9)
        patch.setattr(driver, "_PROOF_STEPS_A_SLICE", 10**9)
        with pytest.raises(StopIteration) as end:
            next(function.in_slices(*arguments))
    return end.value.value


def facts(nodes):
    return [(node.move, node.prior, node.visits, node.total) for node in nodes]


@settings(deadline=None, max_examples=60)
@given(st.data(), st.integers(1, 600), st.booleans(), SIZES)
def test_searches_that_take_turns_find_what_each_would_alone(data, simulations, early, sizes):
    timelines = [data.draw(st.sampled_from(positions())) for _ in range(2)]
    asked = [(each, SearchSettings(simulations, is_flexible=early), 1) for each in timelines]
    found = in_turns([run_search.in_slices(*each) for each in asked], sizes)
    for arguments, (nodes, _) in zip(asked, found, strict=True):
        assert facts(nodes) == facts(in_one_slice(run_search, *arguments))
        assert facts(nodes) == facts(run_search(*arguments))


@pytest.mark.parametrize("sizes", [[1], [2, 30, 7]])
def test_proofs_that_take_turns_find_what_each_would_alone(sizes):
    paused = set()
    for timeline in positions():
        asked = (winning_move, timeline), (first_safe, timeline, timeline.legal_codes()[::-1])
        found = in_turns([prove.in_slices(*rest) for prove, *rest in asked], sizes)
        for (prove, *rest), (code, slices) in zip(asked, found, strict=True):
            assert code == in_one_slice(prove, *rest)
            paused |= {prove} if slices > 1 else set()
    assert paused == {winning_move, first_safe}


def test_work_that_is_given_up_returns_its_memory_and_leaves_no_trace():
    first, second = positions()[-14], positions()[-1]
    search, candidates = (second, SearchSettings(200), 1), second.legal_codes()
    before = facts(run_search(*search)), first_safe(second, candidates)
    spares = len(driver._spare_searches), len(driver._spare_proofs)
    for work in (
        run_search.in_slices(first, SearchSettings(200), 2),
        first_safe.in_slices(first, first.legal_codes()),
    ):
        next(work)
        work.close()
    assert (len(driver._spare_searches), len(driver._spare_proofs)) == spares
    assert (facts(run_search(*search)), first_safe(second, candidates)) == before
