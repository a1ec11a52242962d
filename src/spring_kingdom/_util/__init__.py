"""Errors, files, text and digests. Nothing here knows the game."""

from spring_kingdom._util import digests
from spring_kingdom._util.cache import cache_folder, remove_unused
from spring_kingdom._util.cores import lower_priority, usable_cores
from spring_kingdom._util.digests import (
    CODE,
    PACKAGE,
    Parts,
    changed,
    code_of,
    digest,
    files_named,
    importers,
    locate,
    made_from,
    outline,
)
from spring_kingdom._util.errors import Fault, IllegalMove, MalformedMove, RecordError, RulesError
from spring_kingdom._util.extras import MissingExtra, require
from spring_kingdom._util.files import (
    naming,
    replacing,
    write_bytes,
    write_json,
    write_text,
    write_together,
)
from spring_kingdom._util.lines import (
    QUOTED,
    Line,
    blaming,
    check_comments,
    comment_parts,
    is_mention,
    joined_fault,
    names_given,
    read_lines,
    said,
    settings_in,
    split_anew,
    without_chat,
    without_title,
)
from spring_kingdom._util.text import (
    INVISIBLE,
    MAX_BYTES,
    counted,
    excerpt,
    fold,
    fold_name,
    in_lines,
    listed,
    normalized,
    one_line,
    quote,
    read_file,
    read_text,
    split_setting,
    straighten,
    unquote,
)
from spring_kingdom._util.work import Work, between_slices, finish, sliced
