"""run.py on a miniature checkout, with real venv and pip and a folder of wheels for an index."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tools.launcher import Environment

ROOT = Path(__file__).parents[2]
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import shutil

def build_editable(folder, *_, **__):
    shutil.copy("miniature-1-py3-none-any.whl", folder)
    return "miniature-1-py3-none-any.whl"
"""
GAME = """
import subprocess, sys

def main():
    subprocess.run([sys.executable, "-I", "-m", "spring_kingdom.child", *sys.argv[1:]], check=True)
    sys.exit(3)
"""


def make_wheel(folder, name, *metadata, files=()):
    info = f"{name}-1.dist-info"
    with ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        fields = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1", *metadata]
        wheel.writestr(f"{info}/METADATA", "\n".join(fields))
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
        for path, text in files:
            wheel.writestr(path, text)


class Checkout:
    def __init__(self, folder):
        self.root, self.index = folder / "my gämes", folder / "index"
        self.index.mkdir()
        (self.root / "tools").mkdir(parents=True)
        for name in ("run.py", "tools/launcher.py"):
            shutil.copy(ROOT / name, self.root / name)
        (self.root / "pyproject.toml").write_text(PROJECT)
        (self.root / "constraints.txt").write_text("")
        (self.root / "backend.py").write_text(BACKEND)
        package = self.root / "src" / "spring_kingdom"
        package.mkdir(parents=True)
        (package / "__init__.py").write_text(GAME)
        (package / "__main__.py").write_text("from spring_kingdom import main; main()")
        (package / "child.py").write_text("import sys; print('game', sys.argv[1:])")
        needs = ["Requires-Dist: numba"]
        extras = {"test": "pytest", "lab": "polars", "tabletop": "typst", "site": "ziglang"}
        for extra, name in extras.items():
            needs += [f"Provides-Extra: {extra}", f"Requires-Dist: {name}; extra == '{extra}'"]
        files = {
            # As useless as one that Python skips or misreads.
            "_editable_impl_spring_kingdom.pth": str(package.parent).encode().decode("cp1252"),
            "miniature-1.dist-info/entry_points.txt": "[console_scripts]\nsk=spring_kingdom:main",
        }
        make_wheel(self.root, "miniature", *needs, files=files.items())
        self.environment = Environment(self.root)

    def offer(self, *names):
        for name in names:
            make_wheel(self.index, name, files=[(f"{name}.py", "import sys; print(sys.argv[-2:])")])

    def run(self, *arguments):
        return self.call(sys.executable, self.root / "run.py", *arguments)

    def call(self, *command):
        ours = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHONPATH"))}
        pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.index.as_uri()}
        return subprocess.run(
            command,
            cwd=self.index,
            env=ours | pip | {"PIP_CONFIG_FILE": os.devnull},
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_it_installs_once_passes_arguments_on_and_follows_the_dependencies(checkout):
    checkout.offer("numba", "polars", "typst", "pytest")
    half_made = checkout.root / ".venv-run" / "half-made"
    half_made.mkdir(parents=True)

    first = checkout.run("replay", "my game.txt")
    assert (first.returncode, first.stdout) == (3, "game ['replay', 'my game.txt']\n"), first.stderr
    assert "Installing" in first.stderr
    assert not half_made.exists()
    assert checkout.call(checkout.environment.program("sk"), "own").stdout == "game ['own']\n"

    checkout.offer("ziglang")
    linker = (checkout.environment.python, "-c", "import ziglang")
    assert checkout.call(*linker).returncode == 1
    assert checkout.run("site", "--out", "a").stdout == "game ['site', '--out', 'a']\n"
    assert checkout.call(*linker).returncode == 0

    assert checkout.run("test", "-k", "coast").stdout == "['-k', 'coast']\n"
    again = checkout.run()
    assert (again.stdout, again.stderr) == ("game []\n", "")
    assert list(checkout.environment.folder.rglob("*spring_kingdom*.pth")) == []

    checkout.offer("platformdirs")
    (checkout.root / "constraints.txt").write_text("numba==2\n")
    no_build = checkout.run()
    assert (no_build.returncode, no_build.stdout) == (1, "")
    assert "Numba, which compiles the game's engine, has no build for Python 3." in no_build.stderr
    assert "Traceback" not in no_build.stderr


def test_an_extra_with_no_build_is_named_once_and_stops_neither_play_nor_the_other(checkout):
    checkout.offer("numba", "platformdirs", "typst")
    first = checkout.run()
    assert first.stdout == "game []\n", first.stderr
    assert re.findall("will run without (.*);", first.stderr) == ["the playtest lab"]
    assert "polars" in first.stderr
    assert checkout.call(checkout.environment.python, "-c", "import typst").returncode == 0
    assert checkout.run().stderr == ""


def test_an_index_out_of_reach_is_not_blamed_on_numba(checkout):
    result = checkout.run()
    assert result.returncode == 1
    assert "Check the connection" in result.stderr
    assert "has no build" not in result.stderr


def test_an_old_python_is_told_so():
    as_old = (
        "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('run.py', {}, '__main__')"
    )
    result = subprocess.run(
        [sys.executable, "-c", as_old], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Spring Kingdom needs Python 3.11 or newer")
