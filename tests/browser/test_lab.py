"""A designer's way through the lab, by clicks alone."""

from playwright.sync_api import expect

from spring_kingdom import Rules
from tests.browser.checks import assert_usable
from tests.serving import ServerProcess

RUN_MS = 480_000


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_guest_is_not_shown_the_lab(page):
    with page.expect_response("**/api/me"):
        page.goto("/")
    expect(page.get_by_role("link", name="Open the lab")).to_be_hidden()


def test_from_a_fresh_install_edit_a_rule_compare_read_the_report_and_play(new_page, tmp_path):
    server = ServerProcess(tmp_path, SPRING_KINGDOM_LAB_NICENESS="0")
    try:
        page = new_page(base_url=server.url)
        page.goto(server.host_url)
        press(page, "Open the lab", "link")

        press(page, "New rule set")
        page.get_by_label("Reserve castles").select_option("3")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_role("checkbox", name="Reserve castles 3")).to_be_checked()
        page.get_by_role("combobox", name="Bots").select_option("Easy")
        page.get_by_label("Games of each").select_option("20")
        expect(page.get_by_text("It will take")).to_be_visible()
        assert_usable(page)
        page.get_by_role("radio", name="Prisoners").check()
        expect(page.get_by_text("This compares different games")).to_be_visible()
        page.get_by_role("radio", name="Coast").check()
        press(page, "Compare")

        expect(page.get_by_role("progressbar", name="Games played")).to_be_visible()
        expect(page.get_by_role("status")).to_have_text("Done", timeout=RUN_MS)
        expect(page.locator(".findings li").first).to_be_visible()
        expect(page.get_by_text("Extending about halves the intervals")).to_be_visible()
        assert_usable(page)
        run = page.url
        press(page, "Read the report", "link")
        expect(page.get_by_text("Reserve castles 3").first).to_be_visible()
        press(page, "Open in the game", "link")
        page.wait_for_selector("body[data-step]")
        press(page, "Back to the report", "link")

        press(page, "Back to this run", "link")
        press(page, "All rule sets and runs", "link")
        expect(page.get_by_label("Games of each")).to_have_value("20")
        expect(page.get_by_role("checkbox", name="Reserve castles 3")).to_be_checked()
        press(page, "Standard against Reserve castles 3", "link")
        page.wait_for_url(run)
        press(page, "Play Reserve castles 3", "link")
        expect(page.get_by_text("1 changed: reserve castles")).to_be_visible()
        with page.expect_request("**/api/tables") as request:
            press(page, "Start the game")
        assert Rules(**request.value.post_data_json["rules"]) == Rules(reserve_castles=3)
        page.wait_for_selector("body[data-step]")
        page.close()
    finally:
        server.stop()
