"""Tables that are open now: who is watching them, their clocks, and the bots that move at them.

`Rooms` is given a `Backend`. A page `enter`s a room as a `Watcher`, reads its messages, and has its
requests done by `reply_to`.
"""

from spring_kingdom._play.room.backend import PACE, Backend
from spring_kingdom._play.room.messages import (
    KEPT_LINES,
    ChatLine,
    Created,
    Feedback,
    Outcome,
    Summary,
)
from spring_kingdom._play.room.requests import (
    MAX_MESSAGE,
    AnyRequest,
    Chat,
    SetLevel,
    read_request,
    reply_to,
)
from spring_kingdom._play.room.room import Room
from spring_kingdom._play.room.rooms import Maker, Rooms
from spring_kingdom._play.room.watcher import Watcher
