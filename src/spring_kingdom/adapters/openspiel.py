"""Importing this registers `spring_kingdom` with OpenSpiel. It needs the `openspiel` extra."""

from spring_kingdom._util import require

require("openspiel")

from spring_kingdom.adapters._spiel import state_for  # noqa: E402 - now pyspiel is there

__all__ = ["state_for"]
