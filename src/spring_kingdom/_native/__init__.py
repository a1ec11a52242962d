"""The machinery that lets the rules be plain, typed Python and still compile. It knows no rule."""

from spring_kingdom._native import cache
from spring_kingdom._native.exponents import exp, log
from spring_kingdom._native.functions import (
    compile_layer,
    compiled,
    entry,
    inlined,
    long_entry,
    shared,
)
from spring_kingdom._native.prebuilding import built_for_browser, prebuilt
from spring_kingdom._native.rng import Rng, below, fraction, seeded
from spring_kingdom._native.spaces import (
    MAX_SPACES,
    NOWHERE,
    Spaces,
    byte_of,
    first,
    hash_spaces,
    only,
)
from spring_kingdom._native.structs import (
    Byte,
    Float32,
    Int32,
    Row,
    Short,
    Struct,
    copies,
    offset_of,
    overwrite,
    paged,
    struct,
)
from spring_kingdom._native.vectors import WIDTH, Vector, rectified_dot
