"""What client authors are given: the example, the OpenAPI description and the protocol's page."""

import os
import re
import subprocess
import sys
from pathlib import Path

from spring_kingdom._play.refusals import Refusal
from spring_kingdom._play.room.requests import REQUESTS
from tests.server.harness import PATIENCE

ROOT = Path(__file__).parents[3]
PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def test_the_example_client_plays_a_whole_game_in_forty_lines(site):
    client = ROOT / "examples/client.py"
    said = subprocess.check_output(
        [sys.executable, client, site.url],
        text=True,
        timeout=PATIENCE,
        env=os.environ | {"no_proxy": "*"},
    )
    assert re.fullmatch(r"Winner: (1|2|None) \([a-z-]+\)", said.splitlines()[-1])
    assert len(client.read_text().splitlines()) <= 40


def test_openapi_and_the_protocols_page_have_the_same_routes(ada):
    described = {
        f"{method.upper()} {re.sub('{[a-z]+_id}', 'ID', path)}": operation
        for path, operations in ada.get("/api/openapi.json")["paths"].items()
        for method, operation in operations.items()
    }
    assert set(described) == set(re.findall(r"^\| `([A-Z]+ /api/[^`?]+)", PROTOCOL, re.MULTILINE))
    for operation in described.values():
        assert "4XX" in operation["responses"]
        assert "422" not in operation["responses"]


def test_the_protocols_page_names_every_request_error_and_field(ada):
    for kind in REQUESTS:
        assert f"\n| `{kind}` |" in PROTOCOL
    for refusal in Refusal.__subclasses__():
        assert f"| `{refusal.code}` | {refusal.status} |" in PROTOCOL
    table = ada.start().table
    for field in (*table, *table["seats"][0], *table["can"]):
        assert f'"{field}":' in PROTOCOL
