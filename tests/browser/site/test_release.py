"""A published site: under any path, offline, and when the designer publishes again."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game, Rules
from spring_kingdom._site.build import Publication
from tests.browser.checks import assert_usable
from tests.browser.player import Player, game_at
from tests.browser.static_host import StaticHost, build_for_tests
from tests.browser.test_learning import TUTORIAL, Learner

PATH = "some one/kingdom"
FORUM = "https://example.org/forum"
UNDER_TEST = Rules(castles_to_win=3, capture=True, exchange="instead", round_limit=6)
RELEASE = "document.querySelector(\"script[src$='theme.js']\").src"


@contextmanager
def visited(new_page, folder, **options):
    host = StaticHost(folder)
    try:
        page = new_page(service_workers="allow", **options)
        page.goto(f"{host.url}/{PATH}/")
        until(page, "navigator.serviceWorker.controller !== null")
        yield page, host
    finally:
        host.stop()


def until(page, condition):
    """Playwright's own wait needs `eval`, which the site's policy forbids."""
    page.evaluate(f"""async () => {{
        for (let i = 0; !(await ({condition})); i++) {{
            if (i > 600) throw new Error("It never came true");
            await new Promise((resolve) => setTimeout(resolve, 50));
        }}
    }}""")


@pytest.fixture
def published(tmp_path):
    build_for_tests(tmp_path / PATH, Publication(UNDER_TEST, FORUM))
    return tmp_path


def test_after_one_visit_a_game_is_played_shared_and_reviewed_with_no_host(new_page, published):
    with visited(new_page, published) as (page, host):
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
    player = Player(page)
    page.reload()
    player.press("Play against a bot")
    while (step := player.wait_for_turn()) != "over":
        player.play_anything(step)
    game = game_at(page)
    assert game.rules == UNDER_TEST

    page.locator("#result").get_by_role("button", name="Share this game").click()
    page.get_by_label("Anything else?").fill("Too <b>short</b>")
    player.press("Make the link")
    expect(page.locator(".where-to-send a")).to_have_attribute("href", FORUM)
    link = page.get_by_label("Link to this game").input_value()
    assert Game.from_record(link).history == game.history
    page.goto(link)
    page.wait_for_selector('body[data-analysis="done"]')
    expect(page.locator(".said")).to_contain_text("Too <b>short</b>")
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []


def test_a_new_release_waits_for_the_game_and_keeps_it(new_page, published):
    with visited(new_page, published) as (page, _):
        player = Player(page)
        player.press("Play against a bot")
        player.play_anything(player.wait_for_turn())
        old, record = page.evaluate(RELEASE), game_at(page).to_record()

        build_for_tests(published / PATH, Publication(Rules(castles_to_win=5)))
        page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
        until(page, "navigator.serviceWorker.ready.then((each) => each.waiting)")
        page.reload()
        assert (page.evaluate(RELEASE), game_at(page).to_record()) == (old, record)

        page.locator(".brand").click()
        page.wait_for_selector(
            f"script[src$='theme.js']:not([src^='{old.split('/')[-3]}'])", state="attached"
        )
        page.get_by_role("link", name="Your turn").click()
        assert game_at(page).to_record() == record
        until(page, "caches.keys().then((names) => names.length === 1)")


def test_leaving_a_page_while_its_files_arrive_loses_nothing(new_page, published):
    with visited(new_page, published) as (page, host):
        player = Player(page)
        player.press("Play against a bot")
        player.play_anything(player.wait_for_turn())
        table, record = page.url, game_at(page).to_record()
    largest = max((published / PATH).rglob("*.*"), key=lambda file: file.stat().st_size)
    url = f"{host.url}/{largest.relative_to(published).as_posix()}"
    for _ in range(3):
        page.evaluate("(url) => fetch(url).then(() => {})", url)  # the body is still on its way
        page.goto(table)
    size = page.evaluate("async (url) => (await (await fetch(url)).blob()).size", url)
    assert (size, game_at(page).to_record()) == (largest.stat().st_size, record)


def test_what_needs_a_server_says_how_to_get_it(page):
    page.goto("/")
    for name in ("Play with friends online…", "The lab…", "Print and play…"):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog")).to_contain_text("python3 run.py")
        assert_usable(page)
        page.keyboard.press("Escape")


def test_every_way_into_a_game_starts_from_the_rules_under_test(new_page, published):
    with visited(new_page, published) as (page, host):
        player = Player(page)
        # A form that was left before these rules were published.
        left = {"edition": "coast", "players": 2, "preset": "standard", "own": {}, "format": 2}
        page.evaluate(
            "(it) => localStorage['spring-kingdom.draft.new-game'] = it", json.dumps(left)
        )
        player.press("New game…")
        expect(page.get_by_role("radio", name="Under test")).to_be_checked()
        expect(page.locator(".own-changes")).to_be_empty()
        assert_usable(page)
        player.press("Start the game")
        assert game_at(page).rules == UNDER_TEST

        page.goto(f"{host.url}/{PATH}/")
        player.press("New game…")
        other = next(name for name in Rules.edition.allowed if name != UNDER_TEST.edition)
        page.get_by_role("radio", name=other.title()).check()
        player.press("Start the game")
        assert game_at(page).rules == Rules(edition=other, players=UNDER_TEST.players)

        page.goto(f"{host.url}/{PATH}/")
        page.get_by_role("link", name="Read the rules under test").click()
        expect(page.locator(".tab[aria-current]")).to_have_text("Under test")
        assert_usable(page)

        page.goto(f"{host.url}/{PATH}/learn.html#reserve")
        learner = Learner(page)
        learner.at("reserve")
        learner.do(*TUTORIAL["reserve"])
        learner.press("Play the rules under test")
        assert game_at(page).rules == UNDER_TEST
