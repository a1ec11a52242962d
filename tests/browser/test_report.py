"""A report, as a file on its own and as a server sends it."""

import pytest
from playwright.sync_api import expect

from spring_kingdom import Game, Rules
from spring_kingdom.lab import reporting
from tests.browser.checks import assert_usable
from tests.lab.test_measuring import bot_game


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    for seed in range(2):
        game = bot_game(Rules(edition="prisoners"), seed, "easy")
        game.names = {1: "W" * 60, 2: "<i>Bo</i>"}
        (folder / f"{seed}.txt").write_text(game.to_record(), encoding="utf-8")
    file = folder / "report.html"
    made = reporting.Reporter().records(*reporting.read_records(folder))
    file.write_text(made.page, encoding="utf-8")
    return file


def test_a_phone_shows_the_first_answer_and_downloads_a_record(new_page, report):
    page = new_page(phone=True)
    page.goto(report.as_uri())
    expect(page.locator(".verdict").first).to_be_in_viewport()
    expect(page.get_by_role("link", name="Open in the game")).to_have_count(0)
    assert_usable(page)
    hidden = "(all) => all.filter((box) => box.scrollWidth > box.clientWidth).length"
    assert page.locator(".scroller").evaluate_all(hidden) == 0
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").first.click()
    assert Game.from_record(download.value.path().read_bytes()).outcome


def test_a_served_report_works_under_its_policy_and_links_to_its_games(page, report):
    html = reporting.served(report.read_text(encoding="utf-8"))
    headers = {"content-type": "text/html", "content-security-policy": reporting.CSP}
    page.route("**/a-report", lambda route: route.fulfill(body=html, headers=headers))
    page.goto("/a-report")
    expect(page.get_by_text("download its record")).to_be_hidden()
    page.get_by_role("link", name="Open in the game").first.click()
    expect(page.get_by_text("<i>Bo</i>").filter(visible=True).first).to_be_visible()
    assert "/review" in page.url
