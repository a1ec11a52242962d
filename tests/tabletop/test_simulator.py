"""The Tabletop Simulator save: its structure, its counts and its images."""

import json
import math
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from spring_kingdom import Game, Rules
from spring_kingdom._art.geometry import GRIDS, SPACING
from spring_kingdom._art.palette import SEATS
from spring_kingdom._rules.rules import cards_of
from spring_kingdom._tabletop.simulator.save import export
from spring_kingdom._tabletop.simulator.table import pivoted
from spring_kingdom.bots import make_bot
from tests.tabletop.samples import RULE_SETS, after_setup


class Save:
    def __init__(self, rules, folder):
        self.rules, self.files = rules, export(rules, folder)
        self.json = json.loads(self.files.save.read_bytes())
        self.on_table = self.json["ObjectStates"]
        self.all = self.on_table + [t for o in self.on_table for t in o.get("ContainedObjects", ())]

    def named(self, name):
        return [thing for thing in self.all if thing["Name"] == name]

    def labelled(self, label):
        return [thing for thing in self.on_table if thing["Nickname"].startswith(label)]


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    return {n: Save(r, tmp_path_factory.mktemp("My Games")) for n, r in RULE_SETS.items()}


@pytest.fixture(params=RULE_SETS)
def save(request, saves):
    return saves[request.param]


def path_of(url):
    path = url.removeprefix("file:///")
    return Path(path if Path(path).is_absolute() else f"/{path}")


def place(thing):
    return thing["Transform"]["posX"], thing["Transform"]["posZ"]


def test_objects_are_whole_and_have_their_own_guids(save):
    guids = [thing["GUID"] for thing in save.all]
    assert len(set(guids)) == len(guids)
    assert all(re.fullmatch("[0-9a-f]{6}", guid) for guid in guids)
    nine = {f"{what}{axis}" for what in ("pos", "rot", "scale") for axis in "XYZ"}
    assert all(set(thing["Transform"]) == nine for thing in save.all)
    assert len({(*place(t), t["Transform"]["posY"]) for t in save.on_table}) == len(save.on_table)


def test_it_names_just_the_images_that_were_written_and_they_fit(save):
    urls = set(re.findall(r'URL": "([^"]+)"', json.dumps(save.json)))
    assert set(map(path_of, urls)) == set(save.files.images[0].parent.iterdir())
    for path in [*map(path_of, urls), save.files.save.with_suffix(".png")]:
        with Image.open(path) as image:
            assert (image.format, image.mode) == ("PNG", "RGBA")
            assert 256 <= min(image.size) <= max(image.size) <= 4096


def test_every_card_is_on_the_table_and_its_number_finds_its_picture(save):
    owners = {SEATS[seat].name: seat for seat in range(1, save.rules.players + 1)}
    cards, suits = save.named("Card"), cards_of(save.rules)
    expected = {f"{owner} {suit}": suits[suit] for owner in owners for suit in suits}
    assert Counter(card["Nickname"] for card in cards) == expected
    seen = set()
    for card in {card["Nickname"]: card for card in cards}.values():
        number, slot = divmod(card["CardID"], 100)
        sheet, (owner, suit) = card["CustomDeck"][str(number)], card["Nickname"].split()
        assert (sheet["BackIsHidden"], sheet["UniqueBack"], card["Hands"]) == (True, False, True)
        assert slot == [*suits].index(suit)
        image, back = Image.open(path_of(sheet["FaceURL"])), Image.open(path_of(sheet["BackURL"]))
        assert image.size == (sheet["NumWidth"] * back.width, sheet["NumHeight"] * back.height)
        y, x = (back.width * n for n in divmod(slot, sheet["NumWidth"]))
        face = image.crop((x, y, x + back.width, y + back.height))
        assert f"#{bytes(face.getpixel((70, 440))[:3]).hex()}" == SEATS[owners[owner]].light
        seen.add(face.tobytes())
    assert len(seen) == len(expected)


def test_decks_lie_face_down_as_the_engine_starts_them(save):
    game = Game(save.rules, manual_deals=True)
    for seat, deck in enumerate(save.named("Deck"), 1):
        numbers = [card["CardID"] for card in deck["ContainedObjects"]]
        assert (deck["DeckIDs"], deck["Transform"]["rotZ"]) == (numbers, 180)
        held = game.view(seat).piles(seat).deck
        assert Counter(numbers) == {100 * seat + slot: n for slot, n in enumerate(held)}
    assert seat == save.rules.players


def test_decks_are_shuffled_in_the_file_and_again_as_they_load(saves):
    decks = saves["standard"].named("Deck")
    first, second = ([number % 100 for number in deck["DeckIDs"]] for deck in decks)
    assert sorted(first) != first != second
    assert all("self.shuffle()" in deck["LuaScript"] for deck in decks)


