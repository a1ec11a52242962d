"""Pages, headers, and who is let in."""

import httpx
import pytest
from websockets import InvalidStatus

from tests.server.harness import BOT, ME, refused


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/enter", "text/html"),
        ("/table/any", "text/html"),
        ("/rules/coast", "text/html"),
        ("/rules/prisoners?hand_size=2&must_attack=true", "text/html"),
        ("/static/enter.js", "text/javascript"),
        ("/art/sprite.svg", "image/svg+xml"),
        ("/art/palette.css", "text/css"),
        ("/api/openapi.json", "application/json"),
    ],
)
def test_everything_is_served_under_a_strict_policy(ada, path, kind):
    headers = ada.call("GET", path).headers
    assert headers["content-type"].startswith(kind)
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]


def test_a_bad_address_is_explained_to_a_person_as_text(ada):
    page = ada.http.get("/rules/<b>", headers={"accept": "text/html"})
    assert page.status_code == 400
    assert "&lt;b&gt;" in page.text
    for path in ("/nothing", "/api/nothing", "/art/nothing", "/static/%2e%2e/__init__.py"):
        with refused("not-found"):
            ada.get(path)


@pytest.mark.parametrize("host", ["stranger.test", "localhost.stranger.test", "a@localhost", "["])
def test_a_strangers_host_is_refused(ada, host):
    for path in ("/", "/api/tables", "/static/enter.js"):
        assert ada.http.get(path, headers={"host": host}).status_code == 403


@pytest.mark.parametrize("origin", ["http://stranger.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_act_for_a_visitor(ada, origin):
    with refused("forbidden", "other sites"):
        ada.call("POST", "/api/tables", json={}, headers={"origin": origin})
    table = ada.create(ME, BOT)
    with pytest.raises(InvalidStatus, match="403"):
        ada.connect(table, origin=origin)
    assert ada.connect(table, origin=ada.url).next("table")["id"] == table


def test_the_cookie_is_hidden_from_scripts_and_never_set_by_a_cacheable_file(site):
    assert "HttpOnly; SameSite=Lax" in httpx.get(site.url, trust_env=False).headers["set-cookie"]
    assert "set-cookie" not in httpx.get(f"{site.url}/static/enter.js", trust_env=False).headers


def test_the_host_is_whoever_has_the_link_and_not_whoever_is_on_loopback(site, ada):
    with refused("not-found", "no longer valid"):
        ada.follow("#" + "x" * 43)
    assert ada.get("/api/me") == {"host": False}
    before = ada.create(ME, BOT)
    ada.follow(site.host_link())
    assert ada.get("/api/me") == {"host": True}
    assert ada.open(before).table["can"]["play"]


def test_the_host_finds_their_games_in_a_new_browser(new_site):
    site = new_site()
    table = site.host().create(ME, BOT)
    site.restart()
    assert [game["id"] for game in site.host().games()] == [table]


def test_no_secret_is_stored_or_logged(new_site, caplog):
    caplog.set_level("INFO")
    site = new_site()
    host = site.host()
    host.start(ME, BOT).play_turn()
    unused = site.host_link()
    written = b"".join(file.read_bytes() for file in site.folder.iterdir()) + caplog.text.encode()
    assert b"coast" in written
    for secret in (host.http.cookies["spring_kingdom"], unused.split("#")[1]):
        assert secret.encode() not in written
