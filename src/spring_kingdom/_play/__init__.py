"""All that the page asks for, with no transport or storage: a server or a worker can run it.

`table` has the rules of a table, `room` keeps open tables going, `scene` says what the page draws,
`coach` and `learning` advise and teach, and `api` has the routes to them all. A request is a
`Body`; an answer is a `TypedDict`, or a `Refusal` is raised.

What pydantic describes needs the `TypedDict` of `typing_extensions` on 3.11.
"""

from spring_kingdom._play.bodies import Body, as_json, fault, parsed, read
from spring_kingdom._play.identity import HOST, Visitor, hashed, is_secret, new_secret, private_link
from spring_kingdom._play.options import (
    Levels,
    Options,
    RuleOptions,
    RuleSet,
    TileSet,
    form_options,
    rule_set,
    tile_set,
    title_of,
    typed_rules,
)
from spring_kingdom._play.refusals import (
    BotFailed,
    Busy,
    Conflict,
    DamagedGame,
    Forbidden,
    Invalid,
    InvalidRules,
    NotFound,
    Refusal,
    Stale,
    StorageFailure,
    TooFast,
    TooLarge,
    Unavailable,
)
