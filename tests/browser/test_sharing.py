"""From a player's link to the designer's report."""

import json

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game
from spring_kingdom._game import Answer, link_to
from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.browser.test_review import LOST

COMMENT = "<img src=x> {1} & more"
OTHER = "http://localhost/elsewhere/" + link_to(Game.from_record(LOST), [Answer(2, {"fun": 2})])


def link_in(page):
    return page.get_by_label("Link to this game").input_value()


def test_a_player_shares_a_game_and_its_link_opens_with_the_comment(new_page):
    page = new_page(phone=True)
    player = Player(page).open_record(LOST, "me,me")
    player.press("Menu")
    page.locator("#menu").get_by_role("button", name="Share this game").tap()
    page.get_by_role("group", name="fun").get_by_label("4").check()
    page.get_by_label("Anything else?").fill(COMMENT)
    player.press("Only the game")
    assert "fun 1" not in Game.from_record(link_in(page)).tags
    player.press("Back")
    player.press("Make the link")
    expect(page.get_by_text("it fits in a comment")).to_be_visible()
    assert_usable(page)

    reader = new_page()
    reader.goto(link_in(page))
    expect(reader.locator(".said")).to_have_text(f"Red wrote: fun 4 of 5{COMMENT}")
    assert_usable(reader)
    reader.evaluate("(link) => (location.hash = link.split('#')[1])", OTHER)
    expect(reader.locator(".said")).to_contain_text("Blue wrote")


def test_a_link_to_another_site_is_pasted_into_the_review(page):
    page.goto("/review")
    field = page.get_by_label("Link to a game")
    field.fill(OTHER[:-5])
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    field.fill(OTHER)
    field.press("Enter")
    expect(page.locator(".said")).to_contain_text("fun 2 of 5")
    Player(page).press("Share this game")
    assert Game.from_record(link_in(page)).tags["fun 2"] == "2"


@pytest.mark.needs_server
def test_a_thread_is_pasted_into_the_lab_with_the_addresses_behind_its_words(page, host_cookies):
    page.context.add_cookies(host_cookies)
    page.goto("/lab")
    field, player = page.get_by_label("Comments with links"), Player(page)
    link = OTHER
    field.fill(link[:60])
    player.press("Report on these games")
    expect(page.get_by_text("None of these links is whole")).to_be_visible()
    copied = json.dumps(f'<a href="{link}">{link[:60]}…</a>')
    field.evaluate(f"""(field) => {{
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/html", {copied});
        field.dispatchEvent(new ClipboardEvent("paste", {{ clipboardData }}));
    }}""")
    expect(field).to_have_value(f"{link[:60]}\n{link}\n")
    page.reload()
    expect(field).to_have_value(f"{link[:60]}\n{link}\n")
    assert_usable(page)
