"""Write the page's `.d.ts` files from the Python types of the messages.

Run it after changing a message: `python3 run.py exec python tools/page_types.py`.
"""

import dataclasses
import json
import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from annotated_types import Len
from pydantic import BaseModel
from typing_extensions import is_typeddict

from spring_kingdom import _play, _rules, _util, analysis
from spring_kingdom._play import coach, learning
from spring_kingdom._play.api import sharing
from spring_kingdom._play.coach.review import StandIn
from spring_kingdom._play.room import messages, watcher
from spring_kingdom._play.scene import Line, shapes
from spring_kingdom._play.table import NewTable
from spring_kingdom._server import lab
from spring_kingdom._server.routes import hosting
from spring_kingdom._server.storage import listing
from spring_kingdom._server.warmup import Status

CLIENT = Path(__file__).parents[1] / "src/spring_kingdom/_client"

# Each file declares its types, and those that they use and that no earlier file has.
FILES: dict[str, list[object]] = {
    "play/scene": [shapes.Scene, shapes.Preview],
    "net/protocol": [
        *(Status, _play.Options, _play.RuleSet, hosting.Invitation, hosting.Reaches),
        *(_play.Levels, _play.TileSet, _util.Fault),
        *(NewTable, messages.Created, messages.Summary, messages.Feedback, sharing.GameLink),
        *(watcher.TableMessage, messages.ChatLine, Line, shapes.Snapshot, shapes.LineSnapshot),
    ],
    "help/advice": [coach.Advice, coach.Warnings],
    "review/review": [
        coach.Outline,
        coach.ReviewEvent,
        coach.Chances,
        coach.RecordText,
        coach.Picture,
        coach.WhatIf,
    ],
    "learn/exercises": [
        learning.Catalogue,
        learning.ExerciseLine,
        learning.ExerciseStatus,
        learning.ExerciseHint,
    ],
    "lab/lab": [lab.Lab, lab.Runs, lab.NewRun, lab.Estimate, lab.Order, lab.People],
    "host/host": [listing.Overview],
}
# An alias does not know its own name.
ALIASES: list[tuple[str, object]] = [
    ("Suit", shapes.Suit),
    ("Cards", shapes.Cards),
    ("XY", shapes.XY),
    ("Value", _rules.Value),
    ("Rules", _play.RuleOptions),
    ("Grade", analysis.Grade),
    ("StandIn", StandIn),
    ("ReviewEvent", coach.ReviewEvent),
]

_HEADER = "// Written by tools/page_types.py from the Python types of the same names. Do not edit."
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    """One file. `homes` is shared by all, and says which of them declares each type."""

    def __init__(self, path: str, homes: dict[object, str]) -> None:
        self._path = path
        self._homes = homes
        self._imports: defaultdict[str, set[str]] = defaultdict(set)
        self._declared: dict[str, str] = {}

    def text(self) -> str:
        folder = posixpath.dirname(self._path)
        imports = "\n".join(
            f"import type {{ {', '.join(sorted(names))} }} "
            f'from "{posixpath.relpath(home, folder)}.js";'
            for home, names in sorted(self._imports.items())
        )
        return "\n\n".join(filter(None, [_HEADER, imports, *self._declared.values()])) + "\n"

    def use(self, hint: Any) -> str:
        """A type's name, declared or imported as needed; or, if it has none, its spelling."""
        name = next((name for name, alias in ALIASES if alias == hint), None)
        if name is None and (hint in _PLAIN or get_origin(hint) or hint is Any):
            return self._spelling(hint)
        is_alias, name = name is not None, name or hint.__name__
        if hint not in self._homes:
            if name in self._declared:
                raise TypeError(f"{self._path} would have two types called {name}")
            self._homes[hint] = self._path
            self._declared[name] = (
                f"export type {name} = {self._spelling(hint)};"
                if is_alias
                else f"export interface {name} {{\n{self._members(hint)}}}"
            )
        elif self._homes[hint] != self._path:
            self._imports[self._homes[hint]].add(name)
        return name

    def _members(self, shape: type) -> str:
        return "".join(
            f"  {name}{'?' * optional}: {self.use(hint)};\n"
            for name, hint, optional in _fields(shape)
        )

    def _spelling(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is Any:
            return "unknown"
        if origin is Annotated:
            return self._narrowed(*parts)
        if origin is NotRequired:
            return self.use(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.use, parts)))
        if origin in (dict, Mapping):
            return f"Record<{self.use(parts[0])}, {self.use(parts[1])}>"
        if origin in (list, Sequence) or ... in parts:
            item = self.use(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.use, parts))}]"
        return _PLAIN[hint]

    def _narrowed(self, hint: Any, *notes: Any) -> str:
        """The notes of `Annotated` may say more than Python's own types can."""
        for note in notes:
            if get_origin(note) is Literal:
                return self.use(note)
            if is_typeddict(note):
                return f"{self.use(hint)} & {self.use(note)}"
            if isinstance(note, Len) and note.min_length == note.max_length:
                return f"[{', '.join([self.use(*get_args(hint))] * note.min_length)}]"
        return self.use(hint)


def _fields(shape: Any) -> list[tuple[str, object, bool]]:
    """Each field's name and type, and whether it may be left out."""
    hints = get_type_hints(shape, include_extras=True)
    if issubclass(shape, BaseModel):
        return [(n, hints[n], not field.is_required()) for n, field in shape.model_fields.items()]
    if dataclasses.is_dataclass(shape):
        return [
            (field.name, hints[field.name], field.default is not field.default_factory)
            for field in dataclasses.fields(shape)  # if it has neither, both are MISSING
        ]
    return [(name, hint, get_origin(hint) is NotRequired) for name, hint in hints.items()]


def declarations() -> dict[Path, str]:
    homes: dict[object, str] = {}
    texts = {}
    for path, types in FILES.items():
        file = Declarations(path, homes)
        for each in types:
            file.use(each)
        texts[CLIENT / f"{path}.d.ts"] = file.text()
    return texts


if __name__ == "__main__":
    for target, text in declarations().items():
        target.write_text(text, encoding="utf-8", newline="\n")
