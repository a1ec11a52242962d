"""The board as pixels, from the page's own art."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from resvg_py import svg_to_bytes

from spring_kingdom._art import SEA, board_svg
from spring_kingdom._game import View, board_of

_WIDTH, _HEIGHT = 640, 480  # the same for every island, as a video needs
# resvg does not ask the system what `sans-serif` means.
_FONTS = 'text{font-family:Arial,Helvetica,"DejaVu Sans","Liberation Sans","Noto Sans"}'


def frame(view: View) -> NDArray[np.uint8]:
    """The board in the middle of the sea, as rows of red, green and blue."""
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}">'
        f"{board_svg(board_of(view), sea=False)}</svg>"
    )
    png = svg_to_bytes(picture, background=SEA, style_sheet=_FONTS)
    return np.array(Image.open(BytesIO(png)).convert("RGB"))
