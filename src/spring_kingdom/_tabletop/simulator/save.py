"""Writing a save and its images."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from spring_kingdom._rulebook import Book, rulebook
from spring_kingdom._rules import Rules
from spring_kingdom._tabletop.contents import Contents, contents_of
from spring_kingdom._tabletop.simulator import notebook
from spring_kingdom._tabletop.simulator.objects import Json, colour
from spring_kingdom._tabletop.simulator.pictures import draw
from spring_kingdom._tabletop.simulator.table import Table
from spring_kingdom._util import excerpt, write_bytes

IMAGES = "spring-kingdom-images"


class Exported(NamedTuple):
    """What was written."""

    save: Path
    images: list[Path]


def export(rules: Rules, folder: Path, base_url: str | None = None) -> Exported:
    """Write the save, which finds its images under `base_url`, or else in the folder."""
    images = folder.resolve() / IMAGES
    # The simulator's own saves do not escape a local path.
    base = f"file:///{images.as_posix().lstrip('/')}" if base_url is None else _checked(base_url)
    images.mkdir(parents=True, exist_ok=True)
    contents, book = contents_of(rules), rulebook(rules)
    pictures = draw(contents, book)
    # The simulator keeps an image by its address for good, so new art needs a new name.
    names = {name: f"{name}-{_digest(png)}.png" for name, png in pictures.images.items()}
    table = Table(contents, pictures, {name: f"{base}/{file}" for name, file in names.items()})
    save = folder / f"{save_name(rules)}.json"
    files = {images / names[name]: png for name, png in pictures.images.items()}
    files[save.with_suffix(".png")] = pictures.cover
    files[save] = json.dumps(_save(contents, book, table), indent=2).encode()
    for path, content in files.items():
        write_bytes(path, content)
    return Exported(save, [images / file for file in names.values()])


def save_name(rules: Rules) -> str:
    """Variants get names of their own, so that several can share the simulator's folder."""
    standard = rules == Rules(edition=rules.edition, players=rules.players)
    variant = "" if standard else f", variant {_digest(rules.to_toml().encode())[:6]}"
    return f"Spring Kingdom - {rules.edition.title()} for {rules.players}{variant}"


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url := url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and not {"?", "#"} & set(url)
    except ValueError:
        usable = False
    if not usable:
        raise ValueError(
            "--base-url must be a folder's web address, such as https://example.com/kingdom, "
            f"with no ? or #; not {excerpt(url)}"
        )
    return quote(url.rstrip("/"), safe="%/:@[]!$&'()*+,;=")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _all(things: Iterable[Json]) -> Iterator[Json]:
    for thing in things:
        yield thing
        yield from _all(thing.get("ContainedObjects", ()))


def _save(contents: Contents, book: Book, table: Table) -> Json:
    rules, things = contents.opening.rules, list(table.objects())
    for number, thing in enumerate(_all(things), 0xA00001):
        thing["GUID"] = f"{number:06x}"
    return {
        "SaveName": save_name(rules),
        "GameMode": "Spring Kingdom",
        "GameType": "Game",
        "EpochTime": int(time.time()),
        "Date": time.strftime("%m/%d/%Y %I:%M:%S %p"),
        "VersionNumber": "v13.2.2",
        "PlayerCounts": [rules.players, rules.players],
        "Gravity": 0.5,
        "PlayArea": 1.0,
        "Table": "Table_None",
        "Sky": "Sky_Forest",
        "Note": f"{book.chapters.find('lead')}\nThe rules are in the Notebook.",
        **dict.fromkeys(("GameComplexity", "LuaScript", "LuaScriptState", "XmlUI"), ""),
        "Tags": [],
        "DecalPallet": [],
        "TabStates": notebook.tabs(book, contents),
        # Snap points do the grid's job, since they leave no doubt about a hexagon's size.
        "Grid": {
            **dict.fromkeys(("Lines", "ThickLines", "Snapping", "Offset", "BothSnapping"), False),
            "Type": 0,
            "Color": colour((0.0, 0.0, 0.0)),
            "Opacity": 0.75,
            "xSize": table.space,
            "ySize": table.space,
            "PosOffset": {"x": 0.0, "y": 1.0, "z": 0.0},
        },
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "Turns": {
            **dict.fromkeys(("Enable", "Reverse", "SkipEmpty", "DisableInteractions"), False),
            "Type": 0,
            "TurnOrder": [],
            "PassTurns": True,
            "TurnColor": "",
        },
        "SnapPoints": table.snap_points(),
        "ObjectStates": things,
    }
