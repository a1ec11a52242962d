"""What people at one table do besides moving."""

import csv
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from spring_kingdom import Rules
from tests.browser.checks import assert_usable
from tests.browser.line import Line
from tests.browser.player import Player

MARKUP = "<img src=x onerror=a()>"
COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""

BUSY = {"code": "busy", "message": "Other kits are being made."}


def menu(player, item):
    player.press("Menu")
    player.press(item)


def sees(player, text):
    expect(player.page.get_by_text(text).filter(visible=True)).to_be_visible()


def finish_turn(player):
    player.wait_for_turn()
    while player.page.title().startswith("Your turn"):
        player.play_anything(player.wait_for_turn())


@pytest.fixture
def pair(new_page):
    """Red at a desk has made the table, and Blue has joined on a phone."""
    red, blue = Player(new_page()), Player(new_page(phone=True))
    blue.page.add_init_script(COUNT_NOTES)
    red.start(rules={"edition": "prisoners"}, seats=[{"kind": "me"}, {"kind": "open"}])
    blue.page.goto(red.page.url)
    blue.press("Sit here")
    red.wait_for_turn()
    return red, blue


def test_a_bots_seat_goes_to_a_friend_and_names_and_chat_stay_text(new_page):
    red = Player(new_page()).start()
    red.press("Invite")
    sees(red, "whoever opens the link will watch")
    expect(red.page.get_by_role("radio")).to_have_count(0)  # only the host chooses the reach
    red.press("Open Blue’s seat to a friend")
    sees(red, "One seat is open")
    link = red.page.get_by_label("Invitation link").input_value()
    red.press("Done")

    blue, watcher = Player(new_page(phone=True)), Player(new_page())
    blue.page.goto(link)
    blue.page.get_by_label("Your name").fill(MARKUP)
    assert_usable(blue.page)
    blue.page.keyboard.press("Enter")
    expect(red.page.get_by_role("article", name=MARKUP).get_by_label("Connected")).to_be_visible()

    blue.press("Chat")
    blue.page.get_by_label("Message").fill("<b>hello</b>")
    blue.press("Send")
    tab = red.page.get_by_role("tab", name="Chat")
    expect(tab).to_have_attribute("data-unread", "1")
    tab.click()
    expect(tab).to_have_attribute("data-unread", "")

    watcher.page.goto(link)
    watcher.page.get_by_role("tab", name="Chat").click()
    watcher.page.get_by_label("Name to chat as").fill("Gallery")
    watcher.page.get_by_label("Message").fill("good luck")
    watcher.press("Send")
    for player in (red, blue, watcher):
        expect(player.page.get_by_role("log", name="Chat").locator("p")).to_have_text(
            [f"{MARKUP} <b>hello</b>", "Gallery (watching) good luck"]
        )
    sees(red, "1 watching")
    sees(watcher, "You are watching")
    expect(watcher.page.locator(".playing-card")).to_have_count(0)


