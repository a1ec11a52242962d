import json
import subprocess
import sys
from pathlib import Path


def test_a_game_is_played_and_reopened_with_no_server():
    program = Path(__file__).with_name("alone.py")
    seen = json.loads(subprocess.check_output([sys.executable, program], timeout=300))
    assert seen["table"]["outcome"] == {"winner": 2, "reason": "castles"}
    assert seen["table"]["rematch"] == seen["rematch"]["table"] != seen["table"]["id"]
    assert [line["text"] for line in seen["chat"]["lines"]] == ["Well played"]
    assert "greedy" in [level["name"] for level in seen["options"]["levels"]]
    assert {"fastapi", "starlette", "pydantic", "pydantic_core", "sqlite3"}.isdisjoint(
        seen["modules"]
    )
