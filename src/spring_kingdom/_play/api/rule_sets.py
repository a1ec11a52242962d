"""Routes that pass a rule set around: as a link, or as a TOML file."""

from spring_kingdom._play.api.routes import Context, Download, Routes
from spring_kingdom._play.options import (
    Levels,
    Options,
    RuleSet,
    TileSet,
    form_options,
    island_shape,
    rule_set,
    tile_set,
)
from spring_kingdom._play.table import creating
from spring_kingdom._rules import Grid, Rules

routes = Routes()


@routes.add("GET options", is_stable=True)
async def get_options(context: Context) -> Options:
    """All that a new game can be made of."""
    return form_options(context.rooms.backend.bots.levels)


@routes.add("GET levels", is_stable=True)
async def get_levels(context: Context, rules: Rules) -> Levels:
    """The bots that can play a rule set."""
    return {"levels": creating.levels_for(context.rooms.backend.bots, rules)}


@routes.add("GET rules", is_stable=True)
async def check_rules(context: Context, rules: Rules) -> RuleSet:
    """Every option of a rule set, and a link to the new-game form with it filled in."""
    return rule_set(rules, context.rooms.backend.address())


@routes.add("GET rules.toml")
async def download_rules(context: Context, rules: Rules) -> Download:
    """A rule set as a file."""
    return Download(rules.to_toml(), f"spring-kingdom-{rules.edition}.toml")


@routes.add("GET tiles", is_stable=True)
async def get_tiles(context: Context, tiles: str, grid: Grid | None = None) -> TileSet:
    """The shapes in a text of the option `tiles`."""
    return tile_set(tiles, grid)


@routes.add("GET island")
async def get_island(context: Context, rules: Rules) -> TileSet:
    """The shape of a rule set's fixed island."""
    return island_shape(rules)


@routes.add("POST rules", is_stable=True)
async def open_rules(context: Context, file: bytes) -> RuleSet:
    """The rule set in a TOML file."""
    rules = await context.work(lambda: Rules.from_toml(file))
    return rule_set(rules, context.rooms.backend.address())
