"""A bot from `serve --bot`, in the page."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.serving import ServerProcess

SOURCE = """
class Mine:
    playable_rules = [dict(drawing="income")]

    def __init__(self, seed):
        pass

    def choose(self, view):
        return {}
"""


def test_its_failure_is_shown_and_the_game_goes_on_once_it_is_mended(page, tmp_path, request):
    file = tmp_path / "mine.py"
    file.write_text(SOURCE.format("None"))
    server = ServerProcess(tmp_path, "--bot", f"{file}:Mine")
    request.addfinalizer(server.stop)
    page.goto(server.url)
    player = Player(page)
    player.press("Play with friends online…")
    first = page.get_by_label("Seat 1", exact=True)
    first.select_option(label="Mine bot")
    page.get_by_role("radio", name="Prisoners").check()
    expect(page.get_by_text("Mine bot cannot play these rules")).to_be_visible()
    expect(first.locator("option", has_text="Mine bot")).to_have_attribute("hidden", "")
    page.get_by_role("radio", name="Coast").check()
    first.select_option(label="Mine bot")
    page.get_by_label("Seat 2", exact=True).select_option(label="Person here")
    player.press("Start the game")
    notice = page.get_by_text("The bot Mine has failed")
    expect(notice).to_be_visible()
    assert_usable(page)
    file.write_text(SOURCE.format("view.legal_moves()[0]"))
    player.press("Try again")
    expect(page).to_have_title(re.compile("^Your turn"))
    expect(notice).to_be_hidden()
    page.close()  # before its server goes
