"""What Typst is told about a rule set, whether it sets a kit or a simulator's pictures."""

from spring_kingdom._art import CREAM, GOLD, INK, SEA, SEATS, SPACING
from spring_kingdom._rulebook import Book
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.contents import Contents
from spring_kingdom._tabletop.figures import plain, summary


def common(contents: Contents, book: Book, low_ink: bool) -> dict[str, object]:
    """The title, the colours and the player aids."""
    setup = book.chapters.find("setup").find("frames").parts("svg")[0]
    return {
        "title": book.title,
        "tagline": book.tagline,
        "island": plain(setup, low_ink),
        "low_ink": low_ink,
        "font": pieces.FONT,
        "colours": {"ink": INK, "cream": CREAM, "gold": GOLD, "sea": SEA},
        "seats": [
            SEATS[seat]._asdict()
            | {
                "number": seat,
                "token": pieces.centred(pieces.token(seat, "keep", low_ink), SPACING),
            }
            for seat in contents.seats
        ],
        "summary": summary(book, low_ink),
        "prisons": [*contents.cards] if contents.has_prisoners else [],
    }
