"""Typst, which sets the pages. This module loads no engine.

Run as a program, it reads a kit's manuscript and writes the PDF.
"""

import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import cast

import typst

_TEMPLATES = Path(__file__).with_name("templates")
_POINTS_AN_INCH = 72


def pdf(manuscript: str) -> bytes:
    """The kit."""
    return typst.compile(
        str(_TEMPLATES / "kit.typ"), sys_inputs={"data": manuscript}, ignore_system_fonts=True
    )


def pngs(data: Mapping[str, object]) -> list[bytes]:
    """The simulator's pictures, at one pixel to a point."""
    pages = typst.compile(
        str(_TEMPLATES / "pictures.typ"),
        sys_inputs={"data": json.dumps(data)},
        ignore_system_fonts=True,
        format="png",
        ppi=_POINTS_AN_INCH,
    )
    return cast(list[bytes], pages)


if __name__ == "__main__":
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(5)
    sys.stdout.buffer.write(pdf(sys.stdin.buffer.read().decode()))
