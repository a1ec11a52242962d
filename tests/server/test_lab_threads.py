"""A thread of comments, pasted into the lab."""

import pytest

from tests.game.test_links import sample
from tests.server.harness import eventually, refused
from tests.server.test_lab import in_this_process  # noqa: F401 - a fixture


def paste(browser, thread):
    return "/api" + browser.call("POST", "/api/lab/threads", content=thread).json()["url"]


@pytest.mark.usefixtures("in_this_process")
def test_a_thread_becomes_a_run_that_outlives_a_restart(new_site):
    site = new_site()
    host, rated = site.host(), sample("rated")
    path = paste(host, f"{rated}\n> {rated}\n{sample('drawn')[:60]}".encode("utf-16"))
    eventually(lambda: host.get(path)["state"] in ("done", "failed"))
    site.restart()
    run = host.get(path)
    assert (run["state"], run["shared"], run["total"]) == ("done", True, 1)
    assert run["findings"][0]["answer"] == "Fun 4.0, clarity 2.0, length 3.0."
    assert run["notes"][0] == "Found 1 game in 2 links; the same game counts once."
    assert "line 3" in run["notes"][2]
    assert host.call("GET", run["report"]).text.startswith("<html")
    with refused("conflict"):
        host.call("POST", f"{path}/repeat")


@pytest.mark.parametrize(
    ("thread", "cause"),
    [
        ("", "no link"),
        ("Nice game!", "no link"),
        (f"\n{sample('coast')[:99]}", "line 2.*cut short"),
    ],
)
def test_a_thread_with_no_game_is_refused_at_once(site, thread, cause):
    with refused("invalid", cause):
        paste(site.host(), thread)


def test_only_the_host_may_paste_one(ada):
    with refused("forbidden"):
        paste(ada, sample("rated"))
