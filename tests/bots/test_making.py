import pytest

from spring_kingdom import Game
from spring_kingdom.bots import LEVELS, make_bot

OWN_BOT = """
from dataclasses import dataclass

@dataclass
class Nth:
    seed: int

    def choose(self, view):
        return view.legal_moves()[self.seed]
"""


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_that_the_page_offers_plays(level):
    view = Game.from_position("hand 1 = bow\n[board]\n1sw* . . 2sw*").view(1)
    assert make_bot(level, seed=1).choose(view) in view.legal_moves()


@pytest.mark.parametrize("source", ["own_bot", "own_bot.py"])
def test_a_bot_of_ones_own_is_built_with_the_seed(source, tmp_path, monkeypatch):
    (tmp_path / "own_bot.py").write_text(OWN_BOT)
    monkeypatch.chdir(tmp_path)
    view = Game().view(1)
    assert make_bot(f"{source}:Nth", seed=2).choose(view) == view.legal_moves()[2]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("expert", 'unknown bot "expert"; there are level:1 to level:14, easy, medium, hard'),
        ("level:0", "level:N takes 1 to 14"),
        ("level:15", "level:N takes 1 to 14"),
        ("level:four", "level:N takes 1 to 14"),
        ("level:", "level:N takes 1 to 14"),
        ("search:0", "search:N takes 1 to"),
        ("search:many", "search:N takes 1 to"),
        ("mine.py", "unknown bot .*file.py:Class"),
        ("mine.py:", "unknown bot .*file.py:Class"),
        (".mine:Bot", "unknown bot"),
        ("nowhere.py:Bot", "there is no file nowhere.py"),
        ("no_such_module.bots:Bot", "there is no module no_such_module.bots"),
        ("json:JSONDecoder", "json has no class JSONDecoder with a method choose"),
    ],
)
def test_a_bad_name_says_what_is_wrong(name, message):
    with pytest.raises(ValueError, match=message):
        make_bot(name)


def test_an_error_in_ones_own_bot_is_not_hidden(tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_library")
    for _ in range(2):
        with pytest.raises(ModuleNotFoundError, match="no_such_library"):
            make_bot(f"{tmp_path / 'broken.py'}:Bot")


def test_a_bare_number_is_told_how_a_level_is_written():
    with pytest.raises(TypeError, match='such as "level:4", not 4'):
        make_bot(4)
