"""Two-player puzzles: the shipped ones, playing the other side, and mining them from self-play."""

from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import COMMON_THEMES, THEMES, Puzzle, shipped, to_toml
from spring_kingdom._puzzles.grading import easiest_first, graded
from spring_kingdom._puzzles.mining import picked, puzzles_of
from spring_kingdom._puzzles.themes import themes_of
