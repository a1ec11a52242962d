"""Running Typst on our templates."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_TEMPLATES = Path(__file__).with_name("templates")
_POINTS_AN_INCH = 72


def typeset(kit_data: str) -> bytes:
    """The kit as a PDF."""
    return bytes(_compile("kit.typ", kit_data))


def pngs(data: Mapping[str, object]) -> list[bytes]:
    """The simulator's pictures, at one pixel to a point."""
    return list(_compile("pictures.typ", json.dumps(data), format="png", ppi=_POINTS_AN_INCH))


def _compile(template: str, data: str, **output: Any) -> Any:
    import typst  # the extra

    file = str(_TEMPLATES / template)
    return typst.compile(file, sys_inputs={"data": data}, ignore_system_fonts=True, **output)