@pytest.mark.parametrize("level", ["easy", "random"])
def test_the_islands_that_bots_build_have_a_snap_point_under_every_space(save, level):
    points = [complex(p["Position"]["x"], -p["Position"]["z"]) for p in save.json["SnapPoints"]]
    grid, scale = GRIDS[save.rules.grid], save.json["Grid"]["xSize"] / SPACING
    opening = Game(save.rules).view(None)
    cells = tuple(map(opening.cell, opening.spaces()))
    middle = grid.centre(cells[0]) - grid.centre(pivoted(save.rules.grid, cells)[0])
    for seed in range(1000, 1010):  # not those that the table was sized by
        game, bot = Game(save.rules, seed=seed), make_bot(level, seed=seed)
        while (view := game.view(game.to_move)).in_setup:
            game.play(bot.choose(view))
        land = [(grid.centre(view.cell(space)) - middle) * scale for space in view.spaces()]
        assert abs(np.subtract.outer(land, points)).min(axis=1).max() < 0.001


def test_everything_is_on_the_table_and_only_the_island_is_in_the_sea(save):
    [top] = save.named("BlockSquare")
    size = top["Transform"]
    sea = max(math.hypot(p["Position"]["x"], p["Position"]["z"]) for p in save.json["SnapPoints"])
    assert size["posY"] + size["scaleY"] / 2 == save.json["SnapPoints"][0]["Position"]["y"]
    for thing in save.on_table:
        x, z = place(thing)
        if thing["Name"] not in ("BlockSquare", "HandTrigger"):
            assert abs(x) + 1 < size["scaleX"] / 2
            assert abs(z) + 1 < size["scaleZ"] / 2
            assert (math.hypot(x, z) < sea) == (thing["Nickname"] in ("Starting tile", "Castle"))


def test_hand_zones_go_clockwise(saves):
    zones = saves["own"].named("HandTrigger")
    assert [zone["FogColor"] for zone in zones] == ["Red", "Blue", "Yellow", "Purple"]
    corners = [complex(*place(zone)) for zone in zones]
    assert all((corners[i] / corners[i - 1]).imag < 0 for i in range(4))
    assert all((z["Transform"]["rotY"] == 0) == (place(z)[1] < 0) for z in zones)


def test_there_are_as_many_castles_as_the_game_has(save):
    island = after_setup(save.rules)
    castles = [t for t in save.named("Custom_Token") if "castle" in t["Nickname"].lower()]
    assert len(castles) == len(island.castles()) + island.reserve
    assert len(save.labelled("Reserve castle")) == island.reserve


def test_bags_hold_the_tiles_that_are_left(saves):
    bags = [t for t in saves["own"].labelled("Tiles") if "ContainedObjects" in t]
    held = [(bag["Name"], len(bag["ContainedObjects"])) for bag in bags]
    assert held == [("Bag", 1), ("Bag", 1), ("Bag", 1), ("Infinite_Bag", 1)]


def test_the_starting_tile_covers_as_many_snap_points_as_it_has_spaces(save):
    [tile] = save.labelled("Starting tile")
    solid = np.asarray(Image.open(path_of(tile["CustomImage"]["ImageURL"])))[..., 3] > 128
    assert solid[1:-1, 1:-1].sum() == solid.sum()  # the outline needs a clear margin
    pixels = solid.any(axis=0).sum() / float(tile["LuaScript"].split()[2])
    middle = len(solid) / 2
    covered = [
        (at["x"], at["z"])
        for at in (point["Position"] for point in save.json["SnapPoints"])
        if max(abs(at["x"]), abs(at["z"])) * pixels < middle
        and solid[int(middle - at["z"] * pixels), int(middle + at["x"] * pixels)]
    ]
    opening = Game(save.rules).view(None)
    assert len(covered) == len(opening.spaces())
    built = [place(thing) for thing in save.labelled("Castle") if thing["Name"] != "Bag"]
    assert len(set(built) & set(covered)) == len(built) == len(opening.castles())


def test_the_notebook_has_this_rule_sets_rules(saves):
    rules = saves["own"].json["TabStates"]["0"]
    assert (rules["title"], rules["color"], rules["id"]) == ("Rules", "Grey", 0)
    for words in ("Join 6 castles", "[b]3. Deploy[/b]", "Overwhelm: 9\n", "2 tiles:\nX.X.X\n.X\n"):
        assert words in rules["body"]
    assert rules["body"].count("[b]") == rules["body"].count("[/b]")
    assert not re.search("<|ringed|Quick setup", rules["body"])


def test_the_notebook_marks_house_rules_and_speaks_only_of_what_is_on_the_table(saves):
    usual, mixed = (str(saves[name].json["TabStates"]) for name in ("standard", "everything"))
    assert (usual.count("[b]House rule:"), mixed.count("[b]House rule:")) == (0, 4)
    assert ("prisoner" in usual, "prisoners that you start with" in mixed) == (False, True)


def test_hosted_images_are_found_under_the_base_url(tmp_path):
    done = export(Rules(tile="triangle"), tmp_path, " https://example.com/my games/ ")
    urls = set(re.findall(r'URL": "([^"]+)"', done.save.read_text()))
    assert urls == {f"https://example.com/my%20games/{path.name}" for path in done.images}
