import pytest

from spring_kingdom.lab.reporting.pages import layout


@pytest.fixture
def blank_charts(monkeypatch):
    """Drawing is slow, and adds nothing to a test of the words."""
    monkeypatch.setattr(layout, "svgs", lambda waiting: ["<svg></svg>"] * len(waiting))
