"""Short words for tests that read like the rulebook.

In a drawn position each row is a tile, so `B3` is the third space of the second row. Positions are
on the square grid unless they name a tile, since there it is plain to see which spaces touch.
"""

from spring_kingdom import Game, Rules

SUITS = ("sword", "shield", "bow")


def position(board, *settings):
    """A game from a drawing and lines like `hand 1 = sword`. It stops at each deal."""
    grid = [] if any(line.startswith("tile =") for line in settings) else ["tile = square"]
    return Game.from_position("\n".join([*grid, *settings, "[board]", board]), manual_deals=True)


def prisoners(board, *settings):
    return position(board, "edition = prisoners", *settings)


def new(**options):
    return Game(Rules(**options), seed=1)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def legal(game, kind=None):
    return {str(move) for move in game.legal_moves() if kind in (None, move.kind)}


def asked(game):
    """Who is asked for what."""
    return game.to_move, game.view(None).step


def ending(game):
    return game.outcome and (game.outcome.winner, game.outcome.reason)


def piles(game, seat):
    return game.view(seat).piles(seat)


def units(game):
    """The units in a drawing's words."""
    return {space: f"{u.seat}{u.suit[:2]}" for space, u in game.view(None).units().items()}


def targets(game, seat):
    return set(game.view(None).targets(seat))


def play_while(game, condition):
    """Play the first legal move for as long as the spectator's view meets a condition."""
    while condition(game.view(None)):
        game.play(game.legal_moves()[0])
    return game


def tile(cells):
    return "tile " + " ".join(f"{q},{r}" for q, r in cells)


def square(q, r):
    """The move that lays a `square` tile with its top left at q,r."""
    return tile([(q, r), (q + 1, r), (q, r + 1), (q + 1, r + 1)])


def flower(q, r):
    """The move that lays a `flower` tile with its middle at q,r."""
    petals = [(0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1)]
    return tile((q + right, r + down) for right, down in petals)


def found_square_island(castles, **options):
    """Two players' Coast up to the relocation, with a castle on each of these spaces of B to G.

    Seat 1 founds on B, D and F, and seat 2 on C, E and G.

        H1 H2 B1 B2 I1 I2
        H3 H4 B3 B4 I3 I4
        C1 C2 A1 A2 D1 D2
        C3 C4 A3 A4 D3 D4
        G1 G2 E1 E2 F1 F2
        G3 G4 E3 E4 F3 F4
    """
    game = new(tile="square", **options)
    corners = [(0, -2), (-2, 0), (2, 0), (0, 2), (2, 2), (-2, 2)]
    for number, (corner, castle) in enumerate(zip(corners, castles.split(), strict=True)):
        play(game, square(*corner), f"castle {castle}", f"garrison {SUITS[number // 2]}")
    return play(game, square(-2, -2), square(2, -2))
