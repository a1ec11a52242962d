"""What every page has, wherever the site is put."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest

from spring_kingdom import Rules, _pages

PACKAGE = Path(_pages.__file__).parent.parent
NOT_ALONE = {"base.html", "titled.html", "rules.html"}
TEMPLATES = sorted(
    {file.name for file in (PACKAGE / "_pages/templates").glob("*.html")} - NOT_ALONE
)
SITE = "https://example.com/games/kingdom"


def check(html, path):
    addresses = re.findall(r'(?:href|src)="(?!https:)(.*?)"', html)
    found = [urljoin(SITE + path, address) for address in addresses]
    assert all(address.startswith(f"{SITE}/") for address in found)
    files = [address.split("/static/")[1] for address in found if "/static/" in address]
    assert all((PACKAGE / "_client" / file).is_file() for file in files)
    assert f"{SITE}/static/theme.js" in found
    assert "<theme-switch" in html


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_page_sets_the_theme_and_finds_its_files_from_any_folder(template):
    for path in ("/", "/review", "/table/abc", "/lab/runs/abc/"):
        check(_pages.render(template, path, message="Gone"), path)


def test_so_does_a_rules_page():
    check(_pages.rules_page(Rules(tiles="X.X")), "/rules/coast")


def test_no_style_sheet_has_an_absolute_address():
    css = "".join(file.read_text("utf-8") for file in (PACKAGE / "_client/css").iterdir())
    addresses = re.findall(r'(?:url\(|@import )"(.*?)"', css)
    assert addresses
    assert not [address for address in addresses if address.startswith("/")]
