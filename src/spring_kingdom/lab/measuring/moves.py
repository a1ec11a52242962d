"""Counting what the moves of a game did."""

from collections.abc import Iterable

from spring_kingdom._engine import State, Survey, find_targets
from spring_kingdom._engine import state as states
from spring_kingdom._game import SUITS, Island, Move
from spring_kingdom._native import MAX_SPACES
from spring_kingdom.lab.measuring.columns import COUNTS, DISTANCES, Row
from spring_kingdom.lab.measuring.land import Land

_USES = {
    "attack": "attacks",
    "retreat": "retreats",
    "advance": "advances",
    "castle": "reserves",
    "release": "exchanges",
    "extra": "extra_turns",
}
_OFFERS = {
    states.ADVANCE_STEP: "advances_offered",
    states.RESERVE_STEP: "reserves_offered",
    states.EXTRA_STEP: "extra_turns_offered",
}


def count_moves(island: Island, land: Land, played: Iterable[tuple[State, Move, State]]) -> Row:
    """The counts, from each move after setup with the states before and after it."""
    counts = dict.fromkeys(COUNTS, 0)
    even = [0 for _ in DISTANCES]
    # The engine itself says what could have been attacked, were no group overwhelming.
    plain, survey = island.options.copy(), Survey()
    plain.overwhelm = MAX_SPACES + 1
    for before, move, after in played:
        if offer := _OFFERS.get(before.step):
            counts[offer] += 1
        if use := _USES.get(move.kind):
            counts[use] += 1
        if move.kind == "deploy":
            counts[f"deployed_{move.suit}"] += 1
            counts["surrenders"] += bool(after.captor)
        elif move.kind == "attack" and move.space:
            space = island.notation.number(move.space)
            find_targets(plain, island.board, before, survey)
            counts["overwhelms"] += space not in survey.targets[before.player]
            prey = next(suit for suit in range(3) if space in before.suits[suit])
            counts[f"attacks_{SUITS[prey - 1]}"] += 1  # each suit beats the next
            counts["attacks_coastal"] += land.coast >> space & 1
            for steps, zone in enumerate(land.zones(before.castles)):
                counts[f"attacks_castle_{steps}"] += zone >> space & 1
                even[steps] += zone.bit_count()
    spaces = land.whole.bit_count()
    return {**counts, **{f"even_attacks_castle_{n}": round(even[n] / spaces, 4) for n in DISTANCES}}
