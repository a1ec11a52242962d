"""What a browser cannot make for itself, made when a site is built. `browser` reads it."""

import os
import sys
from collections.abc import Callable, Collection
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from spring_kingdom._native import host
from spring_kingdom._native.browser import BUILT, LIBRARY, name_of
from spring_kingdom._native.cache import COMPILER, layer_of, sources_of
from spring_kingdom._native.functions import entries
from spring_kingdom._util import PACKAGE, cache_folder, code_of, digest, write_bytes

_TO_WEBASSEMBLY = f"{COMPILER}.webassembly"
_makers: list[Callable[[], bytes]] = []


def prebuilt(make: Callable[[], bytes]) -> Callable[[], bytes]:
    """Data that is made once, and needs the source: a site is built with it ready made."""
    _makers.append(make)
    return cache(partial(host.data, make))


def built_for_browser(modules: Collection[str], say: Callable[[str], None]) -> dict[str, bytes]:
    """These modules' entries as one library, and their `@prebuilt` data, by path in our package."""
    for module in modules:
        import_module(module)
    compiled = sorted({each.source.__module__ for each in entries}.intersection(modules))
    files = {name_of(make): make() for make in _makers if make.__module__ in modules}
    files[LIBRARY] = _library(compiled, say)
    return {(BUILT / name).relative_to(PACKAGE).as_posix(): data for name, data in files.items()}


def _library(modules: list[str], say: Callable[[str], None]) -> bytes:
    import subprocess
    from importlib.metadata import version
    from tempfile import TemporaryDirectory

    sources = [sources_of(layer) for layer in map(layer_of, modules) if layer]
    translation = code_of(_TO_WEBASSEMBLY, follow=lambda _: False)
    tools = [version(name) for name in ("numba", "llvmlite", "ziglang")]
    kept = cache_folder(f"webassembly-{digest([modules, sources, translation, tools])}") / LIBRARY
    if not kept.exists():
        say("Compiling the rules and the bots to WebAssembly, which takes a minute or two")
        with TemporaryDirectory() as scratch:
            # Numba reads its settings once, so they need a process of their own. Its cache keeps no
            # LLVM text, and it would optimise for this machine.
            settings = {"NUMBA_CACHE_DIR": scratch, "NUMBA_CPU_NAME": "generic", "NUMBA_OPT": "0"}
            others = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA_")}
            made = Path(scratch, LIBRARY)
            command = [sys.executable, "-m", _TO_WEBASSEMBLY, str(made), *modules]
            subprocess.run(command, env=others | settings, check=True, capture_output=True)
            kept.parent.mkdir(exist_ok=True)
            write_bytes(kept, made.read_bytes())
    return kept.read_bytes()
