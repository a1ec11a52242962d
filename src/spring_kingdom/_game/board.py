"""A View as the plain data that `_art` draws."""

from spring_kingdom._art import Board
from spring_kingdom._game.game import View


def board_of(view: View) -> Board:
    return Board(
        grid=view.rules.grid,
        cells={space: view.cell(space) for space in view.spaces()},
        castles=view.castles(),
        units=view.units(),
        groups=[(group.seat, group.spaces, group.threatened_by) for group in view.groups()],
        areas=[(area.seat, area.spaces) for area in view.areas()],
        castles_to_win=view.rules.castles_to_win,
    )
