"""Games between separate browsers, through bad connections and a crash."""

import re
import sys

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game
from tests.browser.checks import assert_usable
from tests.browser.line import Line
from tests.browser.player import Player
from tests.serving import ServerProcess

NETWORK = "127.0.0.2"  # stands for the computer's address on a home network
ROUNDS = 2


@pytest.fixture
def own_server(browser, tmp_path):
    if sys.platform == "darwin":
        pytest.skip(f"macOS has no {NETWORK}")
    running = ServerProcess(tmp_path, SPRING_KINGDOM_NETWORK_ADDRESS=NETWORK)
    yield running
    running.stop()


def set_table_and_invite(host):
    page = host.page
    host.press("Play with friends online…")
    page.get_by_role("radio", name="Prisoners").check()
    page.get_by_role("radio", name="4", exact=True).check()
    page.get_by_label("Name in seat 1").fill("North")
    page.get_by_text("Standard rules").click()
    page.get_by_label("Round limit").clear()  # on Firefox, `fill` adds to a number
    page.get_by_label("Round limit").fill(str(ROUNDS))
    host.press("Start the game")
    host.press("Invite friends")
    expect(page.get_by_text("Other devices cannot open this link yet")).to_be_visible()
    page.get_by_role("radio", name="This network").check()
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile(NETWORK))
    expect(page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    assert_usable(page)
    link = page.get_by_label("Invitation link").input_value()
    host.press("Done")
    return link


def play_turn(player, everyone):
    """Returns the number of moves, once every screen has caught up with them."""
    moves = 0
    expect(player.page).to_have_title(re.compile("^Your turn"))
    while player.page.title().startswith("Your turn"):
        player.play_anything(player.wait_for_turn())
        moves += 1
    position = player.page.get_attribute("body", "data-position")
    for other in everyone:
        expect(other.page.locator("body")).to_have_attribute("data-position", position)
    return moves


def test_four_people_finish_a_game_through_a_disconnection_and_a_crash(new_page, own_server):
    everyone = [Player(new_page(phone=phone)) for phone in (False, True, False, True)]
    host, east, *_ = everyone
    host.page.goto(own_server.host_url)
    link = set_table_and_invite(host)
    line = Line(east.page)
    for guest, name in zip(everyone[1:], ("East", "South", "West"), strict=True):
        guest.page.goto(link)
        guest.page.get_by_label("Your name").fill(name)
        guest.press("Sit here")
        expect(host.page.get_by_role("article", name=name)).to_be_visible()

    line.cut()
    expect(east.page.get_by_text("Reconnecting")).to_be_visible()
    moves = play_turn(host, everyone[2:])
    expect(host.page.get_by_text("East is not connected.")).to_be_visible()
    line.mend()
    moves += sum(play_turn(player, everyone) for player in everyone[1:])

    own_server.stop(crash=True)
    expect(host.page.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    for player in everyone:
        expect(player.page.get_by_text("Reconnecting")).to_be_hidden()
    moves += sum(play_turn(player, everyone) for player in everyone * (ROUNDS - 1))

    for player in everyone:
        expect(player.page).to_have_title(re.compile("^Game over"))
    with east.page.expect_download() as download:
        east.press(east.page.get_by_role("link", name="Save record"))
    game = Game.from_record(download.value.path().read_bytes())
    assert game.outcome.reason == "round-limit"
    assert list(game.names.values()) == ["North", "East", "South", "West"]
    assert sum(e.turn > 0 and e.move.kind != "deal" for e in game.view(None).events()) == moves

    east.press("Play again")
    for player in (host, *everyone[2:]):
        player.press(player.page.get_by_role("link", name="Join it"))
    expect(east.page).to_have_title(re.compile("^Your turn"))
    expect(host.page.locator("#seats h2")).to_have_text(["East", "South", "West", "North"])


@pytest.mark.parametrize(("lost", "copies"), [("lose_requests", 1), ("lose_answers", 2)])
def test_a_move_made_on_a_dead_connection_is_played_once(page, lost, copies):
    page.clock.install()
    line = Line(page)
    player = Player(page).start(rules={"edition": "prisoners"}, seats=[{"kind": "me"}] * 2)
    player.wait_for_turn()
    space = player.offered("Deploy")[0]

    setattr(line, lost, True)
    with player.moving():
        player.press(player.space(space))
        page.clock.fast_forward("00:10")

    record = page.request.get(page.url.replace("/table/", "/api/tables/") + "/record").body()
    deploys = [str(move) for move in Game.from_record(record).history if move.kind == "deploy"]
    assert len(deploys) == 1
    assert line.moves() == deploys * copies
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_phone_that_wakes_finds_out_what_it_missed(new_page):
    phone = new_page(phone=True)
    phone.clock.install()
    line = Line(phone)
    Player(phone).start(rules={"edition": "prisoners"}, seats=[{"kind": "me"}] * 2)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)  # so that no heartbeat helps
    line.lose_requests = line.lose_answers = True

    other_tab = Player(new_page(storage_state=phone.context.storage_state()))
    other_tab.page.goto(phone.url)
    other_tab.play_anything(other_tab.wait_for_turn())
    position = other_tab.page.get_attribute("body", "data-position")
    assert phone.get_attribute("body", "data-position") != position

    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.clock.run_for("00:07")
    expect(phone.locator("body")).to_have_attribute("data-position", position)
