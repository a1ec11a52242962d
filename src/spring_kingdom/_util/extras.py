"""Optional dependencies, and the message for when one is missing."""

from importlib.util import find_spec

_MODULES = {
    "lab": ("altair", "polars", "scipy"),
    "cluster": ("distributed",),
    "tabletop": ("typst",),
    "site": ("resvg_py", "ziglang", "deno"),
    "rl": ("pettingzoo", "gymnasium", "PIL", "resvg_py"),
    "openspiel": ("pyspiel",),
}
# Elsewhere these cannot be installed, so the extra's command alone would be no help.
_BUILDS = {
    "typst": "Linux, a Mac or an x64 Python on Windows",
    "pettingzoo": "Python 3.11 to 3.14",
    "pyspiel": "Python 3.11 to 3.14 on 64-bit Linux, x64 Windows or an Apple-silicon Mac",
}


class MissingExtra(ImportError):
    """A feature needs packages that a plain install leaves out."""


def require(extra: str) -> None:
    """Raise `MissingExtra`, saying how to install it, unless an extra is installed."""
    if missing := [module for module in _MODULES[extra] if find_spec(module) is None]:
        limit = f"It needs {_BUILDS[missing[0]]}. " if missing[0] in _BUILDS else ""
        raise MissingExtra(
            f"This needs the `{extra}` extra, since {missing[0]} is not installed. {limit}"
            f'In a clone of Spring Kingdom, run: pip install ".[{extra}]"'
        )
