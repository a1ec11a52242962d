"""A position at the start of a turn, as text: a drawn board, the piles and the mover."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from spring_kingdom._engine import State, begin_turn, first_player
from spring_kingdom._game.drawing import Drawn, contents, draw, read_drawing, state_with
from spring_kingdom._game.island import Island
from spring_kingdom._game.move import SUITS, read_suit
from spring_kingdom._game.pieces import Unit
from spring_kingdom._game.refusals import checked_seat
from spring_kingdom._game.timeline import Timeline
from spring_kingdom._native import Row
from spring_kingdom._rules import Rules, cards_of, has_prisoners
from spring_kingdom._util import (
    Line,
    RecordError,
    blaming,
    counted,
    excerpt,
    fold,
    fold_name,
    split_setting,
)

SECTIONS = ("position", "board", "tiles")
# A seat has one spelling, so that a pile cannot be given twice under two names.
_SETTING = re.compile(
    "mover|turn|quiet_turns|reserve|(hand|deck|discard)_[0-9]|prisoners_[0-9]_from_[0-9]"
)
SETTING = (
    r"(mover|turn|quiet[ _]turns|reserve|(?:hand|deck|discard) [1-4]|prisoners [1-4] from [1-4])"
    r" ?[=:] ?(?:(?:,? ?(?:[0-9]++ )?(?:sword|shield|bow)s?)++|[0-9]++|none)"
)

Settings = dict[str, tuple[Line, str]]


class ImpossiblePosition(RecordError):
    """A position that can be read, but not played. `code` and `seat` say why, for programs."""

    def __init__(self, message: str, code: str = "", seat: int = 0) -> None:
        super().__init__(message)
        self.code, self.seat = code, seat


def is_like_setting(text: str) -> bool:
    """Whether a line begins with the name of one of a position's settings."""
    return bool(
        re.match(rf"(?:{_SETTING.pattern})(?:_?[=:]|_[0-9]+$|(?<=[0-9])_)", fold_name(text[:40]))
    )


def is_own_setting(name: str) -> bool:
    """Whether a name is meant for the position, and not for its rules."""
    return bool(_SETTING.fullmatch(name) or re.match(r"(hand|deck|discard|prisoners)$|.*\d", name))


def read_position(rules: Rules, sections: Mapping[str, list[Line]]) -> Timeline:
    """The game that starts from these sections."""
    if not sections.get("board"):
        others = sections.get("position") or sections.get("tiles")
        where = f"line {others[0].number}: " if others else ""
        raise RecordError(f"{where}a position needs a [board] section, with its rows under it")
    drawn = read_drawing(rules, sections["board"], sections.get("tiles"))
    island, state = drawn.island, state_with(*drawn)
    settings = _read_settings(sections.get("position", []))
    _read_counters(island, settings, state)
    _read_piles(drawn, settings, state, sections["board"][0])
    begin_turn(island.options, island.board, state)
    timeline = Timeline.starting(island, state)
    standing, where = timeline.standing(), f"line {sections['board'][0].number}"
    if state.player not in standing:
        cause = f"the mover, seat {state.player}, has no unit and no hand, so is out"
        raise ImpossiblePosition(f"{where}: {cause}", "mover-out", state.player)
    if len(standing) == 1:
        cause = "every other seat has no unit and no hand, so the game is over"
        raise ImpossiblePosition(f"{where}: {cause}", "others-out")
    return timeline


def _read_settings(lines: list[Line]) -> Settings:
    settings = {}
    for line in lines:
        with blaming(line, RecordError):
            name, value = split_setting(line.text)
            if not _SETTING.fullmatch(name):
                raise ValueError(
                    f"unknown setting {excerpt(name)}; a position has mover, turn, quiet_turns, "
                    "reserve, and piles like `hand 1`, `deck 1`, `discard 1`, `prisoners 1 from 2`"
                )
            if name in settings:
                raise ValueError(f"{name.replace('_', ' ')} is given twice")
            settings[name] = line, fold(value)
    return settings


def _read_counters(island: Island, settings: Settings, state: State) -> None:
    def number(name: str, default: int, lowest: int, highest: int, bound: str) -> int:
        if name not in settings:
            return default
        line, text = settings.pop(name)
        if not (re.fullmatch("[0-9]{1,9}", text) and lowest <= int(text) <= highest):
            allowed = f"{lowest} to {highest}" if lowest < highest else lowest
            cause = f"{name} must be {allowed} {bound}, not {excerpt(text)}"
            raise ImpossiblePosition(f"line {line.number}: {cause}", f"bad-{name}")
        return int(text)

    rules = island.options
    state.player = number("mover", first_player(rules), 1, rules.players, "in this game")
    spare = rules.reserve_castles
    state.reserve = number("reserve", spare, 0, spare, "by these rules")
    state.turn = number("turn", 1, 1, rules.round_limit * rules.players, "by the round limit") - 1
    longest = rules.quiet_limit * rules.players - 1 if rules.quiet_limit else state.turn
    bound = "by the quiet limit" if longest < state.turn else f"at turn {state.turn + 1}"
    state.last_attack = state.turn - number("quiet_turns", 0, 0, min(longest, state.turn), bound)


