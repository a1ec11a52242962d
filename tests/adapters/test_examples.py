"""The examples play well, and the manual's code runs and its tables are complete."""

import re
import runpy
import sys
from importlib import import_module
from pathlib import Path

import pytest

from spring_kingdom._util.extras import MissingExtra
from spring_kingdom.adapters import Encoding
from spring_kingdom.adapters._parts import SHOWN_OPTIONS
from tests.adapters.helpers import needs

ROOT = Path(__file__).parent.parent.parent
MANUAL = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("adapters", "encoding"))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(name, *flags):
        monkeypatch.setattr(sys, "argv", [name, *flags])
        runpy.run_path(ROOT / "examples" / name, run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_the_masked_agent_beats_random(run, edition):
    needs("pettingzoo")
    output = run("masked_agent.py", "--games", "4", "--edition", edition)
    assert re.search(r"won [34], drew [01], lost 0", output)


def test_self_play_learns_to_take_castles_and_keep_together(run):
    output = run("self_play.py", "--steps", "250", "--games", "2")
    for feature in "a castle", "beside my unit":
        assert float(re.search(rf"(\S+)  {feature}", output)[1]) > 1


@pytest.mark.parametrize(
    "code",
    re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL),
    ids=["gymnasium", "pettingzoo", "numpy-batch", "pyspiel", "numpy-counts", "numpy-planes"],
)
def test_the_code_of_the_manual_runs(code, request):
    needs(request.node.callspec.id.partition("-")[0])
    exec(code, {})


def test_the_manual_lists_the_parts_in_order():
    def listed(heading):
        section = MANUAL.partition(f"\n## {heading}\n")[2].partition("\n#")[0]
        return re.findall("`(.*?)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", section)))

    encoding = Encoding()
    assert list(encoding.split_observation(encoding.high)) == listed("Observations")
    assert list(encoding.split_actions(range(encoding.num_actions))) == listed("Actions")
    order = MANUAL.partition("The order is")[2].partition(".")[0]
    assert tuple(re.findall("`(.*?)`", order)) == SHOWN_OPTIONS


@pytest.mark.parametrize(
    ("adapter", "module", "extra"),
    [
        ("gymnasium", "pettingzoo", "rl"),
        ("pettingzoo", "pettingzoo", "rl"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_framework_is_named_with_its_extra(monkeypatch, adapter, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"spring_kingdom.adapters.{adapter}", raising=False)
    with pytest.raises(MissingExtra, match=rf"{module} is not installed. It needs Python.*{extra}"):
        import_module(f"spring_kingdom.adapters.{adapter}")
