"""Hints at a table, and the review of its game."""

import base64
import re
import zlib
from contextlib import contextmanager
from uuid import uuid4
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game
from spring_kingdom._game.tags import Players
from spring_kingdom._play.bodies import read
from spring_kingdom._server.lab.messages import Order
from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.play.coach.test_hints import LAST_LINK
from tests.play.positions import record

POSITION = f"[position]{LAST_LINK}"
LOST = record(POSITION, "deploy bow C2", "deploy sword A4")


def review(page, query="", text=LOST):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    page.goto(f"/review{query}#z={packed}")
    page.wait_for_selector('body[data-analysis="done"][data-shown]')
    return Player(page), page.get_by_role("region", name="Comment")


def test_a_player_is_warned_takes_a_hint_and_can_turn_both_off(page):
    player = Player(page).open(POSITION, seats="me,random")
    warning = page.locator(".danger-line")
    expect(warning).to_have_text("Blue can win next turn by deploying at A4.")
    player.press("Hint")
    expect(page.locator(".hint")).to_contain_text("Deploy a bow at A4. It blocks Blue’s last link")
    assert_usable(page)
    player.choose("Play it")
    expect(player.space("A4")).to_have_attribute("aria-label", re.compile("A4: Your bow"))

    player.press("Menu")
    player.press("Turn hints off")
    expect(player.button("Hint")).to_be_hidden()


