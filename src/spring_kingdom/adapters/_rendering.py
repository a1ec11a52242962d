"""What a spectator sees, in the ways that Gymnasium and PettingZoo ask for."""

from io import BytesIO

import numpy as np
from gymnasium import logger
from numpy.typing import NDArray
from PIL import Image
from resvg_py import svg_to_bytes

from spring_kingdom._art import SEA, board_svg
from spring_kingdom._game import Game, board_of
from spring_kingdom._util import excerpt, listed

MODES = ["human", "ansi", "rgb_array"]
RENDERING = {"render_modes": MODES, "render_fps": 2}
Rendered = str | NDArray[np.uint8] | None

_WIDTH, _HEIGHT = 640, 480  # the same for every island, as a video needs
# resvg does not ask the system what `sans-serif` means.
_FONTS = 'text{font-family:Arial,Helvetica,"DejaVu Sans","Liberation Sans","Noto Sans"}'


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is {listed(MODES)}, not {excerpt(mode)}")
    return mode


def rendered(game: Game, mode: str | None) -> Rendered:
    """`human` prints what `ansi` gives, so that it needs no screen."""
    view = game.view(None)
    if mode == "ansi":
        return str(view)
    if mode == "rgb_array":
        picture = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}">'
            f"{board_svg(board_of(view), sea=False)}</svg>"
        )
        png = svg_to_bytes(picture, background=SEA, style_sheet=_FONTS)
        return np.array(Image.open(BytesIO(png)).convert("RGB"))
    if mode == "human":
        print(view, end="\n\n")
    else:
        logger.warn("render() draws nothing, since env() was given no render_mode")
    return None
