"""The compiled tree search behind the levels."""
