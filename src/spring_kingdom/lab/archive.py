"""A run's folder: `records/` has each game's record, and `games.jsonl` a line about each."""

import json
import tempfile
from dataclasses import asdict
from pathlib import Path

from spring_kingdom._game import Game
from spring_kingdom._util import naming, write_bytes
from spring_kingdom.lab.results import Result

_INDEX = "games.jsonl"


class Archive:
    """Writes each game as it ends. Given no folder, it keeps only forfeits, in a temporary one."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._keeps_all = folder is not None
        if folder is not None:
            if (folder / _INDEX).exists():
                raise ValueError(f"{folder} holds the games of another run; choose a new folder")
            (folder / "records").mkdir(parents=True, exist_ok=True)

    def keep(self, result: Result, game: "Game") -> Path | None:
        """Where the game's record now is, if it is kept."""
        if not (self._keeps_all or result.forfeit):
            return None
        if self.folder is None:
            self.folder = Path(tempfile.mkdtemp(prefix="spring-kingdom-"))
            (self.folder / "records").mkdir()
        name = f"records/{result.fixture.number:05}.txt"
        write_bytes(self.folder / name, game.to_record().encode())
        with (
            naming(self.folder / _INDEX),
            (self.folder / _INDEX).open("a", encoding="utf-8") as index,
        ):
            index.write(json.dumps(_entry(result) | {"record": name}) + "\n")
        return self.folder / name


def _entry(result: Result) -> dict[str, object]:
    return {
        "game": result.fixture.number,
        "board": result.fixture.board + 1,
        "bots": result.fixture.lineup,
        "winner": result.winner,
        "reason": result.reason,
        "turns": result.turns,
        "seconds": result.seconds,
        "forfeit": result.forfeit and asdict(result.forfeit),
    }
