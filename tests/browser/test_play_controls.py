"""Every decision has a control, and pressing it makes the move that it promises."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game, Rules
from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.play.positions import CAPTIVES, SHORT_DECK, SKIRMISH


@pytest.fixture(params=["mouse", "touch"])
def player(request, new_page):
    return Player(new_page(phone=request.param == "touch"))


def test_a_coast_turn_with_every_step(player):
    player.open(SKIRMISH, seats="me,me").wait_for_turn()
    expect(player.prompt).to_have_text("Red: Deploy a unit, or pick a group to retreat")
    player.choose_space("B1", confirm=True)
    assert player.offered("Retreat") == []

    player.press("Bow")
    assert player.offered("Deploy a sword") == []
    player.press("Sword")
    player.choose_space("A2")
    assert player.offered() == ["A3"]
    expect(player.space("A3")).to_have_accessible_name(
        "A3: Blue’s shield, threatened by Red. Attack"
    )
    player.choose_space("A3")
    player.choose_space("A1")

    assert player.wait_for_turn() == "reserve"
    assert player.offered() == ["C1", "C2", "C3"]
    player.choose_space("C1")
    expect(player.log).to_have_text(
        [
            "Red retreated a bow from B1.",
            "Red deployed a sword at A2.",
            "Red destroyed Blue’s shield at A3.",
            "Red advanced a sword from A1 to A3.",
            "Blue built a reserve castle at C1.",
        ]
    )


def test_a_prisoners_turn_with_every_step(player):
    player.open(CAPTIVES)
    player.press("Exchange")
    player.press("Cancel")
    player.press("Exchange")
    player.choose(player.page.get_by_role("button", name="Release").last)
    player.choose("Take a bow from your discard pile")
    player.choose_space("C1", confirm=True)
    player.choose_space("A3")
    player.choose(player.page.get_by_role("button", name="Extra turn: release 4 shields"))
    expect(player.prompt).to_have_text("Deploy a unit")
    expect(player.log).to_contain_text(
        ["You released", "You took a bow", "giving up 2 swords", "You captured", "an extra turn"]
    )


@pytest.mark.parametrize(
    ("position", "moves", "button", "told"),
    [
        (SKIRMISH, ["deploy sword A2", "attack A3"], "Stay put", "Red did not advance."),
        (SKIRMISH, ["deploy sword A2", "attack A3", "pass"], "Don’t build", "Blue left a castle"),
        (CAPTIVES, ["deploy bow B6"], "Don’t attack", "Red chose not to attack."),
        (CAPTIVES, ["deploy bow B6", "attack A3", "deal bow"], "End turn", "Red did not take"),
    ],
    ids=["advance", "reserve", "attack", "extra"],
)
def test_declining(page, position, moves, button, told):
    player = Player(page).open(position, *moves, seats="me,me")
    player.wait_for_turn()
    player.choose(button)
    expect(player.log.filter(has_text=told)).to_have_count(1)


def test_a_draw_starts_with_what_is_forced_and_can_be_changed(player):
    player.open(SHORT_DECK)
    expect(player.button("Put back a shield")).to_be_disabled()
    player.press("Add a sword")
    expect(player.button("Draw")).to_be_disabled()
    player.press("Add a bow")
    expect(player.button("Add a sword")).to_be_disabled()
    assert_usable(player.page)
    player.press("Put back a sword")
    player.press("Add a bow")
    player.choose("Draw")
    expect(player.controls.locator(".playing-card")).to_have_text(["Shield", "Bow", "Bow"])


def test_the_ghost_tile_turns_snaps_and_is_laid_where_it_is_shown(player):
    page = player.page
    player.start(rules={"tile": "oblong"}, seats=[{"kind": "me"}] * 2, quick_setup=False)
    ghost = page.locator(".ghost-tile .face")

    def is_upright():
        box = ghost.bounding_box()
        return box["height"] > box["width"]

    was_upright = is_upright()
    player.press("Turn the tile (R)")
    assert is_upright() != was_upright
    before = ghost.bounding_box()
    player.press("Next place")
    assert ghost.bounding_box() != before
    player.press("Previous place")
    assert ghost.bounding_box() == before

    shore = player.space("A2").bounding_box()
    north = shore["x"] + shore["width"] / 2, shore["y"] - shore["height"]
    point, press = (
        (page.touchscreen.tap,) * 2 if player.touch else (page.mouse.move, page.mouse.click)
    )
    point(*north)
    box = ghost.bounding_box()
    assert box["y"] + box["height"] == pytest.approx(shore["y"], abs=10)
    with player.moving():
        press(*north)
    first, anchor = player.space("B1").bounding_box(), player.space("A2").bounding_box()
    for axis in "xy":
        shown = (box[axis] - shore[axis]) / shore["width"]
        assert (first[axis] - anchor[axis]) / anchor["width"] == pytest.approx(shown, abs=0.2)

    player.choose_space("B3")
    player.choose("Shield")
    expect(player.space("B3")).to_have_accessible_name("B3: Red’s shield on a castle")


def relocation_with_a_choice():
    """A setup that has reached a player with two landlocked castles."""
    for offset in range(50):
        game = Game(Rules(), seed=1)
        while (view := game.view(game.to_move)).in_setup:
            moves = game.legal_moves()
            if view.step == "relocate" and len({move.space for move in moves}) > 1:
                return game
            inland = [m for m in moves if m.kind == "castle" and not view.is_coastal(m.space)]
            game.play((inland or moves)[offset % len(inland or moves)])
    raise AssertionError("no such setup")


def test_choosing_which_castle_to_relocate(page):
    game = relocation_with_a_choice()
    move = game.legal_moves()[-1]
    player = Player(page).open_record(game.to_record(), "me,me")
    player.press(player.space(move.space))
    assert player.offered("Move the") == [m.to for m in game.legal_moves() if m.space == move.space]
    player.choose_space(move.to)
    expect(player.log.last).to_contain_text(f"from {move.space} to the coast at {move.to}")


def test_a_turn_by_keyboard(page):
    player = Player(page).open(SKIRMISH)
    page.keyboard.press("Tab")
    expect(player.space("A1")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(player.tip).to_contain_text("Makes a group of 2.")
    with player.moving():
        page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_have_text("You deployed a sword at A2.")
    page.keyboard.press("ArrowRight")
    with player.moving():
        page.keyboard.press("Space")
    page.keyboard.press("Tab")
    expect(player.button("Stay put")).to_be_focused()


def test_a_click_elsewhere_only_backs_out_of_a_retreat(page):
    player = Player(page).open(SKIRMISH, seats="me,me")
    player.wait_for_turn()
    player.press(player.space("B1"))
    expect(player.button("Press again to confirm")).to_be_visible()
    player.press(player.space("A2"))
    expect(player.tip).to_contain_text("Deploy a sword")
    player.choose_space("C1")
    expect(player.log).to_have_text(["Red deployed a sword at C1."])


def test_a_player_with_nothing_to_deploy_is_told_what_is_left(page):
    stranded = "[position]\nhand 2 = bow\n[board]\n1sw . . 2sw*"
    player = Player(page).open(stranded)
    expect(player.prompt).to_have_text("You cannot deploy, so pick a group to retreat")
    player.choose_space("A1", confirm=True)
    expect(player.controls).to_have_text("Sword")

    player.open("[rules]\nretreat = false\n" + stranded)
    expect(player.prompt).to_have_text("You cannot deploy this turn")
    player.choose("Continue")
    expect(player.log.last).to_have_text("You could not deploy from the hand.")
