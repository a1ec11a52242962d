"""What only a specially started server shows: a tunnel, and a timer that runs out."""

import os
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.player import Player
from tests.serving import ServerProcess

STAND_IN = Path(__file__).parents[1] / "server" / "reach" / "tunnel_stand_in.py"
SEATS = [{"kind": "me"}, {"kind": "open"}]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses")


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosting")
    # Like the real client, it has a new address each time.
    renumber = f"""
import os, pathlib
runs = pathlib.Path({str(folder / "runs")!r})
with runs.open("a") as tally:
    tally.write("|")
os.environ["STAND_IN_ADDRESS"] = f"127.0.0.{{2 + runs.stat().st_size}}"
"""
    client = folder / "cloudflared"
    client.write_text(f"#!{sys.executable}{renumber}{STAND_IN.read_text()}")
    client.chmod(0o755)
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    running = ServerProcess(folder, PATH=path, SPRING_KINGDOM_CLOCK_SPEED="20")
    yield running
    running.stop()


def reach(host, label, address):
    host.press("Invite")
    host.page.get_by_role("radio", name=re.compile(f"^{label}")).check()
    field = host.page.get_by_label("Invitation link")
    expect(field).to_have_value(re.compile(f"//{address}:"))
    link = field.input_value()
    expect(host.page.get_by_role("img", name="QR code")).to_have_count(
        int(label != "This computer")
    )
    assert_usable(host.page)
    host.press("Done")
    return link


def test_a_guest_whose_tunnel_has_gone_asks_the_host_for_the_seat(new_page, server):
    host, guest = Player(new_page()), Player(new_page(phone=True))
    host.page.goto(server.host_url)
    host.page.wait_for_url("**/")
    host.start(seats=SEATS[::-1])
    guest.page.goto(reach(host, "Anywhere", "127.0.0.3"))
    guest.press("Sit here")
    guest.wait_for_turn()

    guest.page.clock.install()
    reach(host, "This computer", "127.0.0.1")
    expect(guest.page.get_by_text("Reconnecting")).to_be_visible()
    guest.page.clock.fast_forward(20_000)
    expect(guest.page.get_by_text("Ask your host for")).to_be_visible()
    guest.page.goto(reach(host, "Anywhere", "127.0.0.4"))
    guest.press("I am Red")
    code = re.search(r"code: (\w+)", guest.page.get_by_text("your code").inner_text())[1]
    expect(host.page.get_by_text(f"Their code is {code}")).to_be_visible()
    assert_usable(host.page)
    host.press("Give the seat")
    expect(guest.page).to_have_title(re.compile("^Your turn"))


def test_a_bot_plays_the_turn_when_time_runs_out(page):
    Player(page).start(turn_seconds=30)
    expect(page.get_by_text("Your time ran out")).to_be_visible()
    expect(page.get_by_text("A bot playing for you deployed").first).to_be_visible()
