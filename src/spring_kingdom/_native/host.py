"""The one place that asks where the program is running. Both hosts offer the same functions.

note(source)         is told of each function that is marked to be compiled
machine_code(entry)  gives what Python calls for it
data(make)           gives the bytes of a `@prebuilt` function
pages(size)          gives a buffer of zeros that starts a page, and costs nothing until it is used
"""

import sys

if sys.platform == "emscripten":
    from spring_kingdom._native.browser import data, machine_code, note, pages
else:
    from spring_kingdom._native.desktop import data, machine_code, note, pages

__all__ = ["data", "machine_code", "note", "pages"]
