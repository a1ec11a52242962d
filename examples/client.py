"""Plays a game at random against a bot: python examples/client.py [http://127.0.0.1:8642]"""

import json
import random
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

server = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8642"
wish = {
    "rules": {"edition": "prisoners", "round_limit": 20},
    "seats": [{"kind": "me", "name": "Example"}, {"kind": "bot", "level": "easy"}],
}
headers = {"Content-Type": "application/json"}
with urlopen(Request(f"{server}/api/tables", json.dumps(wish).encode(), headers)) as answer:
    cookie = answer.headers["Set-Cookie"].split(";")[0]  # who we are from now on
    table = json.load(answer)
print(f"Watch at {server}{table['url']}")

address = f"ws{server.removeprefix('http')}/api/tables/{table['id']}/socket"
with connect(address, additional_headers={"Cookie": cookie}) as socket:
    answered = None
    for text in socket:
        message = json.loads(text)
        if message["type"] == "error":
            sys.exit(message["message"])
        if message["type"] != "table":
            continue
        if message["outcome"]:
            print("Winner: {winner} ({reason})".format(**message["outcome"]))
            break
        # The same position comes again when somebody arrives or leaves.
        if message["legal_moves"] and message["position"] != answered:
            answered = message["position"]
            move = random.choice(message["legal_moves"])
            print(move)
            socket.send(json.dumps({"type": "play", "position": answered, "move": move}))
