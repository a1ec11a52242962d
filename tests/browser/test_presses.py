"""No press lands on a control that has just appeared, and no deliberate one is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.play.positions import BRINK, CAPTIVES, SHORT_DECK, SKIRMISH


class Hasty(Player):
    """The page's clock stands still, so every press follows the last at once, on any machine."""

    def __init__(self, page):
        super().__init__(page)
        self._now = 1_800_000_000
        self.pause(0)

    def pause(self, seconds=1):
        self._now += seconds
        self.page.clock.set_fixed_time(self._now)
        expect(self.page.locator(".press-cover")).to_have_count(0)

    def poke(self, target=None):
        """Press where a control is, or else the same spot again, whatever is there by now."""
        if target:
            box = (self.button(target) if isinstance(target, str) else target).bounding_box()
            self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.spot)

    def is_at_spot(self, name):
        box, (x, y) = self.button(name).bounding_box(), self.spot
        return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


@pytest.fixture(params=["mouse", "touch"])
def hasty(request, new_page):
    return Hasty(new_page(phone=request.param == "touch"))


def at_the_last_question(hasty):
    hasty.open(CAPTIVES, "deploy bow B6", seats="me,me").wait_for_turn()
    hasty.pause()
    return hasty.button("Don’t attack")


def test_a_double_press_does_not_show_the_next_players_cards(hasty):
    decline = at_the_last_question(hasty)
    with hasty.moving():
        hasty.poke(decline)
    assert hasty.is_at_spot("Show my cards")
    hasty.poke()
    hasty.poke()
    expect(hasty.button("Show my cards")).to_be_visible()
    hasty.pause()
    hasty.press("Show my cards")
    expect(hasty.controls.locator("button.playing-card").first).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_nor_does_a_key_that_is_held_or_pressed_twice(page, key):
    hasty = Hasty(page)
    decline, reveal = at_the_last_question(hasty), hasty.button("Show my cards")
    decline.focus()
    with hasty.moving():
        page.keyboard.press(key)
    expect(reveal).to_be_focused()
    page.keyboard.down(key)
    hasty.pause()
    page.keyboard.down(key)  # which repeats
    page.keyboard.up(key)
    expect(reveal).to_be_visible()
    hasty.pause()
    page.keyboard.press(key)
    expect(reveal).to_have_count(0)


def test_the_same_button_for_the_next_question_is_a_new_one(page):
    hasty = Hasty(page).open(SKIRMISH, seats="me,me")
    for space in ("C1", "C3"):
        hasty.wait_for_turn()
        hasty.choose_space(space)
        hasty.pause()
    with hasty.moving():
        hasty.poke("Take back")
    expect(hasty.button("Take back")).to_be_enabled()
    hasty.poke()
    hasty.wait_for_turn()
    hasty.choose_space("C2")
    expect(hasty.log).to_contain_text(["C2", "C1"])


def test_quick_presses_on_one_control_or_on_several_all_count(hasty):
    hasty.open(SHORT_DECK)
    hasty.poke("Add a bow")
    hasty.poke()
    with hasty.moving():
        hasty.poke("Draw")
    expect(hasty.controls.locator(".playing-card")).to_have_text(["Shield", "Bow", "Bow"])


@pytest.mark.needs_server
def test_a_double_press_on_a_lessons_hint_does_not_play_it(hasty):
    hasty.page.goto("/learn")
    hasty.poke("Hint")
    assert hasty.is_at_spot("Show me")
    asked = []
    hasty.page.on("request", lambda request: asked.append(request.url))
    hasty.poke()
    hasty.pause()
    hasty.poke("Show me")
    expect(hasty.button("Restart")).to_be_visible()
    hasty.poke()
    expect(hasty.page.locator("body")).to_have_attribute("data-verdict", "solved")
    assert sum(url.endswith("/try") for url in asked) == 1


def test_a_dialog_and_the_next_page_are_covered_too(page):
    hasty = Hasty(page).open(SKIRMISH)
    covered = "([x, y]) => document.elementFromPoint(x, y).matches('.press-cover')"
    hasty.press("Menu")
    hasty.poke("Resign")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate(covered, hasty.spot)
    page.keyboard.press("Escape")
    hasty.pause()

    page.goto("/learn")
    page.evaluate("document.querySelector('.brand').href = '/puzzles'")
    hasty.poke(page.locator(".brand"))
    page.wait_for_url("**/puzzles*")
    assert page.evaluate(covered, hasty.spot)


def test_buttons_that_come_unasked_wait_for_any_finger(new_page):
    hasty = Hasty(new_page(phone=True)).open(BRINK)
    hasty.choose_space("A4")
    asked = []
    hasty.page.on("request", lambda request: asked.append(request.url))
    hasty.poke(hasty.page.get_by_role("link", name="Review", exact=True))
    hasty.pause()
    hasty.press("Menu")
    assert not any("/review" in url for url in asked)


@pytest.mark.needs_server
def test_a_button_that_waits_for_the_server_is_not_pressed_again(page):
    player, held = Player(page).open(SKIRMISH), []
    page.route("**/api/rules?*", lambda route, _request: held.append(route))
    for _ in range(2):
        player.press("Menu")
        player.press("Share these rules")
    player.press("Menu")
    assert len(held) == 1
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_have_count(1)


@pytest.mark.needs_server
def test_a_lesson_or_a_hint_that_failed_to_come_can_be_pressed_again(page):
    player = Player(page)
    page.goto("/learn")
    expect(player.button("Hint")).to_be_visible()
    lesson = page.get_by_role("link", name="Groups")
    for route, target, proof in [("try", lesson, "#coach-title"), ("hint", "Hint", ".coach-hint")]:
        page.route(f"**/api/exercises/{route}", lambda route: route.abort(), times=1)
        with page.expect_event("requestfailed"):
            player.press(target)
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        player.press(target)
        expect(page.locator(proof)).to_contain_text("Groups" if route == "try" else "Deploy a bow")
