"""What a person has put into the new-game form or the lab's editor stays there."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, name):
    page.get_by_role("dialog").get_by_role("radio", name=re.compile(f"^{name}")).check()


def options(page):
    address = page.locator(".option-tools a").get_attribute("href")
    return {name: value for name, value in parse_qsl(urlsplit(address).query) if name != "edition"}


def test_the_new_game_form_loses_nothing_and_changes_nothing_by_itself(page):
    def reopen(address="/"):
        page.goto(address)
        press(page, "New game…")
        page.locator(".options summary").click()

    reopen()
    page.get_by_label("Overwhelm", exact=True).select_option("2")
    page.get_by_role("checkbox", name="Slow start").check()  # as Balanced has them for two
    choose(page, "3")
    assert options(page) == {"players": "3", "overwhelm": "2", "slow_start": "true"}
    page.get_by_label("Seat 3", exact=True).select_option("Level 13 bot")
    page.get_by_label("Turn timer").select_option("1 minute")

    press(page, "Draw tiles…")
    press(page, "Row 5, space 7")
    page.keyboard.press("Escape")
    reopen()
    expect(page.get_by_label("Seat 3", exact=True)).to_have_value("level:13")
    expect(page.get_by_label("Turn timer")).to_have_value("60")
    press(page, "Draw tiles…")
    drawn = page.locator(".tile-canvas [aria-pressed=true]")
    press(page, "Triangle")
    expect(drawn).to_have_count(3)
    press(page, "Undo")
    expect(drawn).to_have_count(8)
    press(page, "Use these tiles")
    expect(page.get_by_role("button", name="Edit tiles…")).to_be_visible()
    mine = options(page)
    assert {"tiles", "slow_start"} < set(mine)

    choose(page, "Balanced")
    assert options(page) == mine | {"castles_to_win": "5", "reserve_castles": "4"}
    for name in ("Prisoners", "Standard", "Coast"):
        choose(page, name)
    page.keyboard.press("Escape")
    press(page, "New game…")
    assert options(page) == mine

    # What replaces them on purpose can be taken back, even after two links and a game.
    page.locator(".options summary").click()
    for wipe in ("Use a standard shape", "Reset all"):
        press(page, wipe)
        assert "tiles" not in options(page)
        press(page, "Bring back")
        assert options(page) == mine
    for overwhelm in (5, 6):
        page.goto(f"/?edition=coast&overwhelm={overwhelm}")
        expect(page.get_by_text("1 changed: overwhelm")).to_be_visible()
    assert_usable(page)
    press(page, "Start the game")
    page.wait_for_selector("body[data-step]")
    reopen()
    expect(page.get_by_text("Standard rules")).to_be_visible()
    press(page, "Bring back")
    assert options(page) == mine | {"players": "2"}


@pytest.mark.needs_server
def test_the_labs_editor_keeps_what_is_not_saved_until_it_is_discarded(page, host_cookies):
    page.context.add_cookies(host_cookies)
    page.goto("/lab")
    press(page, "New rule set…")
    name = page.get_by_label("Name", exact=True)
    name.fill("Slow coast")
    page.get_by_label("Reserve castles").select_option("3")
    choose(page, "4")
    choose(page, "Balanced")
    page.keyboard.press("Escape")
    page.reload()

    press(page, "New rule set…")
    expect(name).to_have_value("Slow coast")
    assert options(page) == {"players": "4", "castles_to_win": "5", "reserve_castles": "3"}
    press(page, "Discard them")
    press(page, "Cancel")
    press(page, "New rule set…")
    expect(name).to_have_value("")
    expect(page.get_by_text("not saved")).to_have_count(0)
    assert options(page) == {"players": "2"}
