"""A file or a paste is read whole, or refused with its cause."""

import html
import re
import sys
import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spring_kingdom import Game, RecordError, Rules, RulesError
from spring_kingdom._cli.options import chosen_rules
from spring_kingdom._rules import name_in, named_toml
from tests.engine.helpers import ending, play
from tests.game.fuzzing import fuzz
from tests.game.samples import sample

TAGGED = sample("tags.txt", version=2)
UNDRAWN = [sample("coast.txt"), sample("prisoners.txt"), sample("components.txt"), TAGGED]
DRAWN = [sample("drawn.txt"), sample("position.txt")]
OWN_TILES = 'players = 3\ntiles = """\n9 flowers\n\n4 of\n  X X X\n   X\n"""\nretreat = false\n'
RULES = [sample("rules.toml"), Rules(edition="prisoners", players=4).to_toml(), OWN_TILES]
HEAD = (
    "Spring Kingdom record 1\n[rules]\nedition = prisoners\ntile = square\nhand_size = 1\n[moves]\n"
)
MOVES = ["deal bow", "deal shield", "1: tile 0,2 1,2 0,3 1,3", "1: castle B3", "1: garrison bow"]
TYPED = HEAD + "\n".join(MOVES)


def read(source):
    return Game.from_record(source, manual_deals=True).to_record()


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


def broken_by(mark):
    return lambda text: text.replace("\n", mark)


PASTED = {
    **{ascii(mark): broken_by(mark) for mark in "\v\f\x85\u2028\u2029"},
    **{ascii(mark): broken_by(mark) for mark in ("<br>", "<BR />\r\n", "[br]")},
    "a title": "Club night, game 3: Red's revenge\n\n{}".format,
    "a title right above": "What went wrong here?\n{}".format,
    "a sentence below": "{}Any advice would be welcome\n".format,
    "a letter": "Hi all,\n\nhere it is:\n\n{}\nThanks!\n-- \nSent from my phone\n".format,
    "a chat": "[21:04] Red: look\n```text\n{}```\n[21:05] Blue: gg\n".format,
    "a tight fence": lambda text: f"look: ```{text.rstrip()}\n``` gg",
    "tildes": "~~~\n{}~~~\nwell".format,
    "BBCode": '[quote="Red"]Look:[CODE=text]{}[/CODE][/quote]Nice'.format,
    "quoted": each_line("> {}"),
    "quoted twice": lambda text: f"Red wrote:\n{each_line('> >{}')(text)}wow",
    "between rules": "A puzzle\n---\n{}---\nI win".format,
    "indented": each_line("    {}"),
    "inline code": each_line("`{}`"),
    "HTML": lambda text: f"<pre><code>{html.escape(text)}</code></pre>",
    "paragraphs": each_line("<p>{}</p>"),
    "Markdown's escapes": lambda text: re.sub(r'(?m)[][_*~#](?![^"\n]*"$)', r"\\\g<0>", text),
    "bold": lambda text: re.sub(r"(?m)^(\w.*\w)$", r"**\1**", text),
    "in colour": each_line("\x1b[1;32m{}\x1b[0m"),
    "marks at the ends": each_line("\u200e{}\u200b"),
}


@pytest.mark.parametrize("way", PASTED)
def test_a_paste_gives_what_was_copied(way):
    for text in UNDRAWN + DRAWN:
        assert read(PASTED[way](text).encode()) == read(text)
    for text in RULES:
        assert Rules.from_toml(PASTED[way](text).encode()) == Rules.from_toml(text)


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {m}",
        "{n}) {m}",
        "({n}) {m}",
        "{n}.{m}",
        "{n}\t{m}",
        "- {m}",
        "* {m}",
        "• {m}",
        "[*]{m}",
    ],
)
@pytest.mark.parametrize("joint", ["\n", "\n\n"])
def test_moves_may_be_a_list(form, joint):
    moves = (form.format(n=n, m=move) for n, move in enumerate(MOVES, start=9))
    assert read(HEAD + joint.join(moves)) == read(TYPED)


