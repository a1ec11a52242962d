"""Ask the bots about a position, then play a game and find where it turned.

python examples/analysis.py
"""

from spring_kingdom import Rules
from spring_kingdom.analysis import analyse, review
from spring_kingdom.bots import make_bot, quick_setup

game = quick_setup(Rules(edition="prisoners"), seed=1)
print(game.view(1))

found = analyse(game.view(1), simulations=10_000, seed=1)
print(f"\nSeat 1 wins {found.chances[1]:.0%} of the time. Its best moves:")
for rated in found.moves[:3]:
    print(f"  {rated.chance:.0%}  {rated.move}")

bots = {1: make_bot("easy", seed=1), 2: make_bot("search:500", seed=1)}
while seat := game.to_move:
    game.play(bots[seat].choose(game.view(seat)))

print("\nSeat 1's chance after each turn:")
for turn in review(game):
    line = f"  {turn.turn:2}  {turn.chances[1]:4.0%}"
    if better := turn.better:
        moves = ", ".join(map(str, better.moves))
        line += f"  {better.grade} by seat {better.seat}; better: {moves}"
    print(line)
