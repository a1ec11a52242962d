"""What every screen must satisfy."""

from axe_playwright_python.sync_playwright import Axe


def assert_usable(page):
    """Nothing sticks out sideways, and axe finds no barrier."""
    too_wide = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName)"""
    )
    assert too_wide == []
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, results.generate_report()