def test_every_invisible_character_is_passed_over():
    every = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) == "Cf"]
    hidden = "".join(every) + "\ufe0f\u034f\u3164"
    for text in TYPED, sample("position.txt"):
        assert read(hidden.join(["", *text, ""])) == read(text)
    assert Rules.from_toml(hidden.join(OWN_TILES)) == Rules.from_toml(OWN_TILES)


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "Søren",
        "ÅÄÖ",
        "Дима",
    ],
)
def test_a_typed_name_keeps_its_joiners_and_accents(name):
    record = f'Spring Kingdom record 2\n[names]\n1 = {name}\n2 = "{name}"\u200b'
    assert Game.from_record(record.encode()).names == {1: name, 2: name}


@pytest.mark.parametrize(
    "name",
    ["a<br>b", "<b>x</b>", "`[code]` &amp; > \\*", "[moves] # Setup", "Spring Kingdom record 1"],
)
def test_a_saved_name_is_never_markup(name, tmp_path):
    game = Game()
    game.names, game.tags = {1: name}, {"event": name}
    for text in game.to_record(), PASTED["quoted"](game.to_record()):
        assert read(text) == game.to_record()
    (tmp_path / "r.toml").write_text(named_toml(name, Rules()), "utf-8")
    assert name_in(tmp_path / "r.toml") == name


def wrapped(width):
    return lambda text: "\n\n".join(
        textwrap.fill(part, width, break_long_words=False, break_on_hyphens=False)
        for part in text.split("\n\n")
    )


JOINED = {
    "wholly": lambda text: " ".join(text.split()),
    "by paragraph": wrapped(10**6),
    **{f"wrapped at {width}": wrapped(width) for width in (30, 41, 72, 80)},
    "moves only": lambda text: re.sub(
        r"(?s)(?<=# Setup).*", lambda m: m[0].replace("\n", " "), text
    ),
    "as Markdown shows it": lambda text: re.sub("(?m)^# ", "", text),
    "quoted first": lambda text: each_line("> {}")(text).replace("\n", " "),
}


@pytest.mark.parametrize("way", JOINED)
def test_a_record_of_ours_is_read_though_its_lines_were_joined(way):
    for record in UNDRAWN:
        text = re.sub(r" #\d", "", record) if "wrapped" in way else record  # see the next test
        assert read(JOINED[way](text)) == read(text)


def test_a_name_that_was_wrapped_before_its_hash_is_refused():
    with pytest.raises(RecordError, match="is not properly quoted"):
        read(sample("coast.txt").replace(" #2", "\n#2"))


@settings(fuzz, max_examples=40)
@given(st.sampled_from(UNDRAWN), st.randoms(use_true_random=True), st.sampled_from([0.03, 0.5]))
def test_or_only_some_of_them(text, random, share):
    joined = re.sub("\n", lambda _: " " if random.random() < share else "\n", text)
    assert read(joined) == read(text)


@pytest.mark.parametrize("text", DRAWN)
@pytest.mark.parametrize("way", ["wholly", "by paragraph", "wrapped at 41"])
def test_a_board_without_its_rows_is_refused(text, way):
    with pytest.raises(RecordError, match=r"^line \d+: lines (have|seem to have) been joined"):
        read(JOINED[way](text))


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "# my opening " + " ".join(MOVES),
        HEAD + "# my opening " + " ".join(MOVES) + " what do you think",
        HEAD + "# my opening " + " ".join(MOVES[:2]) + "\n" + "\n".join(MOVES[2:]) + "\n",
        HEAD + "\n".join(f"#{n} {move}" for n, move in enumerate(MOVES, start=1)),
        TYPED + " # a bold start 2: resign",
        TYPED + " # a bold start 2: resign # called away",
        TYPED.replace("\n1: garrison", " # in the corner 1: garrison"),
        TYPED.replace("\n[moves]\n", " # short hands [moves] "),
        TYPED.replace("\ntile = square\n", " # the second rulebook tile = square "),
        *(HEAD + joint.join(["# Setup", *MOVES, ""]) for joint in ("", ", ", "; ", "\\n")),
        "# My game " + " ".join(TYPED.split()),
        "# Blue to win. mover = 2 hand 2 = bow\n[board]\n1sw . 2sw",
    ],
)
def test_a_comment_that_has_swallowed_lines_is_refused(text):
    with pytest.raises(RecordError, match=r"^line \d+: lines seem to have been joined, so that"):
        read(text)


