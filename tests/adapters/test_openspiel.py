"""The OpenSpiel game."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules, RulesError
from spring_kingdom._rules.rules import ALL_OPTIONS
from tests.adapters.helpers import LINES, MIXED, MIXES, QUICK, SHORT, needs

needs("pyspiel")

import pyspiel  # noqa: E402
from absl import flags  # noqa: E402
from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import (  # noqa: E402
    generate_playthrough,
    ismcts,
    mcts,
    outcome_sampling_mccfr,
)

from spring_kingdom.adapters.openspiel import state_for  # noqa: E402


def load(rules, setup="played"):
    return pyspiel.load_game("spring_kingdom", rules.options() | {"setup": setup})


def after(rules, moves, seed=1, setup="played"):
    state, random = load(rules, setup).new_initial_state(), Random(seed)
    while len(state.history()) < moves and not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    "rules", [SHORT[0], SHORT[2], SHORT[3], MIXED, *QUICK, *MIXES[:3]], ids=repr
)
def test_it_passes_the_random_simulations_of_openspiel(rules):
    pyspiel.random_sim_test(load(rules), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(castle_spacing=False, retreat=False, min_draw=1),
        Rules(edition="prisoners", exchange="off"),
        Rules(edition="prisoners", castle_spacing=True),
        Rules(edition="prisoners", must_attack=True),
        MIXED,
        LINES,
        *MIXES[:4],
    ],
    ids=repr,
)
def test_the_parameters_are_the_options_and_the_name_holds_them_all(rules):
    game, names = load(rules), (option.name for option in ALL_OPTIONS)
    assert game.encoding.rules == pyspiel.load_game(str(game)).encoding.rules == rules
    assert set(game.get_type().parameter_specification) == {*names, "setup", "boards"}


def test_each_edition_has_its_own_defaults():
    def rules(name):
        return pyspiel.load_game(name).encoding.rules

    assert rules("spring_kingdom") == Rules()
    assert rules("spring_kingdom(edition=prisoners)") == Rules(edition="prisoners")
    strict = rules("spring_kingdom(edition=prisoners,must_attack=True)")
    assert strict == Rules(edition="prisoners", must_attack=True)
    with pytest.raises(RulesError, match="players must be 2 to 4"):
        rules("spring_kingdom(players=5)")
    assert rules("spring_kingdom(hand_size=4)") == Rules(hand_size=4)
    mixed = rules("spring_kingdom(edition=prisoners,retreat=True,setup=dealt)")
    assert mixed == Rules(edition="prisoners", retreat=True)


def test_a_deal_is_a_chance_node_with_the_odds_of_the_deck():
    state = load(Rules(edition="prisoners", swords=4, shields=4, bows=6)).new_initial_state()
    assert state.chance_outcomes() == [(0, 0.25), (1, 0.25), (2, 0.5)]
    assert state.action_to_string(2) == "deal bow"
    assert state.child(0).child(0).chance_outcomes() == [(1, 2 / 6), (2, 4 / 6)]
    for bad in 0, 3, -2:
        with pytest.raises(IllegalMove):
            state.child(0).child(0).apply_action(bad)


def test_the_actions_spell_the_game_and_the_returns_are_its_outcome():
    end = after(QUICK[1], 10_000)
    state, game = end.get_game().new_initial_state(), Game(QUICK[1], manual_deals=True)
    for action in end.history():
        game.play(state.action_to_string(action))
        state.apply_action(action)
    assert state.to_record() == game.to_record()
    assert game.outcome.winner
    assert state.returns() == [1 if seat == game.outcome.winner else -0.5 for seat in (1, 2, 3)]
    with pytest.raises(IllegalMove, match="over"):
        state.apply_action(0)


def test_an_illegal_action_has_a_name_and_changes_nothing():
    state = after(Rules(), 0)
    assert state.action_to_string(0, 64) == "deploy[1, 1]"
    with pytest.raises(IllegalMove, match="not legal"):
        state.apply_action(64)
    assert state.history() == []


@pytest.mark.parametrize("rules", [SHORT[1], SHORT[4]], ids=repr)
@pytest.mark.parametrize("setup", ["played", "dealt"])
def test_a_resampled_state_differs_only_in_what_the_player_cannot_see(rules, setup):
    for moves in 4, 9, 50, 70, 90:
        state, player = after(rules, moves, moves, setup), moves % 3
        sampler = pyspiel.UniformProbabilitySampler(moves, 0.0, 1.0)
        others = [state.resample_from_infostate(player, sampler) for _ in range(4)]
        for other in others:
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_string(player) == state.observation_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            assert len(other.history()) == len(state.history())
    assert len({tuple(other.history()) for other in others}) > 1


def test_an_information_state_recalls_the_order_of_ones_own_deals_and_nothing_of_others():
    start = load(Rules(edition="prisoners")).new_initial_state()
    one, other = start.child(0).child(1), start.child(1).child(0)
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) == "seat 1\ndeal sword\ndeal shield"
    assert other.information_state_string(0) == "seat 1\ndeal shield\ndeal sword"
    assert other.information_state_string(1) == "seat 2\ndeal ?\ndeal ?"


def test_the_tensor_is_the_shared_observation_and_a_public_one_has_no_hand():
    state = after(SHORT[3], 30)
    game = state.get_game()
    assert state.observation_tensor(1) == game.encoding.observation(state.view(1)).tolist()
    nobody = pyspiel.PrivateInfoType.NONE
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=nobody)
    public = observation.make_observation(game, kind)
    public.set_from(state, 1)
    assert (public.dict["hand"].sum(), public.dict["hand_size"][0]) == (0, 3 / 8)
    everyone = pyspiel.PrivateInfoType.ALL_PLAYERS
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=everyone)
    assert observation.make_observation(game, kind) is None
    with pytest.raises(ValueError, match="observes games of"):
        public.set_from(after(SHORT[5], 30), 1)
    with pytest.raises(ValueError, match="players are 0 to 1"):
        state.view(2)


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: state.get_game().deserialize_state(state.serialize()),
    ],
)
def test_a_copy_goes_on_apart(clone):
    state = after(MIXED, 45)
    before, twin = state.to_record(), clone(state)
    assert (twin.history(), twin.to_record()) == (state.history(), before)
    twin.apply_action(twin.legal_actions()[0])
    assert state.to_record() == before != twin.to_record()


def test_a_worker_process_needs_only_the_pickle():
    state = after(SHORT[3], 10)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions())"
    output = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(state))
    assert output.decode().strip() == str(state.legal_actions())


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_ismcts_plays_a_whole_game(edition):
    game = load(Rules(edition=edition, tile="triangle", round_limit=3))
    random, state = np.random.RandomState(1), game.new_initial_state()
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.4, 4, random_state=random)
    pyspiel.evaluate_bots(state, [bot, bot], 1)
    assert Game.from_record(state.to_record()).outcome


def test_the_environment_for_its_learning_agents_runs():
    env = rl_environment.Environment(load(QUICK[1]))
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == 0
    assert len(step.observations["info_state"][0]) == len(env.game.encoding.high)


@pytest.mark.parametrize("rules", [SHORT[0], SHORT[3]], ids=repr)
def test_a_dealt_setup_is_one_chance_node(rules):
    game = pyspiel.load_game("spring_kingdom", rules.options() | {"setup": "dealt", "boards": 3})
    pyspiel.random_sim_test(pyspiel.load_game(str(game)), 1, serialize=True, verbose=False)
    state = game.new_initial_state()
    while state.action_to_string(0) != "board 0":
        state.apply_action(0)
    assert state.chance_outcomes() == [(0, 1 / 3), (1, 1 / 3), (2, 1 / 3)]
    assert {state.child(board).view(0).turn for board in range(3)} == {1}
    assert len({str(state.child(board)) for board in range(3)}) == 3
    with pytest.raises(IllegalMove, match="boards are 0 to 2"):
        state.apply_action(3)


def test_there_is_no_empty_information_state_tensor():
    state = after(Rules(), 0)
    for ask in state.information_state_tensor, state.get_game().information_state_tensor_size:
        with pytest.raises(NotImplementedError, match="Use observation_tensor"):
            ask()


def test_a_playthrough_can_be_written_and_replayed(tmp_path):
    flags.FLAGS.mark_as_parsed()  # it is meant to be run as a program
    file = tmp_path / "playthrough.txt"
    file.write_text(generate_playthrough.playthrough("spring_kingdom_small", None, seed=1), "utf-8")
    written, replayed = generate_playthrough.replay(file)
    assert written == replayed
    assert "IsTerminal() = True" in written


def test_outcome_sampling_stays_finite_on_the_small_game_and_has_something_to_learn():
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(pyspiel.load_game("spring_kingdom_small"))
    with np.errstate(all="raise"):
        for _ in range(60):
            solver.iteration()
    regrets = np.concatenate([regrets for regrets, _ in solver._infostates.values()])
    assert np.isfinite(regrets).all()
    assert regrets.any()
    opening = state_for(Game(solver._game.encoding.rules).view(1))
    assert opening.information_state_string(0) in solver._infostates


@pytest.mark.parametrize("rules", [SHORT[0], MIXED], ids=repr)
def test_the_state_for_a_view_has_that_view(rules):
    for moves in 2, 60:
        view = after(rules, moves).view(1)
        assert state_for(view).view(1) == view
    with pytest.raises(ValueError, match="began in a position"):
        state_for(Game.from_position("[board]\n1sw* . 2sw*").view(1))
