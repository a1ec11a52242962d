"""The rules pages: prose in templates, numbers from a Rules object, diagrams from the engine."""

from spring_kingdom._rulebook.page import rules_page
from spring_kingdom._rulebook.text import Book, Node, rulebook

__all__ = ["rules_page"]
