"""Who can get at the server. Other loopback addresses stand for the network and the internet."""

import sys
from pathlib import Path

import httpx
import ifaddr
import pytest
import segno
from websockets import ConnectionClosed

from spring_kingdom._server.reach import addresses, tunnel
from spring_kingdom._server.reach.control import ReachControl
from spring_kingdom._server.refusals import CannotStart
from spring_kingdom._server.settings import Settings
from tests.server.harness import ME, OPEN, refused

needs_addresses = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8 on loopback"
)


def choose(browser, reach):
    return browser.call("PUT", "/api/reach", json={"reach": reach}).json()


@pytest.fixture
def no_tunnel_client(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.fixture
def tunnel_client(no_tunnel_client, tmp_path, monkeypatch):
    script = Path(__file__).with_name("tunnel_stand_in.py").read_text()
    (tmp_path / "cloudflared").write_text(f"#!{sys.executable}\n{script}")
    (tmp_path / "cloudflared").chmod(0o755)
    monkeypatch.setenv("TUNNEL_ADDRESS", "127.0.0.3")


def test_an_invitation_says_who_can_use_it_and_its_code_holds_the_link(ada):
    table = ada.create(ME, OPEN)
    invitation = ada.get(f"/api/tables/{table}/invitation")
    assert (invitation["url"], invitation["label"]) == (f"{ada.url}/table/{table}", "This computer")
    modules = segno.make_qr(invitation["url"], error="m").svg_inline().partition(' d="')[2]
    assert modules.partition('"')[0] in ada.call("GET", invitation["qr"]).text
    with refused("forbidden", "host"):
        choose(ada, "network")


@needs_addresses
def test_the_host_lets_the_network_in_keeps_it_over_a_restart_and_shuts_it_out(new_site):
    site = new_site(network_address="127.0.0.2")
    host, outside = site.host(), site.url.replace("127.0.0.1", "127.0.0.2")
    table = host.create(ME, OPEN)
    with pytest.raises(httpx.ConnectError):
        site.visitor(outside)

    assert choose(host, "network")["url"] == outside
    assert host.get(f"/api/tables/{table}/invitation")["url"] == f"{outside}/table/{table}"
    guest = site.visitor(outside).open(table)
    guest.ask("sit", seat=2)
    site.restart()
    guest = guest.reopened()
    assert guest.table["viewpoint"] == 2

    hosts_phone = site.visitor(outside)
    hosts_phone.follow(site.server.host_link)
    with refused("conflict", "shut you out"):
        choose(hosts_phone, "computer")
    assert choose(host, "computer")["reach"] == "computer"
    with pytest.raises(ConnectionClosed):
        guest.until(lambda table: False)
    site.restart()
    with pytest.raises(httpx.ConnectError):
        site.visitor(outside)


@needs_addresses
def test_a_tunnel_lets_guests_in_without_making_them_host(tunnel_client, new_site):
    site = new_site()
    host = site.host()
    shared = choose(host, "anywhere")
    assert (shared["reach"], httpx.URL(shared["url"]).host) == ("anywhere", "127.0.0.3")
    guest = site.visitor(shared["url"])
    assert guest.get("/api/me") == {"host": False}
    assert guest.start().table["can"]["play"]
    choose(host, "computer")
    with pytest.raises(httpx.TransportError):
        guest.games()


@needs_addresses
def test_a_guest_gets_back_to_their_seat_when_the_tunnels_address_has_changed(
    tunnel_client, new_site, monkeypatch
):
    site = new_site(share=True)
    host = site.host().start(ME, OPEN)
    site.visitor(host.browser.get("/api/reach")["url"]).open(host.id).ask("sit", seat=2)
    with refused("forbidden"):
        host.ask("transfer", seat=2)

    monkeypatch.setenv("TUNNEL_ADDRESS", "127.0.0.4")
    site.restart()
    host = host.reopened()
    assert host.seats("stranded") == [False, True]
    with refused("forbidden"):
        site.visitor().open(host.id).ask("transfer", seat=2)
    link = host.ask("transfer", seat=2)["url"]
    guest = site.visitor(link.partition("/enter")[0])
    guest.follow(link)

    assert guest.open(host.id).table["viewpoint"] == 2
    assert host.seats("stranded") == [False, False]


@needs_addresses
def test_a_tunnel_that_fails_says_why(tunnel_client, new_site, monkeypatch):
    monkeypatch.setenv("TUNNEL_ADDRESS", "")
    host = new_site().host()
    with refused("unavailable", "failed to request quick Tunnel"):
        choose(host, "anywhere")
    assert host.get("/api/reach")["reach"] == "computer"


def test_the_address_is_found_in_a_quick_tunnels_banner():
    line = "2026-01-01T10:00:00Z INF |  https://one-two-3.trycloudflare.com            |"
    assert tunnel._ADDRESS.search(line)[0] == "https://one-two-3.trycloudflare.com"


def test_without_a_tunnel_client_it_says_how_to_get_one(no_tunnel_client, new_site):
    with pytest.raises(CannotStart, match="install cloudflared"):
        new_site(share=True)
    anywhere = new_site().host().get("/api/reach")["choices"][-1]
    assert (anywhere["available"], anywhere["help"]) == (False, tunnel.HOW_TO_GET)


def test_behind_a_proxy_the_public_address_is_answered_and_handed_out(new_site):
    ada = new_site(public_url="HTTPS://Game.Example.org:443/").visitor()
    proxied = {"host": "game.example.org", "origin": "https://game.example.org"}
    table = ada.call("POST", "/api/tables", json={}, headers=proxied).json()["id"]
    invitation = ada.get(f"/api/tables/{table}/invitation")
    assert invitation["url"] == f"https://game.example.org/table/{table}"
    assert invitation["reach"] == "anywhere"
    home = ada.call("GET", "/", headers={**proxied, "x-forwarded-proto": "https"})
    assert home.headers["set-cookie"].endswith("; Secure")
    assert ada.http.get("/", headers={"host": "other.example.org"}).status_code == 403


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://a", "https://", "https://a/game", "https://a:x", "https://a b"]
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(CannotStart, match="--public-url"):
        addresses.public_origin(url)


def test_listening_everywhere_hands_out_the_address_that_phones_can_reach(monkeypatch, tmp_path):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.1.1",
        "wlan0": "172.20.0.5",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    reach = ReachControl(Settings(tmp_path, host="0.0.0.0"), 8642, None, None)
    assert (reach.current, reach.url) == ("network", "http://172.20.0.5:8642")
    assert reach.answers_to("172.20.0.5")
    assert not reach.answers_to("172.20.0.6")
    assert "--host" in reach.obstacle("computer")
