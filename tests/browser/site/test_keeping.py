"""Games and progress in the browser: reloads, two tabs, a file, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game, RecordError
from tests.browser.checks import assert_usable
from tests.browser.player import Player, game_at
from tests.play.positions import SKIRMISH

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }"""


def test_two_tabs_follow_each_other_and_a_reload_keeps_half_a_turn(page):
    player = Player(page).start(seats=[{"kind": "me"}, {"kind": "bot"}])
    player.play_anything(player.wait_for_turn())
    assert player.wait_for_turn() == "deploy"
    other = Player(page.context.new_page())
    other.page.goto(page.url)
    assert other.wait_for_turn() == "deploy"
    for mover in (other, player, other):
        mover.page.bring_to_front()
        mover.play_anything(mover.wait_for_turn())
        mover.wait_for_turn()
        for each in (player, other):
            expect(each.log).to_have_text(mover.log.all_text_contents())
    before = game_at(other.page).to_record()
    page.reload()
    assert game_at(page).to_record() == before


def test_games_and_progress_go_by_a_file_to_another_browser(page, new_page):
    player = Player(page).open(SKIRMISH)
    player.play_anything(player.wait_for_turn())
    player.wait_for_turn()
    record = game_at(page).to_record()
    player.press("Menu")
    player.press("Share this game")
    page.get_by_label("Anything else?").fill("Close!")
    player.press("Make the link")
    expect(page.get_by_role("dialog")).to_contain_text("and your answers")
    page.evaluate("localStorage.setItem('spring-kingdom.solved.1', 'winning castles')")
    page.evaluate("localStorage.setItem('spring-kingdom.beaten', '4')")
    page.goto("/")
    with page.expect_download() as download:
        player.press("Save to a file")
    saved = download.value.path().read_text("utf-8")

    assert json.loads(saved)["games"][0]["feedback"][0]["comment"] == "Close!"
    with pytest.raises(RecordError, match="Load from a file"):
        Game.from_record(saved)

    other = Player(new_page(phone=True))
    other.page.goto("/")
    with_damage = json.loads(saved)
    with_damage["games"].append(with_damage["games"][0] | {"id": "1", "record": "?"})
    for content, words in [
        (saved[:-9].encode(), "Nothing was loaded. It is not a whole file"),
        (saved.encode("utf-16"), "Games added: 1. Lessons and puzzles solved: 2."),
        (json.dumps(with_damage).encode(), "Here already: 1."),
    ]:
        with other.page.expect_file_chooser() as chooser:
            other.press("Load from a file…")
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        expect(other.page.get_by_role("dialog")).to_contain_text(words)
        assert_usable(other.page)
        other.press("Close")
    expect(other.page.get_by_role("link", name="Lessons")).to_contain_text("2 of")
    expect(other.page.get_by_text("Highest beaten: level 4")).to_be_visible()
    other.press(other.page.get_by_role("link", name="Your turn"))
    assert game_at(other.page).to_record() == record


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_storage_that_fails_is_named_and_play_goes_on(page, storage):
    page.context.add_init_script(storage)
    page.goto("/")
    player = Player(page)
    player.press("Play against a bot")
    expect(page.get_by_role("alert").filter(has_text="full or blocked")).to_be_visible()
    player.play_anything(player.wait_for_turn())
    before = game_at(page).to_record()
    page.reload()
    assert game_at(page).to_record() == before
    page.locator(".brand").click()
    expect(page.get_by_text("last only until this tab closes")).to_be_visible()
    expect(page.get_by_role("link", name="Your turn")).to_be_visible()
