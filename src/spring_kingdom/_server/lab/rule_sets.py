"""Named rule sets. Each is an ordinary rules file."""

import re
import threading
from itertools import count
from pathlib import Path

from spring_kingdom._play import Conflict, NotFound
from spring_kingdom._rules import Rules, name_in, named_toml, stem_of
from spring_kingdom._server.lab.messages import SavedRules, in_brief
from spring_kingdom._util import RulesError, read_file, write_text


class RuleSetFiles:
    """Its methods wait for the disk."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()

    def listed(self) -> list[SavedRules]:
        return sorted(map(_opened, self._files().values()), key=lambda each: each.name.casefold())

    def save(self, name: str, rules: Rules, instead_of: str | None = None) -> SavedRules:
        with self._lock:
            path = self._new_file(name) if instead_of is None else self._file(instead_of)
            for other in self.listed():
                if other.name.casefold() == name.casefold() and other.id != instead_of:
                    if not instead_of and (other.name, other.rules) == (name, in_brief(rules)):
                        return other  # asked again, after an answer that was lost
                    raise Conflict(f"There is already a rule set called {other.name}.")
            self._folder.mkdir(parents=True, exist_ok=True)
            write_text(path, named_toml(name, rules))
            return _opened(path)

    def remove(self, saved_id: str) -> None:
        with self._lock:
            self._file(saved_id).unlink()

    def _files(self) -> dict[str, Path]:
        paths = self._folder.glob("[!.]*.toml")
        return {stem_of(path): path for path in paths if path.is_file()}

    def _file(self, saved_id: str) -> Path:
        if path := self._files().get(saved_id):  # so an id is never part of a path
            return path
        raise NotFound("That rule set is no longer there.")

    def _new_file(self, name: str) -> Path:
        # The prefix keeps clear of the names that Windows reserves, such as `con`.
        stem = "-".join(["rules", *re.findall("[a-z0-9]+", name.lower())])
        paths = (self._folder / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
        return next(path for path in paths if not path.exists())


def _opened(path: Path) -> SavedRules:
    saved_id = stem_of(path)
    try:
        rules, error = in_brief(Rules.from_toml(read_file(path))), None
    except (RulesError, OSError) as fault:
        rules, error = None, f"{saved_id}.toml cannot be read: {fault}"
    return SavedRules(id=saved_id, name=name_in(path), rules=rules, error=error)
