"""A record packed into a link, `review#z=CODE`, and the links in whatever people paste.

`docs/sharing.md` has the format. Nothing here knows a rule: options go by name and moves by their
notation, so new ones need no change. Links that people have posted must open for ever, so never
edit `_DIGITS`, `_PHRASES` or `_DICTIONARY`; a new format takes a new first letter.
"""

import base64
import html
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from spring_kingdom._util import INVISIBLE, RecordError

MAX_UNPACKED = 500_000  # bytes: some 30,000 moves
MAX_IN_ALL = 20_000_000  # of the links in one text: more than 2 MB of real ones hold

_FORMAT = "B"
_PLAIN_ZLIB = "e"  # how the first format begins, which is a whole record in Base64
# Markup takes no letter or digit for its own, and without vowels no filter finds a rude word.
_DIGITS = "0123456789BCDFGHJKLMNPQRSTVWXYZbcdfghjklmnpqrstvwxyz"
_BLOCK_BYTES, _BLOCK_DIGITS = 7, 10
_HEAD = 4  # the format's letter, and the number of blocks
_CHECKSUM = 4  # bytes
_RAW = -zlib.MAX_WBITS

_PHRASES = (
    *("\ndeploy sword ", "\ndeploy shield ", "\ndeploy bow "),
    *("\ndeal sword", "\ndeal shield", "\ndeal bow"),
    *("\ngarrison", "\ndraw", "\ntake", "\nextra", "\nrelease ", "\npass"),
    *("\ntile ", "\ncastle ", "\nrelocate ", "\nretreat ", "\nattack ", "\nadvance "),
    *(" sword", " shield", " bow", " deck", " discard"),
)
# Each phrase becomes a control character, which no record has.
_SIGNS = dict(zip(_PHRASES, (chr(n) for n in range(1, 25) if chr(n) != "\n"), strict=True))
_PHRASE = re.compile("|".join(_PHRASES))
_SPELT_OUT = {ord(sign): phrase for phrase, sign in _SIGNS.items()}
_TILE = re.compile(r"(?<=\ntile )-?[0-9]{1,5},-?[0-9]{1,5}(?: -?[0-9]{1,5},-?[0-9]{1,5}){0,99}")
_DICTIONARY = (
    b"I didn't understand why the first player could not attack, but it was really fun and I think "
    b"that this game would be better with more castles. The rules are too long when you have cards "
    b"[position]\nmover = \nturn = \nquiet_turns = 0\nreserve = \nhand 1 = none\ndeck 1 = \n"
    b"discard 1 = none\nprisoners 1 from 2 = \n\n[board]\n~     1sw*  2sh   .     1bo\n\n[tiles]\n"
    b'tile = "rhombus"triangle"square"oblong"\ntiles = "\ngrid = "hex"\nflip_tiles = true\n'
    b"swords = shields = bows = tile_contact = 1\ncards_per_suit = castles_to_win = overwhelm = 2\n"
    b"quiet_limit = round_limit = castle_spacing = true\nextra_tiles = relocate = false\n"
    b"starting_prisoners = neutral_castle = guest_garrison = reserve_castles = "
    b'drawing = "income"blind"\nmin_draw = max_draw = hand_size = recycle = retreat = advance = '
    b'must_attack = replace = capture = exchange = "instead"extra"free"off"\nextra_turn_cost = '
    b'founding_order = "snake"\nfirst_turn = "last"\nslow_start = castle_defence = players = '
    b'\n[names]\nstand-in = "resigned agree draw: resign\n"easy"\n"hard"\n"master"\n"level:'
    b'\nfun 1 = \nclarity 1 = \nlength 1 = 3\ncomment 1 = "\nedition = "prisoners"\n\n[moves]'
    b'Spring Kingdom record 2\n\n[tags]\nbot 2 = "medium"\n\n[rules]\nedition = "coast"\n\n[moves]'
    b" 1,0 -2,1 1,0 1,0 -2,1 1,0"
)

# What wrapping, quoting and escaping put into a link.
_FILLER = re.compile(rf"(?i:</?(?:br|wbr|div|p|span)\b[^<>]{{0,200}}>)|[\s>|\\]|{INVISIBLE}")
# `#z=`: as it is, percent-encoded by a link filter, or in an e-mail's quoted-printable.
_LINK = re.compile(r"(?:#|%(?:25)*+23)=?z(?:=++(?:3D)?|%(?:25)*+3[Dd])([A-Za-z0-9_=-]*+)")
_OURS = re.compile(rf"{_FORMAT}[0-9]|{_PLAIN_ZLIB}[AFJN]")
_ENTITY = re.compile(r"&(?:amp;)*+(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z]{2,20};)")
_REMOVED = "{LINKREMOVED}"  # what Steam leaves of a link to a site that it distrusts
_OWN_ADDRESS = re.compile(r"/(?:table|review)(?:\.html)?\?id=")  # of a game on the static site
_DAMAGED = "the link is cut short or altered"
_START = 24  # characters, which tell one link from another


class _TooLarge(RecordError):
    pass


class Link(NamedTuple):
    """A link in a text. It has a record or, if it is broken, a fault."""

    line: int
    start: str  # of its code
    record: str = ""
    fault: str = ""

    @property
    def name(self) -> str:
        """Enough to search the text for."""
        return f"line {self.line}" + (f", #z={self.start[:12]}..." if self.start else "")


