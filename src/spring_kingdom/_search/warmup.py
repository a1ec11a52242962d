"""The one-time compiling, stage by stage, so that a game can begin before the search is ready."""

from contextlib import suppress

from spring_kingdom._native import cache, compile_layer

_LAYERS = {
    "rules": "spring_kingdom._engine",
    "evaluation": "spring_kingdom._search.evaluation",
    "search": "spring_kingdom._search",
}
STAGES = tuple(_LAYERS)


def is_cached(stage: str = STAGES[-1]) -> bool:
    """Whether warming up to this stage would only load from disk."""
    return all(map(cache.is_complete, _up_to(stage)))


def warm_up(stage: str = STAGES[-1]) -> None:
    """Compile or load a stage, and those before it."""
    for layer in _up_to(stage):
        compile_layer(layer)
        with suppress(OSError):  # a full disk only means compiling again next time
            cache.mark_complete(layer)


def _up_to(stage: str) -> list[str]:
    return [_LAYERS[name] for name in STAGES[: STAGES.index(stage) + 1]]
