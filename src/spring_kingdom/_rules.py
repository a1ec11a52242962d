"""The options of a game. Forms, files and records all derive from this one declaration."""

from collections.abc import Iterable
from typing import Any, NoReturn

from spring_kingdom._errors import RulesError
from spring_kingdom._options import Option, T, Value, look_up, spell
from spring_kingdom._text import Line, blaming, fold, listed, read_lines, split_setting
from spring_kingdom._tiles import TILES, Grid

_ON_OFF = (True, False)


def _both(default: T) -> dict[str, T]:
    return {"coast": default, "prisoners": default}


class Rules:
    """An edition and its options, frozen and checked: `Rules(edition="prisoners", players=3)`."""

    edition = Option(
        _both("coast"), ("coast", "prisoners"), "Edition", "Which of the two rulebooks is played."
    )
    players = Option(_both(2), range(2, 5), "Players", "How many seats the table has.")
    tile = Option(_both("flower"), TILES, "Tile shape", "The pieces that the island is built from.")
    tile_contact = Option(
        _both(2), (1, 2), "Tile contact", "How many edges a new tile must share with the land."
    )
    cards_per_suit = Option(
        _both(12), range(4, 31), "Cards per suit", "How many of each suit every player owns."
    )
    castles_to_win = Option(
        _both(4), range(3, 7), "Castles to win", "How many castles one area must join."
    )
    overwhelm = Option(
        _both(4),
        range(2, 10),
        "Overwhelm",
        "A group this large dominates the suit that it beats, even when it is not the larger.",
    )
    castle_spacing = Option(
        {"coast": True, "prisoners": False},
        _ON_OFF,
        "Castle spacing",
        "A new castle may not stand next to another.",
    )
    must_attack = Option(
        {"coast": True, "prisoners": False},
        _ON_OFF,
        "Must attack",
        "A player who has a target has to attack.",
    )
    quiet_limit = Option(
        _both(25),
        range(501),
        "Quiet limit",
        "The game is drawn after this many rounds without an attack; 0 is no limit.",
    )
    round_limit = Option(
        _both(100), range(1, 501), "Round limit", "The game is drawn after this many rounds."
    )
    min_draw = Option(
        {"coast": 0},
        (0, 1),
        "Smallest draw",
        "Cards drawn with no castle to pay for them; at 1 nobody is ever out.",
    )
    max_draw = Option(
        {"coast": 4}, range(1, 7), "Largest draw", "The most cards that one draw can bring."
    )
    reserve_castles = Option(
        {"coast": 2},
        range(5),
        "Reserve castles",
        "Spare castles, which attacked players may build on the coast.",
    )
    retreat = Option(
        {"coast": True}, _ON_OFF, "Retreat", "A player may lift one group before deploying."
    )
    advance = Option(
        {"coast": True}, _ON_OFF, "Advance", "An attacker may move into the space just emptied."
    )
    recycle = Option(
        {"coast": True}, _ON_OFF, "Recycle", "The discard pile refills a deck that runs short."
    )
    hand_size = Option(
        {"prisoners": 3}, range(1, 6), "Hand size", "How many cards a hand is refilled to."
    )
    exchange = Option(
        {"prisoners": "instead"},
        ("instead", "extra", "off"),
        "Exchange",
        "Freeing a prisoner buys a card of your choice, played instead of your deployment or "
        "as an extra one.",
    )
    extra_turn_cost = Option(
        {"prisoners": 4},
        (0, 2, 3, 4),
        "Extra turn cost",
        "How many prisoners of one suit buy another turn; 0 is no extra turns.",
    )

    def __init__(self, /, **options: Value) -> None:
        edition = Rules.edition.check(options.get("edition", "coast"))
        values = {o.name: o.defaults[edition] for o in OPTIONS if edition in o.defaults}
        for name, value in options.items():
            option = look_up(name, OPTIONS)
            if name not in values:
                raise RulesError(f"{option.other_edition()}; {edition} has {listed(values, 'and')}")
            values[name] = option.check(value)
        vars(self).update(values)

    @property
    def grid(self) -> Grid:
        """The grid of the tile: `hex` or `square`."""
        return TILES[self.tile].grid

    def options(self) -> dict[str, Value]:
        """Every option of this edition, by name."""
        return dict(vars(self))

    def to_toml(self) -> str:
        """A rules file with every option of this edition spelled out."""
        return "".join(f"{name} = {spell(value)}\n" for name, value in vars(self).items())

    @staticmethod
    def from_toml(text: str | bytes) -> "Rules":
        """The rules of a flat TOML file; options that it leaves out have their defaults."""
        lines = read_lines(text, RulesError)
        if lines and fold(lines[0].text) == "[rules]":  # copied out of a record
            del lines[0]
        return read_rules(lines, RulesError)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Rules are frozen; make new ones")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Rules are frozen; make new ones")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        defaults = Rules(edition=self.edition).options() | {"edition": ""}
        changed = (f"{k}={v!r}" for k, v in vars(self).items() if v != defaults[k])
        return f"Rules({', '.join(changed)})"


OPTIONS: tuple[Option[Any], ...] = tuple(o for o in vars(Rules).values() if isinstance(o, Option))


def read_rules(lines: Iterable[Line], error: type[ValueError]) -> Rules:
    """The rules that lines of `option = value` give.

    They are read one by one, not as a TOML document, so that `Retreat = True` is understood and
    every fault has a line.
    """
    values: dict[str, Value] = {}
    given_at: dict[str, Line] = {}
    for line in lines:
        with blaming(line, error):
            name, text = split_setting(line.text)
            value = look_up(name, OPTIONS).read(text)
            if values.setdefault(name, value) != value:
                raise RulesError(f"{name} has another value on line {given_at[name].number}")
            given_at[name] = line
    edition = {"edition": values.get("edition", "coast")}
    for name, line in given_at.items():
        with blaming(line, error):
            Rules(**edition | {name: values[name]})
    return Rules(**values)