def test_the_loser_sees_why_and_plays_on_from_before_it(page):
    game = Game.from_record(LOST)
    game.tags = Players(bots={2: "hard"}).to_tags()
    player = Player(page).open_record(game.to_record(), "me,hard")
    page.get_by_role("link", name="Review", exact=True).click()
    comment = page.get_by_role("region", name="Comment")
    player.press("See turn 1")
    expect(player.prompt).to_have_text(re.compile("Turn 1: .* by you"))
    expect(comment).to_contain_text("It lets Blue win by deploying at A4.")
    assert_usable(page)
    player.press("Show the better turn")
    expect(player.space("A4")).to_have_attribute("aria-label", re.compile("A4: Your bow"))

    slider = page.get_by_role("slider", name="Turn")
    page.keyboard.press("End")
    expect(player.prompt).to_have_text("Blue won!")
    page.keyboard.press("Shift+ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("Turn 1: .* Blue 100%"))
    slider.fill("0")
    expect(player.prompt).to_have_text("The start of play")

    with page.expect_download() as saved:
        player.press("Save as SVG")
    assert saved.value.suggested_filename == "spring-kingdom-before-turn-1.svg"
    assert ElementTree.parse(saved.value.path()).getroot().tag.endswith("svg")

    page.keyboard.press("ArrowRight")
    expect(player.prompt).to_have_text(re.compile("Turn 1: .* by you"))
    player.press("Play on from here…")
    expect(page.get_by_role("combobox", name="Blue")).to_have_value("level:13")
    player.press("Play")
    expect(page.locator(".danger-line")).to_contain_text("Blue can win")


def test_a_position_is_changed_by_touch_and_its_best_move_found(new_page):
    player, comment = review(new_page(phone=True), "?turn=0")
    player.press("Menu")
    player.press("What if…")
    player.press("Units of Blue")
    player.press(player.space("A4"))
    expect(comment).to_contain_text("Blue’s units join 4 castles, so the game is already won.")
    expect(player.button("Best move")).to_be_disabled()
    assert_usable(player.page)

    player.press("Undo")
    player.press("Hands…")
    player.press("Blue to move")
    expect(comment).to_contain_text("Blue is to move.")
    player.press("Close")
    player.press("Best move")
    expect(comment).to_contain_text("Deploy a sword at A4. It wins the game.")
    player.choose_space("A4")
    expect(player.prompt).to_have_text("Blue won!")
    player.press("Back")
    expect(comment).to_contain_text("Blue is to move.")


@pytest.mark.needs_server
def test_only_the_host_can_simulate_an_edited_position(page, host_cookies):
    def open_editor():
        player, _ = review(page, "?turn=0")
        player.press("What if…")
        expect(player.button("Start over")).to_be_visible()
        return player

    expect(open_editor().button("Simulate from here…")).to_have_count(0)
    page.context.add_cookies(host_cookies)
    page.goto("/")
    player = open_editor()
    player.press("Simulate from here…")
    page.route("**/api/lab/runs", lambda route: route.fulfill(json={"url": "/rules/coast"}))
    with page.expect_request("**/api/lab/runs") as sent:
        player.press("Simulate")
    order = read(Order, sent.value.post_data_json)
    assert Game.from_record(order.start).to_move == 1


def test_a_record_comes_from_a_file_and_a_broken_link_says_so(page):
    page.goto("/review#z=B0")
    expect(page.locator("#prompt")).to_contain_text("the link is cut short or altered")
    page.goto("/review?again")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a record…").click()
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": LOST.encode()})
    expect(page.locator("#prompt")).to_have_text("Blue won!")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#prompt")).to_contain_text("Turn 1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#prompt")).to_have_text("The start of play")
    page.wait_for_url("**turn=0")
    page.reload()
    expect(page.locator("#prompt")).to_have_text("The start of play")


@pytest.mark.needs_server
def test_what_if_outlives_a_failed_request_a_reload_and_back(page):
    player, comment = review(page, "?turn=0")
    sword = re.compile("C3: Red.* sword")
    with failing(page, "**/api/review/what-if"):
        player.press("What if…")
    page.keyboard.press("ArrowRight")
    expect(player.prompt).to_contain_text("Turn 1")
    player.press("Previous turn")
    expect(player.prompt).to_have_text("The start of play")
    player.press("What if…")
    expect(comment).to_contain_text("Red is to move.")
    with failing(page, "**/api/review/what-if"):
        player.press(player.space("C3"))
    player.press(player.space("C3"))
    expect(player.space("C3")).to_have_attribute("aria-label", sword)

    player.press("Try moves")
    player.choose_space("A4")
    page.reload()
    expect(player.space("A4")).to_have_attribute("aria-label", re.compile("A4: Red.* bow"))
    player.press("Back")
    expect(comment).to_contain_text("With your changes")
    player.press("Back")
    expect(player.prompt).to_have_text("The start of play")
    player.press("What if…")
    expect(player.space("C3")).to_have_attribute("aria-label", sword)
    page.goto("/")
    page.go_back()
    expect(player.space("C3")).to_have_attribute("aria-label", sword)


@contextmanager
def failing(page, address):
    refusal = {"code": "busy", "message": f"Not now ({uuid4()})."}
    page.route(address, lambda route: route.fulfill(status=503, json=refusal), times=1)
    yield
    expect(page.get_by_text(refusal["message"]).first).to_be_attached()


def test_a_stand_ins_mistake_fits_a_phone_on_its_side_with_one_chance(new_page):
    game = Game.from_record(LOST)
    game.tags = Players(stand_ins={0: "medium"}, resigned={1: 0}).to_tags()
    page = new_page(phone=True, viewport={"width": 844, "height": 390})
    player, comment = review(page, "?seat=1", game.to_record())
    expect(comment).to_contain_text("You resigned in turn 1, and a bot played on.")
    expect(comment).to_contain_text("The costliest choice by a bot playing for you came in turn 1")
    player.press("See turn 1")
    expect(player.prompt).to_contain_text("by a bot playing for you")
    expect(page.locator(".chance").first).to_have_text("0%")
    expect(comment).to_contain_text("fell to 0%")
    expect(comment.locator(".better")).to_be_in_viewport(ratio=0.99)
    possible = re.search(r"when (\d+%)", comment.inner_text())[1]
    player.press("Show the better turn")
    expect(page.locator(".chance").first).to_have_text(possible)


def test_an_island_that_is_drawn_can_be_kept_and_played_on(page):
    player, _ = review(page, "?turn=0")
    player.press("What if…")
    spaces = page.locator("[data-space]")
    before = spaces.count()
    player.press("Land")
    player.press(player.space("A4"))
    expect(spaces).not_to_have_count(before)
    after = spaces.count()
    player.press("Keep this island…")
    page.get_by_role("link", name="Play on it").click()
    player.press("Start the game")
    page.wait_for_selector("body[data-step]")
    expect(spaces).to_have_count(after)
