"""The presets, in their file and on the command line."""

import json
from itertools import product
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spring_kingdom import Rules, RulesError
from spring_kingdom._cli import app
from spring_kingdom._cli.options import chosen_rules
from spring_kingdom._rules import presets
from spring_kingdom._rules.rules import changes_of

MADE_UP = """
[prisoners.3]
standard = { median_turns = 120 }
balanced = { median_turns = 60.5, options = { castles_to_win = 3, must_attack = true } }
"""


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    monkeypatch.setattr(presets, "FILE", tmp_path / "presets.toml")
    presets.FILE.write_text(MADE_UP)
    presets.all_presets.cache_clear()
    yield
    presets.all_presets.cache_clear()


def test_each_shipped_preset_names_only_what_it_changes():
    for preset in presets.all_presets():
        assert preset.name in presets.NAMES
        game = {"edition": preset.edition, "players": preset.players}
        assert changes_of(preset.rules()) | game == dict(preset.options) | game
        assert bool(preset.options) == (preset.name != "standard")


def test_every_game_has_both_presets_with_their_lengths():
    measured = {preset[:3] for preset in presets.all_presets() if preset.minutes}
    assert measured == set(product(presets.NAMES, Rules.edition.allowed, Rules.players.allowed))


def test_a_preset_follows_the_edition_and_players_that_are_set(made_up):
    settings = ["players=3", "must_attack=off", "edition=prisoners"]
    assert chosen_rules(Path("Balanced"), settings) == Rules(
        edition="prisoners", players=3, castles_to_win=3
    )
    with pytest.raises(RulesError, match="no balanced preset for coast with 2 players"):
        chosen_rules(Path("balanced"), None)


def test_the_command_lists_options_and_lengths(made_up):
    lines = [line.split() for line in CliRunner().invoke(app, ["presets"]).output.splitlines()]
    said = [" ".join(words) for words in lines]
    assert "coast for 2 standard not measured" in said
    assert (
        "prisoners for 3 balanced 60.5 turns, 30 min castles_to_win = 3, must_attack = true" in said
    )
    listed = json.loads(CliRunner().invoke(app, ["presets", "--json"]).output)
    assert [each["minutes"] for each in listed if each["minutes"]] == [60, 30]