def _read_piles(drawn: Drawn, settings: Settings, state: State, board_line: Line) -> None:
    """Cards that are not mentioned are in the deck or, if that is given, the discard pile."""
    rules, on_board = drawn.island.rules, Counter(drawn.units.values())
    rest = {
        seat: [owned - on_board[Unit(seat, suit)] for suit, owned in cards_of(rules).items()]
        for seat in range(1, rules.players + 1)
    }
    with blaming(board_line, RecordError):
        for seat, cards in rest.items():
            _check_owned(rules, seat, cards)
    for name, (line, text) in settings.items():
        with blaming(line, RecordError):
            pile, *seats = name.replace("_from", "").split("_")
            holder, owner = (checked_seat(rules, int(seats[i])) for i in (0, -1))
            cards = _read_cards(text)
            rest[owner] = [left - count for left, count in zip(rest[owner], cards, strict=True)]
            _check_owned(rules, owner, rest[owner])
            _put(rules, state, pile, holder, owner, cards)
        # A retreat that finds no space to deploy on can leave a hand of any size.
        is_capped = rules.drawing == "blind" and not rules.retreat
        if pile == "hand" and is_capped and sum(cards) > rules.hand_size:
            cause = f"a hand has at most {counted(rules.hand_size, 'card')}"
            raise ImpossiblePosition(f"line {line.number}: {cause}", "hand-too-large", owner)
    for seat, cards in rest.items():
        if f"deck_{seat}" not in settings:
            _add(state.stock[seat], cards)
        elif f"discard_{seat}" not in settings:
            _add(state.discard[seat], cards)
        elif any(cards):
            line = settings[f"deck_{seat}"][0]
            raise RecordError(f"line {line.number}: seat {seat} is missing {spell_cards(cards)}")


def _put(rules: Rules, state: State, pile: str, holder: int, owner: int, cards: list[int]) -> None:
    if pile == "prisoners":
        if not has_prisoners(rules):
            raise ValueError("these rules have no prisoners: set capture = true")
        if holder == owner:
            raise ValueError("a seat cannot hold its own cards as prisoners")
        _add(state.prisoners[holder][owner], cards)
        return
    _add(state.discard[owner] if pile == "discard" else state.stock[owner], cards)
    if pile == "hand":
        _add(state.hand[owner], cards)
        state.hand_size[owner] = sum(cards)


def _check_owned(rules: Rules, seat: int, rest: list[int]) -> None:
    for suit, left in zip(SUITS, rest, strict=True):
        if left < 0:
            raise ValueError(f"seat {seat} has more than its {cards_of(rules)[suit]} {suit}s")


def _add(pile: Row[int], cards: list[int]) -> None:
    for suit, count in enumerate(cards):
        pile[suit] += count


def _read_cards(text: str) -> list[int]:
    """`sword sword bow`, `2 swords, 1 bow` or `none`."""
    cards = [0, 0, 0]
    if text != "none":
        for count, word in re.findall(r"(?:([0-9]{1,9}) ?(?=[a-z]))?([^ ,]+)", text):
            cards[SUITS.index(read_suit(word))] += int(count or 1)
    return cards


def spell_cards(cards: Row[int]) -> str:
    return ", ".join(counted(cards[n], suit) for n, suit in enumerate(SUITS) if cards[n]) or "none"


def refitted(state: State, old: Rules, new: Rules) -> State:
    """A copy whose piles and clocks are those that other rules would have at this point."""
    state, seats = state.copy(), range(1, new.players + 1)
    state.reserve = max(state.reserve + new.reserve_castles - old.reserve_castles, 0)
    for suit, (was, now) in enumerate(
        zip(*(cards_of(r).values() for r in (old, new)), strict=True)
    ):
        for seat in seats:
            for captor in () if has_prisoners(new) else seats:
                state.discard[seat][suit] += state.prisoners[captor][seat][suit]
                state.prisoners[captor][seat][suit] = 0
            deck = state.stock[seat][suit] - state.hand[seat][suit] + now - was
            state.stock[seat][suit] = state.hand[seat][suit] + max(deck, 0)
            state.discard[seat][suit] = max(state.discard[seat][suit] + min(deck, 0), 0)
    return state


def write_position(island: Island, state: State) -> Iterator[str]:
    """The lines of a position's sections, with nothing left to a default."""
    yield from ("[position]", f"mover = {state.player}", f"turn = {state.turn}")
    yield f"quiet_turns = {state.turn - 1 - state.last_attack}"
    if island.rules.reserve_castles:
        yield f"reserve = {state.reserve}"
    seats = range(1, island.rules.players + 1)
    for seat in seats:
        deck = [state.stock[seat][suit] - state.hand[seat][suit] for suit in range(3)]
        yield f"hand {seat} = {spell_cards(state.hand[seat])}"
        yield f"deck {seat} = {spell_cards(deck)}"
        yield f"discard {seat} = {spell_cards(state.discard[seat])}"
        for owner in seats:
            if (held := spell_cards(state.prisoners[seat][owner])) != "none":
                yield f"prisoners {seat} from {owner} = {held}"
    yield from ("", "[board]", *draw(island, contents(island, state), width=6))
    yield from ("", "[tiles]", *draw(island, {name: name[0] for name in island.names}, width=2))
