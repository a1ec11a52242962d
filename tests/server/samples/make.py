"""Saves a sample database of the present schema: `python -m tests.server.samples.make`.

Run it once for each new version of the schema. Samples of earlier versions are never changed.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.server.harness import BOT, ME, OPEN, running

HERE = Path(__file__).parent


def fill(site):
    """Plays some games as the host, and returns what the host last saw of each."""
    host = site.host()
    finished = host.start({**ME, "name": "Zoë"}, BOT, rules={"round_limit": 2})
    finished.play_out()
    going = host.start(ME, ME, BOT, rules={"edition": "prisoners"})
    for _ in range(3):
        going.play_turn()
    going.act("take_back")
    going.play_turn()
    in_setup = host.start(ME, ME, quick_setup=False)
    in_setup.play()
    host.call("PUT", f"/api/tables/{finished.id}/feedback", json={"fun": 5, "comment": "Short."})
    shared = host.start(ME, OPEN, turn_seconds=3600, help=True)
    site.visitor().open(shared.id).ask("sit", seat=2, name="Bob")
    shared.play_turn()
    shared.act("take_back")
    shared.ask("chat", text="May I?")
    shared.ask("transfer")
    site.visitor().open(shared.id).ask("claim", seat=2)
    host.call("PUT", f"/api/tables/{going.id}/feedback", json={"seat": 2, "clarity": 2})
    return host, [finished, going, in_setup, shared]


def seen(tab):
    table = tab.now()
    kept = ("position", "status", "outcome", "viewpoint", "legal_moves", "proposal", "help")
    return {"history": tab.history, "names": [seat["name"] for seat in table["seats"]]} | {
        field: table[field] for field in kept
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running(Path(folder)) as site:
        host, tabs = fill(site)
        expected = {
            "cookie": host.http.cookies["spring_kingdom"],
            "tables": {tab.id: seen(tab) for tab in tabs},
        }
        with closing(sqlite3.connect(site.database)) as db:
            marks = {
                p: db.execute(f"PRAGMA {p}").fetchone()[0]
                for p in ("application_id", "user_version")
            }
            dump = [f"PRAGMA {name} = {value};" for name, value in marks.items()] + list(
                db.iterdump()
            )
    name = f"version-{marks['user_version']}"
    (HERE / f"{name}.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")
    (HERE / f"{name}.json").write_text(json.dumps(expected, indent=2) + "\n", encoding="utf-8")
