"""Drawing tiles, laying a mixed set, and the presets."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Rules
from tests.browser.checks import assert_usable
from tests.browser.player import Player, game_at


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def started(page):
    press(page, "Start the game")
    return game_at(page).rules


def test_tiles_are_drawn_by_clicking_then_chosen_flipped_and_laid(new_page):
    page = new_page(phone=True, viewport={"width": 375, "height": 667})
    page.goto("/")
    press(page, "New game…")
    page.get_by_text("Standard rules").click()
    press(page, "Draw tiles…")
    verdict = page.locator(".tile-verdict")
    page.get_by_role("radio", name="Squares").check()
    press(page, "Oblong")
    page.get_by_label("How many of this shape").fill("2")
    expect(verdict).to_contain_text("This set cannot be laid: Coast for 2 players takes 9 tiles")
    field = page.get_by_label("How many of this shape").bounding_box()
    assert field["y"] + field["height"] < verdict.bounding_box()["y"]
    press(page, "Add a shape")
    for space in ("Row 2, space 2", "Row 2, space 3", "Row 2, space 4", "Row 4, space 2"):
        press(page, space)
    expect(verdict).to_contain_text("Tile 2 is in pieces")
    for key in ("Space", "ArrowUp", "Space"):
        page.keyboard.press(key)
    page.get_by_label("Tiles may be flipped over").check()
    expect(verdict).to_contain_text("can be laid by 2 players")
    assert_usable(page)
    press(page, "Use these tiles")
    expect(page.get_by_label("Tile shape")).to_be_hidden()
    page.get_by_label("Swords").fill("10")
    page.get_by_label("Bows").fill("14")
    page.get_by_label("Seat 2", exact=True).select_option("Person here")
    page.get_by_role("radio", name="Build the island").check()
    assert started(page) == Rules(tiles="2 oblong, XXX/X", flip_tiles=True, swords=10, bows=14)

    player = Player(page)
    ghost = page.locator(".ghost-tile .face")
    player.press("Shape 2, of 4 spaces")
    assert_usable(page)
    shown = ghost.get_attribute("d")
    player.press("Flip the tile (F)")
    assert ghost.get_attribute("d") != shown
    player.press("Shape 1, of 6 spaces, 1 left")
    expect(player.button("Flip the tile (F)")).to_be_hidden()
    player.choose("Lay tile")
    expect(player.space("B6")).to_be_attached()
    for step in ("castle", "garrison"):
        player.play_anything(step)
    player.wait_for_turn()
    expect(player.button("Shape 1, of 6 spaces, 0 left")).to_be_disabled()


def test_a_shared_set_opens_in_the_editor_and_comes_back_the_same(page):
    tiles = "3 ..X/.X.X/X, 2 flower, X.X.X.X.X.X.X.X.X, 2 X/.X/..X/...X/....X/.....X/......X"
    page.goto(f"/?edition=coast&tiles={tiles}")
    press(page, "Edit tiles…")
    for number, spaces in enumerate((4, 7, 9, 7), start=1):
        page.get_by_role("button", name=f"Tile {number}").click()
        expect(page.locator(".tile-canvas [aria-pressed=true]")).to_have_count(spaces)
    press(page, "Use these tiles")
    page.get_by_role("radio", name="Build the island").check()
    assert started(page) == Rules(tiles=tiles)


@pytest.fixture
def made_up_presets(page):
    def answer(route):
        presets = [
            {"name": name, "edition": "coast", "players": players, "options": options}
            | {"median_turns": 2 * minutes, "minutes": minutes}
            for name, players, options, minutes in [
                ("standard", 2, {}, 50),
                ("balanced", 2, {"overwhelm": 3}, 30),
                ("standard", 3, {}, 70),
                ("balanced", 3, {"max_draw": 2}, 40),
                ("standard", 4, {}, 90),
            ]
        ]
        route.fulfill(json=route.fetch().json() | {"presets": presets})

    page.route("**/{api/options,prepared/options.json}", answer)


def test_a_preset_shows_its_length_and_follows_the_number_of_players(page, made_up_presets):
    page.goto("/")
    press(page, "New game…")
    expect(page.get_by_role("radio", name="Standard About 50 minutes")).to_be_checked()
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.locator(".presets")).to_have_text(
        "A standard game takes about 90 minutes, or 180 turns."
    )
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("radio", name="Balanced About 30 minutes").check()
    page.get_by_role("radio", name="3", exact=True).check()
    balanced = page.get_by_role("radio", name="Balanced About 40 minutes")
    expect(balanced).to_be_checked()
    page.get_by_text("1 changed").click()
    page.get_by_role("checkbox", name="Retreat").uncheck()
    expect(page.get_by_text("With your changes to: retreat.")).to_be_visible()
    assert started(page) == Rules(players=3, max_draw=2, retreat=False)
