"""The requests that the page makes apart from a table's socket, as one table of routes.

A server offers `ROUTES` over HTTP, and a worker by messages. Each gives them a `Context`.
"""

from spring_kingdom._play.api import positions, rule_sets, sharing, tables
from spring_kingdom._play.api.routes import Context, Download, Route, Routes

ROUTES = [*tables.routes, *rule_sets.routes, *positions.routes, *sharing.routes]
