"""Visitors take turns for heavy work."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import repeat

import pytest

from spring_kingdom._play import coach
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Busy, TooFast
from spring_kingdom._server.limits import FairQueue, Limits
from tests.server.harness import ME, PATIENCE, ROOMY, eventually, refused, running
from tests.server.routes.test_help import LOST, events, stream

ADA, BOB, CAT, HOST = Visitor("ada"), Visitor("bob"), Visitor("cat"), Visitor("h", is_host=True)


def outcomes(visitors, **limits):
    """The order in which their jobs are done, and each one's refusal."""
    queue, order = FairQueue(Limits(**limits)), []

    async def ask_all():
        jobs = (queue.run(each, lambda each=each: order.append(each)) for each in visitors)
        return await asyncio.gather(*jobs, return_exceptions=True)

    refusals = [each and type(each) for each in asyncio.run(ask_all())]
    assert not queue.waiting
    return order, refusals


def test_a_visitor_waits_for_one_job_of_each_of_the_others():
    order, _ = outcomes([ADA] * 4 + [BOB, BOB, CAT])
    assert order == [ADA, BOB, CAT, ADA, BOB, ADA, ADA]


def test_whoever_asks_for_too_much_is_refused_and_the_host_never():
    asking = [ADA] * 3 + [BOB, CAT] + [HOST] * 3
    _, refusals = outcomes(asking, waiting_jobs=2, waiting_guests=2)
    assert refusals == [None, None, TooFast, None, Busy, None, None, None]


def test_a_flood_of_reviews_takes_one_thread_and_holds_up_nobody_else(site, monkeypatch):
    begun, may_end = [], threading.Event()

    def outline(game):
        begun.append(game)
        assert may_end.wait(PATIENCE)

    monkeypatch.setattr(coach, "outline", outline)
    ada, bob, jobs = site.visitor(), site.visitor(), site.server.services.jobs
    with ThreadPoolExecutor(12) as threads:
        ask = partial(ada.call, "POST", "/api/review/outline", json={"start": LOST})
        asked = [threads.submit(ask) for _ in range(12)]
        assert eventually(lambda: begun and jobs.waiting.total() == 12)
        assert bob.start(ME, ME).table["can"]["play"]
        assert bob.call("POST", "/api/scene", json={"start": LOST}).json()["status"] == "over"
        assert len(begun) == 1
        may_end.set()
    assert [each.result().status_code for each in asked] == [200] * 12


REVIEW = ["outline", "analysis", "chances", "hint", "picture", "what-if"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        *((f"/api/review/{route}", {"json": {"start": LOST}}) for route in REVIEW),
        ("/api/review/record", {"content": LOST}),
        ("/api/records", {"content": LOST}),
        ("/api/rules", {"content": "players = 3"}),
        ("/api/scene", {"json": {"start": LOST}}),
        ("/api/scene/preview", {"json": {"start": LOST, "move": "pass"}}),
        ("/api/exercises/try", {"json": {"id": "castles"}}),
        ("/api/exercises/hint", {"json": {"id": "castles"}}),
        ("/api/exercises/preview", {"json": {"id": "castles", "move": "pass"}}),
    ],
)
def test_every_heavy_route_waits_its_turn(no_room, path, body):
    with refused("too-fast", "waiting"):
        no_room.call("POST", path, **body)


@pytest.fixture(scope="module")
def no_room(tmp_path_factory):
    """A guest of a server whose queues take nothing."""
    with running(tmp_path_factory.mktemp("site"), limits=replace(ROOMY, waiting_jobs=0)) as site:
        yield site.visitor()


def test_one_guest_cannot_take_every_place_for_a_review(new_site, monkeypatch):
    site = new_site(limits=replace(ROOMY, reviews=1, reviewers=2))
    monkeypatch.setattr(coach, "review_events", lambda _: repeat({"type": "chances"}))
    ada = site.visitor()
    with stream(ada, LOST) as first:
        assert next(reading := events(first)) == {"type": "chances"}
        with stream(ada, LOST) as second:
            assert [event["code"] for event in events(second)] == ["busy"]
        with stream(site.visitor(), LOST) as other:
            assert next(events(other)) == next(reading) == {"type": "chances"}
