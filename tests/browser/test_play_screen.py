"""What the game screen shows, and what it offers beside the moves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.play.positions import BRINK, CAPTIVES, SKIRMISH


def test_pointing_previews_a_move_or_says_why_not(page):
    player = Player(page).open(SKIRMISH, seats="me,me")
    player.wait_for_turn()
    player.space("A2").hover()
    expect(player.tip).to_contain_text("Threatens Blue’s shield.")
    expect(page.locator(".preview .ghost use")).to_have_attribute(
        "href", re.compile("unit-1-sword$")
    )
    expect(page.locator(".preview .gain")).to_have_count(1)
    assert_usable(page)
    player.space("C5").click()
    expect(player.tip).to_contain_text("C5 is a castle, and you have no unit next to it.")
    expect(player.log).to_have_count(0)


def test_the_board_does_the_counting(page):
    Player(page).open(BRINK)
    expect(page.locator("#board .size")).to_have_text(["3", "2"])
    expect(page.locator("#board .banner")).to_have_text(["2/4", "2/4"])
    expect(page.get_by_role("img", name="2 of 4 castles joined")).to_be_visible()
    Player(page).open(CAPTIVES)
    threats = page.locator("#board .threat use").evaluate_all(
        "(all) => all.map((u) => u.href.baseVal)"
    )
    assert sorted(href[-8:] for href in threats) == ["threat-1", "threat-2", "threat-2"]


def test_the_curtain_hides_a_hand_until_its_owner_asks(page):
    player = Player(page).open(SKIRMISH, seats="me,me")
    faces = player.controls.locator("button.playing-card")
    for name, hand, space in [("Red", ["Sword", "Bow"], "C1"), ("Blue", ["Shield"], "C3")]:
        expect(player.prompt).to_contain_text(f"{name}: Your move")
        expect(faces).to_have_count(0)
        expect(page.locator("#seats .tally")).to_have_count(0)
        assert player.offered() == []
        player.press("Show my cards")
        expect(faces).to_have_text(hand)
        player.choose_space(space)
    expect(faces).to_have_count(0)


def test_the_bots_turn_stays_marked_and_can_be_taken_back(page):
    player = Player(page).open(BRINK)
    expect(player.button("Take back")).to_be_disabled()
    player.choose_space("C7")
    expect(page.locator("#progress")).to_contain_text("Turn 3")
    expect(page.locator("#board .fresh")).to_have_count(1)
    page.reload()
    expect(page.locator("#board .fresh")).to_have_count(1)
    player.choose("Take back")
    expect(player.log).to_have_count(0)
    expect(player.space("C7")).to_have_accessible_name("C7: Open ground. Deploy a sword")


def test_resigning_asks_first(page):
    player = Player(page).open(SKIRMISH)
    for answer in ("Cancel", "Resign"):
        expect(page.locator("#result")).to_be_hidden()
        player.press("Menu")
        player.press("Resign")
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
    expect(page.locator("#result")).to_contain_text("You resigned.")


def test_a_rematch_says_who_you_now_are(page):
    player = Player(page).open(BRINK)
    player.press("Menu")
    player.press("Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    player.press("Play again")
    expect(page.locator(".toast")).to_contain_text("You have the second seat, as Blue.")
    assert "#" not in page.url


def test_a_missing_game_offers_only_the_way_home(page):
    page.goto("/table/missing")
    expect(page.get_by_role("link")).to_have_text(["Go to the home page"])
    expect(page.get_by_text("no such game")).to_have_count(1)
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("tab")).to_have_count(0)


@pytest.mark.parametrize("phone", [False, True])
def test_the_result_leaves_the_winning_area_in_view(new_page, phone):
    page = new_page(phone=phone, reduced_motion="no-preference")
    player = Player(page).open(BRINK)
    player.choose_space("A4")
    expect(player.prompt).to_have_text("You won!")
    expect(page.locator(".laurels")).to_have_attribute("data-seat", "1")
    for number in range(1, 8):
        player.space(f"A{number}").click(trial=True)  # fails if anything covers the space
    assert_usable(page)
    finished = page.url
    player.press("Play again")
    page.wait_for_url(lambda url: url != finished)
    # The rematch starts from the same position, with the bot in the seat that wins.
    expect(player.prompt).to_have_text("Red won!")


def test_a_draw_limit_warns_and_then_falls(page):
    player = Player(page).open(SKIRMISH.replace("[position]", "[position]\nturn = 200"))
    expect(page.locator("#notice")).to_have_text(
        "The game is drawn after this turn unless someone wins."
    )
    player.choose_space("C1")
    expect(player.prompt).to_have_text("A draw")


def test_a_phone_has_the_piles_the_log_and_the_guide(new_page):
    page = new_page(phone=True)
    player = Player(page).open(CAPTIVES, "deploy bow B6")
    page.get_by_role("button", name="Piles of").first.tap()
    expect(page.get_by_role("dialog").get_by_role("img", name="3 shields")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    player.press("Log and guide")
    expect(player.log).to_be_visible()
    page.get_by_role("tab", name="Guide").tap()
    expect(page.get_by_role("tabpanel")).to_contain_text("or has 4 or more units")
    assert_usable(page)
    player.press("Close")
    expect(page.get_by_role("tabpanel")).to_be_hidden()


def test_names_stay_text(page):
    name = "<img src=x> {1} $&"
    seats = [{"kind": "me", "name": name}, {"kind": "me"}]
    player = Player(page).start(seats=seats, quick_setup=False)
    player.choose("Lay tile")
    expect(player.log).to_have_text([f"{name} laid a tile."])


def test_the_rules_link_leads_to_this_games_rules(page):
    Player(page).start(rules={"edition": "prisoners", "overwhelm": 7}, quick_setup=False)
    address = page.get_by_role("link", name="Rules").get_attribute("href")
    assert address.startswith(("/rules/prisoners?", "/rules.html?edition=prisoners&"))
    assert "overwhelm=7" in address


def test_a_new_game_opens_on_the_guide_with_its_setup_folded_away(page):
    player = Player(page).start()
    expect(page.get_by_role("tabpanel")).to_contain_text("To win, join 4 castles")
    page.get_by_role("tab", name="Log").click()
    expect(player.log.first).to_be_hidden()
    page.get_by_text("Setup", exact=True).click()
    expect(player.log.first).to_be_visible()


def test_a_zoomed_board_draws_back_to_show_the_winning_area(new_page):
    player = Player(new_page(phone=True)).open(BRINK)
    whole = player.space("A1").bounding_box()
    player.press("Menu")
    player.press("Zoom in")
    assert player.space("A1").bounding_box()["width"] == pytest.approx(1.4 * whole["width"], abs=1)
    player.choose_space("A4")
    expect(player.button("Show the whole island")).to_be_hidden()
