"""Files of version 1 of each format. Every later release must read them alike: never edit them."""

from pathlib import Path

FOLDER = Path(__file__).parent.parent / "data" / "v1"
RECORDS = ("coast.txt", "prisoners.txt", "drawn.txt")


def sample(name):
    return (FOLDER / name).read_text("utf-8")
