"""What is kept of a finished game."""

from dataclasses import dataclass

from spring_kingdom.lab.fixtures import Fixture


@dataclass(frozen=True, slots=True)
class Forfeit:
    """Why a seat's bot could not play on."""

    seat: int
    cause: str
    traceback: str
    time_limit: float | None = None  # if that is what it overran


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. The tuples go by seat, and leave out the setup."""

    fixture: Fixture
    winner: int | None
    reason: str  # the outcome's, or `forfeit`
    turns: tuple[int, ...]
    seconds: tuple[float, ...]  # of processor time
    empty_spaces: int
    forfeit: Forfeit | None = None

    @property
    def is_draw(self) -> bool:
        """Whether it ran to its end without a winner."""
        return self.winner is None and self.forfeit is None

    @property
    def forfeited_by(self) -> str | None:
        """The bot that forfeited, if one did."""
        return self.fixture.lineup[self.forfeit.seat - 1] if self.forfeit else None

    def score(self, bot: str) -> float:
        """A bot's share of the point, which the bots that did not lose split evenly."""
        lineup = self.fixture.lineup
        sharing = set(lineup) - {self.forfeited_by}
        if self.winner and not self.forfeit:
            sharing = {lineup[self.winner - 1]}
        return 1 / len(sharing) if bot in sharing else 0.0
