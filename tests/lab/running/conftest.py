from types import SimpleNamespace

import pytest

from spring_kingdom.lab.reporting import pages


@pytest.fixture
def no_pages(monkeypatch):
    """Reports draw no charts, which take most of their time."""
    blank = SimpleNamespace(html=lambda *_: "")
    for page in ("simulation", "comparison"):
        monkeypatch.setattr(pages, f"{page}_page", lambda *_, **__: blank)
