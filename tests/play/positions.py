"""Drawn positions that reach every decision. Row A is the first, and seat 1 is to move."""

# A sword on A2 attacks A3, and then either sword may advance and seat 2 may build a castle.
SKIRMISH = """
[position]
hand 1 = sword bow
hand 2 = shield
[board]
1sw*  .     2sh   .     2bo*
   1bo   .     .     .     .
.     .     .     .     *
"""

# A sword on A4 joins a fourth castle.
BRINK = """
[position]
hand 1 = sword
hand 2 = shield
[board]
1sw*  1bo   1bo*  .     1sh*  1sh   1sh*
   .     .     .     .     .     .     .
2sh*  .     .     .     .     .     .
"""

# Seat 1 is due three cards, but its deck has only a shield.
SHORT_DECK = """
[position]
deck 1 = shield
hand 2 = shield
[board]
1sw*  .     1bo*  .     1sw*
   .     .     .     .     .
2sh*  .     .     .     .
"""

# The swords dominate A3, whose capture makes a fourth shield. The bows dominate C1 and C2.
CAPTIVES = """
[rules]
edition = prisoners
[position]
hand 1 = sword shield bow
hand 2 = sword sword bow
discard 1 = bow
prisoners 1 from 2 = 3 shields, 1 bow
[board]
1sw*  1sw   2sh   .     .     2bo*
   .     .     .     .     .     .
1sw   1sw   2bo   2bo   2bo   *
"""

# A deploy, a replacement, a retreat and any number of exchanges are all on offer. The shield on A3
# stands on a castle, so it takes three swords.
MEDLEY = """
[rules]
capture = true
replace = true
exchange = free
castle_defence = 1
reserve_castles = 0
advance = false
[position]
turn = 3
hand 1 = sword bow
hand 2 = shield
prisoners 1 from 2 = 2 shields, 1 bow
[board]
1sw*  1sw   2sh*  .     .     2bo*
   .     .     .     .     .     .
1bo   .     .     .     .     *
"""


def record(position: str, *moves: str) -> str:
    return "\n".join(["Spring Kingdom record 1", position, "[moves]", *moves, ""])
