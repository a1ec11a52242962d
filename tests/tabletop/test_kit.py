"""The printed kit, read back from its PDF."""

import atexit
import json
import math
import re
from collections import Counter
from functools import cache

import numpy as np
import pypdfium2
import pytest

from spring_kingdom import Rules
from spring_kingdom._art.geometry import GRIDS
from spring_kingdom._art.palette import GOLD, SEATS
from spring_kingdom._play.coach import with_its_island
from spring_kingdom._rulebook import rulebook
from spring_kingdom._rules import caption_of, cards_of
from spring_kingdom._tabletop import (
    Cover,
    Paper,
    Printing,
    file_name,
    kit_data,
    pieces,
    space_for,
    typeset,
)
from spring_kingdom._tabletop.pieces import contents_of
from spring_kingdom.bots import quick_setup
from tests.tabletop.samples import RULE_SETS, after_setup

PIXELS = 3  # to a millimetre
POINTS = 72 / 25.4
PRINTINGS = {
    "standard": Printing(),
    "prisoners": Printing(Paper.LETTER, low_ink=True),
    "own": Printing(Paper.LETTER),
    "everything": Printing(Paper.LETTER),
}
PARAGRAPHS = ("p", "lead", "note", "ruling", "house", "triangle", "figure")
every_kit = pytest.mark.parametrize("name", RULE_SETS)


class Kit:
    def __init__(self, rules, printing):
        self.rules = rules
        text = kit_data(rules, printing)
        self.data, self.pdf = json.loads(text), pypdfium2.PdfDocument(typeset(text))
        atexit.register(self.pdf.close)  # or PDFium complains that it had to
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pdf]
        self.images = [
            page.render(scale=PIXELS / POINTS, rev_byteorder=True).to_numpy()[..., :3].copy()
            for page in self.pdf
        ]

    def pages(self, part):
        return [i for i, text in enumerate(self.texts) if part.upper() in text.replace(" ", "")]

    def sheets(self, part):
        """What is below the header on each page of a part."""
        return [self.images[i][16 * PIXELS :] for i in self.pages(part)]

    def pixel(self, page, x, y):
        """At a place in the area that pieces are packed into."""
        width, height = (side / POINTS for side in self.pdf.get_page_size(page))
        left, top = (width - 190) / 2, (height - 248) / 2 + 2.7
        return self.images[page][round((top + y) * PIXELS), round((left + x) * PIXELS)]

    def land(self):
        return Counter(name.rsplit("-", 1)[0] for sheet in self.data["land"] for name, *_ in sheet)


@cache
def kit(name):
    return Kit(RULE_SETS[name], PRINTINGS[name])


