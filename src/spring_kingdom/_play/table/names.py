"""What people type, made fit to show to others."""

from spring_kingdom._util import one_line

MAX_NAME = 24


def lines(text: str) -> str:
    """The same, but keeping line breaks."""
    return "\n".join(map(one_line, text.splitlines())).strip()


def as_name(text: str) -> str:
    return one_line(text)[:MAX_NAME].strip()
