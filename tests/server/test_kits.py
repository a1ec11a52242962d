"""Print-and-play kits from the server."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pypdfium2

from spring_kingdom._server import kits as kits
from spring_kingdom._server.limits import Rate
from tests.server.harness import ME, ROOMY, eventually, refused


def stand_in(monkeypatch, program):
    monkeypatch.setattr(kits, "TYPESETTER", (sys.executable, "-c", program))


def test_a_guest_downloads_the_kit_of_a_rule_set(ada):
    answer = ada.call("GET", "/api/kit.pdf?edition=prisoners&castles_to_win=5&paper=letter")
    assert "prisoners-2-players-letter.pdf" in answer.headers["content-disposition"]
    rulebook = pypdfium2.PdfDocument(answer.content)[1]
    assert rulebook.get_size() == (612, 792)
    assert "Join 5 castles" in rulebook.get_textpage().get_text_range()
    for query, words in [("paper=a3", "letter"), ("players=9", "players"), ("ink=low", "ink")]:
        with refused("invalid", words):
            ada.call("GET", f"/api/kit.pdf?{query}")


def test_games_go_on_while_a_kit_is_set_and_guests_are_limited(new_site, monkeypatch, tmp_path):
    begun, go = tmp_path / "begun", tmp_path / "go"
    stand_in(
        monkeypatch,
        f"import os, time\nopen({str(begun)!r}, 'w')\n"
        f"while not os.path.exists({str(go)!r}): time.sleep(0.02)\nprint('kit', end='')",
    )
    site = new_site(limits=replace(ROOMY, waiting_kits=1, kits=Rate(1, 1e-9)))
    ada, bo = site.visitor(), site.visitor()
    with ThreadPoolExecutor() as threads:
        try:
            kit = threads.submit(ada.call, "GET", "/api/kit.pdf")
            assert eventually(begun.exists)
            tab = bo.start(ME, ME)
            before = tab.now()["position"]
            tab.play()
            assert tab.now()["position"] != before
            with refused("busy"):
                bo.call("GET", "/api/kit.pdf?players=3")
        finally:
            go.touch()
        assert kit.result().content == b"kit"
    with refused("too-fast", "kits"):
        bo.call("GET", "/api/kit.pdf?players=3")
    assert bo.call("GET", "/api/kit.pdf").content == b"kit"  # kept, so it costs nothing
    assert site.host().call("GET", "/api/kit.pdf?players=3").content == b"kit"


def test_a_press_that_fails_hangs_or_is_missing_is_reported(ada, monkeypatch):
    stand_in(monkeypatch, "raise SystemExit(1)")
    with refused("unavailable", "could not be made"):
        ada.call("GET", "/api/kit.pdf")
    stand_in(monkeypatch, "import time; time.sleep(600)")
    monkeypatch.setattr(kits, "_PATIENCE", 0.05)
    with refused("busy", "too long"):
        ada.call("GET", "/api/kit.pdf")
    monkeypatch.setitem(sys.modules, "typst", None)
    with refused("unavailable", "tabletop"):
        ada.call("GET", "/api/kit.pdf")