def near(pixel, colour):
    return np.abs(np.array(list(bytes.fromhex(colour[1:]))) - pixel).max() < 12


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_are_just_the_tiles_and_castles_that_a_game_uses(edition, players):
    rules = Rules(edition=edition, players=players, tile="rhombus")
    contents, island = contents_of(rules), after_setup(rules)
    assert [number for _, number in contents.tiles] == [len(island.spaces()) // 4]
    assert contents.castles == len(island.castles()) + island.reserve


def test_the_sheets_have_every_tile_and_castle_and_the_backs_of_those_that_flip():
    assert kit("standard").land() == {"tile-1": 9, "castle": 8}
    assert kit("prisoners").land() == {"tile-1": 7, "castle": 7}
    counted = {"tile-1": 2, "underside-1": 2, "tile-2": 1, "tile-3": 1}
    assert kit("own").land() == counted | {"tile-4": 12, "castle": 16}
    assert "16 tiles and 16 castles" in kit("own").texts[0]


@every_kit
def test_every_card_has_its_owners_back_across_the_fold(name):
    made, faces = kit(name), Counter()
    for sheet in made.data["cards"]:
        placed = sheet["placed"]
        for (face, x, y, _), (back, *across) in zip(placed[::2], placed[1::2], strict=True):
            _, seat, suit = face.split("-")
            faces[int(seat), suit] += 1
            assert (back, across) == (f"back-{seat}", pytest.approx([190 - x, y, 0]))
    seats, cards = range(1, made.rules.players + 1), cards_of(made.rules)
    assert faces == {(seat, suit): cards[suit] for seat in seats for suit in cards}


@pytest.mark.parametrize("name", ["standard", "own"])
def test_pieces_are_printed_where_they_were_packed(name):
    made = kit(name)
    scale, first = made.data["space"] / 100, made.pages("TilesAndCastles")[0]
    for page, sheet in enumerate(made.data["land"], first):
        for _, x, y, _ in (placed for placed in sheet if placed[0] == "castle"):
            assert near(made.pixel(page, x + 32 * scale, y), GOLD)
    for page, sheet in enumerate(made.data["cards"], first + len(made.data["land"])):
        for picture, x, y, _ in sheet["placed"]:
            side, seat = picture.split("-")[:2]
            if side == "card":
                assert near(
                    made.pixel(page, x - 26 * scale, y + 26 * scale), SEATS[int(seat)].light
                )
            else:
                assert near(made.pixel(page, x, y + 30.5 * scale), SEATS[int(seat)].dark)
    assert page == len(made.pdf) - 1


@pytest.mark.parametrize(("name", "spaces"), [("standard", 63), ("own", 4 * 4 + 9 + 6 + 12 * 2)])
def test_the_land_is_printed_whole_and_to_scale(name, spaces):
    made = kit(name)
    red, green, blue = np.vstack(made.sheets("TilesAndCastles")).astype(int).transpose(2, 0, 1)
    printed = ((green > red + 15) & (green > blue + 15)).sum() / PIXELS**2
    grid = GRIDS["hex"]
    shores = sum(
        number * len(kind.faces) * sum(map(len, grid.coasts(kind.cells)))
        for kind, number in contents_of(made.rules).tiles
    )
    space = made.data["space"]
    expected = spaces * space**2 * math.sqrt(3) / 2 + shores * space / math.sqrt(3) * 1.5
    assert printed == pytest.approx(expected, rel=0.03)


@every_kit
def test_pages_are_vectors_of_the_right_size_inside_a_printers_margins(name):
    made = kit(name)
    size = {Paper.A4: (210, 297), Paper.LETTER: (215.9, 279.4)}[PRINTINGS[name].paper]
    for page, image in zip(made.pdf, made.images, strict=True):
        assert [side / POINTS for side in page.get_size()] == pytest.approx(size, abs=0.1)
        assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        inked = image.min(axis=2) < 250
        inside = inked[7 * PIXELS : -11 * PIXELS, 7 * PIXELS : -7 * PIXELS]
        assert inside.sum() == inked.sum() > 0


@pytest.mark.parametrize(("name", "length"), [("standard", 50), ("own", 50.8)])
def test_the_scale_check_is_true(name, length):
    made = kit(name)
    page = made.pdf[made.pages("TilesAndCastles")[0]]
    lines = [path.get_bounds() for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], 1)]
    widths = [(right - left) / POINTS for left, low, right, high in lines if high - low < 2]
    assert max(widths) == pytest.approx(length, abs=0.4)


@every_kit
def test_the_rulebook_has_every_sentence_of_the_rules_page(name):
    def letters(text):
        return "".join(filter(str.isalnum, text)).lower().replace("ruling", "")

    made = kit(name)
    printed = letters("".join(made.texts[page] for page in made.pages("Rulebook")))
    said = [n for n in rulebook(made.rules).chapters.walk() if n.tag in PARAGRAPHS]
    # A paragraph may run over a page, with a header in between.
    halves = [(text[:25], text[-25:]) for text in map(letters, map(str, said))]
    assert len(halves) > 40
    assert [pair for pair in halves if pair[0] not in printed and pair[1] not in printed] == []
    assert "quicksetup" not in printed


@pytest.mark.parametrize("flipping", [True, False])
def test_no_sentence_runs_into_the_next(flipping):
    book = rulebook(Rules(grid="square", tiles="XXX/X", flip_tiles=flipping))
    paragraphs = [
        node for node in book.chapters.walk() if node.tag in PARAGRAPHS and not node.parts("br")
    ]
    assert not re.findall(r"\w+\.[A-Z]\w+", " ".join(map(str, paragraphs)))


