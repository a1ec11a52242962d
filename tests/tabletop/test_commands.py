"""`print` and `export-tts`, as they are typed."""

import sys
from pathlib import Path

import pypdfium2
import pytest
from typer.testing import CliRunner

from spring_kingdom._cli import app


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text('grid = "square"\ntiles = "XX, 1 XXXXXXXXX"\ncards_per_suit = 4\n')
    return lambda line: CliRunner().invoke(app, line.split())


def test_print_names_its_file_and_says_when_the_spaces_shrank(run):
    result = run("print --rules mine.toml --set players=3 --paper Letter --low-ink")
    assert "Spaces are 31 mm across, so that the largest tile fits" in result.output
    cover = pypdfium2.PdfDocument("spring-kingdom-mine-coast-3-players-letter-low-ink.pdf")[0]
    assert "36 cards, 12 for each player" in cover.get_textpage().get_text_range()


def test_export_tts_says_what_to_do_next(run):
    result = run("export-tts --out new/saves")
    assert "use --base-url" in result.output
    assert Path("new/saves/Spring Kingdom - Coast for 2.json").is_file()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("print --out mine.toml", "must end in .pdf"),
        ("print --out mine.toml/kit.pdf", "mine.toml: it is a file, where a folder is needed"),
        ("print --set players=5", "players"),
        ("print --rules mine.toml --space 40", "the most is 31 mm"),
        ("print --paper a3", "letter"),
        ("export-tts --out mine.toml", "mine.toml"),
        ("export-tts --out tts --base-url example.com/images", "https://"),
        ("export-tts --out tts --base-url https://example.com/folder?dl=0", "no ? or #"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(run, line, words):
    before = Path("mine.toml").read_bytes()
    result = run(line)
    assert (result.exit_code, words in result.output) == (2, True)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"mine.toml": before}


@pytest.mark.parametrize("line", ["print", "export-tts --out tts"])
def test_a_missing_extra_is_named(run, monkeypatch, line):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = run(line)
    assert (result.exit_code, ".[tabletop]" in result.output) == (2, True)
