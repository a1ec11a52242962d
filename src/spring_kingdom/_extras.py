"""Optional dependencies, and the message for when one is missing."""

from importlib.util import find_spec

_MODULES = {
    "lab": ("altair", "optuna", "polars", "scipy", "vl_convert"),
    "cluster": ("distributed",),
    "tabletop": ("typst",),
}


class MissingExtra(ImportError):
    """A feature needs packages that a plain install leaves out."""


def require(extra: str) -> None:
    """Raise `MissingExtra`, saying how to install it, unless an extra is installed."""
    if missing := [module for module in _MODULES[extra] if find_spec(module) is None]:
        raise MissingExtra(
            f"This needs the `{extra}` extra, since {missing[0]} is not installed. "
            f'In a clone of Spring Kingdom, run: pip install ".[{extra}]"'
        )
