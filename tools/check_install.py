"""Check that the package installs, from a wheel and from a git URL, and runs outside the checkout.

    python3 tools/check_install.py

The wheel is built from the working tree; the git URL gives the latest commit.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "src/spring_kingdom/"


def committed_files() -> list[str]:
    listing = subprocess.check_output(
        ["git", "ls-tree", "-r", "--name-only", "HEAD", PACKAGE], cwd=ROOT, text=True
    )
    return [path.removeprefix(PACKAGE) for path in listing.splitlines()]


def check_files(python: Path) -> None:
    where = "import spring_kingdom; print(spring_kingdom.__path__[0])"
    installed = Path(subprocess.check_output([python, "-c", where], text=True).strip())
    if installed.is_relative_to(ROOT):
        sys.exit(f"The package was imported from the checkout, {installed}")
    if missing := [name for name in committed_files() if not (installed / name).is_file()]:
        sys.exit(f"The installed package lacks {', '.join(missing)}")


def comes_to_show(address: str, expected: bytes) -> bool:
    """A rules page shows the progress until the engine is ready."""
    for _ in range(120):
        with build_opener(ProxyHandler({})).open(address, timeout=120) as answer:
            if expected in answer.read():
                return True
        time.sleep(0.5)
    return False


def check_serving(command: Path, folder: Path) -> None:
    """The rules page takes the engine, the bots, the art and the templates to make."""
    # Uncompiled, the same code runs without a minute's wait. The tests run it compiled.
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    flags = ["--no-browser", "--port", "0", "--data-dir", str(folder)]
    with subprocess.Popen(
        [str(command), *flags], env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            links = (re.search(r"http://[^/]+", line) for line in server.stdout or ())
            link = next(filter(None, links), None) or sys.exit("The server did not start")
            for path, expected in [
                ("/", b"Play against a bot"),
                ("/static/net/table.js", b"class Connection"),
                ("/rules/prisoners", b"The starting tile"),
            ]:
                if not comes_to_show(link[0] + path, expected):
                    sys.exit(f"{path} is not what it should be")
        finally:
            server.terminate()


def check_installs(folder: Path) -> None:
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    python = programs / "python"

    def pip(*arguments: str | Path) -> None:
        subprocess.check_call([python, "-m", "pip", "--quiet", *arguments])

    subprocess.check_call([sys.executable, "-m", "venv", folder / "env"])
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    for source in (str(wheel), f"git+{ROOT.as_uri()}"):
        pip("install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
        check_files(python)
        check_serving(programs / "spring-kingdom", folder / "games")
        pip("uninstall", "--yes", "spring-kingdom")
        print(f"Installed and ran {source}")


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        os.chdir(temporary)
        check_installs(Path(temporary))
        os.chdir(ROOT)
