"""One edition's rules as a page."""

from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spring_kingdom._art import SEATS, definitions, tile_svg
from spring_kingdom._rules import ALL_OPTIONS, Rules, Value, box_of, cards_of, tiles_needed

_TEMPLATES = Environment(
    loader=PackageLoader("spring_kingdom._rulebook"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Setting(NamedTuple):
    """A row of the table of options."""

    label: str
    help: str
    value: str
    usual: str


def _in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or "none"


def _settings(rules: Rules) -> list[Setting]:
    values, standard = rules.options(), Rules(edition=rules.edition)
    left_out = {"edition", "players"}
    if rules.tiles:
        values["tiles"] = "as pictured"
    if values.keys() >= {"swords", "shields", "bows"}:
        left_out.add("cards_per_suit")  # it would contradict the counts that replace it
    return [
        Setting(o.label, o.help, _in_words(values[o.name]), _in_words(getattr(standard, o.name)))
        for o in ALL_OPTIONS
        if o.name in values and o.name not in left_out
    ]


def _tiles(rules: Rules) -> list[tuple[Markup, int | None]]:
    """A picture of each kind of tile, and how many there are."""
    return [
        (Markup(tile_svg(rules.grid, cells, f"A tile of {len(cells)} spaces")), number)
        for cells, number, _ in box_of(rules).kinds
    ]


@lru_cache(maxsize=16)
def rules_page(rules: Rules) -> str:
    """The whole page. It runs the engine, so call it off the event loop."""
    # Imported late, because the server starts answering before Numba is loaded.
    from spring_kingdom._rulebook.diagrams import diagrams

    settings = _settings(rules)
    return _TEMPLATES.get_template(f"{rules.edition}.html").render(
        rules=rules,
        editions=Rules.edition.allowed,
        seats=SEATS,
        settings=settings,
        changed=[setting for setting in settings if setting.value != setting.usual],
        cards=cards_of(rules),
        tiles=_tiles(rules),
        tiles_needed=tiles_needed(rules),
        diagrams=diagrams(rules),
        sprite=Markup(definitions()),
    )
