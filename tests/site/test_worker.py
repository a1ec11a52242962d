"""What stands in for the server on the static site."""

import asyncio
import json
from pathlib import Path

from spring_kingdom import Game
from spring_kingdom._play.api import ROUTES
from spring_kingdom._site.worker import prepared_answers
from spring_kingdom._site.worker.thinking import giving_way
from spring_kingdom.analysis import best_moves
from spring_kingdom.bots import quick_setup
from tests.site.pages import Tab

SAVED = Path(__file__).parent.parent / "data" / "browser-1.json"
TWO_PEOPLE = {"seats": [{"kind": "me", "name": "Zoë"}, {"kind": "me"}]}


def running(test):
    return lambda: asyncio.run(test())


async def at_table(wanted, stored=None):
    tab = Tab(stored)
    _, created = await tab.ask("POST tables", wanted)
    await tab.site.watch(created["id"])
    return tab, created["id"]


async def reloaded(tab, table_id):
    again = Tab(tab.stored)
    await again.site.watch(table_id)
    return again


def facts(table):
    return {name: table[name] for name in table if name not in ("history", "scene")}


@running
async def test_a_table_comes_back_as_it_was_after_every_move():
    tab, table_id = await at_table(TWO_PEOPLE | {"rules": {"edition": "prisoners"}, "help": True})
    for _ in range(12):
        assert (await tab.play())["type"] == "reply"
        again = await reloaded(tab, table_id)
        assert facts(again.table) == facts(tab.table)
    assert (await again.request("take_back", position=again.table["position"]))["type"] == "reply"


@running
async def test_a_tab_that_is_behind_loses_nobodys_move_and_catches_up():
    one, table_id = await at_table(TWO_PEOPLE)
    other = await reloaded(one, table_id)
    await one.play()
    stored = one.stored[table_id]
    assert (await other.play())["code"] == "stale"
    await other.request("ping")
    assert other.stored[table_id] == stored
    assert facts(other.table) == facts(one.table)

    await one.ask(f"DELETE tables/{table_id}")
    other.site.reopen(table_id)
    await asyncio.sleep(0)
    assert other.told[-1] == {"type": "gone"}


@running
async def test_a_preview_and_a_take_back_do_not_wait_for_a_bot():
    tab, _ = await at_table({"seats": [{"kind": "me"}, {"kind": "bot", "level": "master"}]})
    while tab.table["to_move"] == 1:
        await tab.play()
    position = tab.table["position"]
    for _ in range(3):
        await asyncio.sleep(0)  # so that it has begun to think
    assert (await tab.request("preview", position=position, move="pass"))["type"] == "reply"
    assert (await tab.request("take_back", position=position))["type"] == "reply"
    assert (tab.table["to_move"], tab.table["position"]) == (1, position + 1)


def test_a_hint_pauses_as_it_searches_and_is_the_same_for_that(monkeypatch):
    monkeypatch.setattr("spring_kingdom._site.worker.thinking._SLICE_SECONDS", 0)
    view, pauses = quick_setup(seed=1).view(1), []
    assert giving_way(lambda: best_moves(view), lambda: pauses.append(1)) == best_moves(view)
    assert len(pauses) > 20


@running
async def test_every_route_is_there_and_refuses_in_words():
    tab, table_id = await at_table(TWO_PEOPLE)
    for route in ROUTES:
        status, answer = await tab.ask(f"{route.method} {route.path.format(table_id='x')}", b"[")
        assert status in (200, 204, 400, 404), (route.path, answer)
        assert "has no server" not in str(answer)
    assert (await tab.ask("GET lab"))[0] == 404
    assert (await tab.ask(f"GET tables/{table_id}/hint?position=no"))[0] == 400
    assert (await tab.ask("GET rules?players=9"))[1]["about"]["option"] == "players"
    assert (await tab.ask("POST tables", {"seats": [{"kind": "me"}, {"kind": "open"}]}))[0] == 400
    for route, text in prepared_answers().items():
        assert (await tab.ask(f"GET {route}"))[1] == json.loads(text)


@running
async def test_games_as_the_first_site_stored_them_open_whole():
    saved = json.loads(SAVED.read_bytes())
    _, answer = await Tab().ask("POST backup", SAVED.read_bytes())
    assert (answer["damaged"], answer["solved"]) == (0, saved["solved"])
    assert len(answer["games"]) == len(saved["games"]) == 3
    for game, loaded in zip(saved["games"], answer["games"], strict=True):
        assert json.loads(loaded["text"])["feedback"] == game["feedback"]
        tab = Tab({game["id"]: json.dumps(game)})
        await tab.site.watch(game["id"])
        assert tab.table["seats"][0]["name"] == game["summary"]["seats"][0]["name"]
        _, record = await tab.ask(f"GET tables/{game['id']}/record")
        assert Game.from_record(record).history == Game.from_record(game["record"]).history


@running
async def test_a_damaged_game_says_so_and_can_be_removed():
    tab = Tab({"abc": '{"version": 2}'})
    await tab.site.watch("abc")
    assert "damaged, or is from a later release" in tab.told[0]["message"]
    await tab.ask("DELETE tables/abc")
    assert tab.stored == {"abc": ""}
