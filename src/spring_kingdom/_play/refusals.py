"""The ways in which a request is refused. A refused request has changed nothing."""

from typing import ClassVar

from spring_kingdom._util import RulesError


class Refusal(Exception):
    """Its message is written for a player; its code is stable, for programs."""

    code: ClassVar[str]
    status: ClassVar[int]

    def to_json(self) -> dict[str, object]:
        return {"code": self.code, "message": str(self)}

    def message(self, request_id: int | str | None = None) -> dict[str, object]:
        """As it is sent to a page at a table."""
        return {"type": "error", "id": request_id, **self.to_json()}


class Invalid(Refusal):
    code, status = "invalid", 400


class InvalidRules(Invalid):
    """If one option is at fault, its JSON has that as data too."""

    def __init__(self, error: RulesError) -> None:
        super().__init__(f"These rules cannot be played: {error}")
        self._about = {"about": error.about._asdict()} if error.about else {}

    def to_json(self) -> dict[str, object]:
        return super().to_json() | self._about


class Forbidden(Refusal):
    code, status = "forbidden", 403


class NotFound(Refusal):
    code, status = "not-found", 404


class Conflict(Refusal):
    code, status = "conflict", 409


class Stale(Refusal):
    code, status = "stale", 409


class Illegal(Refusal):
    code, status = "illegal", 409


class TooLarge(Refusal):
    code, status = "too-large", 413


class TooFast(Refusal):
    code, status = "too-fast", 429


class Busy(Refusal):
    code, status = "busy", 503


class Unavailable(Refusal):
    code, status = "unavailable", 503


class BotFailed(Refusal):
    code, status = "bot-failed", 503


class StorageFailure(Refusal):
    code, status = "storage", 507


class DamagedGame(StorageFailure):
    """One stored game cannot be read. The rest of the database is sound."""
