"""How one server is set up."""

import os
import random
from dataclasses import dataclass, field
from pathlib import Path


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
    # Seconds between a bot's moves, so that a person can follow them.
    pace: float = field(default_factory=lambda: float(_private("PACE", "0.7")))
    # The source of all seeds. It is the system's, so no seed says anything about another.
    chance: random.Random = field(default_factory=_chance)
