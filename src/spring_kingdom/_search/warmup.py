"""The one-time compiling, stage by stage. Importing this module does not import Numba.

Run as a program, it fills the disk cache and prints the name of each stage as it is done.
"""

from contextlib import suppress
from importlib import import_module

from spring_kingdom._native import cache
from spring_kingdom._util import cache as storage

# A stage's layer, and a module that imports all of that layer's entries.
_STAGES = {
    "rules": ("spring_kingdom._engine", "spring_kingdom._game.game"),
    "evaluation": ("spring_kingdom._search.evaluation", "spring_kingdom.bots._quick_setup"),
    "search": ("spring_kingdom._search", "spring_kingdom.bots._searching"),
}
STAGES = tuple(_STAGES)


def is_cached(stage: str = STAGES[-1]) -> bool:
    """Whether warming up to this stage would only load from disk."""
    return all(cache.is_complete(_STAGES[name][0]) for name in _up_to(stage))


def warm_up(stage: str = STAGES[-1]) -> None:
    """Compile or load a stage, and those before it."""
    from spring_kingdom._native.functions import compile_layer

    for name in _up_to(stage):
        layer, module = _STAGES[name]
        import_module(module)
        compile_layer(layer)
        with suppress(OSError):  # a full disk only means compiling again next time
            cache.mark_complete(layer)


def _up_to(stage: str) -> tuple[str, ...]:
    return STAGES[: STAGES.index(stage) + 1]


if __name__ == "__main__":
    for each in STAGES:
        warm_up(each)
        print(each, flush=True)
    storage.remove_unused()
