"""The options of a game, its components and the presets. Forms and files derive from these."""

from spring_kingdom._rules import island_text
from spring_kingdom._rules.box import MAX_KINDS, Cells, Kind
from spring_kingdom._rules.declaration import PARTS
from spring_kingdom._rules.names import MAX_NAME, name_in, named_toml, stem_of
from spring_kingdom._rules.options import Idle, Option, Value, look_up, spell
from spring_kingdom._rules.presets import NAMES, SECONDS_A_TURN, all_presets, preset
from spring_kingdom._rules.rules import (
    ALL_OPTIONS,
    COMPONENTS,
    FOUNDING_ROUNDS,
    OPTIONS,
    SETTING,
    Rules,
    amended,
    box_of,
    caption_of,
    cards_of,
    changes_of,
    has_prisoners,
    idle_options,
    is_like_setting,
    read_rules,
    settings_of_file,
    tiles_needed,
)
from spring_kingdom._rules.tile_text import picture, read_tiles
from spring_kingdom._rules.tiles import STEPS, TILES, Cell, Grid, Tile, anchored, reading_order
