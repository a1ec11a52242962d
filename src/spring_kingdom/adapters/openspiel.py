"""Importing this registers `spring_kingdom` with OpenSpiel. It needs the `openspiel` extra."""

from importlib import import_module

from spring_kingdom._util import require

__all__: list[str] = []

require("openspiel")
import_module("spring_kingdom.adapters._spiel")
