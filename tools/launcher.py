"""The work behind run.py: keep a private environment up to date and run a command in it.

This runs before anything is installed, so it uses the standard library only.
"""

import hashlib
import os
import platform
import signal
import sqlite3
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

WINDOWS = os.name == "nt"
# Building these from source takes a compiler and LLVM, and fails with pages of errors.
WHEELS_ONLY = (
    "--only-binary=numba,llvmlite,numpy,pydantic-core,scipy,"
    "polars-runtime-32,resvg-py,typst,vl-convert-python"
)
# The game is played without any of these that will not install.
OPTIONAL = {"lab": "the playtest lab", "tabletop": "printed kits and Tabletop Simulator saves"}
PLAY_EXTRAS = ",".join(OPTIONAL)
INCLUDED = {"test": (PLAY_EXTRAS, "site"), "dev": (PLAY_EXTRAS, "site", "test")}
# As many as CI has cores. Browsers and servers run beside them, so more only get in the way.
# Tests are handed out a few at a time, or one worker would get all the browser's.
TEST_WORKERS = "-n2", "--maxschedchunk=8"
REDIRECT = """\
# Written by run.py: the package is imported from the checkout.
import importlib, sys

sys.path.insert(0, {source!a})
del sys.modules[__name__]
importlib.import_module(__name__)
"""


class LaunchError(Exception):
    """The command cannot be started. The message says what to do about it."""


class Environment:
    """A virtual environment inside a checkout, which holds that checkout and what it needs."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.source = checkout / "src"
        self.folder = checkout / ".venv-run"
        self.programs = self.folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if WINDOWS else name)

    def provide(self, extra: str = PLAY_EXTRAS) -> None:
        """Install the project with an extra, unless that is done already."""
        stamp = self._stamp(extra)
        if self.python.exists() and stamp.exists():
            return
        with _lock(self.checkout / ".venv-run.lock"):
            # A stamp is written last, so an environment with none is outdated or half made.
            if not (
                self.python.exists() and any(self.folder.glob(f"ready-{self._fingerprint()}*"))
            ):
                self._create()
            if not stamp.exists():
                self._install(extra)
                for included in (*INCLUDED.get(extra, ()), extra):
                    self._stamp(included).touch()

    def _stamp(self, extra: str) -> Path:
        return self.folder / f"ready-{self._fingerprint()}-{extra}"

    def _fingerprint(self) -> str:
        digest = hashlib.sha256(os.fsencode(f"{sys.version} {sys.base_prefix} {self.checkout}"))
        for name in ("pyproject.toml", "constraints.txt", "tools/launcher.py"):
            digest.update((self.checkout / name).read_bytes())
        return digest.hexdigest()[:16]

    def _create(self) -> None:
        _say(f"Making a Python environment in {self.folder}")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", self.folder]) != 0:
            raise LaunchError(
                "Python could not make a virtual environment; its reason is above.\n"
                "On Debian or Ubuntu, `sudo apt install python3-venv` is the usual cure."
            )

    def _install(self, extra: str) -> None:
        _say("Installing what Spring Kingdom needs. This happens once and takes about a minute.")
        complaint = self._install_project(f".[{extra}]")
        if complaint is None:
            return
        # pip words a missing build and a missing network alike. A pure package tells them apart.
        if not self._can_fetch("platformdirs"):
            raise LaunchError(
                f"{complaint}\n"
                "The packages could not be downloaded. Check the connection and run this again."
            )
        if not self._can_fetch("numba"):
            raise LaunchError(
                "Numba, which compiles the game's engine, has no build for Python "
                f"{platform.python_version()} on {platform.system()} {platform.machine()}.\n"
                "docs/playing.md lists the Pythons and computers that it has builds for."
            )
        if extra == PLAY_EXTRAS:
            complaint = self._install_project(".")
        if complaint is not None:
            raise LaunchError(f"{complaint}\nThe installation failed; pip's reason is above.")
        for name, feature in OPTIONAL.items():
            if (complaint := self._install_project(f".[{name}]")) is not None:
                _say(
                    f"{complaint}\nThe game will run without {feature}; pip's reason is above.\n"
                    f"To try again, delete {self.folder}"
                )

    def _install_project(self, project: str) -> str | None:
        """pip's complaint, if it fails."""
        try:
            result = self._pip_install("--constraint", "constraints.txt", "--editable", project)
        finally:
            self._redirect()
        return result.stderr.strip() if result.returncode else None

    def _redirect(self) -> None:
        """Put a package that leads to the checkout in place of pip's `.pth` file.

        Python skips a `.pth` file that macOS has flagged hidden, as iCloud does in a dot folder,
        and 3.11 on Windows misreads one that is not ASCII, or fails to start.
        """
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))
        for file in packages.glob("*spring_kingdom*.pth"):
            file.unlink()
        package = packages / "spring_kingdom"
        package.mkdir(exist_ok=True)
        (package / "__init__.py").write_text(REDIRECT.format(source=str(self.source)), "ascii")

    def _can_fetch(self, package: str) -> bool:
        trial = ("--dry-run", "--ignore-installed", "--retries=0", "--constraint=constraints.txt")
        return self._pip_install(*trial, package).returncode == 0

    def _pip_install(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        pip = [str(self.python), "-m", "pip", "--disable-pip-version-check"]
        return subprocess.run(
            [*pip, "install", "--quiet", WHEELS_ONLY, *arguments],
            cwd=self.checkout,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )


def main(arguments: list[str]) -> int:
    environment = Environment(Path(__file__).resolve().parent.parent)
    python = str(environment.python)
    match arguments:
        case ["test", *rest]:
            extra = "test,learners" if "--learners" in rest else "test"
            command = [python, "-m", "pytest", *TEST_WORKERS, *rest]
            os.chdir(environment.checkout)
        case ["exec", name, *rest]:
            extra, command = "dev", [str(environment.program(name)), *rest]
            # import-linter looks for the package without importing it, so it misses the redirect.
            paths = [str(environment.source), os.environ.get("PYTHONPATH")]
            os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        case ["site", *_]:
            extra, command = "site", [python, "-m", "spring_kingdom", *arguments]
        case _:
            extra, command = PLAY_EXTRAS, [python, "-m", "spring_kingdom", *arguments]
    try:
        environment.provide(extra)
        return _hand_over(command)
    except (LaunchError, OSError) as error:
        _say(f"\nSpring Kingdom could not start.\n{error}")
        return 1
    except KeyboardInterrupt:
        _say("\nStopped. Run this again to finish installing.")
        return 130


def _hand_over(command: list[str]) -> int:
    if not Path(command[0]).exists():
        raise LaunchError(f"There is no program {command[0]}.")
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the child too, which decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Wait for any other launcher. SQLite's lock is portable, and dies with its holder."""
    try:
        with closing(sqlite3.connect(path, timeout=3600)) as holder:
            holder.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise LaunchError(f"Cannot write in {path.parent}: {error}.") from error


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
