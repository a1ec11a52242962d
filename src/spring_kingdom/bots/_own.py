"""Loading a user's own bot. This runs their code, so no name from a browser may come here.

A bot's modules keep their plain names, by which `pickle` and a spawned process find them. Two
bots may each have a `helper.py`, so each one's modules are put in place while it loads or chooses.
"""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from spring_kingdom._util import PACKAGE, locate
from spring_kingdom.bots._names import Own

_STANDARD = Path(os.__file__).parent


def load_class(bot: Own) -> Callable[..., Any]:
    """The bot's class, as its files are now."""
    if bot.file and not bot.file.is_file():
        raise ValueError(f"there is no file {Path(bot.source).expanduser()}")
    imports = _imports_from(folders_of(bot))
    with imports.loading():
        module = _load_file(bot.file) if bot.file else _load_module(bot.source)
    bot_class: Any = getattr(module, bot.class_name, None)
    if not callable(getattr(bot_class, "choose", None)) or not callable(bot_class):
        raise ValueError(f"{bot.source} has no class {bot.class_name} with a method choose(view)")
    choose = inspect.getattr_static(bot_class, "choose", None)
    if inspect.isfunction(choose) and imports.has(module) and not hasattr(choose, "imports"):
        bot_class.choose = imports.around(choose)
    return imports.around(bot_class)


def folders_of(bot: Own) -> tuple[Path, ...]:
    """Where a bot imports from: beside its file, and then above its package if it is in one."""
    if bot.file is None:
        return (Path.cwd(),)
    return tuple(dict.fromkeys((bot.file.parent, _above_package(bot.file))))


def module_path(bot: Own) -> list[Path]:
    """Every folder that a bot's imports are looked for in."""
    return [Path(entry).absolute() for entry in _search_path(folders_of(bot))]


def package_of(bot: Own) -> Path | None:
    """The top package, or the lone file, of a bot that is named by its module."""
    top = None if bot.file else locate(_top(bot.source), module_path(bot))
    return top.parent if top and top.stem == "__init__" else top


def root_of(bot: Own) -> Path:
    """The folder from which a bot's files are named, so that a copy's have the same names."""
    package = package_of(bot)
    return (package.parent if package else folders_of(bot)[-1]).resolve()


def _search_path(folders: tuple[Path, ...]) -> list[str]:
    """The standard library, then these folders, then all else."""
    own = [str(folder) for folder in folders]
    standard = [entry for entry in sys.path if _is_standard(entry)]
    return list(dict.fromkeys([*standard, *own, *sys.path]))


def is_library(path: Path) -> bool:
    """Whether a file belongs to Python, to this package or to one that is installed."""
    return _is_standard(path) or _is_installed(path) or path.is_relative_to(PACKAGE)


def file_of(module: object) -> Path | None:
    """Where a module came from: a folder, for a package with no `__init__.py`."""
    spec: ModuleSpec | None = getattr(module, "__dict__", {}).get("__spec__")
    if spec is None:
        return None
    places = [spec.origin] if spec.has_location else spec.submodule_search_locations or []
    return next((Path(place) for place in places if place), None)


