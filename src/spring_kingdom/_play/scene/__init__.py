"""What the page draws and says, made from one client's View alone.

The page knows no rule, so everything that takes a rule to work out is worked out here, by asking
the View. Sentences name a seat as `{2}` or `{2's}`; the page puts in the player's name, or "you".
"""

from spring_kingdom._play.scene.common import Common
from spring_kingdom._play.scene.feed import SceneFeed
from spring_kingdom._play.scene.lines import game_after
from spring_kingdom._play.scene.previews import preview
from spring_kingdom._play.scene.sight import sight

__all__ = ["Common", "SceneFeed", "game_after", "preview", "sight"]