@pytest.mark.parametrize(
    "comment",
    [
        "# 2: resign",
        "# next: 2: resign",
        "# and then 2: resign",
        "# a bold start (2: resign)",
        "# better was garrison sword",
        "# I liked 1: castle B1 1: garrison sword 2: pass",
        "# a bold start (2: tile 2,0 3,0 2,1 3,1 2: resign 1: resign 2: pass)",
        "# Turn 5 will decide it",
        "# see [board] in the manual",
    ],
)
def test_a_comment_may_speak_of_moves(comment):
    assert read(f"{TYPED}  {comment}") == read(f"{TYPED}\n{comment}") == read(TYPED)


@pytest.mark.parametrize(
    "slip",
    [
        "2: resgn",
        "resgn",
        "Blue resigns",
        "tlie 2,0 3,0",
        "deply sheild D3",
        "*2: resign*",
        "attack B2 was my next idea",
    ],
)
def test_a_wrong_last_move_is_not_taken_for_chat(slip):
    with pytest.raises(RecordError, match=r"^line 13: "):
        read(f"{TYPED}\n\n{slip}\n\nThanks for looking!")


@pytest.mark.parametrize("chat", ["gg", "Castle B5 was a mistake."])
def test_after_the_end_all_but_a_move_is_chat(chat):
    assert read(sample("coast.txt") + chat) == read(sample("coast.txt"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TYPED}\n\n{TYPED}", "line 13: a second record begins"),
        (f"2: resign\n{TYPED}", 'line 1: "2: resign" belongs below the record\'s first line'),
        (TYPED.replace("1: castle", "so far so good\n1: castle"), 'line 10: "so far so good" is'),
        ("Dear all,\nthe file is attached.", 'line 1: "Dear all," begins no game'),
    ],
)
def test_what_cannot_be_read_whole_is_refused(text, words):
    with pytest.raises(RecordError, match=re.escape(words)):
        read(text)


def test_a_saved_record_notices_wherever_it_is_cut():
    game = Game.from_record(sample("drawn.txt"))
    for whole in TAGGED, game.to_record():
        last_move = whole.rindex("\n#")
        for end in range(whole.index("\n"), last_move, 7):
            with pytest.raises(RecordError):
                read(whole[:end])
    with pytest.raises(
        RecordError, match="line 4: this record was saved with 4 moves and has only 3"
    ):
        read(game.to_record().replace("3: resign\n", ""))


def test_or_that_any_one_move_is_missing():
    lines = TAGGED.splitlines()
    for index in range(lines.index("[moves]"), len(lines)):
        if not lines[index].startswith("#"):
            with pytest.raises(RecordError):
                read("\n".join(lines[:index] + lines[index + 1 :]))


def test_without_its_count_it_may_stop_anywhere_and_with_it_go_on():
    cut = re.sub("moves = .*\n", "", TAGGED[: TAGGED.index("# Turn 6")])
    game = Game.from_record(cut)
    assert game.to_record() == Game.from_record(TAGGED).rewound(len(game.history)).to_record()
    move = game.legal_moves()[0]
    assert Game.from_record(f"{game.to_record()}{move}").history[len(game.history)] == move


def test_a_position_opens_wherever_a_record_does():
    position = "Red to win\nhand 1 = bow\nhand 2 = sword\n[board]\n1sh* . 1sw* 1bo* 1sw* 2sh"
    assert ending(play(Game.from_record(position), "deploy bow A2")) == (1, "castles")
    assert ending(Game.from_record(f"{position}\n[moves]\ndeploy bow A2")) == (1, "castles")


