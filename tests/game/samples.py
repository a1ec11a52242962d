"""Files of each version of each format. Later releases must read them alike: never edit them."""

from pathlib import Path

FOLDER = Path(__file__).parent.parent / "data" / "v1"
RECORDS = ("coast.txt", "prisoners.txt", "drawn.txt")


def sample(name, version=1):
    return (FOLDER.with_name(f"v{version}") / name).read_text("utf-8")
