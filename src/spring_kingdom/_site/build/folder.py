"""Writing a site into a folder that may hold an earlier one, and files added to that."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from spring_kingdom._util import quote, write_bytes, write_text

Files = dict[str, bytes]
"""Contents, by paths with forward slashes."""

_LIST = "site-files.txt"
_HEADING = "# Written by `spring-kingdom site`. The next build replaces these files, and no others."


def check_folder(folder: Path, paths: Iterable[str]) -> None:
    """Make the folder. Raises `ValueError` if it has another use, or a file would be lost."""
    folder.mkdir(parents=True, exist_ok=True)
    # All that is in it will be published. Hidden files are the system's, or Git's.
    others = sorted(file.name for file in folder.iterdir() if not file.name.startswith("."))
    if others and _LIST not in others:
        raise ValueError(
            f"{folder} holds {quote(others[0])}, and is not an earlier site. "
            "Give --out a new or empty folder."
        )
    ours = _listed(folder)
    for path in paths:
        if path not in ours and (folder / path).exists():
            raise _in_the_way(folder / path)
    _list(folder, ours)  # which shows that the folder can be written


def write_site(folder: Path, files: Files) -> None:
    """Files are written in their order, so that a page comes after all that it names."""
    check_folder(folder, files)
    earlier = _listed(folder)
    _list(folder, earlier | files.keys())  # so that a build that is stopped leaves no strays
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_bytes(folder / path, content)
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):  # it is not empty
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()
    _list(folder, files)


def _listed(folder: Path) -> set[str]:
    file = folder / _LIST
    if not file.exists():
        return set()
    lines = file.read_text("utf-8-sig", errors="replace").splitlines()
    if lines[:1] != [_HEADING]:
        raise _in_the_way(file)
    inside = folder.resolve()
    return {line for line in lines[1:] if inside in (folder / line).resolve().parents}


def _list(folder: Path, paths: Iterable[str]) -> None:
    write_text(folder / _LIST, "\n".join([_HEADING, *sorted(paths)]) + "\n")


def _in_the_way(file: Path) -> ValueError:
    return ValueError(
        f"{file} is not from an earlier build, and the site needs its name. "
        "Move it, or give --out a new folder."
    )
