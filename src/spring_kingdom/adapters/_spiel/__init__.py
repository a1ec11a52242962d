"""The game as OpenSpiel defines one. Its player 0 is seat 1."""
