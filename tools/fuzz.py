"""Fuzz the reader of links or of records. It needs the dependency group `fuzz`.

    python tools/fuzz.py links -max_total_time=600
    python tools/fuzz.py records -max_total_time=600

Any input must be refused with a `RecordError` within seconds, or give a game that survives being
saved and shared. The input of a finding is written to the current folder; give its path in place of
the flags to run it alone.
"""

import os
import sys
import tempfile
from pathlib import Path

import atheris

os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

ROOT = Path(__file__).parent.parent

# Numba cannot compile instrumented code, and Atheris leaves out modules only by their whole names.
COMPILED = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for package in ("_engine", "_native")
    for path in (ROOT / "src/spring_kingdom" / package).rglob("*.py")
]
with atheris.instrument_imports(include=["spring_kingdom"], exclude=COMPILED):
    from spring_kingdom import Game, RecordError
    from spring_kingdom._game import (
        Answer,
        answers_in,
        links,
        read_record,
        with_answers,
        write_link,
    )
    from spring_kingdom._util import in_lines

DATA = ROOT / "tests" / "data"
THREAD, CONTENTS, COMMENT = b"T", b"C", b"A"
WORDS = [
    *("[tags]", "[rules]", "[names]", "[position]", "[board]", "[tiles]", "[moves]", " = "),
    *("stand-in", "resigned 1", "forfeit 2", "bot 1", "2: resign", "agree draw", "pass", "999999"),
    *("tiles = ", "flip_tiles", "grid", "hand 1", "deck 2", "prisoners 1 from 2", "# ", "> "),
    *("review#z=", "%23z%3D", "=3D", "&amp;", "&#35;", "<wbr>", "[quote]", "```", "\\u0000"),
]


def check(source: str | bytes) -> None:
    try:
        game = Game.from_record(source, manual_deals=True)
    except RecordError as fault:
        str(fault).encode()
        return
    saved = game.to_record()
    for copy in (saved, write_link(*read_record(saved))):
        assert Game.from_record(copy, manual_deals=True).to_record() == saved
    answers_in(game.tags, game.rules.players)
    game.view(None).events()
    game.legal_moves()


def check_comment(comment: str) -> None:
    timeline, _, _ = read_record("Spring Kingdom record 2\n[moves]\n[rules]\nplayers = 2")
    _, _, tags = read_record(write_link(timeline, {}, with_answers({}, [Answer(1, {}, comment)])))
    assert tags.get("comment 1", "") == in_lines(comment)


def check_link(data: bytes) -> None:
    """No fuzzer finds a checksum, so the first byte says which layer the rest is for."""
    layer, text = data[:1], data[1:].decode(errors="replace")
    if layer == CONTENTS:
        check(f"review#z={links.pack(text)}")
    elif layer == COMMENT:
        check_comment(text)
    else:
        for link in links.links_in(text):
            assert not (link.record and link.fault)
        check(data[1:])


def seeds(reader: str) -> list[bytes]:
    records = [path.read_bytes() for path in sorted(DATA.glob("v[0-9]*/*.txt"))]
    if reader == "records":
        return records
    codes = [write_link(*read_record(record)).partition("=")[2] for record in records]
    return [
        *(THREAD + path.read_bytes() for path in sorted(DATA.glob("links/*.link"))),
        *(THREAD + f"> review%23z%3D{code[:40]}\n> {code[40:]}.".encode() for code in codes),
        *(CONTENTS + links.unpack(code).encode() for code in codes),
        COMMENT + 'Close! <b>"Again"</b> & [moves] #1\nß 👩‍👩‍👧'.encode(),
    ]


if __name__ == "__main__":
    _, reader, *flags = sys.argv
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds(reader)):
            (corpus / str(number)).write_bytes(seed)
        words.write_text("".join(f'"{word}"\n'.replace("\\", "\\\\") for word in WORDS))
        inputs = [str(corpus)] if all(flag.startswith("-") for flag in flags) else []
        usual = ["-timeout=20", "-max_len=4096", f"-dict={words}", "-print_final_stats=1"]
        target = {"links": check_link, "records": check}[reader]
        atheris.Setup([sys.argv[0], *usual, *flags, *inputs], target)
        atheris.Fuzz()
