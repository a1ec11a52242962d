"""Writing a save, with its images and the rulebook in its notebook."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from spring_kingdom._art import SEATS
from spring_kingdom._rulebook import Book, Node, rulebook
from spring_kingdom._rules import Rules, Tile, picture
from spring_kingdom._tabletop.pieces import Contents, contents_of
from spring_kingdom._tabletop.simulator.objects import SEAT_COLOURS, Json, colour
from spring_kingdom._tabletop.simulator.table import Table, draw
from spring_kingdom._util import digest, excerpt, write_bytes

IMAGES = "spring-kingdom-images"

_PATTERNS = {
    "h2": "\n[b]{}[/b]\n",
    "h3": "[b]{}[/b]\n",
    "h4": "[b]{}[/b]\n",
    **dict.fromkeys(("p", "lead", "note", "triangle"), "{}\n\n"),
    "li": "- {}\n",
    "ul": "{}\n",
    "br": "\n",
    "ruling": "[b]Ruling:[/b] {}\n\n",
    "house": "[b]House rule:[/b] {}\n\n",
    "dfn": "[b]{}[/b]",
    "em": "[i]{}[/i]",
    **dict.fromkeys(("chapters", "chapter", "step"), "{}"),
    **dict.fromkeys(("figure", "seats", "legend"), ""),
}

_HANDLING = """\
Sit in the order of play: {seats}.

{land}, and your aid has a place for each of your piles.{extras}

Tiles, castles and cards snap to the spaces. Set the rotation step to {step} degrees to turn a \
tile, and lock it once it is laid. The decks are shuffled as the game loads. Shuffle yours \
again when cards go back into it; to choose cards, search it.

Nothing here enforces the rules."""


_TILES = """\
The starting tile lies in the middle. The other tiles are in the bags on the right, each beside \
its picture, and the castles are on the left. Your deck and your starting cards are in front of \
you"""
_ISLAND = "The island lies ready in the middle. Your deck is in front of you"


class Exported(NamedTuple):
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
    names = {name: f"{name}-{digest(png)[:10]}.png" for name, png in pictures.images.items()}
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
    variant = "" if standard else f", variant {digest(rules.to_toml().encode())[:6]}"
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
        "TabStates": _notebook(book, contents),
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


def _notebook(book: Book, contents: Contents) -> Json:
    """The rules, and how this table is laid out. The notebook takes BBCode and no pictures."""
    seats = ", ".join(map(_seat, contents.seats))
    title = f"[b]{book.title}[/b]\n[i]{book.tagline}[/i]"
    rules = "\n".join([title, _text(book.chapters, book), str(book.credit)])
    extras = {
        "The prisoners that you start with lie beside your cards.": book.rules.starting_prisoners,
        "The reserve castles lie on the left.": contents.opening.reserve,
    }
    bodies = {
        "Rules": re.sub(r"\s*\n\s*\n *", "\n\n", rules).replace("\n ", "\n"),
        "This table": _HANDLING.format(
            seats=seats,
            land=_ISLAND if book.rules.island else _TILES,
            extras="".join(f" {words}" for words, is_so in extras.items() if is_so),
            step=60 if book.rules.grid == "hex" else 90,
        ),
    }
    grey = {"color": "Grey", "visibleColor": colour((0.5, 0.5, 0.5))}
    return {
        str(number): {"title": title, "body": body, **grey, "id": number}
        for number, (title, body) in enumerate(bodies.items())
    }


def _seat(seat: int) -> str:
    name, colour_there = SEATS[seat].name, SEAT_COLOURS[seat][0]
    return name if name == colour_there else f"{name} (the {colour_there} seat)"


def _text(node: Node | str, book: Book) -> str:
    if isinstance(node, str):
        return node
    parts = [_text(child, book) for child in node.children]
    match node.tag:
        case "tiles":
            drawn = ((n, picture(Tile(book.rules.grid, cells))) for cells, n in book.tiles)
            return "".join(f"{n}:/{rows}//".replace("/", "\n") for n, rows in drawn)
        case "settings":
            return "".join(f"{setting.label}: {setting.value}\n" for setting in book.settings)
        case "steps":
            return "".join(step.replace("[b]", f"[b]{n}. ", 1) for n, step in enumerate(parts, 1))
        case "h2":
            parts = [part.upper() for part in parts]
    return _PATTERNS[node.tag].format("".join(parts))