def test_the_rulebook_and_every_aid_state_this_rule_sets_numbers():
    made = kit("own")
    book, aids = (
        " ".join(made.texts[i] for i in made.pages(p)) for p in ("Rulebook", "PlayerAids")
    )
    assert "4 swords, 4 shields and 7 bows" in book
    assert "after 500 rounds" in book
    for words in ("Join 6 castles", "it has 9 units or more", "4 castles in reserve"):
        assert (book.count(words), aids.count(words)) == (1, 4)
    prisoners = kit("prisoners")
    assert prisoners.texts[prisoners.pages("PlayerAids")[0]].count("from your hand as well") == 2


def test_an_aid_grows_for_many_rules_and_has_places_for_prisoners_if_there_are_any():
    made, usual = kit("everything"), kit("standard")
    assert (len(usual.pages("PlayerAids")), len(made.pages("PlayerAids"))) == (1, 2)
    aid = made.texts[made.pages("PlayerAids")[0]]
    assert "the next turn is yours too" in aid
    assert [aid.replace(" ", "").count(words) for words in ("HOUSERULE", "PRISONERS")] == [2, 3]
    assert "PRISONERS" not in usual.texts[usual.pages("PlayerAids")[0]].replace(" ", "")


def test_no_page_spells_a_tile_and_the_options_give_a_deck_one_size():
    made = Kit(Rules(tiles="X.X", swords=4, shields=5, bows=6), Printing(low_ink=True))
    assert f"A variant: {caption_of(made.rules)}, swords 4, shields 5, bows 6." in made.texts[0]
    assert not any("X.X" in text for text in made.texts)
    assert "Cards per suit" not in " ".join(made.texts)
    assert "Cards per suit" in " ".join(kit("own").texts)


def test_low_ink_takes_under_a_third_of_the_ink():
    def ink(made):
        return sum((255 - image.astype(float)).sum() for image in made.images)

    assert ink(Kit(Rules(), Printing(low_ink=True))) < ink(kit("standard")) / 3


def test_low_ink_cards_differ_by_more_than_their_colour():
    faces = [pieces.card_face(s, suit, True) for s in SEATS for suit in cards_of(Rules())]
    for style in SEATS.values():
        faces = [face.replace(style.colour, "").replace(style.dark, "") for face in faces]
    assert len({face.split("<text")[0] for face in faces}) == 12


@pytest.mark.parametrize("grid", GRIDS)
def test_a_card_fits_inside_a_castle_and_a_castle_inside_a_space(grid):
    sides = [GRIDS[grid].centre(step) / 100 for step in GRIDS[grid].steps]

    def reach(corners):
        return max((corner / side).real for corner in corners for side in sides)

    card = [pieces.CARD / 2 * corner for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)]
    assert reach(card) < reach(pieces.castle_corners(grid)) < 50


@pytest.mark.parametrize(
    ("grid", "row", "most"), [("hex", "X.X.X.X.X.X.X.X.X", 32), ("square", "XXXXXXXXX", 31)]
)
def test_spaces_shrink_until_the_longest_tile_fits(grid, row, most):
    rules = Rules(grid=grid, tiles=row)
    assert space_for(rules, None) == space_for(rules, most) == most
    with pytest.raises(ValueError, match=f"the most is {most} mm"):
        space_for(rules, most + 1)


def test_the_cover_is_the_designers_and_a_fixed_island_is_one_board():
    rules = with_its_island(quick_setup(Rules(tile="triangle"), seed=1))
    cover = Cover("Club/night", "Isle #1", "A. *Designer*", "Play twice.\n\n$5 < #6").checked()
    printing = Printing(low_ink=True, rulings=False, cover=cover)
    made = Kit(rules, printing)
    assert all(words in made.texts[0] for words in (*cover[:3], "Play twice. $5 < #6"))
    assert "Row 1, column 2" in " ".join(made.texts)
    assert "RULING" in "".join(kit("standard").texts).replace(" ", "")
    assert "RULING" not in "".join(made.texts).replace(" ", "")
    assert "The last player left in wins." in " ".join(made.texts)
    assert file_name(rules, printing) == "spring-kingdom-club-night-coast-2-players-a4-low-ink.pdf"
    with pytest.raises(ValueError, match="600 characters of notes"):
        Cover(notes="x" * 601).checked()
