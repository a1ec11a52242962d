import sys

import pytest

from spring_kingdom._util.extras import MissingExtra, require


def test_a_missing_extra_is_named_with_the_command_that_installs_it(monkeypatch):
    require("lab")
    monkeypatch.setitem(sys.modules, "polars", None)
    with pytest.raises(MissingExtra, match=r'polars is not installed.*pip install "\.\[lab\]"'):
        require("lab")
