"""Lessons and puzzles, as the page takes them. Nothing is kept: each request brings its moves."""

from spring_kingdom._play.learning.exercises import (
    Catalogue,
    ExerciseHint,
    ExerciseLine,
    ExerciseLineAndMove,
    ExerciseStatus,
    catalogue,
    hint,
    is_puzzle,
    move_preview,
    status,
)
