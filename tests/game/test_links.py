"""A game in a link: the stored samples, what pasting does to one, and bad ones."""

import base64
import html
import quopri
import re
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given

from spring_kingdom import Game, RecordError
from spring_kingdom._game import Answer, answers_in, links_in, read_record, with_answers, write_link
from spring_kingdom._game.links import MAX_UNPACKED, pack, unpack
from spring_kingdom._util import in_lines
from tests.game.fuzzing import fuzz, texts
from tests.game.games import NUMBERS, some_moments

DATA = Path(__file__).parent.parent / "data"
SAMPLES = {
    "zlib": "v2/tags.txt",
    "tags": "v2/tags.txt",
    **{name: f"v1/{name}.txt" for name in ("coast", "prisoners", "components", "drawn")},
}


def sample(name):
    return (DATA / "links" / f"{name}.link").read_text().strip()


def saved(source):
    return Game.from_record(source, manual_deals=True).to_record()


def plain_zlib(data):
    return f"review#z={base64.urlsafe_b64encode(zlib.compress(data)).decode()}"


@pytest.mark.parametrize(("name", "record"), SAMPLES.items())
def test_posted_links_open_as_the_same_games(name, record):
    """The records spell out their options, so this also fails if an edition's default changes."""
    assert saved(sample(name)) == saved((DATA / record).read_bytes())


def test_a_posted_link_keeps_its_ratings_comment_and_bot():
    game = Game.from_record(sample("rated"))
    ratings, comment = {"fun": 4, "clarity": 2, "length": 3}, "Close! <b>Très</b> tense.\nAgain? 🏰"
    assert answers_in(game.tags, 2) == [Answer(1, ratings, comment)]
    assert game.tags["bot 2"] == "medium"


@pytest.mark.parametrize("number", NUMBERS)
def test_any_game_survives_at_any_moment(number):
    for game in some_moments(number, 2):
        link = write_link(*read_record(record := game.to_record()))
        assert re.fullmatch("review#z=[^\\W_aeiouAEIOU]+", link, re.ASCII)
        assert saved(link) == record


def test_a_link_names_only_changed_options_and_spells_its_moves():
    record = unpack(sample("prisoners").partition("=")[2])
    options = 'edition = "prisoners"\nplayers = 3\ntile = "square"\nextra_turn_cost = 2\n'
    assert f"[rules]\n{options}\n[moves]\ndeal shield\n" in record
    assert "\ntile 2,0 3,0 2,1 3,1\ncastle B3\n" in record


def test_words_that_the_format_has_never_seen_survive():
    record = "[rules]\nsiege = 3\n[moves]\nbesiege C3 with bow\ntile 1,2 -3,4 upside down\npass"
    assert unpack(pack(record)) == record


@pytest.mark.parametrize("name", ["coast", "prisoners", "components", "drawn"])
def test_whole_games_leave_most_of_a_workshop_comment_free(name):
    assert len(write_link(*read_record(sample(name)))) < 350


@fuzz
@given(texts)
def test_any_comment_comes_back_as_it_was(comment):
    timeline, names, tags = read_record(sample("drawn"))
    answer = Answer(3, {"fun": 1}, comment)
    _, _, tags = read_record(write_link(timeline, names, with_answers(tags, [answer])))
    assert answers_in(tags, 3) == [answer._replace(comment=in_lines(comment))]


def test_a_comment_may_hold_another_link():
    timeline, names, _ = read_record(sample("drawn"))
    link = write_link(timeline, names, with_answers({}, [Answer(1, {}, sample("coast"))]))
    assert Game.from_record(saved(link)).rules.edition == "prisoners"


def test_other_tags_of_those_names_are_no_answers():
    assert answers_in({"length 1": "long", "fun 2": "6", "fun 3": "3", "comment": "x"}, 2) == []


def wrapped(link, width, prefix=""):
    return "\r\n".join(prefix + link[n : n + width] for n in range(0, len(link), width))


