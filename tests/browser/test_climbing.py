"""The level that the page suggests, the highest beaten, and the puzzle of the day."""

from playwright.sync_api import expect

from spring_kingdom import Game
from spring_kingdom._puzzles import shipped
from tests.browser.checks import assert_usable
from tests.browser.player import Player

ABOUT_TO_WIN = (
    "turn = {turn}\nhand 1 = bow\nhand 2 = bow\n[board]\n1sw* 1sw* . 1sw* 1sw*\n. . . . 2bo"
)


def win(page, seats, turn=1):
    player = Player(page).open(ABOUT_TO_WIN.format(turn=turn), seats=seats)
    player.choose_space("A3")
    expect(page.locator("#result")).to_be_visible()
    return player


def assert_home_says(page, level, beaten):
    page.goto("/")
    expect(page.get_by_role("link", name="Puzzles")).to_be_visible()
    expect(page.locator("#level")).to_have_text(str(level))
    expect(page.locator("#beaten")).to_have_text(f"Highest beaten: level {beaten}" * bool(beaten))


def test_a_win_leads_a_level_up_and_a_loss_one_down_and_each_counts_once(page):
    assert_home_says(page, level=1, beaten=0)
    player = win(page, "me,easy")
    won = page.url
    expect(page.get_by_text("Level 3 is the highest that you have beaten.")).to_be_visible()
    assert_usable(page)
    player.button("Try level 4").dblclick()
    expect(page.locator("#seats")).to_contain_text("Level 4 bot")
    lost = page.url
    win(page, "me,level:1")
    assert_home_says(page, level=4, beaten=3)

    page.goto(lost)
    page.get_by_role("button", name="Menu").click()
    player.press("Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(player.button("Try level 3")).to_be_visible()
    page.goto(won)
    expect(player.button("Try level 4")).to_be_visible()
    assert_home_says(page, level=3, beaten=3)
    page.get_by_role("button", name="New game").click()
    expect(page.get_by_label("Seat 2", exact=True)).to_have_value("level:3")


def test_only_a_whole_game_against_the_scale_counts(page):
    win(page, "me,master", turn=21)
    win(page, "me,greedy")
    game = Game.from_position(ABOUT_TO_WIN.format(turn=1))
    game.play("deploy bow A3")
    game.tags = {"bot 2": "hard"}
    Player(page).open_record(game.to_record(), "me,hard")
    expect(page.locator("#result")).to_be_visible()
    assert_home_says(page, level=1, beaten=0)


def test_home_leads_to_the_puzzle_of_the_day(page):
    page.goto("/")
    day = page.evaluate("Math.floor(Date.now() / 864e5)")
    page.get_by_role("link", name="Puzzle of the day").click()
    expect(page.get_by_role("heading", name="today’s")).to_be_visible()
    expect(page.locator(".exercises [aria-current=true]")).to_be_in_viewport()
    ids = sorted(puzzle.id for puzzle in shipped())
    shown = page.get_attribute("body", "data-exercise")
    assert shown in (ids[day % len(ids)], ids[(day + 1) % len(ids)])  # midnight may have come
    assert_usable(page)
