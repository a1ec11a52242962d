"""How one server is set up."""

import os
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from spring_kingdom._play.room import PACE
from spring_kingdom._server.limits import Limits
from spring_kingdom.bots import TIME_LIMIT, Playable


class CannotStart(Exception):
    """The server cannot run as it was asked to. The message says what to do about it."""


def _private(name: str, default: str = "") -> str:
    """A setting for tests and benchmarks. It is no part of the public interface."""
    return os.environ.get(f"SPRING_KINGDOM_{name}", default)


def _chance() -> random.Random:
    seed = _private("SEED")
    return random.Random(seed) if seed else random.SystemRandom()


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    host: str = "127.0.0.1"
    port: int | None = None  # None: the usual one, or the next that is free
    public_url: str | None = None
    share: bool = False
    own_bots: Mapping[str, str] = field(default_factory=dict)  # file.py:Class, by level
    time_limit: float = TIME_LIMIT  # for a move of theirs
    playable: Mapping[str, Playable] = field(default_factory=dict)  # their rules, by level
    limits: Limits = field(default_factory=Limits)
    # Seconds between a bot's moves, so that a person can follow them.
    pace: float = field(default_factory=lambda: float(_private("PACE", str(PACE))))
    clock_speed: float = field(default_factory=lambda: float(_private("CLOCK_SPEED", "1")))
    network_address: str = field(default_factory=lambda: _private("NETWORK_ADDRESS"))
    # How far the lab gives way. At 19 it all but stands still on a machine that is busy.
    lab_niceness: int = field(default_factory=lambda: int(_private("LAB_NICENESS", "19")))
    # The source of a table's or a bot's seeds. It is the system's, so none tells of another.
    # Under test each starts afresh, so that a game does not depend on those before it.
    chance: Callable[[], random.Random] = _chance
