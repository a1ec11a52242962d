"""What one option of the rules is: its defaults, its allowed values and its words."""

import difflib
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, Generic, NamedTuple, Self, TypeVar, overload

from spring_kingdom._rules import tile_text
from spring_kingdom._util import RulesError, excerpt, fold, listed, quote, unquote

Value = int | bool | str
T = TypeVar("T", bound=Value)

_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Idle(NamedTuple):
    """A case in which an option's value changes nothing. It is data, so that a form can use it."""

    when: Mapping[str, tuple[Value, ...]]  # each of these has one of its values; or with none, any
    why: str

    def holds(self, values: Mapping[str, Value]) -> bool:
        return all(
            values.get(name) in among if among else name in values
            for name, among in self.when.items()
        )


class Option(Generic[T]):
    """One option, declared as an attribute of `Rules`."""

    name: str

    def __init__(
        self,
        part: str,
        defaults: Mapping[str, T],
        allowed: Iterable[T],
        label: str,
        help_line: str,
        *,
        words: Mapping[str, str] | None = None,
        house: bool = False,
        idle: Sequence[Idle] = (),
        without: T | None = None,
    ) -> None:
        self.part = part
        self.defaults = defaults  # by edition
        self.allowed = tuple(allowed)
        self.label = label
        self.help = help_line
        self.words = dict(words or {})  # for the values that do not speak for themselves
        self.house = house  # it is in neither rulebook, and its default turns it off
        self.idle = tuple(idle)
        # The value that leaves its rule out, or comes nearest to that; None for a plain quantity.
        self.without = False if False in self.allowed[1:] else without

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, rules: None, owner: type) -> Self: ...
    @overload
    def __get__(self, rules: object, owner: type) -> T: ...
    def __get__(self, rules: object, owner: type) -> Self | T:
        # A value in the instance's own dictionary is found first, so this one has none.
        return self if rules is None else self._unset(rules)

    def _unset(self, rules: object) -> T:
        raise AttributeError(self.name)

    def check(self, value: object) -> T:
        """The value, if it is allowed."""
        if isinstance(value, Integral) and not isinstance(value, bool):
            value = int(value)
        elif isinstance(value, str):
            value = str.__str__(value)  # the plain text of an enum's member or NumPy's string
        if type(value) is not type(self.allowed[0]) or value not in self.allowed:
            shown = spell(value) if isinstance(value, bool) else excerpt(value)
            raise RulesError.of(self.name, f"must be {self.describe_allowed()}, not {shown}")
        return value

    def read(self, text: str) -> T:
        """The value that somebody typed, quoted or not, in any letter case."""
        word = fold(unquote(text))
        if isinstance(self.allowed[0], bool):
            return self.check(_SWITCH.get(word, word))
        if number := re.fullmatch(r"([+-]?[0-9]{1,9})(\.0*)?", word):
            return self.check(int(number[1]))
        return self.check(word)

    def help_at(self, words: str) -> str:
        """Its help, for a value in words. That of a rule which is off must not read as true."""
        return f"This rule is left out: “{self.help}”" if words == "off" else self.help

    def describe_allowed(self) -> str:
        """The allowed values in words: `2 to 4`, `true or false`."""
        first, last = self.allowed[0], self.allowed[-1]
        if isinstance(first, int) and 2 <= int(last) - first < len(self.allowed):
            return f"{first} to {last}"
        return listed(map(spell, self.allowed))


class Component(Option[T]):
    """An option for the designer's own tiles and decks. Rules have it only when it is set."""

    def __init__(
        self,
        part: str,
        otherwise: Callable[[Any], T],
        allowed: Iterable[T],
        label: str,
        help_line: str,
    ) -> None:
        super().__init__(part, {}, allowed, label, help_line)
        self._otherwise = otherwise

    def _unset(self, rules: object) -> T:
        return self._otherwise(rules)


class Drawing(Component[str]):
    """Tiles or an island. What its text means depends on the grid, so `Rules` checks the rest."""

    def check(self, value: object) -> str:
        return tile_text.as_text(value, self.name)

    def read(self, text: str) -> str:
        return tile_text.from_toml(text, self.name)

    def describe_allowed(self) -> str:
        return "counts and shapes" if self.name == "tiles" else "rows of spaces"


def spell(value: Value) -> str:
    """The value as TOML writes it."""
    return quote(value) if isinstance(value, str) else str(value).lower()


def look_up(name: str, options: Collection[Option[Any]]) -> Option[Any]:
    by_name = {option.name: option for option in options}
    if name not in by_name:
        # People also type the labels that they have seen in the page.
        known = {o.label.lower().replace(" ", "_"): o for o in options} | by_name
        close = difflib.get_close_matches(name[:60], known, n=1)
        guess = f" (did you mean {known[close[0]].name}?)" if close else ""
        raise RulesError(
            f"unknown option {excerpt(name)}{guess}; the options are {listed(by_name, 'and')}"
        )
    return by_name[name]
