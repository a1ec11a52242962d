"""The JSON of a scene. Sentences name seats as `{2}` or `{2's}`."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from spring_kingdom._play.options import RuleOptions
from spring_kingdom._play.table.model import SeatSummary, TableStatus

Suit = Annotated[str, Literal["sword", "shield", "bow"]]  # any text to Python; these to the page
Cards = tuple[int, int, int]  # swords, shields, bows
XY = tuple[float, float]


class Layer(TypedDict):
    attributes: dict[str, str | float]
    drop: int


class Island(TypedDict):
    spaces: dict[str, XY]
    row: XY  # one step in r, where one step in q is 100 to the right: for placing tiles
    corners: list[XY]
    layers: list[Layer]
    ornaments: list[tuple[str, float, float]]


class Group(TypedDict):
    seat: int
    suit: Suit
    spaces: list[str]
    defence: int  # how many units it counts as when it is attacked
    threats: list[int]


class Area(TypedDict):
    seat: int
    spaces: list[str]
    castles: list[str]


class Player(TypedDict):
    seat: int
    out: bool
    joined: int  # the most castles in one area
    hand: Cards | None
    hand_size: int
    deck: Cards | None
    deck_size: int
    discard: Cards
    starting: Cards
    prisoners: list[tuple[int, Cards]] | None  # by owner; None if the rules have none
    income: int | None


class Piece(TypedDict):
    space: str
    seat: int
    suit: Suit


class Entry(TypedDict):
    index: int  # of its first move in the history
    turn: int
    player: int  # whose turn it was
    kind: str
    text: str
    spaces: list[str]  # to light up; for a move from one space to another, in that order
    placed: NotRequired[list[Piece]]
    removed: NotRequired[list[Piece]]


class Log(TypedDict):
    start: int  # entries from this index on are replaced
    entries: list[Entry]


class Prompt(TypedDict):
    ask: str  # for the seat to move
    wait: str  # for everyone else
    decline: str  # what `pass` means now
    retreat_button: bool  # a press on a unit has another meaning


class Result(TypedDict):
    winner: int | None
    by_bot: bool  # the winner is a person's seat, but the win is not theirs
    title: str
    text: str
    spaces: list[str]


class TileKind(TypedDict):
    left: int | None  # None is as many as are wanted
    faces: tuple[tuple[tuple[tuple[int, int], ...], ...], ...]  # each face's rotations, as cells


class LegalMove(TypedDict):
    """The fields of a `Move` that its kind has."""

    text: str  # what is sent to play it
    kind: str
    suit: NotRequired[Suit]
    space: NotRequired[str]
    to: NotRequired[str]
    suits: NotRequired[tuple[Suit, ...]]
    cells: NotRequired[tuple[tuple[int, int], ...]]
    owners: NotRequired[tuple[int, ...]]
    pile: NotRequired[str]


class Change(TypedDict):
    """An option that is not as the edition has it."""

    label: str
    value: str
    help: str
    house: bool


class Defence(TypedDict):
    added: int  # to a group on a castle
    text: str


class Guide(TypedDict):
    title: str
    goal: str
    combat: str
    defence: Defence | None
    changes: list[Change]


class Scene(TypedDict):
    step: str
    turn: int
    prompt: Prompt | None
    moves: list[LegalMove]  # those that this page may play
    focus: str | None
    taken: Suit | None
    castles: list[str]
    reserve: int
    groups: list[Group]
    areas: list[Area]
    players: list[Player]
    warning: str | None
    result: Result | None
    box: NotRequired[list[TileKind]]  # while a tile of the rules' own set is to be laid
    island: NotRequired[Island]
    guide: NotRequired[Guide]  # in a page's first scene
    log: Log


class GameOutcome(TypedDict):
    winner: int | None
    reason: str


class SeatInfo(SeatSummary):
    resigned: bool


class Playable(TypedDict):
    play: bool


class Shown(TypedDict):
    """What a table's message and a snapshot have alike."""

    status: TableStatus
    rules: RuleOptions
    viewpoint: int | None
    to_move: int | None
    outcome: GameOutcome | None
    legal_moves: list[str]
    scene: Scene


class Snapshot(Shown):
    """All that the game screen needs to show a position."""

    seats: list[SeatInfo]
    can: Playable


class LineSnapshot(Snapshot):
    played: int  # moves
    record: str


class Note(TypedDict):
    tone: Literal["plain", "good", "bad"]
    text: str


class Preview(TypedDict):
    legal: bool
    text: str
    notes: list[Note]
    placed: list[Piece]
    removed: list[str]
    castle: str | None
    gains: list[str]  # units that become the mover's targets
    risks: list[str]  # the mover's units that become targets
