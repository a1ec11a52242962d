"""Edits to the package's source, which its digests see and which are never run."""

import shutil
from contextlib import contextmanager

import pytest

from spring_kingdom._native import cache
from spring_kingdom._util import digests


class Checkout:
    def __init__(self, package):
        self.package = package

    def edit(self, file, old, new):
        text = (self.package / file).read_text(encoding="utf-8")
        assert old in text
        (self.package / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        forget()


def forget():
    """As a new process would."""
    for remembering in (
        digests.our_file,
        digests._our_outline,
        digests.our_data,
        cache.sources_of,
        cache.folder,
    ):
        remembering.cache_clear()


@contextmanager
def copied(folder):
    unneeded = shutil.ignore_patterns("__pycache__", "_client", "_server", "_tabletop", "_cli")
    package = shutil.copytree(digests.PACKAGE, folder / "spring_kingdom", ignore=unneeded)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(digests, "PACKAGE", package)
            forget()
            yield Checkout(package)
    finally:
        forget()
