"""Weights say which inputs they were trained on."""

import numpy as np
import pytest

from spring_kingdom._search.weights import SHIPPED, load_weights, shipped_weights
from spring_kingdom._training import Weights
from tests.native.checkout import copied


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("_engine/state.py", "    OVER,\n", "    NEW_STEP,\n    OVER,\n", "state.OVER"),
        ("_engine/state.py", "TAKE_STEP,\n    PLACE_STEP", "PLACE_STEP,\n    TAKE_STEP", "OVER"),
        ("_engine/moves.py", "    PASS,\n) = range(14)", "    PASS,\n NEW) = range(15)", "moves"),
        ("_search/move_features.py", "route.cost, 10", "route.cost, 11", "move_features"),
        ("_search/move_features.py", "BLOCK_ROWS = 192", "BLOCK_ROWS = 190", "move_features"),
        ("_search/evaluation/features.py", "out[3] = _few", "out[4] = _few", "features"),
        ("_search/evaluation/patterns.py", "theirs.cost, 8", "theirs.cost, 7", "patterns"),
    ],
)
def test_weights_for_other_inputs_are_refused(file, old, new, named, tmp_path):
    weights = Weights.load(SHIPPED)
    with copied(tmp_path) as checkout:
        checkout.edit(file, old, new)
        with pytest.raises(ValueError, match=f"trained before a change to .*{named}.*Train them"):
            load_weights(SHIPPED)
        weights.save(tmp_path / "new.npz", "trained again")
        assert load_weights(tmp_path / "new.npz") == bytes(weights.networks())


def test_a_change_of_rule_or_of_a_comment_keeps_the_weights(tmp_path):
    weights = shipped_weights()
    with copied(tmp_path) as checkout:
        checkout.edit("_engine/combat.py", ">=", ">")
        checkout.edit("_search/move_features.py", '"""', '# A comment.\n"""Reworded. ')
        assert load_weights(SHIPPED) == weights


def test_weights_that_do_not_name_their_inputs_are_refused(tmp_path):
    np.savez(tmp_path / "bare.npz", **Weights.load(SHIPPED)._asdict())
    with pytest.raises(ValueError, match="do not say which inputs"):
        load_weights(tmp_path / "bare.npz")
