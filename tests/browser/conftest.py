"""A browser found on this machine, and a real server for it to visit; or with `--site` a site."""

import os
import re
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.static_host import StaticHost, build_for_tests
from tests.serving import ServerProcess

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# Only a failing test waits this long, and a busy machine must not fail one.
PATIENCE_MS = 30_000
# The browser itself logs these when the server refuses a request or is away.
# The page deals with each, and tests cause them on purpose.
HANDLED = re.compile(r"^WebSocket connection to|^Failed to load resource.*/api/")
# What `--firefox` runs. There Playwright cannot tap, read the body of a request, or notice the
# download of a file that the page has made.
MAIN = re.compile(r"browser/test_(drafts|learning|online_game|play_controls|play_games|review)\.py")
MAIN_ON_SITE = re.compile(r"site/test_(engine|release)|newcomer_is_led|warned_takes|two_tabs")
CHROMIUM_ONLY = re.compile(r"touch|simulate_an_edited_position|loser_sees_why")
# What `--site` runs, but for the tests that are marked `needs_server`.
SOLO = re.compile(
    r"browser/(site/|test_(access|climbing|components|drafts|home|learning|mixed_rules|one_screen"
    r"|play_\w+|presses|review|sharing|window_sizes)\.py)"
)
# The static site forwards the server's addresses from its page for those that it lacks.
FORWARDED = re.compile(r"status of 404.* at http://[^/]+/(learn|puzzles|review|table|rules)\b")
# Firefox logs this when a page is left while a file from the service worker's cache is on its way.
# A request that the worker fails to answer is logged with its address, and still fails the test.
# A body that breaks is logged alike, but the worker streams none of its own.
LEFT_WHILE_LOADING = re.compile(r"^Failed to load \u2018\u2019\. A ServiceWorker intercepted the")
FIREFOX = {
    # With no names and no proxy it cannot call home. The tests visit only loopback addresses.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,  # Playwright cannot emulate it there
    "dom.ipc.processPrelaunch.enabled": False,  # spare processes only take the tests' cores
}

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(config, items):
    if config.getoption("site"):
        wanted = [i for i in items if SOLO.search(i.nodeid)]
        items[:] = [i for i in wanted if not i.get_closest_marker("needs_server")]
    else:
        items[:] = [i for i in items if "browser/site/" not in i.nodeid]
    if config.getoption("firefox"):
        main = MAIN_ON_SITE if config.getoption("site") else MAIN
        items[:] = [i for i in items if main.search(i.nodeid) and not CHROMIUM_ONLY.search(i.name)]


def _ways_to_launch():
    if chosen := os.environ.get("SPRING_KINGDOM_BROWSER"):
        return [{"executable_path": chosen}]
    # The headless shell draws the same pages for less work, having no window round them.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    on_path = filter(None, map(shutil.which, names))
    # Playwright knows where each system keeps Chrome and Edge. The last is its own download.
    return [
        *({"executable_path": path} for path in on_path),
        *({"channel": channel} for channel in ("chrome", "msedge", "chromium")),
    ]


def _chromium(playwright):
    for way in _ways_to_launch():
        with suppress(Error):
            return playwright.chromium.launch(args=["--disable-gpu"], **way)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up("no Chromium, Chrome or Edge would start; SPRING_KINGDOM_BROWSER can name one")


def _firefox(playwright):
    """An ordinary Firefox, driven through WebDriver BiDi."""
    path = os.environ.get("SPRING_KINGDOM_BROWSER") or shutil.which("firefox-esr")
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=FIREFOX
    )


@pytest.fixture(scope="package")
def browser(pytestconfig):
    """It must not outlive this package: while Playwright runs, `asyncio.run` cannot."""
    with sync_playwright() as playwright:
        firefox = pytestconfig.getoption("firefox")
        launched = _firefox(playwright) if firefox else _chromium(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory, pytestconfig):
    """Shared by the tests. Each has a new identity, and a game's seeds are always the same."""
    folder, is_site = tmp_path_factory.mktemp("server"), pytestconfig.getoption("site")
    running = StaticHost(build_for_tests(folder)) if is_site else ServerProcess(folder)
    yield running
    running.stop()


@pytest.fixture
def new_page(browser, server):
    """Opens a page as another person. An error in any page's console fails the test."""
    contexts, errors, is_site = [], [], isinstance(server, StaticHost)

    def note(message):
        if message.type == "error":
            note_error(f"{message.text} at {message.location['url']}")

    def note_error(text):
        expected = [HANDLED, FORWARDED, LEFT_WHILE_LOADING] if is_site else [HANDLED]
        if not any(pattern.search(text) for pattern in expected):
            errors.append(text)

    def open_page(phone=False, **options):
        # The layout is the same at any scale, and no test looks at the pixels.
        defaults = {"base_url": server.url, "reduced_motion": "reduce", "device_scale_factor": 0.25}
        if is_site:  # or each test would fetch the whole site a second time
            defaults["service_workers"] = "block"
        context = browser.new_context(**defaults | (PHONE if phone else DESKTOP) | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda event: note_error(event.error.stack or event.error.message))
        context.is_site = is_site
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="package")
def host_cookies(browser, server):
    """The host's link works once, so the tests share the identity that has opened it."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.host_url)
        page.wait_for_url("**/")
        return context.cookies()
