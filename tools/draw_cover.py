"""Redraw the home page's island, which is stored because it shows before the engine is ready.

python3 run.py exec python tools/draw_cover.py
"""

from pathlib import Path

from spring_kingdom import Game
from spring_kingdom._art import board_svg
from spring_kingdom._art.palette import NIGHT, recoloured
from spring_kingdom._game import board_of

HOME = Path(__file__).parent.parent / "src/spring_kingdom/_client/home"
PAPER = ("#fbf5e6", "#141c2b")  # the page that the shore runs into, by day and by night
POSITION = """
players = 3
[board]
~    ~    .    2bo* 2bo  ~    ~    ~
  ~    .    .    2bo  .    .    3sh* ~
*    .    1sw  1sw  .    .    3sh  .
  .    1sh* 1sh  .    *    .    3bo  .
~    .    1sh  .    .    2sh  .    *
  ~    1bo* .    ~    .    2sh* .    ~
[tiles]
~ ~ A A A ~ ~ ~
 ~ A A A A B B ~
C C C D D B B B
 C C D D D B B E
~ C C D D E E E
 ~ C C ~ E E E ~
"""
SHALLOWS = 60  # they reach this far beyond the frame of a board's picture

if __name__ == "__main__":
    board = board_of(Game.from_position(POSITION).view(None))
    picture = board_svg(board, title="An island", sea=False)
    cover = picture.replace(str(board.frame()), str(board.frame().widened(SHALLOWS)), 1) + "\n"
    shore = (HOME / "shore.svg").read_text(encoding="utf-8")
    (HOME / "cover.svg").write_text(cover, encoding="utf-8")
    (HOME / "cover-night.svg").write_text(recoloured(cover, NIGHT), encoding="utf-8")
    (HOME / "shore-night.svg").write_text(
        recoloured(shore, NIGHT).replace(*PAPER), encoding="utf-8"
    )
