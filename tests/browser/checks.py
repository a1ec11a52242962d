"""What every screen must satisfy."""

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe

_OPTIONS = {"resultTypes": ["violations"], "preload": False}
# A theme changes nothing but colours.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
_OTHER_THEME = """() => {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
}"""


def assert_usable(page):
    """Nothing sticks out sideways, and axe finds no barrier in either theme."""
    too_wide = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName)"""
    )
    assert too_wide == []
    if page.context.browser.browser_type.name == "firefox":
        return  # there axe takes the sea for the background of a label that has a plate under it
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for options in (_OPTIONS, _OPTIONS | _COLOUR_RULES):
        results = AxeResults(page.evaluate("(options) => axe.run(options)", options))
        theme = page.evaluate("document.documentElement.dataset.theme")
        assert results.violations_count == 0, f"Theme: {theme}\n{results.generate_report()}"
        page.evaluate(_OTHER_THEME)
