"""Who can get at the server. Other loopback addresses stand for the network and the internet."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import ifaddr
import psutil
import pytest
import segno
from websockets import ConnectionClosed

from spring_kingdom._server.reach import addresses, control, tunnel
from spring_kingdom._server.reach.control import ReachControl
from spring_kingdom._server.server import open_server
from spring_kingdom._server.settings import CannotStart, Settings
from tests.server.harness import ME, OPEN, eventually, refused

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
    monkeypatch.setenv("STAND_IN_ADDRESS", "127.0.0.3")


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
    hosts_phone.follow(site.host_link())
    with refused("conflict", "shut you out"):
        choose(hosts_phone, "computer")
    assert choose(host, "computer")["reach"] == "computer"
    with pytest.raises(ConnectionClosed):
        guest.until(lambda table: False)
    site.restart()
    with pytest.raises(httpx.ConnectError):
        site.visitor(outside)


class Laptop:
    """Where the computer is, and how often the server has looked."""

    address, router, looks = "127.0.0.2", "home", 0

    def find(self):
        return self.address

    async def identify(self, address):
        self.looks += 1
        return self.router

    def move(self, address, router):
        self.address, self.router, before = address, router, self.looks
        assert eventually(lambda: self.looks > before + 2)


@pytest.fixture
def laptop(monkeypatch):
    laptop = Laptop()
    monkeypatch.setattr(addresses, "on_local_network", laptop.find)
    monkeypatch.setattr(addresses, "identify", laptop.identify)
    monkeypatch.setattr(control, "WATCH_SECONDS", 0.01)
    return laptop


def open_at(site):
    """The addresses, of the two that the laptop may have, at which somebody else gets in."""
    found = []
    for address in ("127.0.0.2", "127.0.0.3"):
        with suppress(httpx.ConnectError):
            site.visitor(site.url.replace("127.0.0.1", address))
            found.append(address)
    return found


@needs_addresses
def test_this_network_reopens_at_home_and_not_where_the_address_is_the_same(laptop, new_site):
    site = new_site()
    choose(site.host(), "network")
    for router, expected in (("café", []), (None, []), ("home", ["127.0.0.2"])):
        site.stop()
        laptop.router = router
        site.start()
        assert open_at(site) == expected


@needs_addresses
def test_a_laptop_that_is_carried_away_closes_and_opens_again_at_home(laptop, new_site):
    site = new_site()
    host = site.host()
    choose(host, "network")
    laptop.move("127.0.0.2", None)
    assert open_at(site) == ["127.0.0.2"]
    laptop.move("127.0.0.2", "café")
    assert (open_at(site), host.get("/api/reach")["reach"]) == ([], "computer")
    laptop.move("127.0.0.3", "home")
    assert open_at(site) == ["127.0.0.3"]
    laptop.move("127.0.0.2", None)
    assert open_at(site) == []


@needs_addresses
def test_a_network_that_cannot_be_told_from_others_opens_only_when_asked(laptop, new_site):
    laptop.router = None
    site = new_site()
    choose(site.host(), "network")
    laptop.move("127.0.0.2", None)
    assert open_at(site) == ["127.0.0.2"]
    site.restart()
    assert open_at(site) == []


TABLES = {
    "linux": (
        "default via 10.8.0.1 dev tun0\ndefault via 192.168.1.1 dev wlan0 proto dhcp metric 600\n"
        "192.168.1.0/24 dev wlan0 proto kernel scope link src 192.168.1.20",
        "192.168.1.11 dev wlan0 lladdr 11:11:11:11:11:11 STALE\n192.168.1.9 dev wlan0 FAILED\n"
        "10.8.0.1 dev tun0 lladdr 22:22:22:22:22:22 STALE\n"
        "192.168.1.1 dev wlan0 lladdr a4:2b:0c:00:de:01 REACHABLE",
        "a4:2b:0c:00:de:01",
    ),
    "macos": (
        "Destination  Gateway  Flags  Netif Expire\ndefault   link#17   UCSg   utun3\n"
        "default   192.168.1.1   UGScg   en0\n192.168.1.11  11:11:11:11:11:11  UHLWI  en0",
        "? (192.168.1.1) at a4:2b:c:0:de:1 on en0 ifscope [ethernet]\n"
        "? (192.168.1.9) at (incomplete) on en0 ifscope [ethernet]",
        "a4:2b:c:0:de:1",
    ),
    "windows": (
        "Aktive Routen:\r\n     0.0.0.0     0.0.0.0     192.168.1.1    192.168.1.20     35\r\n"
        "   127.0.0.0   255.0.0.0   Auf Verbindung   127.0.0.1    331\r\n",
        "Schnittstelle: 192.168.1.20 --- 0x7\r\n  192.168.1.1    a4-2b-0c-00-de-01   dynamisch\r\n"
        "  192.168.1.255   ff-ff-ff-ff-ff-ff   statisch\r\n",
        "a4-2b-0c-00-de-01",
    ),
}


@pytest.mark.parametrize("system", TABLES)
def test_a_network_is_known_by_its_routers_hardware_address(system, monkeypatch, tmp_path):
    routes, neighbours, router = TABLES[system]
    wifi = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP("192.168.1.20", 24, "wifi")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    for name, text in (("ROUTES", routes), ("NEIGHBOURS", neighbours)):
        monkeypatch.setattr(addresses, name, (sys.executable, "-Sc", f"print({text!r})"))
    assert asyncio.run(addresses.identify("192.168.1.20")) == f"192.168.1.1 {router}"
    monkeypatch.setattr(addresses, "ROUTES", (str(tmp_path / "missing"),))
    assert asyncio.run(addresses.identify("192.168.1.20")) is None


@needs_addresses
def test_the_users_own_settings_do_not_reach_the_tunnel(
    tunnel_client, new_site, monkeypatch, tmp_path
):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: hello_world\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    site = new_site()
    assert site.visitor(choose(site.host(), "anywhere")["url"]).games() == []


@needs_addresses
def test_an_address_that_never_connects_is_not_handed_out(tunnel_client, new_site, monkeypatch):
    monkeypatch.setenv("STAND_IN_BLOCKED", "giving up")
    host = new_site().host()
    with refused("unavailable", "could not connect.*7844.*Unable to establish"):
        choose(host, "anywhere")
    assert host.get("/api/reach")["reach"] == "computer"


@needs_addresses
def test_stopping_does_not_wait_for_a_tunnel_that_is_still_connecting(
    tunnel_client, monkeypatch, tmp_path
):
    monkeypatch.setenv("STAND_IN_BLOCKED", "retrying")
    pid, ready = tmp_path / "pid", []
    with (
        open_server(Settings(tmp_path / "data", port=0, share=True)) as server,
        ThreadPoolExecutor() as threads,
    ):
        running = threads.submit(asyncio.run, server.run(ready.append))
        assert eventually(lambda: pid.exists() and pid.read_text())
        server.stop()
        running.result()
    assert not ready
    assert not psutil.pid_exists(int(pid.read_text()))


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

    monkeypatch.setenv("STAND_IN_ADDRESS", "127.0.0.4")
    site.restart()
    host = host.reopened()
    guest = site.visitor(host.browser.get("/api/reach")["url"]).open(host.id)
    guest.ask("claim", seat=2)
    host.ask("answer_claim", seat=2, code=host.now()["claims"][0]["code"], agree=True)

    assert [tab.now()["viewpoint"] for tab in (host, guest)] == [1, 2]


@needs_addresses
def test_a_tunnel_that_fails_says_why(tunnel_client, new_site, monkeypatch):
    monkeypatch.setenv("STAND_IN_ADDRESS", "")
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
