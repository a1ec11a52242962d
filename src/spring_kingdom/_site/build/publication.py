"""What the designer chooses about a site."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from spring_kingdom._rules import Rules
from spring_kingdom._util import quote

_LONGEST_ADDRESS = 2000
_MAIL = re.compile(r"mailto:[^@/]+@[^@/]+.*", re.IGNORECASE)


@dataclass(frozen=True)
class Publication:
    rules: Rules | None = None
    """The rules under test, which visitors play unless they choose others."""
    feedback_url: str | None = None
    """Where players should send the links to their games."""
    base_url: str | None = None
    """Where the site will be, with a last slash. A link's picture needs a whole address."""
    source_url: str | None = None
    """Where visitors can get the program, for online tables, the lab and kits."""

    @classmethod
    def typed(cls, rules: Rules | None, feedback_url: str, base_url: str, source_url: str) -> Self:
        """From flags. An empty one is as good as none, since a workflow may have no value."""
        feedback, base, source = feedback_url.strip(), base_url.strip(), source_url.strip()
        if feedback and not (_is_plain(feedback) and (_MAIL.match(feedback) or _is_web(feedback))):
            raise ValueError(
                "--feedback-url must be a whole address that begins with https://, http:// or "
                f"mailto:, not {quote(feedback)}"
            )
        if base and not (_is_plain(base) and _is_web(base) and not {"?", "#"} & set(base)):
            raise ValueError(
                "--base-url must be the address of the site's folder, which begins with https:// "
                f"or http:// and has no ? or #, not {quote(base)}"
            )
        if source and not (_is_plain(source) and _is_web(source)):
            raise ValueError(
                f"--source-url must begin with https:// or http://, and {quote(source)} does not"
            )
        folder = base.removesuffix("/index.html").rstrip("/")
        return cls(rules, feedback or None, f"{folder}/" if base else None, source or None)


def _is_plain(address: str) -> bool:
    return len(address) <= _LONGEST_ADDRESS and address.isprintable() and " " not in address


def _is_web(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
