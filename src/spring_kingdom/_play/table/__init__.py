"""Tables as values, and what may be done at them. No I/O, no clock and no tasks.

A command takes a table and returns a new one, or raises a `Refusal`. The old table stays as it was,
so a change that cannot be saved is simply not adopted.
"""

from spring_kingdom._play.table.creating import NewSeat, NewTable, Offered
from spring_kingdom._play.table.model import Claim, Proposal, Seat, SeatSummary, Table, TableStatus
from spring_kingdom._play.table.play import bot_to_move, helped_view, undo_points_in
from spring_kingdom._play.table.players import as_seated, moves_of, stood_in, tagged, won_by_bot
from spring_kingdom._play.table.seating import take_offered
