"""Whole games, from the first tile to the end, by keyboard alone and by touch alone."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game
from tests.browser.player import Player
from tests.browser.typist import Typist

TITLES = {1: "You won!", 2: "Blue won!", None: "A draw"}
SEATS = [{"kind": "me"}, {"kind": "bot", "level": "easy"}]


def play_out(player):
    steps = set()
    while (step := player.wait_for_turn()) != "over":
        steps.add(step)
        player.play_anything(step)
    assert steps >= {"tile", "castle", "garrison", "deploy"}


def assert_shows(player, download):
    game = Game.from_record(download.value.path().read_bytes())
    expect(player.prompt).to_have_text(TITLES[game.outcome.winner])
    units = game.view(None).units()
    expect(player.page.locator(".units .figure")).to_have_count(len(units))
    names = player.page.locator("[data-space]").evaluate_all(
        "(all) => Object.fromEntries(all.map((each) => [each.dataset.space, each.ariaLabel]))"
    )
    assert all(unit.suit in names[space] for space, unit in units.items())


@pytest.mark.parametrize("edition", ["Coast", "Prisoners"])
def test_a_whole_game_by_keyboard_with_every_move_announced(page, edition):
    page.goto("/")
    typist = Typist(page)
    expect(typist.button("New game…")).to_be_enabled()
    typist.press("New game…")
    expect(page.get_by_role("dialog")).to_be_visible()
    for first, wanted in [("Coast", edition), ("Quick setup", "Build the island")]:
        typist.reach(first)
        typist.reach(wanted, "ArrowRight")
    typist.press("Start the game")
    page.wait_for_selector("body[data-step]")
    page.evaluate(
        """window.said = [];
        new MutationObserver((changes) => {
            for (const each of changes) each.addedNodes.forEach((p) => said.push(p.textContent));
        }).observe(document.querySelector("#announcer"), { childList: true })"""
    )
    logged_before = typist.log.count()
    typist.reach("Lay tile")
    play_out(typist)

    said = page.evaluate("said")
    assert said[-1] == page.text_content("#result-text")
    logged = typist.log.all_text_contents()
    assert len([line for line in said if line in logged]) == len(logged) - logged_before
    with page.expect_download() as download:
        typist.press("Save record")
    assert_shows(typist, download)


@pytest.mark.parametrize(
    "rules",
    [{"edition": "coast", "castles_to_win": 3}, {"edition": "prisoners", "tile": "square"}],
    ids=["coast", "prisoners"],
)
def test_a_whole_game_by_touch(new_page, rules):
    page = new_page(phone=True)
    player = Player(page).start(rules=rules, seats=SEATS, quick_setup=False)
    play_out(player)
    with page.expect_download() as download:
        player.press(page.get_by_role("link", name="Save record"))
    assert_shows(player, download)
