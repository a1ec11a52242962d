"""Fingers on the biggest default board, and catching up with a game."""

import time

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game, Rules
from spring_kingdom._game.tags import Players
from spring_kingdom.bots import quick_setup
from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.play.positions import BRINK, CAPTIVES, SKIRMISH, record

BLUE_ATTACKS = "deploy sword C1", "deploy shield A2", "attack B1", "pass"
MOVES = 4
FRAME_SECONDS = 0.008


def drag(page, *fingers):
    """Each finger is a start and an end. It is a flick, however busy the machine."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * MOVES, "touchEnd"]
    began = time.time() - len(kinds) * FRAME_SECONDS
    for frame, kind in enumerate(kinds):
        share = frame / MOVES
        points = [
            {"id": number, "x": x0 + (x1 - x0) * share, "y": y0 + (y1 - y0) * share}
            for number, ((x0, y0), (x1, y1)) in enumerate(fingers)
            if kind != "touchEnd"
        ]
        event = {"type": kind, "touchPoints": points, "timestamp": began + frame * FRAME_SECONDS}
        session.send("Input.dispatchTouchEvent", event)


def measure(locator):
    """The middle and the width."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def test_pinch_pan_and_two_taps_on_91_spaces(new_page):
    page = new_page(phone=True)
    game = quick_setup(Rules(edition="prisoners", players=4), seed=1)
    player = Player(page).open_record(game.to_record(), "me,me,me,me")
    player.wait_for_turn()
    expect(page.locator("[data-space]")).to_have_count(91)
    frame = page.locator("#frame").bounding_box()
    spaces = {name: measure(player.space(name)) for name in player.offered()}
    assert all(0 < x < 390 and 0 < y - frame["y"] < frame["height"] for x, y, _ in spaces.values())

    middle = complex(195, frame["y"] + frame["height"] / 2)
    name = min(player.offered("Deploy"), key=lambda s: abs(complex(*spaces[s][:2]) - middle))
    space, (x, y, width) = player.space(name), spaces[name]
    drag(page, ((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    # It may drift, since an island stays centred until it outgrows the frame.
    assert measure(space)[2] == pytest.approx(3 * width, abs=2)

    x, y, width = measure(space)
    drag(page, ((x, y), (x - 60, y + 40)))
    assert measure(space) == pytest.approx((x - 60, y + 40, width), abs=2)

    x, y, width = measure(space)
    drag(page, ((x - 40, y), (x - 50, y)), ((x + 40, y), (x + 50, y)))
    assert measure(space) == pytest.approx((x, y, 1.25 * width), abs=2)
    expect(player.tip).to_be_empty()

    space.tap()
    expect(player.tip).to_contain_text("Tap again to confirm")
    expect(page.locator(".preview .ghost")).to_have_count(1)
    assert name in player.offered("Deploy")
    with player.moving():
        space.tap()
    expect(player.log.filter(has_text=f"at {name}.").first).to_contain_text("Red deployed")

    player.press("Show the whole island")
    assert measure(space) == pytest.approx(spaces[name], abs=1)


def test_the_tap_after_a_flick_counts_on_a_board_that_cannot_pan(new_page):
    player = Player(new_page(phone=True)).open(SKIRMISH, seats="me,me")
    player.wait_for_turn()
    x, y, _ = measure(player.space("C1"))
    drag(player.page, ((x, y), (x - 60, y + 90)))
    player.page.touchscreen.tap(x, y)
    expect(player.tip).to_contain_text("C1")


def test_a_tap_elsewhere_moves_the_preview_and_the_note_confirms_too(new_page):
    player = Player(new_page(phone=True)).open(SKIRMISH, seats="me,me")
    player.wait_for_turn()
    for name in ("C1", "A4"):
        player.space(name).tap()
        expect(player.tip).to_contain_text(name)
    player.press("Bow")
    expect(player.tip).to_contain_text("Deploy a bow")
    player.choose("Tap again to confirm")
    expect(player.log).to_have_text(["Red deployed a bow at A4."])


def test_a_preview_goes_with_its_offer_and_a_bot_is_marked(new_page):
    player = Player(new_page(phone=True)).open(CAPTIVES, seats="me,random")
    player.wait_for_turn()
    expect(player.page.get_by_text("Bot", exact=True)).to_be_visible()
    player.space(min(player.offered("Deploy"))).tap()
    expect(player.tip).to_contain_text("Tap again to confirm")
    player.press("Exchange")
    expect(player.tip).to_be_empty()


def test_spaces_keep_their_names_when_the_phone_and_the_island_turn(new_page):
    page = new_page(phone=True)
    player = Player(page).open(BRINK)
    player.wait_for_turn()
    space, offered = player.space("A4"), player.offered()
    name, outline = space.get_attribute("aria-label"), space.get_attribute("d")
    page.set_viewport_size({"width": 844, "height": 390})
    expect(space).not_to_have_attribute("d", outline)
    expect(space).to_have_attribute("aria-label", name)
    assert sorted(player.offered()) == sorted(offered) != []


def test_what_happened_since_your_last_turn(new_page):
    page = new_page(phone=True)
    game = Game.from_record(record(SKIRMISH, *BLUE_ATTACKS, "pass"))
    game.tags = Players(bots={2: "easy"}).to_tags()
    Player(page).open_record(game.to_record(), "me,easy")
    recap = page.locator(".recap")
    expect(recap).to_have_text("Since your turn: Blue destroyed your bow at B1. 1 more")
    expect(page.locator("#board .fallen")).to_have_count(1)
    recap.tap()
    expect(page.locator(".missed li")).to_contain_text(["Blue deployed", "Blue destroyed"])
    expect(page.locator(".missed")).to_be_in_viewport()


@pytest.mark.needs_server
def test_a_spectator_follows_the_game_and_can_press_nothing(page, new_page):
    player = Player(page).open(SKIRMISH, seats="me,me")
    spectator = Player(new_page(phone=True))
    spectator.page.goto(page.url)
    expect(spectator.prompt).to_have_text("Waiting for Red to deploy")
    player.wait_for_turn()
    player.choose_space("A2")
    expect(spectator.controls).to_have_text("Red deployed a sword at A2.")
    spectator.space("A3").tap()
    expect(spectator.tip).to_contain_text("Blue’s shield, threatened by Red")
    assert spectator.offered() == []
    expect(spectator.page.locator(".playing-card, #seats .tally")).to_have_count(0)
    assert_usable(spectator.page)
