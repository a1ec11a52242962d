"""Becoming the host and ceasing to be, and what the host is shown of others' tables."""

import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner
from websockets import ConnectionClosed

from spring_kingdom import Game
from spring_kingdom._cli import app
from spring_kingdom._game.sharing import MADE_UP
from spring_kingdom._game.tags import Players
from spring_kingdom._server.storage import listing
from spring_kingdom._server.storage.export import _as_csv, export
from tests.server.harness import BOT, ME, OPEN, Refused, refused
from tests.server.storage.test_storage import sql


def is_host(browser):
    return browser.get("/api/me")["host"]


def rate(tab, **answers):
    tab.browser.call("PUT", f"/api/tables/{tab.id}/feedback", json=answers)


def downloaded(host):
    with ZipFile(io.BytesIO(host.call("GET", "/api/host/export.zip").content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows_of(content, **dialect):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), **dialect))


def test_the_printed_link_works_once_at_either_of_its_addresses(new_site):
    site = new_site(public_url="https://game.example.org")
    here, public = site.server.host_links
    assert public.startswith("https://game.example.org/enter#")
    host, friend = site.visitor(), site.visitor()
    assert host.follow(here) == host.follow(here) == "/"
    for link in (here, public):
        with refused("not-found", "works once.*host-link"):
            friend.follow(link)
    assert (is_host(host), is_host(friend)) == (True, False)


def test_a_browser_that_is_host_already_spends_the_link_too(new_site):
    site = new_site()
    host, unused = site.host(), site.host_link()
    site.restart()
    host.follow(site.server.host_links[0])
    for link in (unused, *site.server.host_links):
        with refused("not-found"):
            site.visitor().follow(link)


def test_of_many_who_open_the_link_at_once_one_becomes_host(site):
    link, browsers = site.host_link(), [site.visitor() for _ in range(6)]

    def follow(browser):
        with suppress(Refused):
            browser.follow(link)
        return is_host(browser)

    with ThreadPoolExecutor(len(browsers)) as threads:
        assert sum(threads.map(follow, browsers)) == 1


def test_the_page_or_the_command_gives_a_new_link_without_a_restart(new_site, tmp_path):
    def command(folder):
        return CliRunner().invoke(app, ["host-link", "--data-dir", str(folder)])

    site = new_site()
    laptop, phone = site.visitor(), site.visitor()
    (link,) = (word for word in command(site.folder).output.split() if "#" in word)
    assert link.startswith(f"{site.url}/enter#")
    with refused("not-found"):
        phone.follow(site.server.host_links[0])
    laptop.follow(link)
    phone.follow(laptop.call("POST", "/api/host/link").json()["url"])
    assert phone.get("/api/host/browsers") == {"others": 1}
    site.stop()
    for folder in (site.folder, tmp_path / "nowhere"):
        assert (command(folder).exit_code, "not running" in command(folder).output) == (2, True)
    assert not (tmp_path / "nowhere").exists()


def test_a_browser_that_is_signed_out_loses_its_sockets_and_the_links_it_made(new_site):
    site = new_site()
    host, other = site.host(), site.host()
    tab = host.start(ME, BOT)
    looking = other.open(tab.id)
    assert looking.table["viewpoint"] == 1
    links = [looking.ask("transfer")["url"], other.call("POST", "/api/host/link").json()["url"]]

    host.call("DELETE", "/api/host/browsers")

    with pytest.raises(ConnectionClosed):
        looking.until(lambda table: False)
    assert looking.reopened().table["viewpoint"] is None
    for link in links:
        with refused("not-found"):
            other.follow(link)
    tab.play()
    site.restart()
    assert (is_host(host), is_host(other), other.games()) == (True, False, [])


@pytest.mark.parametrize(
    "request_line",
    [
        *("GET /host", "GET /api/host/tables", "GET /api/host/export.zip"),
        *("GET /api/host/browsers", "DELETE /api/host/browsers", "POST /api/host/link"),
    ],
)
def test_none_of_it_is_for_guests(ada, request_line):
    assert ada.http.request(*request_line.split()).status_code == 403


