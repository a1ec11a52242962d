"""What the end of a game is worth."""


def returns(players: int, winner: int | None) -> list[float]:
    """Each seat's reward: 1 to a winner, which the others pay between them."""
    if not winner:
        return [0.0] * players
    return [1.0 if seat == winner else -1 / (players - 1) for seat in range(1, players + 1)]
