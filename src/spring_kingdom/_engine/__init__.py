"""The only place that knows the rules. Compiled; no I/O.

Everything works on three structs: `Options` (never changes), `Board` (changes only when a tile is
laid) and `State` (small, so that a search can copy it). `steps` has the two ways in,
and `setup` and `turn` the order of play. `reach` and `hidden` answer what a search must know.
"""

from spring_kingdom._engine import endings, moves, reasons, setup, state
from spring_kingdom._engine.board import (
    WATER,
    Board,
    add_space,
    beside,
    connected,
    nearest,
    space_at,
)
from spring_kingdom._engine.combat import (
    defence,
    dominates,
    falls_to,
    group_at,
    hunter_of,
    joins_enough_castles,
    overwhelms,
    prey_of,
    targets,
)
from spring_kingdom._engine.deploying import closed, deployable
from spring_kingdom._engine.drawing import income
from spring_kingdom._engine.endings import is_out, quiet_turns_left, turns_left
from spring_kingdom._engine.faults import fault_of
from spring_kingdom._engine.hidden import list_hands, open_hand, suit_needed, suits_lacking
from spring_kingdom._engine.moves import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEAL,
    DEPLOY,
    DRAW,
    EXTRA,
    FROM_DECK,
    GARRISON,
    MAX_MOVES,
    ORIGIN,
    PASS,
    RELEASE,
    RELOCATE,
    RETREAT,
    TAKE,
    TILE,
    Moves,
    kind_of,
    move_of,
    offer,
    operand,
    pack,
    released,
    unpack,
    unpack_kind,
)
from spring_kingdom._engine.options import (
    DRAWING_INCOME,
    EXCHANGE_EXTRA,
    EXCHANGE_FREE,
    EXCHANGE_OFF,
    MAX_SHAPES,
    MAX_TILE_SPACES,
    Options,
)
from spring_kingdom._engine.prisoners import exchange_is_additional, prisoners_of_suit
from spring_kingdom._engine.reach import deploys_left, may_win, only_suits_matter, winning_spaces
from spring_kingdom._engine.setup import first_player
from spring_kingdom._engine.state import (
    ADVANCE_STEP,
    ATTACK_STEP,
    CASTLE_STEP,
    DEAL_STEP,
    DEALER,
    DEPLOY_STEP,
    DRAW_STEP,
    EXCHANGE_STEP,
    EXTRA_STEP,
    GARRISON_STEP,
    OVER,
    PLACE_STEP,
    PUBLIC_BYTES,
    RESERVE_STEP,
    SEATS,
    TAKE_STEP,
    TILE_STEP,
    Pile,
    State,
    coastal_sites,
    deck_size,
    in_deck,
    owner_at,
    size,
    suit_at,
)
from spring_kingdom._engine.steps import list_moves, play
from spring_kingdom._engine.survey import Survey, find_closed, find_groups, find_targets, split
from spring_kingdom._engine.translation import cells_of, options_of
from spring_kingdom._engine.turn import begin_turn
