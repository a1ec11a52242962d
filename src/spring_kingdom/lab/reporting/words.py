"""Figures and rule sets in words."""

import re
from collections.abc import Collection, Iterable, Sequence

from spring_kingdom._rules import ALL_OPTIONS, Rules, Value, caption_of, idle_options
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.intervals import Figure

DRAWN = ("tiles", "island")  # their text would mean little to a reader
DRAW_CAUSES = {
    "quiet-limit": "for want of an attack",
    "round-limit": "at the round limit",
    "agreed": "by agreement",
}


def percent(figure: Figure | Estimate) -> str:
    """`54% (51 to 57)`."""
    return _with_interval(figure, 100, "%", "")


def amount(figure: Figure | Estimate, unit: str = "") -> str:
    """`21.4 turns (20.3 to 22.6)`."""
    return _with_interval(figure, 1, f" {unit}".rstrip(), "")


def figure(found: Figure | None) -> str:
    """A share in percent, any other figure as it is, and a dash for none."""
    return (percent if found.is_share else amount)(found) if found else "–"


def number(value: float | None, spec: str = "g") -> str:
    return "–" if value is None else format(value, spec)


def change(figure: Estimate, is_share: bool) -> str:
    """`+3 points (−1 to +7)`."""
    return _with_interval(figure, *((100, " points") if is_share else (1, "")), "+")


def _with_interval(figure: Figure | Estimate, scale: int, unit: str, sign: str) -> str:
    estimate = figure.interval() if isinstance(figure, Figure) else figure
    width = (estimate.high - estimate.low) * scale
    digits = 0 if width >= 3 else 1 if width >= 0.1 or scale > 1 else 2
    if scale == 1 and all(float(x).is_integer() for x in estimate):
        digits = 0
    value, low, high = (f"{x * scale:{sign}z.{digits}f}".replace("-", "−") for x in estimate)
    value, low, high = (x if x.strip("+0.") else x.lstrip("+") for x in (value, low, high))
    if value.lstrip("+−") == "1":
        unit = unit.removesuffix("s")
    return f"{value}{unit} ({low} to {high})"


def capital(text: str) -> str:
    """With its first letter in upper case, and the others as they are."""
    return text[:1].upper() + text[1:]


def sentences(*parts: str | None) -> str:
    """Those that there are, joined."""
    return " ".join(filter(None, parts))


def printable(text: str, longest: int = 60) -> str:
    """Somebody's text on one line, without the characters that would steer a terminal."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def label(option: str) -> str:
    return str(getattr(Rules, option).label)


def titled(name: str) -> str:
    """A rule set's name, with any `reserve_castles=3` in it as `reserve castles 3`."""

    def setting(match: re.Match[str]) -> str:
        if match[1] not in {option.name for option in ALL_OPTIONS}:
            return match[0]
        value = {"true": "on", "false": "off"}.get(match[2].lower(), match[2])
        return f"{label(match[1]).lower()} {value}"

    return printable(re.sub(r"\b([a-z_]+)=(\w+)", setting, name), 120)


def spoken(value: Value | None) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "–" if value is None else printable(str(value), 40)


def value_of(rules: Rules, option: str) -> str:
    """An option's value, for a table that stands near pictures of any own tiles."""
    if option in DRAWN:
        return caption_of(rules) if getattr(rules, option) else "none"
    return spoken(getattr(rules, option, None))


def settings(rules: Rules, options: Iterable[str]) -> str:
    """`reserve castles 3, retreat off`, for those of the options that the rules have."""
    values = rules.options()
    return ", ".join(
        caption_of(rules) if o in DRAWN else f"{label(o).lower()} {spoken(values[o])}"
        for o in options
        if o in values
    )


def changes(rules: Rules) -> str:
    """How the rules differ from their edition's."""
    others = settings(rules, (name for name in unusual(rules) if name not in (*DRAWN, "grid")))
    return ", ".join(filter(None, (caption_of(rules), others)))


def headline(rules: Rules) -> str:
    """`Coast, 2 players`."""
    return f"{rules.edition.title()}, {rules.players} players"


def unusual(rules: Rules) -> list[str]:
    """The options that do not have their edition's defaults."""
    usual = Rules(edition=rules.edition, players=rules.players).options()
    return [name for name, value in rules.options().items() if usual.get(name) != value]


def varied(rule_sets: Sequence[Rules]) -> list[str]:
    """The options in which rule sets differ, other than by following their editions."""
    options = [rules.options() for rules in rule_sets]
    changed = {"edition", "players"}.union(*map(unusual, rule_sets))
    names = dict.fromkeys(name for own in options for name in own)
    return [n for n in names if n in changed and len({own.get(n) for own in options}) > 1]


def idle_notes(rule_sets: Sequence[Rules], named: Collection[str] = ()) -> list[str]:
    """A sentence for each option that does nothing, though it was changed, varied or `named`."""
    asked, notes = {*named, *varied(rule_sets)}, []
    idle = [idle_options(rules) for rules in rule_sets]
    for name in dict.fromkeys(name for own in idle for name in own):
        cases = [(r, own[name]) for r, own in zip(rule_sets, idle, strict=True) if name in own]
        values = {getattr(rules, name) for rules, _ in cases}
        # Where only one side of a comparison changes it, the others' usual value is no news.
        is_wasted = name in asked and (len(values) > 1 or len(cases) == len(rule_sets))
        if is_wasted or any(name in unusual(rules) for rules, _ in cases):
            some = f" in {len(cases)} of the {len(rule_sets)} rule sets"
            where = " here" if len(cases) == len(rule_sets) else some
            notes.append(f"{label(name)} does nothing{where}. {cases[0][1]}")
    return notes
