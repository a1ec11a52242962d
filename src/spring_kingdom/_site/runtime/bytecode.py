"""Run by Pyodide when a site is built, since bytecode is for one version of Python.

It imports all of our package in `sources.zip`, so that what cannot run in a browser fails the
build. Then it writes `ours.zip`, and `libraries.zip` with the standard library and other packages.
What that has imported is shipped as bytecode, which starts far sooner, and the rest as source.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_OURS = "spring_kingdom/"
_BUILT = Path("/work")
_PACKAGES = Path("/packages")
# Large parts of the standard library that nothing here could come to import.
_UNUSED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb concurrent configparser doctest email ftplib
    http imaplib logging mailbox multiprocessing optparse pdb pickletools pydoc smtplib sqlite3
    tarfile unittest urllib wsgiref xml xmlrpc
""".split()  # noqa: SIM905


def main() -> None:
    sources = _read(_BUILT / "sources.zip")
    ours = {name: content for name, content in sources.items() if name.startswith(_OURS)}
    with ZipFile(_BUILT / "sources.zip") as archive:
        archive.extractall(_PACKAGES)
    sys.path.append(str(_PACKAGES))
    for name in ours:
        if name.endswith(".py"):
            import_module(_module(name))
    libraries = _read(_BUILT / "python_stdlib.zip") | sources
    needed = {
        name: content
        for name, content in libraries.items()
        if name not in ours and (_is_imported(name) or _module(name).split(".")[0] not in _UNUSED)
    }
    _write(_BUILT / "libraries.zip", needed)
    _write(_BUILT / "ours.zip", ours)


def _module(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_imported(name: str) -> bool:
    return name.endswith(".py") and _module(name) in sys.modules


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {each.filename: archive.read(each) for each in archive.filelist if not each.is_dir()}


def _write(path: Path, files: dict[str, bytes]) -> None:
    """Not compressed, since the whole then compresses better and is quicker to read."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            if _is_imported(name):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                archive.writestr(
                    ZipInfo(f"{name}c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                )
            else:
                archive.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    main()
