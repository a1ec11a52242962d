"""The disk cache never gives stale code, and never stops a game."""

import os
import subprocess
import sys

import pytest

from spring_kingdom._native import cache
from spring_kingdom._search import warmup
from spring_kingdom._util.cache import _root, remove_unused
from tests.game.samples import FOLDER
from tests.native.checkout import copied

LAYERS = {
    "engine": "spring_kingdom._engine",
    "evaluation": "spring_kingdom._search.evaluation",
    "search": "spring_kingdom._search",
    "encoding": "spring_kingdom.adapters._encoding",
}


def run(code, **environment):
    command = [sys.executable, "-c", code]
    result = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.fixture
def checkout(tmp_path):
    with copied(tmp_path) as copy:
        yield copy


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    for remembering in cache.folder, _root:
        remembering.cache_clear()
    yield
    for remembering in cache.folder, _root:
        remembering.cache_clear()


def folders():
    cache.sources_of.cache_clear()
    cache.folder.cache_clear()
    return {name: cache.folder(layer) for name, layer in LAYERS.items()}


@pytest.mark.parametrize(
    ("file", "old", "new", "renewed"),
    [
        ("_native/spaces.py", "0xFF", "0xFE", set(LAYERS)),
        ("_engine/combat.py", ">=", ">", set(LAYERS)),
        ("_engine/faults.py", "==", "!=", {"engine"}),
        ("_search/evaluation/features.py", "* 0.1", "* 0.2", {"evaluation", "search"}),
        ("_search/tree.py", "+= 1", "+= 2", {"search"}),
        ("adapters/_encoding/actions.py", "==", "!=", {"encoding"}),
        ("_rules/box.py", "MAX_KINDS = 12", "MAX_KINDS = 13", set(LAYERS)),
        ("_rules/box.py", "MAX_LAND = 128", "MAX_LAND = 100", set()),
        ("_rules/declaration.py", "_both(12)", "_both(13)", set()),
        ("_engine/combat.py", '"""', '# A comment.\n\n"""Reworded. ', set()),
    ],
)
def test_an_edit_renews_the_layers_that_build_it_in(checkout, file, old, new, renewed):
    before = folders()
    checkout.edit(file, old, new)
    assert {name for name, folder in folders().items() if folder != before[name]} == renewed


@pytest.mark.parametrize(
    "spelling",
    [
        "MAX_KINDS = 2 * _HALF",
        "MAX_KINDS = len(STEPS) + _HALF",
        "MAX_KINDS = 0\nMAX_KINDS += _HALF",
        "def _kinds():\n    return _HALF\nMAX_KINDS = _kinds()",
    ],
)
def test_a_constant_that_is_worked_out_names_what_it_is_worked_out_from(checkout, spelling):
    checkout.edit("_rules/box.py", "MAX_KINDS = 12", f"_HALF = 6\n{spelling}")
    before = folders()
    checkout.edit("_rules/box.py", "_HALF = 6", "_HALF = 7")
    assert folders()["engine"] != before["engine"]


def test_the_bounds_check_has_a_cache_of_its_own(empty_cache, monkeypatch):
    checked = folders()
    monkeypatch.delenv("NUMBA_BOUNDSCHECK")
    assert not set(checked.values()) & set(folders().values())


def test_a_stage_is_cached_only_with_those_before_it(empty_cache):
    for layer in "search", "evaluation", "engine":
        assert not warmup.is_cached()
        cache.mark_complete(LAYERS[layer])
    assert warmup.is_cached()


def test_a_folder_that_cannot_be_written_is_replaced_by_a_temporary_one(
    empty_cache, tmp_path, monkeypatch
):
    (tmp_path / "cache").write_text("a file is in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    cache.mark_complete(LAYERS["engine"])
    assert cache.is_complete(LAYERS["engine"])


def test_only_folders_that_have_long_been_unused_are_removed(empty_cache):
    current = folders()["engine"]
    old, recent = current.with_name("engine-old"), current.with_name("engine-recent")
    for folder in current, old, recent:
        folder.mkdir()
    for folder in current, old:
        os.utime(folder, (0, 0))
    folders()
    remove_unused()
    assert set(current.parent.glob("engine-*")) == {current, recent}


def test_a_damaged_cache_is_compiled_again_and_replaced(tmp_path):
    code = """
import os, pathlib
from spring_kingdom import Rules
from spring_kingdom._engine import endings
from spring_kingdom._engine.translation import options_of
from spring_kingdom._engine.state import State
from spring_kingdom._native.compiler import dispatcher_of
from spring_kingdom._native.functions import entry

def call():
    function = entry(endings.turns_left.source)  # a new one, which has only the disk to go by
    turns = function(options_of(Rules()), State())
    print(turns, "loaded" if dispatcher_of(function).stats.cache_hits else "built")

call(), call()
for pattern in "*.nbc", "*.nbi":
    [file] = pathlib.Path(os.environ["NUMBA_CACHE_DIR"]).rglob(pattern)
    file.write_bytes(file.read_bytes()[:40])
    call(), call()
"""
    assert run(code, NUMBA_CACHE_DIR=str(tmp_path)).splitlines() == ["200 built", "200 loaded"] * 3


def test_the_rules_play_whole_games_as_plain_python():
    code = f"""
import pathlib, types
from spring_kingdom import Game
from spring_kingdom._engine.steps import play

assert isinstance(play, types.FunctionType)
for name in "coast.txt", "prisoners.txt":
    game = Game.from_record(pathlib.Path({str(FOLDER)!r}, name).read_bytes())
    print(game.outcome.winner, game.outcome.reason)
"""
    assert run(code, NUMBA_DISABLE_JIT="1").splitlines() == ["1 castles"] * 2
