"""The bots that a player can choose, weakest first."""

LEVELS = {
    "random": "Plays any legal move.",
    "greedy": "Takes what looks best right now, and never looks ahead.",
    "easy": "Has a plan, but overlooks things. A good first opponent.",
    "medium": "Sees your threats coming and sets up its own.",
    "hard": "Thinks five times as long as medium.",
    "master": "Our strongest. Thinks for about two seconds a turn.",
}
