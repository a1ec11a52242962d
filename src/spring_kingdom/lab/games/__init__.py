"""Seeded games between bots: which are played, who sits in them, and playing them on threads."""

from spring_kingdom.lab.games.fixtures import (
    Fixture,
    Lineup,
    Result,
    bots_in,
    duels,
    rotations,
    schedule,
)
from spring_kingdom.lab.games.players import Copy, Player, Players, files_of, own_files
from spring_kingdom.lab.games.playing import (
    FINGERPRINT,
    TIME_LIMIT,
    fingerprints,
    is_game_of,
    play,
    run,
)
