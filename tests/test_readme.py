"""The README's code runs, and no page links to a file or heading that is not there."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"


def test_the_example_plays_a_game_to_its_end():
    [code] = re.findall(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)
    names = {}
    exec(code, names)
    assert names["game"].outcome is not None


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", ["architecture.md", "development.md"])
def test_the_files_that_a_contributor_is_sent_to_are_there(page):
    root = README.parent
    package = root / "src/spring_kingdom"
    text = (root / "docs" / page).read_text("utf-8")
    named = re.findall(r"`([\w.]+/[\w./-]*)`", text)
    places = (root, package, package / "_client")
    assert named
    assert [path for path in named if not any((at / path).exists() for at in places)] == []
