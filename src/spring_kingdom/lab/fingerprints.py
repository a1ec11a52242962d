"""What a run's games came from, so that games of different bots are never taken for the same."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from spring_kingdom._util import Parts, made_from
from spring_kingdom.bots import OwnFiles, is_own
from spring_kingdom.bots._process import BotFailure, BotProcess

_RUNNER = f"{__package__}.runner"  # by name, since importing it would import Numba
_surveyed: dict[tuple[str, Path], OwnFiles] = {}


def fingerprints(own: Mapping[str, OwnFiles], planner: str) -> Parts:
    """The code that plans and plays the games, the weights, and each file of the users' bots."""
    files = {f"{part} of {bot}": d for bot in own for part, d in own[bot].parts().items()}
    return made_from(planner, _RUNNER) | files


def own_files(bots: Iterable[str]) -> dict[str, OwnFiles]:
    """The files of the users' bots among these. It raises for a bot that cannot be made."""
    return {bot: files_of(bot, Path.cwd()) for bot in bots if is_own(bot)}


def files_of(bot: str, folder: Path) -> OwnFiles:
    """The files of a user's bot that is run in a folder, as they are now."""
    known = _surveyed.get((bot, folder))
    if known and not known.edited():
        return known.renewed()
    with closing(BotProcess(bot, cwd=folder)) as process:
        try:
            found = _surveyed[bot, folder] = OwnFiles.of(process.survey())
        except BotFailure as failure:
            raise ValueError(failure.about(bot)) from None
    return found
