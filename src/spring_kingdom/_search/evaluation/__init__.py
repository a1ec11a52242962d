"""How good a position is, from what is public. Compiled before the search, for Quick setup."""
