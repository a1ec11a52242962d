"""Filling runs with games, storing them and resuming. It needs the `lab` extra."""

from spring_kingdom.lab.running.playtest import Listener, NamedRun, Playtest, open_playtest
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.running.tuning import Judgement, Tuning, never_in_play, usual_space
from spring_kingdom.lab.running.variants import (
    Variant,
    audit,
    audited,
    described,
    play_variants,
    simulate,
)
