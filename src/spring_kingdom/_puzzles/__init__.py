"""Two-player puzzles: proving them, playing the other side, and mining them from self-play.

Only `collection` can be imported without the engine.
"""

from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import COMMONPLACE, GRADES, THEMES, Puzzle, shipped, to_toml
from spring_kingdom._puzzles.mining import picked, puzzles_of
from spring_kingdom._puzzles.proof import Stand, winning_code, wins
from spring_kingdom._puzzles.themes import themes_of
