"""The lessons and the puzzles, played by the page's own controls."""

import re

import pytest
from playwright.sync_api import expect

from spring_kingdom._puzzles.collection import shipped
from tests.browser.checks import assert_usable
from tests.browser.player import Player, ask

SWORD, SHIELD, BOW = "Sword", "Shield", "Bow"
# What a learner presses, lesson by lesson: cards and buttons by name, and spaces.
TUTORIAL = {
    "winning": ["C3"],
    "castles": ["B4", "B5"],
    "groups": [BOW, "B3"],
    "triangle": [SHIELD, "B1", "B3"],
    "domination": ["B2", "B4"],
    "overwhelm": ["D4", "C1"],
    "blocking": ["C4"],
    "draw": ["Add a bow", "Add a bow", "Draw", "B2"],
    "retreat": ["B2!", SWORD, "B4"],
    "advance": ["D3", "C4", "D3"],
    "reserve": ["D5", "D5"],
}


class Learner(Player):
    def __init__(self, page):
        super().__init__(page)
        self.words = page.locator(".coach-words")

    def at(self, exercise, verdict="open"):
        self.page.wait_for_selector(f'body[data-exercise="{exercise}"][data-verdict="{verdict}"]')

    def do(self, *presses):
        for each in presses:
            if re.fullmatch(r"[A-Z]\d!?", each):
                self.choose_space(each[:2], confirm=each.endswith("!"))
            elif each == "Draw":
                self.choose(each)
            else:
                self.press(each)

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name).first)


def test_a_newcomer_is_led_from_home_through_the_lessons_to_a_game_against_the_first_level(page):
    page.goto("/")
    chapters = ask(page, "api.exercises.catalogue()")["lessons"]
    lessons = [lesson["id"] for chapter in chapters for lesson in chapter["exercises"]]
    assert lessons[: lessons.index("prisoners")] == list(TUTORIAL), "add the lesson's presses"
    learner = Learner(page)
    learner.follow("Learn to play")
    for lesson, presses in TUTORIAL.items():
        learner.at(lesson)
        if lesson != "winning":  # which was not reached by the keyboard
            expect(page.locator("#board :focus")).to_have_count(1)
        learner.do(*presses)
        learner.at(lesson, "solved")
        if lesson != "reserve":
            expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
            page.keyboard.press("Enter")
    learner.press("Play the level 1 bot")
    expect(page.locator("#seats")).to_contain_text("Level 1 bot")

    page.goto("/")
    expect(page.get_by_role("link", name="Lessons")).to_contain_text(
        f"{len(TUTORIAL)} of {len(lessons)}"
    )
    expect(page.locator("#newcomer")).to_be_hidden()
    learner.follow("Lessons")
    learner.at("prisoners")


def test_a_wrong_move_gets_its_reason_and_another_try_by_touch(new_page):
    learner = Learner(page := new_page(phone=True))
    page.goto("/learn#domination")
    learner.at("domination")
    learner.do("A3")
    expect(learner.words).to_contain_text("has 2, and it takes 3. Separate groups never add up.")
    assert_usable(page)
    learner.choose("Try again")
    learner.do("B2", "B3")
    expect(learner.words).to_contain_text("the sword on B4 is still there")
    learner.choose("Try again")
    expect(learner.prompt).to_have_text("Attack the sword that holds the castle")
    learner.press("Hint")
    learner.choose("Show me")
    learner.at("domination", "solved")


@pytest.mark.needs_server
def test_a_guest_who_learns_while_waiting_stays_present_and_is_brought_back(new_page):
    host, guest = Player(new_page()), Learner(new_page())
    host.start(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}])
    table = host.page.url
    guest.page.goto(table)
    guest.page.get_by_role("textbox", name="Your name").press("Enter")  # by role, once it is shown
    expect(guest.page.locator("#lobby-title")).to_have_text("Gather the players")
    guest.follow("Learn while you wait")
    guest.at("winning")
    expect(guest.page.locator(".table-waits")).to_contain_text("when the game starts")
    guest.do("C3")
    guest.follow("Next lesson")
    guest.at("castles")
    host.press("Add a bot")
    host.press("Add")
    guest.page.wait_for_url(table)
    expect(guest.prompt).to_contain_text("Waiting for")


@pytest.mark.needs_server
def test_a_first_start_says_that_the_engine_is_compiling(page):
    status = {"label": "Learning the rules", "progress": 0.4, "compiling": True}
    page.route("**/api/status", lambda route: route.fulfill(json=status))
    page.goto("/learn")
    expect(page.locator("#notice")).to_have_text("Learning the rules, on the first start only: 40%")
    page.unroute("**/api/status")
    Learner(page).at("winning")


def test_a_puzzle_is_failed_then_solved_and_stays_solved(page):
    puzzle = next(each for each in shipped() if each.turns == 2 and each.edition == "prisoners")
    solver = Learner(page)
    page.goto(f"/puzzles#{puzzle.id}")
    solver.at(puzzle.id)
    expect(solver.words).to_contain_text("win in two turns")
    while page.get_attribute("body", "data-verdict") == "open":
        solver.play_anything(page.get_attribute("body", "data-step"))
    solver.at(puzzle.id, "failed")
    expect(solver.words).to_contain_text("Now you cannot win in your second turn")
    solver.choose("Try again")
    for _ in puzzle.solution:
        solver.press("Hint")
        with solver.moving():
            solver.press("Show me")
    solver.at(puzzle.id, "solved")
    assert_usable(page)
    page.reload()
    number = shipped().index(puzzle) + 1
    expect(page.get_by_role("link", name=f"Puzzle {number}, solved", exact=True)).to_be_visible()
