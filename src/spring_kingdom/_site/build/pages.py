"""The site's pages, from the server's templates. `net/address.js` knows their names too."""

import base64
import hashlib
import posixpath
import re

from spring_kingdom._art import SEA
from spring_kingdom._pages import CLIENT, render, rules_page
from spring_kingdom._rules import Rules
from spring_kingdom._site.build.app import CARD, DESCRIPTION
from spring_kingdom._site.build.folder import Files
from spring_kingdom._site.build.publication import Publication

# All are at the top, and named in full: not every host finds a folder's index.
_TEMPLATES = {
    "index.html": "home.html",
    "table.html": "table.html",
    "review.html": "review.html",
    "learn.html": "learn.html",
    "puzzles.html": "learn.html",
    "rules.html": "site/rules.html",
    "licences.html": "site/licences.html",
    "404.html": "site/404.html",
}
_IMPORT = re.compile(r'^(?:import|(?:import|export) [^;"]*? from) "(\.[^"]+)";', re.MULTILINE)


def rulebooks(publication: Publication) -> dict[str, Rules]:
    """The rule sets whose pages are ready made. The standard rules are first."""
    editions = dict.fromkeys([Rules().edition, *Rules.edition.allowed])
    books = {edition: Rules(edition=edition) for edition in editions}
    return books | ({"published": publication.rules} if publication.rules else {})


def page_names(publication: Publication) -> list[str]:
    return [*_TEMPLATES, *(_link(f"rules/{name}") for name in rulebooks(publication))]


def pages(publication: Publication, release: str, notices: str) -> Files:
    values = {"site": _Site(publication, release), "files": f"{release}/", "link": _link}
    html = [render(each, "/", notices=notices, **values) for each in _TEMPLATES.values()]
    html += [rules_page(rules, **values) for rules in rulebooks(publication).values()]
    return {name: page.encode() for name, page in zip(page_names(publication), html, strict=True)}


def _link(path: str = "") -> str:
    return f"{path.replace('/', '-') or 'index'}.html"


class _Site:
    """What the templates know as `site`."""

    description = DESCRIPTION
    colour = SEA

    def __init__(self, publication: Publication, release: str) -> None:
        self.release = release
        self.rules = publication.rules
        self.feedback_url = publication.feedback_url
        self.base_url = publication.base_url
        self.picture = self.base_url and self.base_url + CARD
        self.guard = _script("site/guard.js")
        self.forward = _script("site/forward.js")

    @staticmethod
    def policy(inline_script: str) -> str:
        """The content policy of a page that holds this script."""
        digest = base64.b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()
        own = [f"{kind}-src 'self'" for kind in ("style", "img", "connect", "worker", "manifest")]
        scripts = f"script-src 'self' 'sha256-{digest}'"
        return "; ".join(
            ["default-src 'none'", scripts, *own, "base-uri 'none'", "form-action 'none'"]
        )

    @staticmethod
    def imports(*scripts: str) -> list[str]:
        """The modules that these scripts need before they can run."""
        found = list(dict.fromkeys(scripts))
        for module in found:
            for relative in _IMPORT.findall(_script(module)):
                path = posixpath.normpath(posixpath.join(module, "..", relative))
                if path not in found:
                    found.append(path)
        return [module for module in found if module not in scripts]


def _script(path: str) -> str:
    return (CLIENT / path).read_text("utf-8")
