"""People who share a screen see no hand but their own."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.play.positions import SKIRMISH

# Blue threatens to win at A4, so Red is both warned and advised.
THREATENED = """
[position]
hand 1 = sword bow
hand 2 = shield
[board]
2sw*  2bo   2bo*  .     2sh*  2sh   2sh*
   .     .     .     .     .     .     .
1sh*  .     .     .     .     .     .
"""
LEAVE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def assert_face_down(player):
    secrets = "button.playing-card, #seats .tally, .hint p, .danger-line span, .ghost, dialog"
    expect(player.page.locator(secrets)).to_have_count(0)
    expect(player.page.locator("#announcer")).not_to_contain_text("hand: 1 sword")
    assert player.offered() == []


def look_at_everything(player):
    player.press("Show my cards")
    player.press("Hint")
    expect(player.page.locator(".hint p, .danger-line > span")).to_have_count(2)
    player.space("B1").press("h")
    expect(player.page.locator("#announcer")).to_contain_text("hand: 1 sword and 1 bow")


def test_help_and_words_come_and_go_with_the_cards(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    player = Player(page).open(THREATENED, seats="me,me")
    player.press("Menu")
    player.press("Turn hints on")
    expect(player.button("Hint")).to_be_disabled()
    player.button("Hint").click(force=True)
    for key in "i1h":
        player.space("B1").press(key)
    expect(page.locator("#announcer")).to_contain_text("hand: 2 cards")
    assert_face_down(player)
    assert not any("/hint" in url or "/warnings" in url for url in asked)

    look_at_everything(player)
    page.keyboard.press("d")
    expect(page.get_by_role("dialog")).to_contain_text("1 sword and 1 bow")
    page.evaluate(LEAVE)
    assert_face_down(player)

    look_at_everything(player)
    player.choose("Play it")
    assert_face_down(player)
    player.press("Show my cards")
    player.choose("Take back")
    assert_face_down(player)


def test_a_hand_is_put_away_while_a_bot_moves(page):
    seats = [{"kind": "me"}, {"kind": "bot", "level": "random"}, {"kind": "me"}]
    player = Player(page).start(rules={"edition": "prisoners"}, seats=seats)
    player.wait_for_turn()
    # The bot answers at once, so every state of the page is noted.
    page.evaluate("""() => {
        window.waits = [];
        new MutationObserver(() => {
            if (document.querySelector('#prompt[data-mood="wait"]'))
                waits.push(document.querySelectorAll("button.playing-card").length);
        }).observe(document.body, { attributeFilter: ["data-position"] });
    }""")
    player.play_anything("deploy")
    expect(player.button("Show my cards")).to_be_visible()
    assert set(page.evaluate("waits")) == {0}


def test_the_record_and_the_review_ask_before_they_open_the_hands(page):
    player = Player(page).open(SKIRMISH, seats="me,me")
    table, dialog, asked = page.url, page.get_by_role("dialog"), []
    page.on("request", lambda request: asked.append(request.url))
    for item in ("Save the record", "Review this game"):
        player.press("Menu")
        player.press(page.locator("#menu").get_by_text(item))
        expect(dialog).to_contain_text("every player’s hand")
        player.press("Cancel")
    page.wait_for_url(table)
    assert not any(url.endswith("/record") for url in asked)

    player.press("Menu")
    player.press("Save the record")
    with page.expect_download() as saved:
        player.press(dialog.get_by_role("button", name="Save the record"))
    assert "hand 2 = " in saved.value.path().read_text()
    page.goto(table.replace("/table", "/review"))
    player.press("Show all cards")
    expect(page.locator("#seats .tally").first).to_be_visible()
