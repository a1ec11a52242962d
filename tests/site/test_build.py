"""The `site` command's folder, around a stand-in for the engine's files."""

import gzip
import io
import json
import re
from html import unescape
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from spring_kingdom import Rules
from spring_kingdom._cli import app
from spring_kingdom._site.build import Publication, release, site_files, write_site

RUNTIME = {"python.js": b"//", "python.wasm": b"\0asm" * 99, "licences.txt": b"To <all> & sundry"}


@pytest.fixture(scope="module")
def files():
    return site_files(Publication(), RUNTIME)


@pytest.fixture
def run(tmp_path, monkeypatch):
    def write_runtime(folder, say):
        for name, content in RUNTIME.items():
            (folder / name).write_bytes(content)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(release, "write_runtime", write_runtime)
    return lambda line: CliRunner().invoke(app, ["site", *line.split()])


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in Path(folder).rglob("*")
        if file.is_file()
    }


def test_whatever_a_file_names_is_in_the_site(files):
    named = {
        ".html": r'(?:href|src)="(?!https:|#)([^"#?]+)',
        ".js": r'(?m)^[^*\n]*(?:from |import |import\(|new URL\()"(\.[^"]+\.js)"',
        ".css": r'url\("?(?!#|data:)([^")#]+)',
    }
    for suffix, pattern in named.items():
        wanted = {
            (Path("/", path).parent / name).resolve().relative_to(Path("/").resolve()).as_posix()
            for path, content in files.items()
            if path.endswith(suffix)
            for name in re.findall(pattern, content.decode())
        }
        assert wanted
        assert wanted - files.keys() == set()


def test_any_host_will_take_the_files(files):
    assert len(files) < 1000  # itch.io's limit
    # GitHub Pages can leave out names that begin with a dot or an underscore.
    assert [
        path for path in files if not re.fullmatch(r"([a-z\d][\w.-]*/?)+", path, re.ASCII)
    ] == []


def test_the_same_sources_give_the_same_site_and_new_rules_keep_the_engine(files):
    assert site_files(Publication(), RUNTIME) == files
    other = site_files(Publication(Rules(castles_to_win=3)), RUNTIME)
    [part] = [path for path in other.keys() & files.keys() if path.startswith("engine/")]
    assert gzip.decompress(other[part]) == RUNTIME["python.wasm"]
    assert [path for path in other.keys() & files.keys() if "static/" in path] == []


def test_the_notices_are_shown_as_text(files):
    assert b"To &lt;all&gt; &amp; sundry" in files["licences.html"]
    assert b'href="licences.html"' in files["index.html"]


def test_a_link_has_a_picture_only_where_the_address_is_known(files, run):
    assert b"og:title" in files["review.html"]
    assert b"og:image" not in files["review.html"]
    assert "no picture" not in run("--out a --base-url https://example.org/game/index.html").output
    [picture] = re.findall(r'og:image" content="(.*?)"', Path("a/review.html").read_text("utf-8"))
    with Image.open(picture.replace("https://example.org/game/", "a/")) as card:
        assert card.size == (1200, 630)
    for icon in json.loads(files["manifest.json"])["icons"]:
        assert "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size) == icon["sizes"]


def test_the_designers_choices_are_published_and_the_next_build_leaves_nothing_of_them(files, run):
    Path("mine.toml").write_text("castles_to_win = 3\n")
    address = 'https://example.org/?a=1&b="</script>'
    assert run(f"--out new/site --rules mine.toml --feedback-url {address}").exit_code == 0
    [link] = re.findall(
        r'href="(https://example[^"]*)', Path("new/site/index.html").read_text("utf-8")
    )
    assert unescape(link) == address
    assert "describes a variant" in Path("new/site/rules-published.html").read_text("utf-8")

    Path("new/site/CNAME").write_text("example.org")
    assert run("--out new/site").exit_code == 0
    after = contents("new/site")
    del after["site-files.txt"]
    assert after == files | {"CNAME": b"example.org"}
    assert all(any(each.iterdir()) for each in Path("new/site").rglob("*") if each.is_dir())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--out papers", "not an earlier site"),
        ("--out .", "not an earlier site"),
        ("--out listed", "site-files.txt is not from an earlier build"),
        ("--out papers/index.html", "it is a file"),
        ("--out a --rules missing.toml", "missing.toml"),
        ("--out a --rules papers/index.html", "index.html"),
        ("--out a --set players=9", "players"),
        ("--out a --feedback-url example.org", "--feedback-url must be a whole address"),
        ("--out a --feedback-url javascript:alert(1)", "--feedback-url"),
        ("--out a --feedback-url https://", "--feedback-url"),
        ("--out a --base-url https://example.org/?page=2", "no ? or #"),
    ],
)
def test_a_bad_flag_is_named_and_nothing_is_touched(run, line, words):
    for path in map(Path, ("papers/index.html", "listed/site-files.txt")):
        path.parent.mkdir()
        path.write_text("<mine>")
    before = contents(".")
    result = run(line)
    assert result.exit_code == 2
    assert words in result.output
    assert contents(".") == before


def test_a_file_that_was_added_to_a_site_is_never_replaced(tmp_path):
    write_site(tmp_path, {"a.html": b"1"})
    (tmp_path / "b.html").write_text("mine")
    with pytest.raises(ValueError, match=r"b\.html is not from an earlier build"):
        write_site(tmp_path, {"a.html": b"2", "b.html": b"2"})
    assert [(tmp_path / name).read_text() for name in ("a.html", "b.html")] == ["1", "mine"]


def test_an_edited_list_removes_nothing_outside_the_site(tmp_path):
    (tmp_path / "mine").touch()
    write_site(tmp_path / "site", {"a.html": b"1"})
    with (tmp_path / "site/site-files.txt").open("a") as listed:
        listed.write(f"../mine\n{tmp_path / 'mine'}\n\n")
    write_site(tmp_path / "site", {"a.html": b"2"})
    assert (tmp_path / "mine").exists()
