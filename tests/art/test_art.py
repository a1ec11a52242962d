"""The drawings."""

import re
from xml.etree import ElementTree

import pytest

from spring_kingdom import Game
from spring_kingdom._art import SEATS, board_svg, sprite
from spring_kingdom._art.geometry import GRIDS
from spring_kingdom._game import board_of
from tests.play.positions import BRINK, SKIRMISH, record

SVG = "{http://www.w3.org/2000/svg}"


def drawing(position, *moves, **options):
    view = Game.from_record(record(position, *moves)).view(None)
    return ElementTree.fromstring(board_svg(board_of(view), **options))


def pictures_used(element):
    return [use.get("href")[1:] for use in element.iter(f"{SVG}use")]


def test_a_board_shows_its_units_castles_and_threats():
    root = drawing(SKIRMISH, "deploy sword A2")
    used = pictures_used(root.find(f"{SVG}g"))
    assert sorted(name for name in used if re.match("unit|castle|threat", name)) == [
        *("castle", "castle-1", "castle-2", "threat-1"),
        *("unit-1-bow", "unit-1-sword", "unit-1-sword", "unit-2-bow", "unit-2-shield"),
    ]
    assert set(pictures_used(root)) <= {element.get("id") for element in root.iter()}


def test_a_board_counts_groups_and_joined_castles():
    assert [text.text for text in drawing(BRINK).iter(f"{SVG}text")] == ["3", "2", "2/4", "2/4"]


def test_titles_and_marks_stay_text():
    root = drawing(SKIRMISH, title="<b>&", marks={"B2": "<"})
    assert root.find(f"{SVG}title").text == "<b>&"
    assert [text.text for text in root.iter(f"{SVG}text")] == ["<"]


def test_seats_differ_in_shape():
    groups = {g.get("id"): g for g in ElementTree.fromstring(sprite()).iter(f"{SVG}g")}
    assert len({groups[f"seat-{seat}"][0].get("d") for seat in SEATS}) == len(SEATS)


@pytest.mark.parametrize(
    ("grid", "ring", "sides"),
    [
        ("hex", set(GRIDS["hex"].steps), [6, 18]),
        ("square", {(q, r) for q in range(3) for r in range(3)} - {(1, 1)}, [4, 12]),
    ],
)
def test_a_lake_has_a_shore_of_its_own(grid, ring, sides):
    assert sorted(len(coast) for coast in GRIDS[grid].coasts(ring)) == sides
