"""The files that a user's bot plays by, so that games of two versions are never taken for one.

What it runs and reads while it is made is known before any game, and goes into a run's
fingerprint. What it touches later is known only from watching it play, and is kept with the run.
"""

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from spring_kingdom._util import Parts, digest, outline
from spring_kingdom.bots._names import Own, parse
from spring_kingdom.bots._own import root_of

# Digests by name: a path from the bot's root if it lies there, or a pattern such as `models/*.npz`.
# A file that is missing has "", and one that the bot writes has None: a log is no part of a bot.
Seen = Mapping[str, str | None]
_noting = threading.Lock()


class Access(NamedTuple):
    """The first time that a bot's process used a path in one way."""

    path: Path
    how: str  # `read`, `list`, `write`, or `connect` to a database, which may be for either
    digest: str


@dataclass
class OwnFiles:
    """A bot's files, each with its digest from when it was first found."""

    root: Path
    main: str | None  # the file that names the bot, from the root
    code: Parts
    read: Parts  # while it was made
    named: Parts  # in its code: a library may read these from C, where no watching sees it
    libraries: Parts
    is_data_fixed: bool = True  # or else it may learn from game to game
    seen: Seen = field(default_factory=dict)  # in play
    _inputs: dict[tuple[Path, str], str] = field(default_factory=dict)
    _outputs: set[str] = field(default_factory=set)

    @staticmethod
    def of(survey: Mapping[str, Any], accesses: Iterable[Access]) -> "OwnFiles":
        """The files that a survey found, as they are now."""
        root = Path(survey["root"])
        code, read, named = (
            {_name(Path(file), root): digest_of(Path(file)) for file in survey[kind]}
            for kind in ("code", "read", "named")
        )
        files = OwnFiles(root, survey["main"], code, read, named, survey["libraries"])
        files.note(accesses)
        return files

    def learning(self) -> "OwnFiles":
        """For games in which only its code has to stay as it is."""
        return replace(self, is_data_fixed=False)

    def parts(self) -> Parts:
        """What is known before play. It is the same on any machine that has a copy of the bot."""
        parts = dict(self.libraries)
        for name, own in (self.code | self.read).items():
            key = Path(name).name if Path(name).is_absolute() else name
            parts[key] = digest(sorted([own, parts[key]])) if key in parts else own
        return dict(sorted(parts.items()))

    def in_play(self) -> Seen:
        """All else that its games so far may have depended on."""
        return {**self.named, **self.seen}

    def portable(self) -> dict[str, Path]:
        """Those that can be laid out again in another folder, by their paths within it."""
        names = [name for name, own in {**self.code, **self.read, **self.in_play()}.items() if own]
        files = {name: self.root / name for name in names if not Path(name).is_absolute()}
        return {name: file for name, file in files.items() if file.is_file()}

    def edited(self, *, with_code: bool = True) -> list[str]:
        """The files that it is known to use, and that are no longer as they were."""
        data = {**self.read, **self.seen} if self.is_data_fixed else {}
        return self.unlike({**data, **(self.code if with_code else {})})

    def unlike(self, seen: Seen) -> list[str]:
        """Those of these files that are otherwise here and now."""
        return list(_differing(seen, self.root))

    def note(self, accesses: Iterable[Access]) -> None:
        """Take in what one of its processes has touched."""
        with _noting:
            for access in accesses:
                if access.how == "write":
                    self._note_output(access.path)
                else:
                    self._inputs.setdefault((access.path, access.how), access.digest)
            read, listed = {}, set()
            for (path, how), first in self._inputs.items():
                if how == "list":
                    listed.add(path)
                elif how == "connect" and digest_of(path) != first:
                    self._note_output(path)
                else:
                    read[path] = first
            read |= {each: digest_of(each) for each in _patterns(listed, set(read), self.root)}
            found = {_name(path, self.root): first for path, first in read.items()}
            new = {name: found[name] for name in found.keys() - self.code.keys() - self.read.keys()}
            written = dict.fromkeys(self._outputs & {*new, *self.in_play()})
            self.seen = joined(self.seen, new | written)

    def note_copy(self, seen: Seen) -> list[str]:
        """Take in what a copy has seen elsewhere, and name the files that are not as here."""
        # A copy has only the files that it reads, so a listing that we know already may be shorter.
        new = {name: own for name, own in seen.items() if "*" not in name or name not in self.seen}
        with _noting:
            self.seen = joined(self.seen, new)
        return self.unlike({name: own for name, own in new.items() if self.seen[name] is not None})

    def _note_output(self, file: Path) -> None:
        """Neither it nor a listing that has it is an input."""
        for path in file, file.with_name("*"), file.with_name(f"*{file.suffix}"):
            self._outputs.add(_name(path, self.root))


def joined(earlier: Seen, later: Seen) -> Seen:
    """Each file as it was first seen, unless the bot has been seen to write it."""
    return {**later, **earlier} | {name: None for name, own in later.items() if own is None}


def edited_since(bot: str, seen: Seen, known: Seen | None = None) -> Parts:
    """Those of a bot's files, as once seen, that differ from what is `known`, or else on disk."""
    own = parse(bot)
    return _differing(seen, root_of(own), known) if isinstance(own, Own) else {}


def digest_of(path: Path) -> str:
    """Of a file, or of the names that match a pattern. Comments in code are no part of it."""
    try:
        if path.name.startswith("*"):
            names = (entry.name for entry in path.parent.glob(path.name))
            return digest(sorted(name for name in names if not name.startswith((".", "__"))))
        status = path.stat()
        return _hashed(path, status.st_mtime_ns, status.st_size) if path.is_file() else ""
    except OSError:
        return ""


@lru_cache(maxsize=4096)
def _hashed(file: Path, *_status: int) -> str:
    return outline(file).digest if file.suffix == ".py" else digest(file.read_bytes())


def _differing(seen: Seen, root: Path, known: Seen | None = None) -> Parts:
    inputs = {name: then for name, then in seen.items() if then is not None}
    now = {
        name: known[name] if known and name in known else digest_of(root / name) for name in inputs
    }
    return {name: then for name, then in inputs.items() if now[name] not in (then, None)}


def _name(file: Path, root: Path) -> str:
    return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()


def _patterns(listed: set[Path], read: set[Path], root: Path) -> Iterable[Path]:
    """The entries that matter in the folders that a bot lists.

    Its own folder and the working folder fill with runs and much else, so there, and in a walk
    down from there, only more files of the kinds that it has read can matter.
    """
    homes = {f for f in listed if root.is_relative_to(f) or Path.cwd().is_relative_to(f)}
    for folder in listed:
        within = [file for file in read if file.is_relative_to(folder)]
        yield from {folder / f"*{f.suffix}" for f in within if f.parent == folder and f.suffix}
        if folder not in homes and (within or homes.isdisjoint(folder.parents)):
            yield folder / "*"
