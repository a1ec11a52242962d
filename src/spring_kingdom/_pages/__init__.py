"""The HTML of every page, from templates on one base. Scripts and styles are in `_client`.

Every address in a page is relative, so the site works in any folder, served or as static files.
"""

from spring_kingdom._pages.files import ART, CLIENT
from spring_kingdom._pages.rendering import render, rules_page
