"""The scale of opponents. Each level is meant to beat the one below about seven times in ten."""

from typing import NamedTuple


class Skill(NamedTuple):
    """How a level plays, and what a player is told of it."""

    simulations: int
    overlooks: float  # the chance that a move minds nothing but its own plan
    description: str


SKILLS = dict(
    enumerate(
        [
            Skill(1, 1.0, "Minds its own castles, and never yours. For a first game."),
            Skill(1, 0.7, "Now and then notices what you are up to."),
            Skill(1, 0.36, "Has a plan, but often overlooks yours."),
            Skill(1, 0.03, "Gets in your way, but never looks ahead."),
            Skill(3, 0.18, "Weighs a few moves, but its attention wanders."),
            Skill(7, 0.07, "Spots a simple attack, and overlooks a threat now and then."),
            Skill(18, 0.03, "Thinks of your reply, but may miss a clever one."),
            Skill(45, 0, "Sees every win that is one turn away, yours or its own."),
            Skill(170, 0, "Picks its fights."),
            Skill(650, 0, "Plans a turn or two ahead."),
            Skill(2_500, 0, "Sees your threats coming and sets up its own."),
            Skill(10_000, 0, "Punishes small slips."),
            Skill(40_000, 0, "Reads long fights to their end."),
            Skill(160_000, 0, "Thinks the longest: a second or two a turn."),
        ],
        start=1,
    )
)
_WORDS = {"easy": 3, "medium": 11, "hard": 13, "master": 14}
NUMBERS = {f"level:{number}": number for number in SKILLS} | _WORDS
