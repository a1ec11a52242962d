"""Choosing the Python that a site ships, and writing it out beside Pyodide."""

from collections.abc import Callable
from fnmatch import fnmatch
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from spring_kingdom._native import built_for_browser
from spring_kingdom._site.runtime.failure import doing
from spring_kingdom._site.runtime.pyodide import VERSION, pyodide_files, run_in_pyodide
from spring_kingdom._util import PACKAGE, cache_folder, digest, require, write_together

_HERE = Path(__file__).parent
# They need a second machine, the desktop's libraries or the compiler.
_LEFT_OUT = (
    *("_cli/*", "_client/*", "_server/*", "_tabletop/*", "_training/*", "adapters/*", "lab/*"),
    *("_site/build/*", "_site/runtime/*", "_native/compiler/*", "_native/desktop.py"),
    *("_search/*.npz", "*__main__.py", "*__pycache__*", ".*", "*/.*"),
)
_OTHERS = "annotated_types", "charset_normalizer", "jinja2", "markupsafe", "typing_extensions"
_BUNDLES = "libraries.zip", "ours.zip"
# Not every host knows that a `.mjs` is a script.
_OF_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def write_runtime(folder: Path, say: Callable[[str], None]) -> None:
    """Write `python.js`, all that it needs, and `licences.txt`. Raises `BuildFailure`."""
    require("site")
    pyodide, ours = pyodide_files(say), _our_files()
    modules = [_module(name) for name in ours if name.endswith(".py")]
    with doing("Compiling to WebAssembly"):
        ours |= built_for_browser(modules, say)
    sources = {f"{PACKAGE.name}/{name}": content for name, content in ours.items()}
    for name in _OTHERS:
        sources |= _python_of(name)
    files = {name: pyodide[original] for name, original in _OF_PYODIDE.items()}
    files |= _bundles(pyodide, sources, say)
    files["python.js"] = (_HERE / "python.js").read_bytes()
    files["licences.txt"] = _licences().encode()
    write_together({folder / name: content for name, content in files.items()})


def _our_files() -> dict[str, bytes]:
    files = {file.relative_to(PACKAGE).as_posix(): file for file in sorted(PACKAGE.rglob("*"))}
    return {
        name: file.read_bytes()
        for name, file in files.items()
        if file.is_file() and not any(fnmatch(name, pattern) for pattern in _LEFT_OUT)
    }


def _module(name: str) -> str:
    return f"{PACKAGE.name}/{name}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _python_of(package: str) -> dict[str, bytes]:
    """As it is installed here. Each of these can do without its machine code."""
    spec = find_spec(package)
    assert spec is not None, package
    top = Path(str(spec.origin))
    top, files = (top.parent, top.parent.rglob("*.py")) if top.stem == "__init__" else (top, [top])
    return {file.relative_to(top.parent).as_posix(): file.read_bytes() for file in sorted(files)}


def _bundles(
    pyodide: dict[str, bytes], sources: dict[str, bytes], say: Callable[[str], None]
) -> dict[str, bytes]:
    script = _HERE / "bytecode.py"
    made_from = VERSION, digest(script.read_bytes()), {k: digest(v) for k, v in sources.items()}
    kept = cache_folder(f"bytecode-{digest(made_from)}")
    if not all((kept / name).exists() for name in _BUNDLES):
        say("Packing the Python")
        with TemporaryDirectory() as scratch, doing("Running our Python in Pyodide"):
            work = Path(scratch)
            write_together({work / name: content for name, content in pyodide.items()})
            with ZipFile(work / "sources.zip", "w") as archive:
                for name, content in sources.items():
                    archive.writestr(name, content)
            run_in_pyodide(script, work)
            kept.mkdir(exist_ok=True)
            write_together({kept / name: (work / name).read_bytes() for name in _BUNDLES})
    return {name: (kept / name).read_bytes() for name in _BUNDLES}


def _licences() -> str:
    notices = [(_HERE / "licences.txt").read_text("utf-8")]
    for package in map(distribution, _OTHERS):
        heading = f"{package.name} {package.version}"
        texts = [f.read_text("utf-8") for f in package.files or () if f.name.startswith("LICEN")]
        notices.append("\n".join([heading, "=" * len(heading), "", *texts]))
    return "\n\n".join(notices)
