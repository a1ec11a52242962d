"""Digests of source code, found by following its imports. Nothing is run to find them.

Compiled code, weights, a run's games and its rows each name what they came from in this way.
Comments, docstrings and layout are no part of a digest, nor is the version of Python.
"""

import ast
import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._util.cache import cache_folder

PACKAGE = Path(__file__).parent.parent
CODE = "Spring Kingdom's code"
_SCOPES = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_CHANGEABLE = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.Lambda)
_PURE = {"abs", "float", "int", "len", "max", "min", "range", "sum", "tuple"}
_WORD = r"[\w./\\:-]{1,200}|[^\0\n]{1,200}\.\w{1,12}"

Parts = dict[str, str]  # the digest of each thing that something came from, by name


class Outline(NamedTuple):
    """What a digest needs to know of one file."""

    digest: str
    imports: Sequence[Sequence[str]]  # the module, perhaps relative, and the name taken from it
    passed_on: Mapping[str, Sequence[str]]  # those that other modules can import from this one
    constants: Parts  # names whose values this file alone decides
    words: Sequence[str]  # its strings that could be a file's name


def digest(content: object) -> str:
    """A short name for bytes, or for anything that JSON can hold."""
    data = content if isinstance(content, bytes) else json.dumps(content, sort_keys=True).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def changed(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """The names of the parts that differ."""
    return [name for name in {**before, **after} if before.get(name) != after.get(name)]


def locate(module: str, folders: Sequence[Path]) -> Path | None:
    """A module's file, or the folder of a package that has no `__init__.py`."""
    within, found = [str(folder) for folder in folders], None
    for part in module.split("."):
        if not within or (spec := PathFinder.find_spec(part, within)) is None:
            return None
        within = list(spec.submodule_search_locations or ())
        found = Path(spec.origin or within[0])
    return found


@cache
def our_file(module: str) -> Path | None:
    top, *rest = module.split(".")
    path = PACKAGE.joinpath(*rest)
    files = (path / "__init__.py", path.with_suffix(".py")) if top == "spring_kingdom" else ()
    return next((file for file in files if file.is_file()), None)


def code_of(*modules: str, follow: Callable[[str], bool] = lambda _: True) -> Parts:
    """Some of this package's modules, and all that they import from it, however indirectly.

    A constant counts by itself, without the rest of its module. `follow` picks the modules that
    count when anything else is imported.
    """
    parts: Parts = {}
    waiting, seen = [(module, "") for module in modules], set()
    while waiting:
        module, name = wanted = _origin(*waiting.pop())
        if wanted in seen or (file := our_file(module)) is None:
            continue
        seen.add(wanted)
        found = _our_outline(file)
        if name in found.constants:
            parts[f"{module}.{name}"] = found.constants[name]
        elif module not in parts and (module in modules or follow(module)):
            parts[module] = found.digest
            package = module if file.stem == "__init__" else module.rpartition(".")[0]
            waiting += (absolute(each, package) for each in found.imports)
    if missing := set(modules) - set(parts):
        raise ModuleNotFoundError(f"there is no source for {min(missing)}")
    return dict(sorted(parts.items()))


def made_from(*modules: str) -> Parts:
    """The code of some of our modules as one part, and each data file that it names."""
    code = code_of(*modules)
    return {CODE: digest(code)} | {k: v for module in code for k, v in our_data(module).items()}


@cache
def our_data(module: str) -> Parts:
    """The files beside one of our modules that it names, such as weights."""
    if (file := our_file(module)) is None:
        return {}
    named = files_named(_our_outline(file), [file.parent])
    return {path.name: digest(path.read_bytes()) for path in named}


def files_named(found: Outline, folders: Sequence[Path]) -> list[Path]:
    """The files in these folders that a module's strings name, other than code."""
    paths = (folder / name for name in found.words for folder in folders)
    is_file = os.path.isfile  # `Path.is_file` raises for a string that no file could be called
    return [path for path in paths if path.suffix != ".py" and is_file(path)]


def importers(package: str, module: str) -> list[str]:
    """The modules of one of our packages that import from a module."""
    return [
        f"{package}.{file.stem}".removesuffix(".__init__")
        for file in PACKAGE.joinpath(*package.split(".")[1:]).glob("[!.]*.py")
        for found in [_our_outline(file)]
        if any(_origin(*absolute(each, package))[0] == module for each in found.imports)
    ]


def _origin(module: str, name: str) -> tuple[str, str]:
    """Where an imported name is defined, if a package only passes it on. A module has no name."""
    if name and (file := our_file(module)) and file.stem == "__init__":
        onward = _our_outline(file).passed_on.get(name)
        if onward and (source := absolute(onward, module)) != (module, name):
            return _origin(*source)
        if our_file(f"{module}.{name}"):
            return f"{module}.{name}", ""
    return module, name


def absolute(imported: Sequence[str], package: str) -> tuple[str, str]:
    """An import as seen from outside the package that makes it."""
    module, name = imported
    with suppress(ImportError):  # it leads out of every package, and would fail when run
        module = resolve_name(module, package)
    return module, name


def outline(file: Path) -> Outline:
    """Parsing is slow, so each file's outline is kept on disk under the digest of its bytes."""
    source = file.read_bytes()
    kept = _outlines() / digest(source)
    with suppress(OSError, ValueError, TypeError):
        return Outline(*json.loads(kept.read_bytes()))
    try:
        made = _outline(ast.parse(source, file))
    except (SyntaxError, ValueError, RecursionError):  # such as an extension's machine code
        return Outline(digest(source), [], {}, {}, [])
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(made))  # half of one is not JSON, and is made again
    return made


