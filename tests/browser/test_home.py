"""The home page: starting, finding and opening games."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Rules
from spring_kingdom._rules import OPTIONS, PARTS
from spring_kingdom.bots import quick_setup
from tests.browser.checks import assert_usable
from tests.browser.player import ask, game_at


@pytest.fixture
def home(page):
    page.goto("/")
    return page


def click(page, name):
    page.get_by_role("button", name=name).click()


def only_game(page):
    page.wait_for_selector("body[data-step]")
    [game] = ask(page, "api.tables()")["tables"]
    return game


def open_record(page, content):
    with page.expect_file_chooser() as chooser:
        click(page, "Open a record")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})


def test_one_click_starts_a_game_which_home_then_lists_until_it_is_removed(home):
    home.get_by_role("button", name="Play against a bot").dblclick()
    game = only_game(home)
    assert [seat["level"] for seat in game["seats"]] == [None, "level:1"]
    assert game["turn"] == 1

    home.go_back()
    expect(home.get_by_role("button", name="Play against a bot")).to_be_enabled()
    expect(home.get_by_role("link", name="Your turn")).to_have_attribute("href", game["url"])
    assert_usable(home)
    click(home, "Remove the game")
    assert_usable(home)
    home.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(home.get_by_role("heading", name="Your games", exact=True)).to_be_hidden()


def test_the_form_makes_the_game_that_was_asked_for(new_page):
    page = new_page(phone=True)
    page.goto("/")
    click(page, "New game")
    page.get_by_text("Standard rules").click()
    page.get_by_label("Largest draw").select_option("2")  # it stays, though it will be idle
    page.get_by_label("Cards per suit").fill("9")
    page.get_by_role("radio", name="Prisoners").check()
    page.get_by_label("Must attack").check()
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Name in seat 1").fill("<b>Me</b>")
    page.get_by_label("Seat 2", exact=True).select_option("Person here")
    page.get_by_label("Seat 3", exact=True).select_option("Level 3 bot")
    page.get_by_role("radio", name="Build the island").check()
    expect(page.get_by_text("3 changed")).to_be_visible()
    assert_usable(page)
    click(page, "Start the game")

    asked = Rules(edition="prisoners", players=3, cards_per_suit=9, max_draw=2, must_attack=True)
    assert game_at(page).rules == asked
    game = only_game(page)
    assert [seat["level"] for seat in game["seats"]] == [None, None, "level:3"]
    assert game["turn"] == 0
    page.goto("/")
    expect(page.get_by_role("link", name="<b>Me</b> to move")).to_be_visible()


def test_the_form_offers_every_option_and_explains_a_refusal(home):
    click(home, "New game")
    home.get_by_text("Standard rules").click()
    for part in PARTS[1:]:  # the edition and the players are asked above
        rows = home.locator("section", has=home.get_by_role("heading", name=part, exact=True))
        offered = [option for option in OPTIONS if option.part == part]
        expect(rows.locator("[data-option] label")).to_have_text([o.label for o in offered])
        expect(rows.locator("[data-option] .help")).to_have_text([o.help for o in offered])
    marked = home.locator("[data-option]:has(.house-rule) label")
    assert set(marked.all_text_contents()) == {o.label for o in OPTIONS if o.house}

    home.get_by_label("Cards per suit").fill("99")
    click(home, "Start the game")
    expect(home.get_by_role("alert")).to_contain_text("Cards per suit must be 4 to 30, not 99")
    click(home, "Reset all")
    expect(home.get_by_label("Cards per suit")).to_have_value("12")

    home.get_by_label("Castles to win").select_option("5")
    with home.expect_popup() as rules:
        home.get_by_role("link", name="Read these rules").click()
    expect(rules.value.get_by_text("Join 5 castles")).to_be_visible()


def test_a_record_opens_and_a_bad_one_says_why_not(home):
    record = quick_setup(seed=1).to_record()
    last_line = record.count("\n") + 1

    for content, complaint in [
        (f"{record}attack A1\n".encode(), f"line {last_line}"),
        (b"#" * 5_000_000, "2 MB"),
    ]:
        open_record(home, content)
        expect(home.get_by_role("alert")).to_contain_text(complaint, ignore_case=True)
        click(home, "Close")

    open_record(home, record.replace("\n", "\r\n").encode("utf-16"))
    assert only_game(home)["turn"] == 1


@pytest.mark.needs_server
def test_home_is_usable_while_the_game_compiles(page):
    ready = page.request.get("/api/status").json() | {"stage": None, "compiling": False}
    status = ready | {"stage": "rules", "compiling": True, "progress": 0.25, "games_ready": False}
    page.route("**/api/status", lambda route: route.fulfill(json=status))
    page.goto("/")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    click(page, "New game")
    expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
    status.update(ready)
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.needs_server
def test_a_server_that_has_stopped_is_named_as_the_cause(home):
    home.route("**/api/**", lambda route: route.abort())
    click(home, "Play against a bot")
    expect(home.get_by_role("alert")).to_contain_text("server cannot be reached")
    expect(home.get_by_role("button", name="Play against a bot")).to_be_enabled()


@pytest.mark.needs_server
def test_no_button_takes_a_click_before_the_script_can_answer_it(page):
    held = []

    def hold(route):
        held.append(route)

    page.route("**/home/main.js", hold)
    with page.expect_request("**/home/main.js"):
        page.goto("/", wait_until="commit")
    expect(page.get_by_role("button", disabled=True)).to_have_count(4)
    expect(page.get_by_role("button", disabled=False)).to_have_text(["Switch to the dark theme"])
    held[0].continue_()
    click(page, "New game")
    expect(page.get_by_role("radio", name="Prisoners")).to_be_visible()
