"""The search, on costs that are made up so that the answer is known."""

from spring_kingdom import Rules
from spring_kingdom.lab import changes_from
from spring_kingdom.lab.running.tuning import Search, cost, usual_space

BASE = Rules()
SPACE = {"overwhelm": range(2, 10), "reserve_castles": range(5), "retreat": (True, False)}


def tried(miss, trials, space=SPACE, base=BASE):
    search = Search(base, space)
    for rules in search.proposals(trials):
        assert rules not in search.costs
        search.costs[rules] = cost(miss(rules), len(changes_from(base, rules)))
    return search.costs


def planted(rules):
    return abs(rules.overwhelm - 7) + abs(rules.reserve_castles - 3)


def test_it_finds_a_planted_answer_and_changes_nothing_else():
    costs = tried(planted, 30)
    assert min(costs, key=costs.get) == Rules(overwhelm=7, reserve_castles=3)


def test_it_joins_two_switches_that_each_help_among_all_the_options():
    def miss(rules):
        return 3 - 2 * rules.slow_start - (not rules.advance)

    costs = tried(miss, 40, usual_space(BASE))
    assert min(costs, key=costs.get) == Rules(slow_start=True, advance=False)


def test_of_those_that_meet_the_aims_the_fewest_changes_win():
    assert cost(-0.01, 1) < cost(-5, 2) < cost(-0.5, 2) < cost(0.1, 2)


def test_it_begins_with_the_base_and_more_trials_extend_a_search():
    few, more = (list(tried(planted, trials)) for trials in (9, 13))
    assert more[:9] == few
    assert [len(changes_from(BASE, rules)) for rules in few[:6]] == [0, 1, 1, 1, 1, 1]


def test_a_small_space_is_tried_once_over():
    costs = tried(planted, 50, {"overwhelm": (2, 9), "max_draw": (1, 2, 5)})
    assert len(costs) == 6


def test_the_usual_space_has_the_options_that_do_something_in_the_same_box():
    space = usual_space(Rules(edition="prisoners"), kept=["hand_size"])
    assert {"exchange", "overwhelm", "retreat", "first_turn"} <= space.keys()
    assert not {"players", "tile", "drawing", "max_draw", "round_limit", "hand_size"} & space.keys()


def test_no_trial_goes_to_a_change_that_does_nothing():
    costs = tried(planted, 50, {"capture": (True, False), "extra_turn_cost": (0, 2)})
    assert set(costs) == {BASE, Rules(capture=True), Rules(capture=True, extra_turn_cost=2)}
