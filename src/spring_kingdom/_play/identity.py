"""Who is asking. There are no accounts: a browser is known by the hash of its secret."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from functools import cached_property

# Every browser that has opened the host's link acts as this one holder, so the host's games outlive
# a cleared cookie. It cannot be mistaken for a hash.
HOST = "host"

_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def private_link(url: str, key: str) -> str:
    return f"{url}/enter#{key}"  # a fragment reaches no server's or proxy's log


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def hashed(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Visitor:
    browser: str  # the hash of its secret
    is_host: bool = False

    @property
    def holder(self) -> str:
        """The name under which they take seats."""
        return HOST if self.is_host else self.browser

    @cached_property  # every message asks dozens of times
    def holders(self) -> frozenset[str]:
        """The names under which they may hold seats, including those from before they were host."""
        return frozenset((self.holder, self.browser))
