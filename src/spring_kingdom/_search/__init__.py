"""The compiled search: a tree guided by two small networks, and exact proofs two turns deep.

`driver` is how Python calls it. `mcts` grows the `tree`, with `priors` over `move_features`, a
`history` of deploys, a `guess` at the hands and an `evaluation` of each leaf; `proof` finds sure
wins and safe moves; `weights` loads what was learned into the `networks`.
A `reading` of the opponents' moves says which hands to guess.
"""

from spring_kingdom._search.driver import (
    MAX_SIMULATIONS,
    PRIORS_ONLY,
    Effort,
    first_safe,
    first_unrefuted,
    has_no_win,
    move_priors,
    run_search,
    winning_move,
)
from spring_kingdom._search.guess import guess_deal
from spring_kingdom._search.move_context import MoveContext, find_context
from spring_kingdom._search.move_features import (
    BLOCK_ROWS,
    BLOCKS,
    DEPLOY_SPACE_BLOCK,
    MAX_ACTIVE,
    MoveFeatures,
    encode_deploy,
    encode_other,
    encode_space,
    encode_step,
)
from spring_kingdom._search.networks import Networks
from spring_kingdom._search.tree import Node, SearchSettings
from spring_kingdom._search.warmup import STAGES, is_cached, warm_up
from spring_kingdom._search.weights import (
    input_digests,
    load_weights,
    shipped_networks,
    static_chances,
)
