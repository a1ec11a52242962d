"""What Safari and old browsers do, imitated."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_every_page import addresses


def test_every_page_has_the_check_and_only_an_old_browser_is_told(page):
    for address in addresses(page):
        html = page.request.get(address, headers={"accept": "text/html"}).text()
        assert './static/old-browser.js"></script>' in html, address
    note = page.get_by_text("This browser is too old")
    page.goto("/")
    expect(note).to_have_count(0)
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.reload()
    expect(note).to_contain_text("Safari 17.4")
    page.get_by_role("button", name="Try anyway").click()
    expect(note).to_have_count(0)


def test_ctrl_click_only_turns_the_tile(page):
    player = Player(page).start(
        rules={"tile": "oblong"}, seats=[{"kind": "me"}] * 2, quick_setup=False
    )
    ghost = page.locator(".ghost-tile .face")
    before = ghost.get_attribute("d")
    for event in ("contextmenu", "click"):  # Safari sends both
        page.locator("#board").dispatch_event(event, {"ctrlKey": True, "detail": 1})
    assert ghost.get_attribute("d") != before
    assert player.controls.get_attribute("aria-busy") is None


def test_a_file_is_chosen_with_an_input_that_is_in_the_document(page):
    page.goto("/review")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a record").click()
    assert chooser.value.element.evaluate("(input) => input.isConnected")
