"""Rules from both editions at once: choosing them in the form, and playing them by clicks."""

import json
from collections import Counter
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from spring_kingdom import Rules
from spring_kingdom._rules import idle_options
from tests.browser.checks import assert_usable
from tests.browser.player import Player, game_at
from tests.game.games import mixed_rules
from tests.play.positions import MEDLEY, SKIRMISH

DRAFT = "spring-kingdom.draft.new-game"


def press_out(player, view, move):
    """Make one move, and no other, with whatever the screen has for it."""

    def card(suit):
        return player.controls.locator(f'[data-suit="{suit}"]:enabled').first

    match move.kind:
        case "pass":
            player.choose(player.controls.locator(".button").last)
        case "garrison":
            player.choose(card(move.suit))
        case "draw":
            forced = (Counter(each.suits) for each in view.legal_moves())
            wanted = Counter(move.suits)
            for suit in (wanted - _common(forced)).elements():
                player.press(card(suit))
            player.choose("Draw")
        case "deploy":
            player.press(card(move.suit))
            player.choose_space(move.space, confirm=move.space in view.units())
        case "retreat":
            if player.button("Retreat").count():
                player.press("Retreat")
            player.choose_space(move.space, confirm=True)
        case "relocate":
            player.press(player.space(move.space))
            player.choose_space(move.to)
        case "release":
            player.press("Exchange")
            emblem = f'[href$="-{move.owners[0]}-{move.suit}"]'
            player.choose(player.controls.locator(f"button:has({emblem})"))
        case "take":
            pile = "deck" if move.pile == "deck" else "discard pile"
            player.choose(f"Take a {move.suit} from your {pile}")
        case "extra":
            offered = [each for each in view.legal_moves() if each.kind == "extra"]
            player.choose(player.controls.locator(".ransom").nth(offered.index(move)))
        case _:
            player.choose_space(move.space)


def _common(counters):
    first, *rest = counters
    for other in rest:
        first &= other
    return first


def play_at_random(player, random):
    """Yields each move. The kind that has been played least comes first, to use every control."""
    played = Counter()
    while player.wait_for_turn() != "over":
        game = game_at(player.page)
        view, legal = game.view(game.to_move), game.legal_moves()
        move = min(random.sample(legal, len(legal)), key=lambda m: played[view.step, m.kind])
        if move.kind == "tile":
            player.choose("Lay tile")
        else:
            press_out(player, view, move)
            assert game_at(player.page).history[len(game.history)] == move
        played[view.step, move.kind] += 1
        yield move


@pytest.mark.parametrize(("seed", "phone"), [(1, False), (2, True)])
def test_any_mix_is_played_by_presses(new_page, seed, phone):
    rules = mixed_rules(seed, players=2, starting_prisoners=True, exchange="free", retreat=True)
    player = Player(new_page(phone)).start(rules=rules.options(), seats=[{"kind": "me"}] * 2)
    unplayed = {"deploy", "retreat", "release", "take", "pass"}
    for move in play_at_random(player, Random(seed)):
        unplayed.discard(move.kind)
        if not unplayed:
            break
    assert not unplayed


def test_retreat_replacement_and_exchanges_stand_side_by_side_on_a_phone(new_page):
    page = new_page(phone=True)
    player = Player(page).open(MEDLEY, seats="me,easy")
    expect(player.prompt).to_have_text("Deploy a unit, retreat a group, or exchange a prisoner")
    expect(player.space("A3")).to_have_accessible_name(
        "A3: Blue’s shield on a castle, defends as 2"
    )
    assert player.offered("Replace") == ["A1", "A2", "C1"]
    assert_usable(page)
    player.press("Retreat")
    assert player.offered() == player.offered("Retreat") == ["A1", "A2", "C1"]
    player.press("Cancel")
    player.choose_space("C2")

    expect(player.prompt).to_contain_text("You may still exchange a prisoner")
    player.press("Exchange")
    player.choose("Release Blue’s bow")
    player.choose("Take a sword from your deck")
    player.choose_space("B1")
    expect(player.button("Exchange")).to_be_visible()
    player.choose("Continue")
    expect(player.log.filter(has_text="You passed up an exchange")).to_have_count(1)


def test_a_slow_start_says_why_and_the_guide_names_it(page):
    player = Player(page).open(f"[rules]\nslow_start = true\n{SKIRMISH}")
    assert "A2" not in player.offered()
    player.space("A2").hover()
    expect(player.tip).to_contain_text("closed in the first turn")
    expect(page.locator("#progress")).to_contain_text("Coast variant")
    page.get_by_role("tab", name="Guide").click()
    expect(page.locator(".changed-rules li")).to_contain_text(["Slow start: on."])
    assert_usable(page)


def test_the_form_says_what_is_idle_and_what_the_edition_has(page):
    for rules in map(mixed_rules, range(3)):
        typed = {name: str(value).lower() for name, value in rules.options().items()}
        page.goto(f"/?{urlencode(typed)}")
        notes = [f"No effect: {why}" for why in idle_options(rules).values()]
        expect(page.locator("details.options[open] .idle-note:visible")).to_have_text(notes)

    page.goto("/?edition=coast&exchange=free")
    exchange = page.locator("[data-option=exchange]")
    expect(exchange).to_contain_text("nobody has a prisoner")
    expect(exchange).to_contain_text("In Coast: off")
    page.get_by_label("Capture", exact=True).check()
    expect(exchange).not_to_contain_text("No effect")
    assert_usable(page)
    page.get_by_role("button", name="Reset exchange").click()
    page.get_by_role("button", name="Start the game").click()
    assert game_at(page).rules == Rules(capture=True)


def test_choices_kept_while_an_edition_ignored_some_are_still_that_game(page):
    own = {"retreat": False, "reserve_castles": 3, "overwhelm": 5}
    kept = {"edition": "prisoners", "players": 2, "preset": "standard", "own": own}
    page.goto("/")
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [DRAFT, json.dumps(kept)])
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".options summary")).to_contain_text("1 changed: overwhelm")
    page.get_by_role("button", name="Bring back").click()
    expect(page.get_by_label("Reserve castles", exact=True)).to_have_value("3")
