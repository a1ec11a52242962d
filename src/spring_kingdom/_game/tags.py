"""A record's tags: facts about a game that its moves do not show. `docs/records.md` lists them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from spring_kingdom._util import excerpt, fold

PERSON = "person"  # as a stand-in: a person's moves in a seat that a bot holds by the end

_KNOWN = re.compile(r"(bot|resigned|forfeit|stand[ _-]?ins?)(?:[ _-]?(?:seat )?([0-9]{1,3}))?")
_STAND_IN = "stand-in"


@dataclass(frozen=True, slots=True)
class Players:
    """Who really played."""

    bots: dict[int, str] = field(default_factory=dict)  # by seat: held it in their own right
    stand_ins: dict[int, str] = field(default_factory=dict)  # by index in the history
    resigned: dict[int, int] = field(default_factory=dict)  # by seat: the moves played by then
    forfeits: dict[int, str] = field(default_factory=dict)  # by seat: what its bot did wrong

    @staticmethod
    def from_tags(tags: Mapping[str, str]) -> "Players":
        """What the tags say of the players. Other tags are passed over."""
        players = Players()
        for key, value in tags.items():
            players.read(key, value)
        return players

    def read(self, key: str, value: str) -> None:
        """Take in one tag, or raise `ValueError`."""
        if not (known := _KNOWN.fullmatch(fold(key))):
            return
        kind = known[1]
        if kind.startswith("stand"):
            _read_stand_ins(value, self.stand_ins)
            return
        if not known[2]:
            raise ValueError(f"{kind} needs a seat, like `{kind} 2`")
        seat = int(known[2])
        if seat in ({"bot": self.bots, "forfeit": self.forfeits}.get(kind, self.resigned)):
            raise ValueError(f"{kind} {seat} is given twice")
        if kind == "forfeit":
            self.forfeits[seat] = value
        elif kind == "resigned":
            self.resigned[seat] = read_count(f"resigned {seat}", value)
        elif value.strip():
            self.bots[seat] = value.strip()
        else:
            raise ValueError(f'bot {seat} needs a bot\'s name, like "hard"')

    def to_tags(self) -> dict[str, str]:
        tags = {f"bot {seat}": bot for seat, bot in sorted(self.bots.items())}
        numbers: dict[str, list[int]] = {}
        for index, bot in sorted(self.stand_ins.items()):
            numbers.setdefault(bot, []).append(index + 1)
        if numbers:
            tags[_STAND_IN] = "; ".join(f"{bot}: {spell_spans(n)}" for bot, n in numbers.items())
        tags |= {f"resigned {seat}": str(played) for seat, played in sorted(self.resigned.items())}
        return tags | {f"forfeit {seat}": cause for seat, cause in sorted(self.forfeits.items())}

    def until(self, moves_played: int, loser: int | None = None) -> "Players":
        """As it stood after so many moves. Only a seat that ended the game there has forfeited."""
        return replace(
            self,
            stand_ins={n: bot for n, bot in self.stand_ins.items() if n < moves_played},
            resigned={seat: n for seat, n in self.resigned.items() if n <= moves_played},
            forfeits={seat: cause for seat, cause in self.forfeits.items() if seat == loser},
        )


def with_players(tags: Mapping[str, str], players: Players) -> dict[str, str]:
    """The tags, with these players in place of their own."""
    others = {key: value for key, value in tags.items() if not _KNOWN.fullmatch(fold(key))}
    return players.to_tags() | others


def read_count(key: str, value: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", value.strip()):
        raise ValueError(f"{key} must be a number of moves, not {excerpt(value)}")
    return int(value)


def spell_spans(numbers: Iterable[int]) -> str:
    """`13-16, 31`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _read_stand_ins(value: str, stand_ins: dict[int, str]) -> None:
    for part in re.split("(?<=[0-9]) ?;", value):
        bot, _, spans = part.rpartition(":")
        for text in spans.split(","):
            span = re.fullmatch("([0-9]{1,6})(?: ?- ?([0-9]{1,6}))?", fold(text))
            if not (bot.strip() and span and 1 <= int(span[1]) <= int(span[2] or span[1])):
                raise ValueError(
                    f'{_STAND_IN} is a bot and its moves, like "medium: 13-16, 31", '
                    f"not {excerpt(part.strip())}"
                )
            for index in range(int(span[1]) - 1, int(span[2] or span[1])):
                if index in stand_ins:
                    raise ValueError(f"{_STAND_IN} has move {index + 1} twice")
                stand_ins[index] = bot.strip()
