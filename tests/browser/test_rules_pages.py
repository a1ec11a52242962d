"""The rules pages in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable


@pytest.mark.parametrize(("edition", "phone"), [("Coast", False), ("Prisoners", True)])
def test_home_leads_to_each_editions_rules(new_page, edition, phone):
    page = new_page(phone=phone)
    page.goto("/")
    page.get_by_role("link", name=edition).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"The {edition} edition")
    expect(page.get_by_role("img", name="A win, afterwards")).to_be_visible()
    credit = page.get_by_role("link", name="workshop page").get_attribute("href")
    assert credit.endswith("?id=2223886773")
    page.wait_for_load_state("networkidle")  # for any pictures that a script would add
    dangling = page.evaluate(
        """[...document.querySelectorAll("[href^='#']")].map((link) => link.getAttribute("href"))
            .filter((id) => document.querySelectorAll(id).length !== 1)"""
    )
    assert dangling == []
    assert_usable(page)
