"""Taking off what word processors, forums and chats put on a text."""

import html
import re

from spring_kingdom._util.text import INVISIBLE

EDGE = "\x1e"  # stands where a block of code or a quotation begins or ends, within a line

# Names are people's own text, whatever is in them. These are the two ways that we write one.
_NAME = r'= ?"(?:[^"\\\n]|\\.)*+"|(?<![^\n])# Name: .*+(?=\nedition = "\w+"\n)'
# What holds an emoji, or a word of some scripts, together.
_JOINER = (
    r"(?<=[^\x00-\xa8\u2000-\u202f\ufeff])[\u180b-\u180f\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]++"
    r"|\ufe0f\u20e3"
)
_COLOUR = r"\x1b\[[0-9;]*+[mK]"  # of a terminal
_UNSEEN = re.compile(f"(?P<kept>{_NAME}|{_JOINER})|{INVISIBLE}++|{_COLOUR}")
_BLOCK = "blockquote|code|div|li|list|noparse|ol|p|pre|quote|spoiler|ul"
_STYLE = "b|c|color|em|font|i|icode|size|span|strong|tt|u"
_TYPED_NAME = r"""(?<=[1-4]) ?= ?'[^'\n]*+'|^[1-4] ?=[^\n"&]*[^\n">\]`]$"""
_MARK = re.compile(
    rf"(?P<kept>{_NAME}|{_TYPED_NAME})"
    r"|(?P<line_break>(?i:<br ?/?>|\[br\]|</(?:p|div|li)>)\n?)"
    r"|(?P<edge>```++(?:(?:text|toml|ini)\b|(?!pass)[a-z]++$)?|^(?:~~~++[a-z]*+|[-=_]{3,}+)$|\[\*\]"
    rf"|(?i:\[/?(?:{_BLOCK})(?:[= ][^\[\]\n]*+)?\]|</?(?:{_BLOCK})(?: [^<>\n]*+)?>))"
    r"|(?P<entity>&(?:[a-z]{2,6}|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});)"
    r"|\\(?P<escaped>[\[\]#*_~.>-])"
    rf"|`|\*\*|(?i:\[/?(?:{_STYLE})(?:=[^\[\]\n]*+)?\]|</?(?:{_STYLE})(?: [^<>\n]*+)?>)",
    re.MULTILINE,
)
_QUOTATION = re.compile(r"(?:^[^\S\n]*+>.*+\n?)++", re.MULTILINE)
_QUOTE_MARK = re.compile(rf"(?P<kept>{_NAME})|^(?:[^\S\n]*+>)++ ?|(?<=\s)>++(?!\S)", re.MULTILINE)


def plain(text: str) -> str:
    """The text with one kind of line break, and without markup, quoting or invisible characters."""
    text = _UNSEEN.sub(r"\g<kept>", "\n".join(text.splitlines()))
    text = _MARK.sub(_unmarked, text)
    return _QUOTATION.sub(lambda lines: EDGE + _QUOTE_MARK.sub(r"\g<kept>", lines[0]) + EDGE, text)


def _unmarked(mark: re.Match[str]) -> str:
    match mark.lastgroup:
        case "line_break":
            return "\n"
        case "edge":
            return EDGE
        case "entity":
            return _UNSEEN.sub("", html.unescape(mark[0])).replace("\r", "")
    return mark["kept"] or mark["escaped"] or ""