def test_take_backs_and_draws_are_voted_on_and_feedback_reaches_the_host(pair, server, tmp_path):
    red, blue = pair
    finish_turn(red)
    red.press("Take back")
    sees(blue, "That would undo a revealed card.")
    sees(red, "Waiting for Blue.")
    for player in pair:
        card = player.page.locator(".table-notice").bounding_box()
        assert card["y"] + card["height"] <= player.page.locator("#frame").bounding_box()["y"]
    blue.page.set_viewport_size({"width": 844, "height": 390})
    frame = blue.page.locator("#frame").bounding_box()
    assert blue.page.locator(".table-notice").bounding_box()["x"] >= frame["x"] + frame["width"]
    assert_usable(blue.page)
    blue.press("Decline")
    sees(red, "There will be no take-back.")
    red.press("Take back")
    blue.press("Agree")
    sees(blue, "The take-back was agreed.")
    expect(red.page).to_have_title(re.compile("^Your turn"))

    menu(red, "Offer a draw")
    expect(blue.page).to_have_title(re.compile("^Your vote"))
    blue.press("Agree")
    blue.press("Rate this game")
    blue.page.get_by_role("group", name="fun").get_by_label("4").check()
    blue.page.get_by_label("Anything else?").fill("More bows, please")
    assert_usable(blue.page)
    blue.press("Send")
    sees(blue, "Your feedback is saved")

    export = ["export", "--data-dir", server.data_dir, "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "spring_kingdom", *export], check=True)
    rows = csv.DictReader((tmp_path / "feedback.csv").read_text("utf-8-sig").splitlines())
    table_id = blue.page.url.rpartition("/")[2]
    [row] = (row for row in rows if table_id[:10] in row["record"])  # other tests rate games too
    assert (row["fun"], row["clarity"], row["comment"]) == ("4", "", "More bows, please")


def test_each_player_at_one_screen_finds_their_own_rating_again(page):
    player = Player(page).start(seats=[{"kind": "me"}, {"kind": "me", "name": "Bob"}])
    comment = page.get_by_label("Anything else?")
    menu(player, "Rate this game")
    page.get_by_role("group", name="fun").get_by_label("4").check()
    comment.fill("Red’s words")
    player.press("Send")
    sees(player, "Your feedback is saved")
    menu(player, "Rate this game")
    expect(page.get_by_role("radio", name="Bob")).to_be_checked()
    expect(comment).to_have_value("")
    comment.fill("Not sent yet")

    page.reload()
    menu(player, "Rate this game")
    page.get_by_role("radio", name="Red").check()
    expect(page.get_by_role("group", name="fun").get_by_label("4")).to_be_checked()
    comment.fill(f"{comment.input_value()}. P.S.")
    player.press("Send")
    sees(player, "Your feedback is saved")
    answers = page.request.get(page.url.replace("/table/", "/api/tables/") + "/feedback").json()
    assert [(each["fun"], each["comment"]) for each in answers["answers"]] == [
        (4, "Red’s words. P.S."),
        (None, "Not sent yet"),
    ]


def test_a_move_made_offline_is_not_dropped_in_silence(page):
    line = Line(page)
    player = Player(page).start(rules={"edition": "prisoners"})
    player.wait_for_turn()
    line.cut()
    first, *_, last = player.offered("Deploy")
    player.press(player.space(first))
    other = Player(page.context.new_page())
    other.page.goto(page.url)
    other.wait_for_turn()
    other.choose_space(last)
    line.mend()
    sees(player, "The game moved on while you were offline")


def test_a_lost_socket_is_not_opened_again_until_the_server_answers(page):
    """Or Firefox would hold it back for up to a minute."""
    line = Line(page)
    Player(page).start()
    page.route("**/api/me", lambda route: route.abort())
    for attempt in range(2):
        with page.expect_request("**/api/me"):
            if attempt == 0:
                line.cut()
                line.mend()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.unroute("**/api/me")
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_chime_announces_your_turn_until_it_is_muted(pair):
    red, blue = pair
    assert blue.page.evaluate("notes") == 0
    finish_turn(red)
    finish_turn(blue)
    heard = blue.page.evaluate("notes")
    assert heard > 0
    menu(blue, "Turn the sound off")
    finish_turn(red)
    blue.wait_for_turn()
    assert blue.page.evaluate("notes") == heard
    blue.page.reload()
    menu(blue, "Turn the sound on")


def test_a_bot_stands_in_until_its_player_returns_on_another_device(pair, new_page):
    red, blue = pair
    menu(blue, "Move to another device")
    private = blue.page.get_by_label("Private link").input_value()
    assert_usable(blue.page)
    blue.page.close()
    finish_turn(red)
    red.press("Let a bot play")
    red.wait_for_turn()

    laptop = Player(new_page())
    laptop.page.goto(private)
    laptop.press("Take my seat back")
    menu(laptop, "Players and seats")
    assert_usable(laptop.page)
    laptop.press("Rename")
    laptop.page.get_by_label("Name", exact=True).fill("Back again")
    assert_usable(laptop.page)
    laptop.press("Save")
    expect(red.page.get_by_role("article", name="Back again")).to_be_visible()
    finish_turn(red)
    expect(laptop.page).to_have_title(re.compile("^Your turn"))


def test_the_lobby_fills_a_seat_with_a_bot_and_the_timer_counts_down(page):
    page.clock.install()
    page.goto("/")
    player = Player(page)
    player.press("Play with friends online…")
    page.get_by_label("Turn timer").select_option("5 minutes")
    player.press("Start the game")
    sees(player, "A turn may take 5 minutes")
    player.press("Add a bot")
    page.get_by_label("Level").select_option("Level 3 bot")
    player.press("Add")
    clock = page.get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"^[45]:\d\d$"))
    page.clock.fast_forward("03:00")
    expect(clock).to_have_text(re.compile(r"^1:\d\d$"))


def test_a_rule_set_travels_as_a_link_and_as_a_file(page):
    rules = Rules(edition="prisoners", players=3, hand_size=5, must_attack=True)
    player = Player(page).start(rules=rules.options(), seats=[{"kind": "me"}] * 3)
    menu(player, "Share these rules")
    link = page.get_by_label("Link to these rules").input_value()
    assert_usable(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    saved = download.value.path().read_bytes()
    assert Rules.from_toml(saved) == rules
    page.route("**/api/kit.pdf?*hand_size=5*", lambda route: route.fulfill(status=503, json=BUSY))
    player.press("Print and play…")
    player.press("Download the PDF")
    sees(player, BUSY["message"])
    player.press("Close")

    def open_file(content):
        with page.expect_file_chooser() as chooser:
            player.press("Open a file…")
        chooser.value.set_files({"name": "a.toml", "mimeType": "text/plain", "buffer": content})

    def started_rules():
        sees(player, "2 changed")
        with page.expect_request("**/api/tables") as request:
            player.press("Start the game")
        expect(page).to_have_url(re.compile("/table/"))
        assert len(request.value.post_data_json["seats"]) == 3
        return Rules(**request.value.post_data_json["rules"])

    page.goto(f"{link}&fbclid=added-by-an-app")
    assert started_rules() == rules

    page.goto("/?edition=coast&max_draw=99")
    expect(page.get_by_role("alert")).to_contain_text("max_draw must be 1 to 6")
    page.get_by_text("Standard rules").click()
    open_file(b"edition = 'coast'\nretreet = false\n")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    open_file(saved)
    assert started_rules() == rules


def test_a_question_that_is_answered_twice_in_haste_is_sent_once(page):
    sent = []

    def note(frame):
        sent.append(frame)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    player = Player(page)
    table = page.request.post("/api/tables", data={"seats": [{"kind": "me"}, {"kind": "open"}]})
    page.goto(table.json()["url"])
    player.press("Add a bot")
    page.locator("dialog form").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert sum('"arrange"' in frame for frame in sent) == 1
