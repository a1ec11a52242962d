"""What holds for every page. A new page is found by its route, or by a link from another."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from spring_kingdom import Rules
from spring_kingdom._server.routes import pages
from tests.browser.checks import assert_usable

MOST_BYTES = 300_000
# Runs before the page's own scripts, and notes the theme when there is first something to paint.
FIRST_THEME = """new MutationObserver((_, observer) => {
    if (!document.body) return;
    window.firstTheme = document.documentElement.dataset.theme;
    observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""


def addresses(page):
    """One for each route that answers with HTML, and for the pages that have no route."""
    seats = [{"kind": "me"}] * 4
    biggest = page.request.post(
        "/api/tables", data={"rules": {"edition": "prisoners"}, "seats": seats}
    )
    samples = {"table_id": biggest.json()["id"], "edition": Rules().edition}
    paths = [route.path for route in pages.router.routes if "GET" in route.methods]
    filled = [re.sub(r"\{(\w+).*?\}", lambda name: samples.get(name[1], "1"), p) for p in paths]
    found = {}
    for path in [*filled, "/nowhere", "/table/missing"]:
        answer = page.request.get(path)
        if "html" in answer.headers["content-type"] or path == "/nowhere":
            found[urlsplit(answer.url).path] = None
    return list(found)


def first_load(page, address):
    """The bytes that cross the wire, headers and socket messages included, with nothing cached."""
    sizes = []
    session = page.context.new_cdp_session(page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    page.goto(address, wait_until="networkidle")
    expect(page.get_by_text("Setting out the board")).to_have_count(0)
    session.detach()
    return int(sum(sizes))


def test_every_page_is_light_to_load_usable_and_dark_from_its_first_paint(
    browser, server, host_cookies
):
    # Not `new_page`: the browser logs the pages that are meant to be refused.
    with browser.new_context(
        base_url=server.url, color_scheme="dark", reduced_motion="reduce", device_scale_factor=0.25
    ) as context:
        context.add_init_script(FIRST_THEME)
        context.add_cookies(host_cookies)
        page = context.new_page()
        queue = addresses(page)
        assert {"/", "/enter", "/rules/coast"} < set(queue)
        for address in queue:
            size = first_load(page, address)
            print(f"{size / 1000:4.0f} kB  {address}")
            assert 5_000 < size < MOST_BYTES, address
            assert page.evaluate("firstTheme") == "dark", address
            assert page.locator("theme-switch button").count() == 1, address
            assert_usable(page)
            links = page.locator("a[href]:not([download])").evaluate_all(
                "(all) => all.filter((a) => a.origin === origin).map((a) => a.pathname)"
            )
            known = {path.split("/")[1] for path in queue} | {"api"}
            queue += {
                link.split("/")[1]: link for link in links if link.split("/")[1] not in known
            }.values()


def test_the_theme_follows_the_system_until_it_is_switched(page):
    root = page.locator("html")
    page.goto("/")
    expect(root).to_have_attribute("data-theme", "light")
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Switch to the light theme").click()

    other = page.context.new_page()
    other.emulate_media(color_scheme="dark")
    other.add_init_script(FIRST_THEME)
    other.goto("/rules/coast")
    assert other.evaluate("firstTheme") == "light"
    other.get_by_role("button", name="Switch to the dark theme").click()
    expect(other.locator('[fill="#f4e3b0"]').first).to_have_css("fill", "rgb(127, 138, 148)")
    expect(root).to_have_attribute("data-theme", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-theme", "light")
