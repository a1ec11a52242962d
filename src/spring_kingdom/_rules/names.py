"""A rule set's name, which is a comment in its file so that any reader may skip it."""

import re
from contextlib import suppress
from pathlib import Path

from spring_kingdom._rules.rules import Rules
from spring_kingdom._util import one_line, read_file, read_lines

MAX_NAME = 60
_NAMED = re.compile(r"#\s*+name\s*+:(.*)", re.IGNORECASE)


def named_toml(name: str, rules: Rules) -> str:
    return f"# Name: {name}\n{rules.to_toml()}"


def stem_of(path: Path) -> str:
    """A file's name as text that can be sent, though its bytes may be in no encoding."""
    return path.stem.encode(errors="replace").decode()


def name_in(path: Path) -> str:
    """The name that a rules file gives itself, or else the name of the file."""
    named = None
    with suppress(ValueError, OSError):  # whoever reads the rules reports the fault
        if path.is_file():  # a pipe can be read only once
            lines = read_lines(read_file(path), ValueError)
            comments = (line.comment for line in lines if not line.text)
            named = next(filter(None, map(_NAMED.match, comments)), None)
    return ((named and one_line(named[1])) or stem_of(path))[:MAX_NAME]