class _Imports:
    """The modules that some folders offer."""

    def __init__(self, folders: tuple[Path, ...]) -> None:
        self._folders = folders
        self._names: set[str] = set()
        self._put_away: dict[str, ModuleType] = {}  # while others have their names
        self._loaded: dict[Path, bytes] = {}

    def has(self, module: object) -> bool:
        """Whether a module is one of these."""
        file, name = file_of(module), getattr(module, "__name__", "")
        if file is None or _is_by_path(name):
            return file is not None and file.parent in self._folders
        tops = (file.relative_to(f).parts[:1] for f in self._folders if file.is_relative_to(f))
        return any(top and top[0].partition(".")[0] == _top(name) for top in tops)

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """Imports find these modules, in a spawned process too."""
        taken = {name for name in self._names if self._is_taken(name)}
        others = _take_modules(taken)
        sys.modules.update(self._put_away)
        self._put_away = {}
        path = sys.path
        path += [str(folder) for folder in self._folders if str(folder) not in path]
        sys.path = _search_path(self._folders)
        # Python would trust its bytecode after an edit of the same size in the same second.
        wrote_none, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            yield
        finally:
            sys.dont_write_bytecode = wrote_none
            sys.path = path + [entry for entry in sys.path if entry not in path]
            self._put_away |= _take_modules(taken)
            sys.modules.update(others)

    def around(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The same function, with these modules in place while it runs."""

        @wraps(function, updated=())
        def call(*arguments: Any, **keywords: Any) -> Any:
            with self.in_place():
                return function(*arguments, **keywords)

        vars(call)["imports"] = self
        return call

    @contextmanager
    def loading(self) -> Iterator[None]:
        """As `in_place`, and if any module has been edited, all are read again."""
        invalidate_caches()
        entries = (entry for folder in self._folders for entry in folder.glob("*"))
        self._names = {entry.name.partition(".")[0] for entry in entries} - {"__main__"}
        with self.in_place():
            if self._loaded != _contents(self._loaded):
                for name in self._modules():
                    del sys.modules[name]
                self._loaded = {}
            try:
                yield
            finally:
                self._loaded = _contents(self._modules().values()) | self._loaded

    def _is_taken(self, name: str) -> bool:
        module = sys.modules.get(name)
        file = file_of(module)
        if file is None or is_library(file) or self.has(module):
            return False
        own = locate(name, self._folders)
        return own is not None and (own.is_file() or file.is_dir())

    def _modules(self) -> dict[str, Path]:
        names = (n for n in list(sys.modules) if _top(n) in self._names or _is_by_path(n))
        files = {name: file_of(sys.modules[name]) for name in names if self.has(sys.modules[name])}
        return {name: file for name, file in files.items() if file and not is_library(file)}


_imports_from = cache(_Imports)


def _take_modules(tops: set[str]) -> dict[str, ModuleType]:
    names = [name for name in list(sys.modules) if _top(name) in tops] if tops else []
    return {name: sys.modules.pop(name) for name in names}


def _top(module: str) -> str:
    return module.partition(".")[0]


def _contents(files: Iterable[Path]) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in files if file.is_file()}


def _is_installed(path: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


@cache
def _is_standard(place: Path | str) -> bool:
    path, homes = Path(place), (_STANDARD, _STANDARD.with_name("DLLs"))
    return any(map(path.is_relative_to, homes)) and not _is_installed(path)


def _above_package(file: Path) -> Path:
    return next(folder for folder in file.parents if not (folder / "__init__.py").is_file())


def _load_module(name: str) -> ModuleType:
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # the bot's own import failed, and its author needs the traceback
        raise ValueError(f"there is no module {name}; name a file as file.py:Class") from None


def _load_file(file: Path) -> ModuleType:
    parts = file.with_suffix("").relative_to(_above_package(file)).parts
    name = ".".join(parts).removesuffix(".__init__")
    holder = file_of(sys.modules.get(_top(name)))
    is_free = _top(name) not in sys.stdlib_module_names and not (holder and is_library(holder))
    if is_free and locate(name, list(map(Path, sys.path))) == file:
        return import_module(name)
    return import_module(f"{__name__}.{os.fsencode(file).hex()}")


def _is_by_path(module: str) -> bool:
    return module.startswith(f"{__name__}.")


class _ByPath:
    """Imports a file such as `random.py` or `bot.v2.py`, under a name that spells out its path."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> ModuleSpec | None:
        if not _is_by_path(name):
            return None
        return spec_from_file_location(name, os.fsdecode(bytes.fromhex(name.rpartition(".")[2])))


__path__: list[str] = []  # only a package can have modules within it
sys.meta_path.append(_ByPath)
