"""Filling in the templates."""

from functools import lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from spring_kingdom import _art
from spring_kingdom._rulebook import rulebook
from spring_kingdom._rules import Rules

_TEMPLATES = Environment(
    loader=PackageLoader("spring_kingdom._pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, path: str, **values: object) -> str:
    """A page as it must be at `path`, which begins with the slash of the site's root.

    The static site gives its own `files`, `link` and `site`.
    """
    root = "../" * (path.count("/") - 1) or "./"
    served = {"files": root, "link": lambda page="": root + page, "site": None}
    return _TEMPLATES.get_template(template).render(served | values)


@lru_cache(maxsize=16)
def rules_page(rules: Rules, **values: object) -> str:
    """The page at `rules/EDITION`. It runs the engine."""
    book = rulebook(rules, on_screen=True)
    path, editions = f"/rules/{rules.edition}", Rules.edition.allowed
    return render("rules.html", path, book=book, editions=editions, art=_art, **values)
