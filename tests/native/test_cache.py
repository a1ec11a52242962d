"""The disk cache never gives stale code, and never stops a game."""

import os
import shutil
import subprocess
import sys

import pytest

from spring_kingdom._native import cache
from tests.game.samples import FOLDER

LAYERS = ("_native", "_engine", "bots/_evaluation", "bots/_search", "adapters/_encoding")


def run(code, **environment):
    command = [sys.executable, "-c", code]
    result = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """Finds each layer's cache folder as a new process would, for a copy of the sources."""
    for layer in LAYERS:
        shutil.copytree(cache._PACKAGE / layer, tmp_path / layer)
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))

    def forget():
        cache.folder.cache_clear()
        cache._root.cache_clear()

    def find():
        forget()
        return [cache.folder(layer) for layer in LAYERS]

    yield find
    forget()


@pytest.mark.parametrize("edited", range(len(LAYERS)))
def test_an_edit_renews_its_layer_and_those_built_on_it(folders, tmp_path, edited):
    before = folders()
    with (tmp_path / LAYERS[edited] / "__init__.py").open("a") as source:
        source.write("\n")
    renewed = [old != new for old, new in zip(before, folders(), strict=True)]
    assert renewed == [index >= edited for index in range(len(LAYERS))]


def test_the_bounds_check_has_a_cache_of_its_own(folders, monkeypatch):
    checked = folders()
    monkeypatch.delenv("NUMBA_BOUNDSCHECK")
    assert not set(checked) & set(folders())


def test_a_folder_that_cannot_be_written_is_replaced_by_a_temporary_one(
    folders, tmp_path, monkeypatch
):
    (tmp_path / "cache").write_text("a file is in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    folders()
    cache.mark_complete("_engine")
    assert cache.is_complete("_engine")


def test_only_old_folders_of_other_sources_are_removed(folders):
    current = folders()[1]
    old, recent = current.with_name("engine-old"), current.with_name("engine-recent")
    for folder in current, old, recent:
        folder.mkdir()
    for folder in current, old:
        os.utime(folder, (0, 0))
    cache.remove_unused()
    assert set(current.parent.iterdir()) == {current, recent}


def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path):
    code = """
import os, pathlib
from spring_kingdom import Rules
from spring_kingdom._engine import endings
from spring_kingdom._engine.options import options_of
from spring_kingdom._engine.state import State
from spring_kingdom._native.compiler import entry

def call():
    function = entry(endings.turns_left.py_func)  # a new one, which has only the disk to go by
    turns = function(options_of(Rules()), State())
    print(turns, "loaded" if function.stats.cache_hits else "built")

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
from spring_kingdom._engine.play import play

assert isinstance(play, types.FunctionType)
for name in "coast.txt", "prisoners.txt":
    game = Game.from_record(pathlib.Path({str(FOLDER)!r}, name).read_bytes())
    print(game.outcome.winner, game.outcome.reason)
"""
    assert run(code, NUMBA_DISABLE_JIT="1").splitlines() == ["1 castles"] * 2