def test_the_host_sees_every_table_with_its_feedback(new_site, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    site = new_site()
    ada, bob = site.party(2, rules={"edition": "prisoners", "hand_size": 2})
    ada.ask("rename", seat=1, name="Ada")
    rate(ada, fun=2, comment="<b>slow</b>")
    bob.ask("resign")
    rate(bob, fun=5, length=3)
    later = [site.visitor().create(ME, OPEN) for _ in range(2)]
    sql(site, "UPDATE tables SET rules = '{' WHERE id = ?", later[0])
    host = site.host()

    first, second = (host.get(f"/api/host/tables?page={page}") for page in (1, 2))
    assert [table["id"] for table in first["tables"] + second["tables"]] == [*later[::-1], ada.id]
    totals = {"tables": 3, "finished": 1, "rated": 1, "answers": 2}
    assert first["totals"] == totals | {"fun": 3.5, "clarity": None, "length": 3}
    rated = host.get("/api/host/tables?rated=true")
    (table,) = rated["tables"]
    assert (first["pages"], rated["pages"]) == (2, 1)
    assert (table["changes"], table["resigned"]) == ({"hand_size": 2}, [2])
    answers = [(each["name"], each["fun"], each["comment"]) for each in table["feedback"]]
    assert answers == [("Ada", 2, "<b>slow</b>"), ("Blue", 5, "")]


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_an_unfinished_game_is_exported_alike_whatever_its_hidden_cards(new_site, edition):
    site = new_site()
    ada = site.visitor()
    tab = ada.start(ME, ME, rules={"edition": edition})
    chance = random.Random(1)
    for _ in range(40):
        tab.play(chance)
    public = Game.from_record(ada.record(tab.id)).view(None)
    twins = {public.sample(seed).to_record() for seed in range(1, 5)}
    for record in twins:
        ada.upload(record)

    files = downloaded(site.host())

    exported = [content for name, content in files.items() if name.startswith("unfinished/")]
    assert len(exported) == len(twins) + 1 > 2
    assert len(set(exported)) == 1
    game = Game.from_record(exported[0])
    assert (game.view(None), game.tags) == (public, MADE_UP)


def test_the_download_is_the_export_and_a_game_that_ends_replaces_its_draft(new_site, tmp_path):
    def on_disk():
        files = (path for path in out.rglob("*") if path.is_file())
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}

    site, out = new_site(), tmp_path / "out"
    host, tab = site.host(), site.visitor().start(ME, BOT)
    rate(tab, comment="so far")
    assert export(site.folder, out) == (0, 1, 1, 0)
    (row,) = rows_of(on_disk()["feedback.csv"])
    assert (row["reason"], row["seats"], row["rated_at_turn"]) == (
        "unfinished",
        "person random",
        "1",
    )
    assert Players.from_tags(Game.from_record(on_disk()[row["record"]]).tags).bots == {2: "random"}
    tab.ask("resign")
    assert export(site.folder, out) == (1, 0, 1, 0)
    assert on_disk() == downloaded(host)


def test_the_csv_says_who_really_played(new_site):
    site = new_site()
    ada, bob, _ = site.party(3)
    ada.ask("resign")
    bob.my_move()
    rate(bob, fun=3)
    (row,) = rows_of(downloaded(site.host())["feedback.csv"])
    assert (row["seats"], row["resigned"]) == ("person+medium person person", "1")


def test_a_damaged_game_is_left_out_but_its_feedback_is_not(new_site, tmp_path):
    site = new_site()
    tab = site.visitor().start(ME, ME)
    rate(tab, comment="kept")
    sql(site, "UPDATE games SET record = 'nonsense'")
    assert export(site.folder, tmp_path / "out") == (0, 0, 1, 1)
    (row,) = rows_of((tmp_path / "out/feedback.csv").read_bytes())
    assert (row["record"], row["comment"]) == ("", "kept")


@settings(derandomize=True, deadline=None)
@given(st.text('=+-@a1,;|\t\r\n "', max_size=12))
def test_no_cell_is_a_formula_whatever_the_separator(comment):
    content = _as_csv([{"seat": 1, "comment": comment}])
    for separator in ",;|\t":
        lines = io.StringIO(content.decode("utf-8-sig"), newline="")
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert rows_of(content)[0]["comment"].replace("'", "") == comment


@pytest.mark.parametrize(
    ("comment", "written"),
    [
        ("nice;=1+1", "nice;'=1+1"),
        ("nice =1+1", "nice '=1+1"),
        ("well-made - and 1 + 1 = 2", "well-made - and 1 + 1 = 2"),
    ],
)
def test_only_what_could_run_gets_an_apostrophe(comment, written):
    assert rows_of(_as_csv([{"comment": comment}]))[0]["comment"] == written
