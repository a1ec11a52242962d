"""What a game's rules are called, and the few lines of them that the game screen keeps at hand."""

from functools import lru_cache
from typing import Any

from spring_kingdom._play.options import changes_in_play, title_of, value_words
from spring_kingdom._play.scene.shapes import Change, Guide
from spring_kingdom._rules import Option, Rules, Value
from spring_kingdom._util import counted


@lru_cache(maxsize=32)
def guide(rules: Rules) -> Guide:
    """It is shared: do not change it."""
    added = rules.castle_defence
    defence = (
        f"A group on a castle counts as {counted(added, 'unit')} more when it is "
        f"attacked, though not against {rules.overwhelm} or more."
    )
    return {
        "title": title_of(rules),
        "goal": f"To win, join {rules.castles_to_win} castles with a chain of your units.",
        "combat": (
            "A group attacks a touching group of the suit it beats, "
            f"if it is bigger or has {rules.overwhelm} or more units."
        ),
        "defence": {"added": added, "text": defence} if added else None,
        "changes": [_change(option, value) for option, value in changes_in_play(rules)],
    }


def _change(option: Option[Any], value: Value) -> Change:
    words = "on" if option in (Rules.tiles, Rules.island) else value_words(option, value)
    help_line = option.help_at(words)
    return {"label": option.label, "value": words, "help": help_line, "house": option.house}
