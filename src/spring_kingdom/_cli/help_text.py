"""Help, and errors of usage, that are plainer than Typer's."""

from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption

from spring_kingdom._rules import ALL_OPTIONS
from spring_kingdom._util import excerpt, fold_name


def _with_bare_switches(parameters: list[Any]) -> list[Any]:
    """Typer's `<bool>` invites a `true`, which it refuses."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_switches(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        flags = {flag for parameter in self.params for flag in parameter.opts}
        rules = {option.name for option in ALL_OPTIONS} if "--set" in flags else set()
        for flag in {word.partition("=")[0] for word in args if word.startswith("--")} - flags:
            if (name := fold_name(flag[2:])) in rules:
                ctx.fail(f"No such option: {flag}. Write --set {name}=VALUE")
        ctx.allow_extra_args = True
        if extra := super().parse_args(ctx, args):
            hint = "Put quotes round a name or a value that has spaces"
            if fold_name(extra[0].partition("=")[0]) in rules:
                hint = "Put --set before each option of the rules"
            ctx.fail(f"Got unexpected extra argument {excerpt(' '.join(extra))}. {hint}.")
        return extra


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_switches(super().get_params(ctx))
