"""Finding things on the board, hearing the position, and keeping one's place, without a pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.typist import Typist
from tests.play.positions import BRINK, CAPTIVES, SKIRMISH


@pytest.fixture
def typist(page):
    return Typist(page)


def test_keys_find_things_and_tell_the_position(typist):
    typist.open(CAPTIVES)
    typist.key("Tab")
    for key, space in [("c", "A6"), ("c", "C6"), ("c", "A1"), ("Shift+E", "C5"), ("t", "A3")]:
        typist.key(key)
        expect(typist.space(space)).to_be_focused()
    typist.key("u")
    told = {
        "a": "C1 has water on 4 sides. To the north-east, B1: Open ground. "
        "To the east, C2: your sword, group of 2, threatened by Blue.",
        "p": "Turn 1. You: 1 of 4 castles joined; 4 units, 2 threatened. "
        "Blue: 1 of 4 castles joined; 5 units, 1 threatened. Empty castles: C6.",
        "w": "Deploy a unit, or exchange a prisoner",
        "l": "Nobody has moved yet.",
        "m": "There is none.",
        "3": "Bow.",
    }
    for key, words in told.items():
        typist.key(key)
        expect(typist.heard.last).to_have_text(words)
    assert typist.focused().endswith("Replace with a bow")
    typist.key("h")
    expect(typist.heard.last).to_contain_text("Your hand: 1 sword, 1 shield and 1 bow.")
    expect(typist.heard.last).to_contain_text("Prisoners: 3 shields and 1 bow from Blue.")

    typist.key("?")
    expect(typist.page.get_by_role("dialog", name="Keys")).to_contain_text("threatened unit")
    assert_usable(typist.page)
    typist.key("Escape")
    expect(typist.space("C1")).to_be_focused()


def test_the_position_in_words_leads_to_spaces_and_keeps_the_curtain_drawn(typist):
    page = typist.open(CAPTIVES, seats="me,me").page
    typist.key("Tab")
    typist.key("h")
    expect(typist.heard.last).to_contain_text("Red’s hand: 3 cards.")
    typist.key("d")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Red’s hand: 3 cards.")
    expect(dialog).to_contain_text("2 swords, threatened by Blue: C1C2")
    page.keyboard.type("z9\n")
    expect(dialog.get_by_role("alert")).to_contain_text("They run from A1 to C6.")
    assert_usable(page)
    typist.press("C2")
    expect(typist.space("C2")).to_be_focused()
    typist.key("d")
    page.keyboard.type("b 4\n")
    expect(typist.space("B4")).to_be_focused()


def test_a_tile_says_where_it_is_and_comes_to_a_space(typist):
    typist.start(quick_setup=False)
    typist.key("Tab")
    for space, side in [("A1", "north"), ("A7", "south")]:
        typist.space(space).focus()
        typist.key("Enter")
        expect(typist.heard.last).to_contain_text(space)
        expect(typist.heard.last).to_contain_text(side)


@pytest.mark.parametrize("phone", [False, True])
def test_the_arrow_keys_reach_every_space(new_page, phone):
    typist = Typist(new_page(phone=phone))
    typist.start(rules={"edition": "prisoners"}, seats=[{"kind": "me"}] * 4)
    reached = typist.page.evaluate(
        """() => {
            const seen = new Set([document.querySelector("[data-space]")]);
            for (const space of seen) {
                for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
                    space.focus();
                    space.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                    seen.add(document.activeElement);
                }
            }
            return seen.size;
        }"""
    )
    assert reached == 91


def test_the_focus_survives_the_menu_a_take_back_and_the_end(typist):
    page = typist.open(BRINK).page
    typist.key("Tab")
    typist.key("n")
    typist.reach("C7", "Shift+N")
    with typist.moving():
        typist.key("Enter")
    expect(page.locator("#progress")).to_contain_text("Turn 3")
    typist.choose("Take back")
    expect(typist.heard.last).to_have_text("Back to turn 1.")
    expect(page.locator(":focus:not(:disabled)")).to_be_visible()

    typist.press("Menu")
    assert_usable(page)
    typist.press("Resign")
    expect(page.get_by_role("dialog")).to_have_accessible_description(
        "You will give up this game. It cannot be undone."
    )
    assert_usable(page)
    typist.key("Escape")
    expect(typist.button("Menu")).to_be_focused()
    typist.press("Menu")
    typist.press("Resign")
    typist.press("Resign")
    expect(typist.heard.last).to_have_text("You resigned.")
    expect(typist.button("Menu")).to_be_focused()


def test_the_focus_follows_the_curtain_and_comes_back_from_a_phones_panel(new_page):
    typist = Typist(new_page(phone=True)).open(SKIRMISH, seats="me,me")
    typist.press("Show my cards")
    assert typist.focused().endswith("Deploy a sword")
    typist.reach("C1", "n")
    with typist.moving():
        typist.key("Enter")
    expect(typist.button("Show my cards")).to_be_focused()
    typist.press("Log and guide")
    typist.key("Escape")
    expect(typist.button("Log and guide")).to_be_focused()


@pytest.mark.needs_server
def test_a_guest_who_sits_down_by_keyboard_lands_on_the_board(typist, new_page):
    host = Typist(new_page()).start(seats=[{"kind": "me"}, {"kind": "open"}])
    host.press("Add a bot")
    expect(host.page.get_by_role("dialog")).to_be_visible()
    assert_usable(host.page)
    typist.page.goto(host.page.url)
    expect(typist.button("Sit here")).to_be_visible()
    typist.press("Sit here")
    expect(typist.page.locator("[data-space]:focus")).to_have_count(1)
