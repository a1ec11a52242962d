"""The files that a user's bot plays by: its code, and its data."""

import os
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.metadata import packages_distributions, version
from pathlib import Path
from types import CodeType
from typing import Any

from spring_kingdom._util import Parts, digest, digests, files_named, locate, outline
from spring_kingdom.bots._names import Own
from spring_kingdom.bots._own import file_of, folders_of, is_library, load_class, search_path

# In a module that opens a file for writing, such a file counts only if it is seen to be read.
_OUTPUTS, _WRITING = (".csv", ".jsonl", ".out", ".txt"), {"a", "a+", "ab", "at", "w", "wb", "wt"}
_SYSTEM = ("/dev", "/proc", "/sys")


@dataclass(frozen=True)
class OwnFiles:
    """A bot's files, and their digests when this was made."""

    root: Path  # which the names of the parts start from
    main: str | None  # the file that names the bot, from there
    code: Mapping[Path, str]
    read: Mapping[Path, str]  # while it was loaded and made
    named: Mapping[Path, str]  # in its code, so it may read them later, or write them
    libraries: Parts

    @staticmethod
    def of(survey: Mapping[str, Any]) -> "OwnFiles":
        """The files that `survey` found, as they are now."""
        code, read, named = (
            {Path(file): _digest(Path(file), is_code=kind == "code") for file in survey[kind]}
            for kind in ("code", "read", "named")
        )
        return OwnFiles(
            Path(survey["root"]), survey["main"], code, read, named, survey["libraries"]
        )

    def renewed(self) -> "OwnFiles":
        """With the files that it only names as they are now."""
        return replace(self, named={file: _digest(file, is_code=False) for file in self.named})

    def parts(self) -> Parts:
        """The same on any machine that has a copy of the bot."""
        parts = dict(self.libraries)
        for file, own in {**self.code, **self.read, **self.named}.items():
            name = self._name(file) or file.name
            parts[name] = digest(sorted([own, parts[name]])) if name in parts else own
        return dict(sorted(parts.items()))

    def portable(self) -> dict[str, Path]:
        """Those that can be laid out again in another folder, by their paths within it."""
        files = (*self.code, *self.read, *self.named)
        return {name: file for file in files if (name := self._name(file))}

    def edited(self, *, with_code: bool = True) -> list[str]:
        """The files that it is known to read, and that are no longer as they were."""
        files = {**self.read, **self.code} if with_code else self.read
        return [
            self._name(file) or str(file)
            for file, before in files.items()
            if _digest(file, is_code=file in self.code) != before
        ]

    def _name(self, file: Path) -> str | None:
        return file.relative_to(self.root).as_posix() if file.is_relative_to(self.root) else None


def _digest(file: Path, *, is_code: bool) -> str:
    try:
        status = file.stat()
        return (
            outline(file).digest if is_code else _hashed(file, status.st_mtime_ns, status.st_size)
        )
    except OSError:
        return ""


@lru_cache(maxsize=1024)
def _hashed(file: Path, *_status: int) -> str:
    return digest(file.read_bytes())


def survey(bot: Own) -> dict[str, Any]:
    """Load and make a bot, and list its files. Call it only in a process that is thrown away.

    Watching it finds what it imports or opens by any means. Reading its code finds what it would
    only import or open in the middle of a game.
    """
    folders = folders_of(bot)
    top = None if bot.file else locate(bot.source.partition(".")[0], _paths(folders))
    package = top.parent if top and top.stem == "__init__" else top

    def is_own(path: Path) -> bool:
        """An installed bot's own package is no mere library."""
        homes = [package] if package else [f for f in folders if is_library(f)]
        return not is_library(path) or any(map(path.is_relative_to, homes))

    before, run, read, written = set(sys.modules), set[Path](), set[Path](), set[Path]()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec" and isinstance(arguments[0], CodeType):
            run.add(Path(arguments[0].co_filename).absolute())
        elif event == "open" and not isinstance(arguments[0], int) and _is_caller(is_own):
            file = Path(os.fsdecode(arguments[0])).absolute()
            (written if arguments[2] & (os.O_WRONLY | os.O_RDWR) else read).add(file)

    sys.addaudithook(note)
    load_class(bot)(seed=0)
    modules = {
        file: module.__package__ or ""
        for name, module in list(sys.modules.items())
        if name not in before and (file := file_of(module))
    }
    loaded = {f: modules.get(f, "") for f in {*run, *modules} if _is_lasting(f) and is_own(f)}
    code, outside = _imported(loaded, _paths(folders), is_own)
    named = {path for file in code for path in _named_in(file)}

    def data(files: set[Path]) -> list[str]:
        kept = {file.resolve() for file in files} - {f.resolve() for f in (*written, *code)}
        return sorted(str(file) for file in kept if _is_lasting(file) and is_own(file))

    root = (package.parent if package else folders[-1]).resolve()
    return {
        "root": str(root),
        "main": bot.file and bot.file.relative_to(root).as_posix(),
        "code": sorted(str(file.resolve()) for file in code),
        "read": data(read),
        "named": data(named - read),
        "libraries": _libraries(outside),
    }


def _paths(folders: tuple[Path, ...]) -> list[Path]:
    return [Path(entry).absolute() for entry in search_path(folders)]


def _is_caller(is_own: Callable[[Path], bool]) -> bool:
    """Whether the bot asked for a file, directly or through a library that it called."""
    for frame, _ in traceback.walk_stack(sys._getframe(2)):
        place = frame.f_code.co_filename
        if place.startswith(("<frozen importlib", str(digests.PACKAGE) + os.sep)):
            return False
        if not place.startswith("<") and is_own(Path(place)):
            return True
    return False


def _named_in(module: Path) -> list[Path]:
    found, homes = outline(module), [module.parent, Path.cwd()]
    folders = filter(os.path.isdir, (home / word for word in found.words for home in homes))
    outputs = (".log", *(() if _WRITING.isdisjoint(found.words) else _OUTPUTS))
    return [path for path in files_named(found, [*homes, *folders]) if path.suffix not in outputs]


def _is_lasting(file: Path) -> bool:
    is_passing = "__pycache__" in file.parts or any(map(file.is_relative_to, _SYSTEM))
    return not is_passing and file.is_file()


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