_our_outline = cache(outline)  # as the running code is, it is read once


@cache
def _outlines() -> Path:
    return cache_folder(f"outlines-{digest(Path(__file__).read_bytes())}")


def _outline(tree: ast.Module) -> Outline:
    nodes = list(ast.walk(tree))
    unrun: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, _SCOPES):
            node.body = [line for line in node.body if not _is_remark(line)]
        elif isinstance(node, ast.If) and _is_for_type_checkers(node.test):
            unrun.update(node.body)
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return Outline(
        digest(_plain(tree)),
        [imported for _, imported in _imports(node for node in nodes if node not in unrun)],
        dict(_imports(nodes)),
        _constants(tree, nodes),
        sorted(t for t in texts if isinstance(t, str) and re.fullmatch(_WORD, t)),
    )


def _is_remark(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def _is_for_type_checkers(test: ast.expr) -> bool:
    return "TYPE_CHECKING" in (getattr(test, "id", None), getattr(test, "attr", None))


def _imports(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, tuple[str, str]]]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.asname or alias.name, (alias.name, "")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from ((alias.asname or alias.name, (module, alias.name)) for alias in node.names)


def _constants(tree: ast.Module, nodes: list[ast.AST]) -> Parts:
    """Names that are set once, from nothing but literals and other such names."""
    settings = Counter(_names(nodes, ast.Store)) + Counter(name for name, _ in _imports(nodes))
    constants: Parts = {}
    for line in tree.body:
        if not isinstance(line, ast.Assign | ast.AnnAssign) or line.value is None:
            continue
        value = list(ast.walk(line.value))
        names, used = _names(ast.walk(line), ast.Store), set(_names(value, ast.Load)) - _PURE
        is_fixed = not any(isinstance(node, _CHANGEABLE) for node in value)
        if is_fixed and used <= set(constants) and all(settings[name] == 1 for name in names):
            origin = [_plain(line), {name: constants[name] for name in used}]
            constants |= dict.fromkeys(names, digest(origin))
    return constants


def _names(nodes: Iterable[ast.AST], use: type[ast.expr_context]) -> list[str]:
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)]


def _plain(node: object) -> object:
    """A tree without its empty fields, of which each version of Python has more."""
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.AST):
        fields = {name: _plain(value) for name, value in ast.iter_fields(node) if value}
        return [type(node).__name__, fields]
    return [_plain(each) for each in node] if isinstance(node, list) else node
