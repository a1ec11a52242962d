"""In the windows that people have, nothing runs off the screen or covers something else."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_one_screen import THREATENED

SIZES = [(1280, 800), (1366, 768), (900, 600), (844, 390), (390, 844), (320, 568)]
BOXES = """async (all) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return all.filter((each) => each.checkVisibility()).map((each) => (
        { name: each.ariaLabel ?? each.textContent, ...each.getBoundingClientRect().toJSON() }));
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 1


def assert_fit(page, selector):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.locator(selector).evaluate_all(BOXES)
        assert len(boxes) > 2
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width, (width, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, box)
        clashes = [(a["name"], b["name"]) for a, b in combinations(boxes, 2) if overlap(a, b)]
        assert clashes == [], width


def test_the_help_the_menu_and_the_result_fit(page):
    player = Player(page).open(THREATENED)
    player.press("Hint")
    expect(page.locator(".hint p, .danger-line > span")).to_have_count(2)
    assert_fit(page, "#prompt, #frame, .danger-line, .hint, .hint-button, .playing-card")

    player.press("Menu")
    expect(page.locator("#menu legend")).to_have_text(
        ["This game", "People", "Help", "This device"]
    )
    assert_fit(page, "#menu .button")

    player.press("Resign")
    player.press(page.get_by_role("dialog").get_by_role("button", name="Resign"))
    expect(page.locator("#result")).to_be_visible()
    assert_fit(page, "#prompt, #frame, #result, #zoom .button")