def pack(record: str) -> str:
    """The code of a record's link."""
    if len(record.encode()) > MAX_UNPACKED:
        raise RecordError(f"it is larger than a link's limit of {MAX_UNPACKED // 1000} kB")
    short = _PHRASE.sub(lambda phrase: _SIGNS[phrase[0]], _TILE.sub(_as_steps, record))
    deflater = zlib.compressobj(9, wbits=_RAW, zdict=_DICTIONARY)
    body = deflater.compress(short.encode()) + deflater.flush()
    body += bytes(-(_CHECKSUM + len(body)) % _BLOCK_BYTES)
    data = zlib.crc32(body).to_bytes(_CHECKSUM) + body
    blocks = [int.from_bytes(data[n : n + _BLOCK_BYTES]) for n in range(0, len(data), _BLOCK_BYTES)]
    digits = "".join(_digits(block, _BLOCK_DIGITS) for block in blocks)
    return _FORMAT + _digits(len(blocks), _HEAD - 1) + digits


def unpack(code: str) -> str:
    """The record in a code of any format. A code knows its own end, so anything may follow it."""
    if code.startswith(_PLAIN_ZLIB):
        whole = code + "A" * (-len(code) % 4)
        return _inflated(base64.urlsafe_b64decode(whole), zlib.MAX_WBITS, b"")
    if code and not code.startswith(_FORMAT):
        raise RecordError("the link has been altered, or is from a later release")
    short = _inflated(_checked_body(re.sub("[-_]", "", code)), _RAW, _DICTIONARY)
    record = short.translate(_SPELT_OUT)
    _check_size(len(record))
    return _TILE.sub(_as_cells, record)


def links_in(text: str) -> Iterator[Link]:
    """Each link in a thread of comments, a mail or a web page: the whole ones, then the broken.

    A broken one is passed over if the whole is there too, as when a forum shortens what it shows.
    """
    lines = [
        _FILLER.sub("", _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), line))
        for line in text.splitlines()
    ]
    ends, joined = list(accumulate(map(len, lines))), "".join(lines)
    starts: set[str] = set()
    broken, unpacked = [], 0
    for found in _LINK.finditer(joined):
        code, at = found[1].replace("=", ""), found.start()
        if not (_OURS.match(code) or "review" in joined[max(at - 40, 0) : at]):
            continue  # another site's
        link = Link(bisect_right(ends, at) + 1, code[:_START])
        try:
            record = unpack(code)
        except RecordError as fault:
            broken.append(link._replace(fault=str(fault)))
            unpacked += MAX_UNPACKED if isinstance(fault, _TooLarge) else 0
        else:
            starts.update(accumulate(link.start))
            unpacked += len(record)
            yield link._replace(record=record)
        if unpacked > MAX_IN_ALL:
            raise RecordError(f"the links unpack to more than {MAX_IN_ALL // 10**6} MB in all")
    yield from {link.start: link for link in broken if link.start not in starts}.values()
    for number, line in enumerate(lines, start=1):
        if _REMOVED in line:
            why = "Steam has removed the link; its part from # on is enough, and can be posted"
            yield Link(number, "", fault=why)
        if _OWN_ADDRESS.search(line):
            why = "this address opens only in its player's browser; Share this game makes a link"
            yield Link(number, "", fault=why)


def linked_record(text: str) -> str | None:
    """The record of the one link in a text, or None if it has no link."""
    found = None
    for link in links_in(text):
        if link.fault and not found:
            raise RecordError(link.fault)
        if found and link.record not in ("", found):
            raise RecordError(
                f"line {link.line}: a second link begins; give one at a time, or give them all to "
                "the lab"
            )
        found = found or link.record
    return found


def _checked_body(code: str) -> bytes:
    given = "".join(takewhile(_DIGITS.__contains__, code))
    length = _HEAD + _BLOCK_DIGITS * _number(given[1:_HEAD])
    if len(given) < length:
        raise RecordError(_DAMAGED)
    blocks = [_number(given[n : n + _BLOCK_DIGITS]) for n in range(_HEAD, length, _BLOCK_DIGITS)]
    if blocks and max(blocks) < 256**_BLOCK_BYTES:
        data = b"".join(block.to_bytes(_BLOCK_BYTES) for block in blocks)
        if zlib.crc32(body := data[_CHECKSUM:]) == int.from_bytes(data[:_CHECKSUM]):
            return body
    raise RecordError(_DAMAGED)


def _inflated(data: bytes, wbits: int, dictionary: bytes) -> str:
    inflater = zlib.decompressobj(wbits, dictionary)
    try:
        unpacked = inflater.decompress(data, MAX_UNPACKED + 1)
    except zlib.error:
        raise RecordError(_DAMAGED) from None
    _check_size(len(unpacked))
    if not inflater.eof:
        raise RecordError(_DAMAGED)
    return unpacked.decode(errors="replace")


def _check_size(size: int) -> None:
    if size > MAX_UNPACKED:
        raise _TooLarge(f"the link unpacks to more than the limit of {MAX_UNPACKED // 1000} kB")


def _digits(number: int, width: int) -> str:
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**place % base] for place in reversed(range(width)))


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number


def _as_steps(tile: re.Match[str]) -> str:
    """Each position as a step from the last, so that tiles of one shape read alike."""
    cells = pairwise([(0, 0), *_pairs(tile[0])])
    return " ".join(f"{q - last_q},{r - last_r}" for (last_q, last_r), (q, r) in cells)


def _as_cells(steps: re.Match[str]) -> str:
    qs, rs = map(accumulate, zip(*_pairs(steps[0]), strict=True))
    return " ".join(f"{q},{r}" for q, r in zip(qs, rs, strict=True))


def _pairs(text: str) -> list[tuple[int, int]]:
    return [(int(q), int(r)) for q, r in (pair.split(",") for pair in text.split())]