PASTES = {
    "a sentence": lambda link: f"Great game ({link}). Thanks!",
    "words glued on": lambda link: f"see{link}Thx4th1s",
    "a date below": lambda link: f"{link}\n12 Dec @ 3:14pm",
    "only the fragment": lambda link: link[link.index("#") :],
    "another site": lambda link: link.replace("/review", "/games/sk/review.html?seat=1"),
    "markdown": lambda link: f"**[my game]({link})**",
    "escaped markdown": lambda link: re.sub("([#=_-])", r"\\\1", link),
    "bbcode": lambda link: f"[quote=Red][url={link}]{link[:45]}...[/url][/quote]",
    "slack": lambda link: f"<{link}|my game>",
    "wrapped": lambda link: wrapped(link, 72),
    "wrapped at the mark": lambda link: wrapped(link, link.index("#") + 2),
    "quoted twice": lambda link: wrapped(link, 29, "> > "),
    "spaces put in": lambda link: " ".join(textwrap.wrap(link, 50)),
    "soft hyphens": lambda link: "\xad\u200b".join(textwrap.wrap(link, 20)),
    "link filter": lambda link: f"http://localhost/linkfilter/?u={quote(link, safe='')}&x=1",
    "two filters": lambda link: f"http://localhost/?url={quote(quote(link, safe=''), safe='')}",
    "saved page": lambda link: f'<a href="{link}" rel="nofollow">{link[:60]}&hellip;</a><br>',
    "word breaks": lambda link: "<wbr>".join(textwrap.wrap(link, 25)),
    "quoted in a page": lambda link: html.escape(wrapped(link, 70, "> ")).replace("\n", "<br>"),
    "entities": lambda link: link.replace("#", "&#35;").replace("=", "&amp;#x3D;"),
    "raw mail": lambda link: quopri.encodestring(f"Grüße: {link}\n".encode()).decode(),
    "a map beside it": lambda link: f"{link} and http://localhost/map#z=12&lat=3",
    "twice": lambda link: f"{link}\n> {link}",
    "utf-16": lambda link: f"Voilà {link}".encode("utf-16"),
}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_link_opens_however_it_was_pasted(paste):
    for name in ("tags", "zlib"):
        assert saved(paste(sample(name))) == saved(sample(name))


@pytest.mark.parametrize("name", ["drawn", "zlib"])
def test_every_cut_is_noticed(name):
    link = sample(name).rstrip("=")
    for end in range(link.index("=") + 1, len(link) - 1):
        [found] = links_in(f"{link[:end]}\n12 Dec")
        assert "altered" in found.fault


def test_every_changed_lost_or_added_character_is_noticed():
    link = sample("drawn")
    for at in range(link.index("=") + 1, len(link) - 1):
        other = "7" if link[at] != "7" else "8"
        for middle in (other, "a", "", other + link[at]):
            [found] = links_in(link[:at] + middle + link[at + 1 :])
            assert "altered" in found.fault


def test_broken_links_are_named_and_lose_no_other():
    coast, drawn = sample("coast"), sample("drawn")
    thread = f"Red\n{coast[:150]}\nBlue\n{drawn}\n> {drawn[:99]}\n{{LINK REMOVED}}\n{coast[:150]}"
    whole, cut, removed = links_in(thread)
    assert (whole.line, saved(whole.record)) == (4, saved(drawn))
    assert cut.name == f"line 7, {coast[coast.index('#') :][:15]}..."
    assert (removed.name, removed.fault[:17]) == ("line 6", "Steam has removed")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("coast")[:-1], "cut short or altered"),
        ("review#z=", "cut short or altered"),
        ("review#z=C0012", "a later release"),
        (f"{sample('coast')}\n{sample('drawn')}", "line 2: a second link"),
        ("review#z=" + pack("Spring Kingdom record 2\n[rules]\nsiege = 1"), "unknown option"),
        ("review#z=" + pack("Spring Kingdom record 2\n[moves]\npass"), "game cannot be played"),
        (plain_zlib(sample("coast").encode()), "begins no game"),
        (plain_zlib(bytes(20_000_000)), "limit of 500 kB"),
        ("review#z=" + pack("\1" * (MAX_UNPACKED // 2)), "limit of 500 kB"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_record(text)


def test_no_link_is_written_that_could_not_be_read():
    with pytest.raises(RecordError, match="limit of 500 kB"):
        pack("x" * (MAX_UNPACKED + 1))


@pytest.mark.parametrize("page", ["table.html?id=a1", "review.html?id=a1&seat=1", "table?id=a1"])
def test_a_games_own_address_is_named_as_no_link(page):
    [link] = links_in(f"Great game!\nhttps://example.org/kingdom/{page}")
    assert (link.line, link.record) == (2, "")
    assert "Share this game" in link.fault
