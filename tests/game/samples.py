"""Files of each version of each format. Later releases must read them alike: never edit them."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "data" / "v1"
RECORDS = ("coast.txt", "prisoners.txt", "drawn.txt")


def sample(name, version=1):
    return (FOLDER.with_name(f"v{version}") / name).read_text("utf-8")


def assert_saved_whole(game, stored):
    """Saved again, a record has the options that it had, among newer ones, and ends the same."""
    (old, old_rest), (new, new_rest) = (
        re.search(r"(?s)\[rules\]\n(.*?)\n\n(.*)", text).groups()
        for text in (stored, game.to_record())
    )
    assert set(old.splitlines()) <= set(new.splitlines())
    assert new_rest == old_rest
