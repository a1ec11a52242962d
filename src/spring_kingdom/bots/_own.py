"""Loading a user's own bot. This runs their code, so no name from a browser may come here."""

import hashlib
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spring_kingdom.bots._factory import Bot


def load_bot(source: str, class_name: str, seed: int) -> "Bot":
    """`Class(seed=seed)`, from a module or a Python file."""
    module = _load_file(Path(source)) if source.endswith(".py") else _load_module(source)
    bot_class = getattr(module, class_name, None)
    if not callable(getattr(bot_class, "choose", None)) or not callable(bot_class):
        raise ValueError(f"{source} has no class {class_name} with a method choose(view)")
    bot: Bot = bot_class(seed=seed)
    return bot


def _load_module(name: str) -> ModuleType:
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # the bot's own import failed, and its author needs the traceback
        raise ValueError(f"there is no module {name}; name a file as file.py:Class") from None


def _load_file(path: Path) -> ModuleType:
    path = path.expanduser()
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    name = f"_own_bot_{hashlib.sha256(bytes(path.resolve()) + path.read_bytes()).hexdigest()[:16]}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path)
        if spec is None or spec.loader is None:
            raise ValueError(f"{path} cannot be loaded as Python")
        # Dataclasses and pickle look a class's module up by name.
        sys.modules[name] = module = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
