"""`_play` over HTTP and WebSocket, kept in SQLite, with bots on threads and limits on guests.

`routes` validate, call and answer; `services` puts together what they call. Importing this does not
import Numba, so that the first page is served before the engine has loaded.
"""

from spring_kingdom._server.bots import by_level
from spring_kingdom._server.server import Server, serve
from spring_kingdom._server.settings import CannotStart, Settings
from spring_kingdom._server.storage.export import export
from spring_kingdom._server.storage.folder import back_up
from spring_kingdom._server.storage.host import new_links
