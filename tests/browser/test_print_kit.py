"""Downloading a print-and-play kit."""

import pypdfium2
from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def test_a_rules_page_gives_the_kit_of_its_own_rules(new_page):
    page = new_page(phone=True)
    page.goto("/rules/prisoners?players=3&cards_per_suit=5")
    page.get_by_role("button", name="Print and play…").click()
    page.get_by_role("radio", name="A4").check()
    page.get_by_role("radio", name="Low ink").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "spring-kingdom-prisoners-3-players-a4-low-ink.pdf"
    cover = pypdfium2.PdfDocument(download.value.path().read_bytes())[0]
    assert "45 cards, 15 for each player" in cover.get_textpage().get_text_range()
    expect(page.get_by_role("status")).to_contain_text("in your downloads")
    assert_usable(page)
