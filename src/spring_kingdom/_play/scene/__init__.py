"""What the page draws and says, made from one client's View alone.

The page knows no rule, so everything that takes a rule to work out is worked out here, by asking
the View. Sentences name a seat as `{2}` or `{2's}`; the page puts in the player's name, or "you".
"""

from spring_kingdom._play.scene.lines import Line, LineAndMove, game_after, preview_of, scene_of
from spring_kingdom._play.scene.previews import preview
from spring_kingdom._play.scene.scenes import SceneFeed, SharedScene, shown, snapshot
