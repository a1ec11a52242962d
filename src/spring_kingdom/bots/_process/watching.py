"""Finding a user's bot's files from inside its process. An audit hook can never be removed."""

import os
import re
import sys
import traceback
from collections.abc import Callable
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import Any

from spring_kingdom._util import PACKAGE, Parts, digests, files_named, locate, outline
from spring_kingdom.bots._names import Own
from spring_kingdom.bots._own import (
    file_of,
    folders_of,
    is_library,
    load_class,
    module_path,
    package_of,
    root_of,
)

# How each audit event uses a path, and which of its arguments that is.
_EVENTS = {
    "open": ("read", 0),
    "exec": ("run", 0),
    "import": ("run", 1),  # it names a file only for an extension module
    "ctypes.dlopen": ("read", 0),
    "sqlite3.connect": ("connect", 0),
    "os.listdir": ("list", 0),
    "os.scandir": ("list", 0),
    "os.rename": ("write", 1),
    "os.remove": ("write", 0),
}
_SYSTEM = ("/dev", "/etc", "/proc", "/sys")
# In a module that opens a file for writing, such a file counts only if it is seen to be read.
_OUTPUTS, _WRITING = (".csv", ".jsonl", ".out", ".txt"), {"a", "a+", "ab", "at", "w", "wb", "wt"}


class Watcher:
    """Reports each path of the bot's, the first time that it is used in each way."""

    def __init__(self, bot: Own, report: Callable[[Path, str], None]) -> None:
        self._bot, self._report = bot, report
        package = package_of(bot)
        # An installed bot's own package is no mere library.
        self._homes = [package] if package else [f for f in folders_of(bot) if is_library(f)]
        self._used: dict[str, set[Path]] = {how: set() for how, _ in _EVENTS.values()}
        sys.addaudithook(self._audit)

    def survey(self) -> dict[str, Any]:
        """Load and make the bot, and list what can be known of its files before it plays."""
        load_class(self._bot)(seed=0)
        modules = list(sys.modules.values())
        packages = {f.resolve(): m.__package__ or "" for m in modules if (f := file_of(m))}
        loaded = {file: packages.get(file, "") for file in self._used["run"] if file.is_file()}
        code, outside = _imported(loaded, module_path(self._bot), self._is_own)
        code = {file.resolve() for file in code}
        read = set(filter(Path.is_file, self._used["read"] - self._used["write"] - code))
        named = {path.resolve() for file in code for path in _named_in(file)} - code - read
        root = root_of(self._bot)
        return {
            "root": str(root),
            "main": self._bot.file and self._bot.file.relative_to(root).as_posix(),
            "code": sorted(map(str, code)),
            "read": sorted(map(str, read)),
            "named": sorted(map(str, filter(self._is_own, named))),
            "libraries": _libraries(outside),
        }

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _EVENTS:
            return
        how, place = _EVENTS[event]
        name = getattr(arguments[place], "co_filename", arguments[place])
        if how == "list" and name is None:
            name = os.curdir
        if not isinstance(name, str | bytes | os.PathLike):  # such as an open file's number
            return
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            how = "write"
        name = os.fsdecode(name)
        if how == "connect":
            name = name.removeprefix("file:").partition("?")[0]
        if name.startswith("<") or not (how == "run" or self._is_caller()):
            return
        path = Path(os.path.realpath(name))
        if path not in self._used[how] and self._is_own(path):
            self._used[how].add(path)
            self._report(path, "read" if how == "run" else how)

    def _is_own(self, path: Path) -> bool:
        if "__pycache__" in path.parts or any(map(path.is_relative_to, _SYSTEM)):
            return False
        return not is_library(path) or any(map(path.is_relative_to, self._homes))

    def _is_caller(self) -> bool:
        """Whether the bot asked for a file: directly, through a library, or on a thread."""
        for frame, _ in traceback.walk_stack(sys._getframe(1).f_back):
            place = frame.f_code.co_filename
            if place.startswith(("<frozen importlib", f"{PACKAGE}{os.sep}")):
                return False
            if not place.startswith("<") and self._is_own(Path(place)):
                break
        return True


def _named_in(module: Path) -> list[Path]:
    """The files that a module's strings name, and those that it would find if they were there."""
    found, homes = outline(module), [module.parent, Path.cwd()]
    folders = filter(os.path.isdir, (home / word for word in found.words for home in homes))
    names = [word for word in found.words if re.fullmatch(r"[\w/-]+\.[a-z]\w+", word, re.ASCII)]
    paths = files_named(found, [*homes, *folders]) + [h / name for h in homes for name in names]
    outputs = (".log", *(() if _WRITING.isdisjoint(found.words) else _OUTPUTS))
    return [path for path in paths if path.suffix not in outputs]


def _imported(
    loaded: dict[Path, str], paths: list[Path], is_own: Callable[[Path], bool]
) -> tuple[set[Path], set[str]]:
    """The files, given with their packages, and the others that they import; and the libraries."""
    code, outside, waiting = set(loaded), set(), list(loaded.items())
    while waiting:
        file, package = waiting.pop()
        for imported in outline(file).imports:
            words = ".".join(filter(None, digests.absolute(imported, package))).split(".")
            for module in (".".join(words[: n + 1]) for n in range(len(words))):
                found = file_of(sys.modules.get(module)) or locate(module, paths)
                if found and not is_own(found):
                    outside.add(module)
                elif found and found.is_file() and found not in code:
                    code.add(found)
                    within = module if found.stem == "__init__" else module.rpartition(".")[0]
                    waiting.append((found, within))
    return code, outside


def _libraries(modules: set[str]) -> Parts:
    """An installed library counts by its version, and this package by the code that is used."""
    ours = sorted(filter(digests.our_file, modules))
    tops = {module.partition(".")[0] for module in modules if module not in ours}
    tops -= sys.stdlib_module_names
    installed = packages_distributions() if tops else {}
    parts = {name: version(name) for top in tops for name in installed.get(top, ())}
    return parts | (digests.made_from(*ours) if ours else {})
