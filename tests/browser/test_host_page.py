"""The host's page of every table."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.checks import assert_usable

COMMENT = "<b>Too slow</b>;=1+1"


def test_the_host_reads_a_comment_downloads_it_and_signs_a_browser_in_and_out(
    new_page, host_cookies
):
    guest, host = new_page(), new_page(phone=True)
    table = guest.request.post("/api/tables", data={}).json()["id"]
    guest.request.put(f"/api/tables/{table}/feedback", data={"fun": 2, "comment": COMMENT})
    host.context.add_cookies(host_cookies)
    host.goto("/")
    host.get_by_role("link", name="See every table").click()
    card = host.get_by_role("listitem").filter(has=host.locator(f'[href="/table/{table}"]'))
    for words in ("Unfinished", "Fun 2/5", COMMENT):
        expect(card).to_contain_text(words)

    with host.expect_download() as download:
        host.get_by_role("button", name="Download the export").click()
    with ZipFile(download.value.path()) as archive:
        assert b"<b>Too slow</b>;'=1+1" in archive.read("feedback.csv")

    host.get_by_role("button", name="Sign in another browser").click()
    guest.goto(host.get_by_label("Your link, as the host").input_value())
    expect(guest.get_by_role("link", name="See every table")).to_be_visible()
    assert_usable(host)
    host.get_by_role("button", name="Done").click()
    host.get_by_role("button", name="Sign out other browsers").click()
    host.get_by_role("button", name="Sign out", exact=True).click()
    expect(host.get_by_text("Only this browser is signed in as the host")).to_be_visible()
    assert guest.request.get("/api/me").json() == {"host": False}
