"""A rule set's rulebook as data, which the page, the printed kit and the simulator each lay out.

Its prose is in `templates/`, its numbers come from the Rules, and the engine plays its diagrams.
"""

from spring_kingdom._rulebook.book import Book, Node, rulebook
from spring_kingdom._rulebook.diagrams import Picture
