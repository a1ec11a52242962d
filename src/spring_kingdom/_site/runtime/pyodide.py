"""The pinned release of Pyodide: fetching it from the npm registry, and running a script in it."""

import base64
import hashlib
import os
import re
import subprocess
import tarfile
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

from spring_kingdom._site.runtime.failure import BuildFailure
from spring_kingdom._util import cache_folder, write_bytes

# To move on, copy both from `npm view pyodide version dist.integrity`, and check `licences.txt`
# and the version in `python.js`.
VERSION = "314.0.8"
_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_PACKAGE = f"pyodide-{VERSION}.tgz"
_REGISTRY = "https://registry.npmjs.org"
_MAX_BYTES = 20_000_000
_PATIENCE_SECONDS = 30


def pyodide_files(say: Callable[[str], None]) -> dict[str, bytes]:
    """The package's files, by name. It is fetched once, and checked each time."""
    kept = cache_folder(f"pyodide-{VERSION}") / _PACKAGE
    if not (kept.exists() and _is_genuine(kept.read_bytes())):
        say(f"Fetching Pyodide {VERSION}")
        kept.parent.mkdir(exist_ok=True)
        write_bytes(kept, _download(kept))
    with tarfile.open(fileobj=BytesIO(kept.read_bytes())) as archive:
        members = {Path(member.name).name: archive.extractfile(member) for member in archive}
        return {name: file.read() for name, file in members.items() if file}


def registry() -> str:
    """The one that npm would use: the environment's, this folder's, the user's, or its own."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    if chosen := settings.get("npm_config_registry"):
        return chosen
    for file in ".npmrc", settings.get("npm_config_userconfig", "~/.npmrc"):
        with suppress(OSError, RuntimeError):  # the second, if the user has no home
            text = Path(file).expanduser().read_text("utf-8-sig", errors="replace")
            if found := re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE):
                return re.sub(r"\$\{(\w+)\}", lambda name: os.environ.get(name[1], ""), found[-1])
    return _REGISTRY


def _download(kept: Path) -> bytes:
    address = f"{registry().rstrip('/')}/pyodide/-/{_PACKAGE}"
    shown = re.sub("//[^/]*@", "//", address)  # without a password
    advice = (
        "To use a mirror, set NPM_CONFIG_REGISTRY. "
        f"Or run `npm pack pyodide@{VERSION}` anywhere, and put the file at {kept}"
    )
    try:
        if shown != address or urlsplit(address).scheme not in ("http", "https"):
            raise ValueError("it is not a plain web address")
        with urlopen(address, timeout=_PATIENCE_SECONDS) as answer:
            content: bytes = answer.read(_MAX_BYTES)
    except (OSError, ValueError, HTTPException) as error:
        why = getattr(error, "reason", error)
        raise BuildFailure(f"Pyodide could not be fetched from {shown}: {why}.\n{advice}") from None
    if not _is_genuine(content):
        raise BuildFailure(f"{shown} is not Pyodide {VERSION}: its digest is wrong.\n{advice}")
    return content


def _is_genuine(content: bytes) -> bool:
    return f"sha512-{base64.b64encode(hashlib.sha512(content).digest()).decode()}" == _INTEGRITY


def run_in_pyodide(script: Path, folder: Path) -> None:
    """Under Deno, with Pyodide's files in the folder, which the script sees as `/work`."""
    from deno import find_deno_bin

    runner = Path(__file__).with_name("run.js")
    allowed = "--allow-read", "--allow-env", "--allow-write=."
    alone = "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--quiet"
    command = [find_deno_bin(), "run", *allowed, *alone, str(runner), str(script)]
    settings = {"DENO_DIR": str(folder / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    subprocess.run(command, cwd=folder, env=os.environ | settings, check=True, capture_output=True)
