"""Actions and observations as numbers, compiled. Every adapter shares this one encoding."""
