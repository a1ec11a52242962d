"""The colours, as they look with each kind of colour blindness and with no colour at all."""

from itertools import combinations

import pytest
from coloraide import Color

from spring_kingdom._art.palette import MEADOWS, NIGHT, SEATS, STONE

# Machado's model at full severity, and Brettel's for tritanopia, which it suits better.
SIGHTS = {
    "typical": Color,
    "protanopia": lambda colour: Color(colour).filter("protan", method="machado").clip(),
    "deuteranopia": lambda colour: Color(colour).filter("deutan", method="machado").clip(),
    "tritanopia": lambda colour: Color(colour).filter("tritan", method="brettel").clip(),
    "no colour": lambda colour: Color(colour).filter("grayscale").clip(),
}
GRAPHIC_CONTRAST = 3  # what WCAG asks of a picture that carries meaning

pytestmark = pytest.mark.parametrize("sight", SIGHTS)


def difference(sight, one, other):
    """CIEDE2000: about 2 can just be seen."""
    return SIGHTS[sight](one).delta_e(SIGHTS[sight](other), method="2000")


def contrast(sight, one, other):
    return SIGHTS[sight](one).contrast(SIGHTS[sight](other))


def test_no_two_seats_look_alike(sight):
    least = 9 if sight == "no colour" else 15
    for one, other in combinations(SEATS.values(), 2):
        assert difference(sight, one.colour, other.colour) >= least, (one.name, other.name)


def test_a_suit_stands_out_on_its_unit_and_a_unit_on_its_plate(sight):
    for seat in SEATS.values():
        assert contrast(sight, seat.emblem, seat.colour) >= GRAPHIC_CONTRAST, seat.name
        assert contrast(sight, seat.dark, seat.light) >= GRAPHIC_CONTRAST, seat.name


def test_groups_and_castles_stand_out_by_day_and_by_night(sight):
    for meadow in MEADOWS:
        for seat in SEATS.values():
            assert contrast(sight, seat.dark, meadow) >= GRAPHIC_CONTRAST, seat.name
            assert contrast(sight, seat.light, NIGHT[meadow]) >= GRAPHIC_CONTRAST, seat.name
        assert contrast(sight, NIGHT[STONE[0]], NIGHT[meadow]) >= GRAPHIC_CONTRAST
