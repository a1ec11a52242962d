"""One edition's rules as a page."""

from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spring_kingdom._art import SEATS
from spring_kingdom._art.emblems import definitions
from spring_kingdom._options import Value
from spring_kingdom._rules import OPTIONS, Rules

_TEMPLATES = Environment(
    loader=PackageLoader("spring_kingdom._server.rulebook"),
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
    return str(value)


def _settings(rules: Rules) -> list[Setting]:
    values = rules.options()
    return [
        Setting(o.label, o.help, _in_words(values[o.name]), _in_words(o.defaults[rules.edition]))
        for o in OPTIONS
        if o.name in values and o not in (Rules.edition, Rules.players)
    ]


@lru_cache(maxsize=16)
def rules_page(rules: Rules) -> str:
    """The whole page. It runs the engine, so call it off the event loop."""
    # Imported late, because the server starts answering before Numba is loaded.
    from spring_kingdom._server.rulebook.diagrams import diagrams

    settings = _settings(rules)
    return _TEMPLATES.get_template(f"{rules.edition}.html").render(
        rules=rules,
        editions=Rules.edition.allowed,
        seats=SEATS,
        settings=settings,
        changed=[setting for setting in settings if setting.value != setting.usual],
        diagrams=diagrams(rules),
        sprite=Markup(definitions()),
    )