@pytest.mark.parametrize("way", ["wholly", "wrapped at 30", "wrapped at 41", "quoted first"])
def test_joined_settings_are_read(way, tmp_path):
    rules = Rules(edition="prisoners", tiles="5 flower, 4 X.X.X/.X", hand_size=2)
    (tmp_path / "r.toml").write_text(JOINED[way](f"[rules]\n{rules.to_toml()}"))
    assert chosen_rules(tmp_path / "r.toml", []) == rules


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ".join(named_toml("Mine", Rules()).split()), "line 1: lines seem to have been joined"),
        ("players = 3 # more fun retreat = off advance = off", "line 1: lines seem to have been"),
        ("# Name: Fast game players = 3", "line 1: lines seem to have been joined"),
        ("# Three of us players = 3 Thanks!", "line 1: lines seem to have been joined"),
        ("| players | 3 |\nretreat = off", "line 1: expected `name = value`"),
        ("retreat = off\n\n_players_: _3_", "line 3: "),
        ("Dear all,\nthe file is attached.", 'line 1: expected `name = value`, not "Dear all,"'),
        ("My rules\n\nplyers: 3\nretreat = off", 'line 3: unknown option "plyers"'),
        ("# Mine players: 3 retreat: off", "line 1: lines seem to have been joined"),
        ("retreat = off\n\ncolours: 3", 'line 3: unknown option "colours"'),
        ("retreat = off\n\nplayers 3", "line 3: expected `name = value`"),
    ],
)
def test_a_rules_file_loses_no_setting_in_silence(text, words):
    with pytest.raises(RulesError, match=re.escape(words)):
        Rules.from_toml(text)


@pytest.mark.parametrize(
    "comment", ["# Baseline has overwhelm = 4", "# needs min_draw = 1", "# Name: Test max_draw=3"]
)
def test_a_comment_that_the_first_release_passed_over_is_still_a_comment(comment):
    for text in f"{comment}\nplayers = 3", f"players = 3 {comment}":
        assert Rules.from_toml(text) == Rules(players=3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("deal bow\n", "deal bow # hoped Ann would deal shield\n"),
        ("[moves]\n", "[moves]\n# we deal sword\n"),
        ("hand_size = 1", "hand_size = 1 # house rule replaces must_attack = true"),
        ("Spring", "Subject: Spring Kingdom record 1\n\nSpring"),
    ],
)
def test_so_it_is_in_a_record(old, new):
    assert read(TYPED.replace(old, new, 1)) == read(TYPED)
    before = TYPED.removesuffix("1: garrison bow")
    assert read(f"{before}# he intends garrison sword") == read(before)


@pytest.mark.parametrize("name", ["[b]ob", "O`Neil", "a**b"])
def test_a_typed_name_is_not_markup(name):
    record = f"Spring Kingdom record 1\n[names]\n1 = {name}\n2='{name}'"
    assert Game.from_record(record).names == {1: name, 2: name}


def test_its_comments_may_speak_of_settings():
    text = (
        "# retreat = false\nplayers = 3 # once players = 2\n# try advance = off\n# bows = 9, or 8"
    )
    assert Rules.from_toml(text) == Rules(players=3)


@pytest.mark.parametrize("way", PASTED)
def test_a_rule_set_keeps_its_name(way, tmp_path):
    text = "# From Friday\n\n" + named_toml("Søren's third castle", Rules())
    (tmp_path / "r.toml").write_bytes(PASTED[way](text).encode())
    assert name_in(tmp_path / "r.toml") == "Søren's third castle"


def test_a_setting_may_be_repeated_up_to_the_limit_of_lines():
    assert Rules.from_toml('tiles = ["9 flower"]\n' * 3000) == Rules(tiles="9 flower")
    with pytest.raises(RulesError, match="more than the limit of 200,000 lines"):
        Rules.from_toml("#\n" * 200_001)
