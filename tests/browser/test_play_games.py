"""Whole games, from the first tile to a victory, by nothing but pressing things."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game
from tests.browser.player import Player


@pytest.mark.parametrize(
    ("edition", "tile", "phone"), [("coast", "flower", False), ("prisoners", "square", True)]
)
def test_a_whole_game_against_a_bot(new_page, edition, tile, phone):
    page = new_page(phone=phone)
    seats = [{"kind": "me"}, {"kind": "bot", "level": "medium"}]
    player = Player(page).start(
        rules={"edition": edition, "tile": tile}, seats=seats, quick_setup=False
    )
    steps = set()
    while (step := player.wait_for_turn()) != "over":
        steps.add(step)
        player.play_anything(step)
    assert steps >= {"tile", "castle", "garrison", "deploy"}

    with page.expect_download() as download:
        player.press(page.get_by_role("link", name="Save record"))
    game = Game.from_record(download.value.path().read_bytes())
    assert game.outcome.winner == 2
    expect(player.prompt).to_have_text("Blue won!")
    view = game.view(None)
    expect(page.locator(".units .figure")).to_have_count(len(view.units()))
    for space, unit in view.units().items():
        assert unit.suit in player.space(space).get_attribute("aria-label")
