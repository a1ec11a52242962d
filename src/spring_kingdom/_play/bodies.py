"""The makings of what a client sends. Limits are only declared here: a server enforces them."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, dataclass_transform

from annotated_types import MaxLen

from spring_kingdom._util import one_line

MAX_NAME = 24

Name = Annotated[str, MaxLen(MAX_NAME)]
MoveText = Annotated[str, MaxLen(200)]


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Body:
    """Each subclass is a frozen dataclass. The two pydantic hooks need no import of it."""

    __pydantic_config__: ClassVar = {
        "extra": "forbid",
        "strict": True,
        "use_attribute_docstrings": True,
    }

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> object:
        """Strict about its fields, but not about itself: it arrives as a dict."""
        schema = handler(source)
        handler.resolve_ref_schema(schema)["strict"] = False
        return schema


def as_name(text: str) -> str:
    """What somebody typed, made fit to show to others."""
    return one_line(text)[:MAX_NAME].strip()
