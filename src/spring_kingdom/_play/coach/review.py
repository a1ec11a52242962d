"""What the review page is told of a game. It sends the whole record, so nothing here is secret."""

from collections.abc import Iterable, Iterator
from typing import Literal

from typing_extensions import TypedDict

from spring_kingdom._art import SEATS, board_svg
from spring_kingdom._game import (
    PERSON,
    Game,
    Players,
    View,
    answers_in,
    board_of,
    has_made_up_cards,
)
from spring_kingdom._play.bodies import as_name
from spring_kingdom._play.coach.hints import Advice, Mark, advice, hint, marks
from spring_kingdom._play.coach.reasons import Reason, reasons, way_and_needs
from spring_kingdom._play.options import RuleOptions
from spring_kingdom._play.refusals import Conflict, Invalid
from spring_kingdom._play.scene import game_after
from spring_kingdom._play.scene.shapes import Cards
from spring_kingdom._play.scene.wording import KIND_WORDS
from spring_kingdom._play.scene.words import army, who, whose
from spring_kingdom._util import RecordError, read_text
from spring_kingdom.analysis import (
    Grade,
    Judge,
    Mistake,
    Step,
    after_moves,
    at_risk,
    chances,
    games_after,
    steps_of,
)

_BATCH = 2  # steps of the graph in one event

StandIn = Literal["bot", "person"] | None  # who moved in place of a seat's own player


class OutlineStep(TypedDict):
    """A `Step`, and what the page shows beside it."""

    turn: int
    player: int
    start: int
    end: int
    hands: list[Cards]  # after it
    stand_in: StandIn


class OutlinePlayer(TypedDict):
    name: str
    level: str | None
    resigned_in: int | None  # a turn


class OutlineAnswer(TypedDict):
    """What a player said of the game."""

    seat: int
    ratings: dict[str, int]
    comment: str


class Outline(TypedDict):
    rules: RuleOptions
    players: list[OutlinePlayer]
    winner: int | None
    steps: list[OutlineStep]
    answers: list[OutlineAnswer]
    made_up_cards: bool


class Verdict(TypedDict):
    """A `Mistake`, in words and marks."""

    seat: int
    stand_in: StandIn
    grade: Grade
    loss: int
    faults: list[str]
    spaces: list[str]  # that the faults speak of
    played: list[Mark]
    start: int  # how many moves of the history come before it
    better: Advice
    better_turn: list[str]
    better_chances: list[float]


class GraphEvent(TypedDict):
    type: Literal["chances"]
    by_step: dict[int, list[float]]


class VerdictEvent(TypedDict):
    type: Literal["verdict"]
    step: int
    verdict: Verdict | None


ReviewEvent = GraphEvent | VerdictEvent


class Chances(TypedDict):
    chances: list[float] | None  # None in setup


class RecordText(TypedDict):
    record: str


class Picture(TypedDict):
    name: str
    svg: str


def plain_record(file: bytes) -> RecordText:
    """A file as it was saved, checked and written anew."""
    try:
        return {"record": game_after(read_text(file, RecordError)).to_record()}
    except RecordError as error:
        raise Invalid(f"This record cannot be opened: {error}") from None


def present_chances(game: Game) -> Chances:
    return {"chances": None if game.view(None).in_setup else chances(game)}


def movers_hint(game: Game) -> Advice:
    if game.to_move is None:
        raise Conflict("The game is over.")
    return hint(game.view(game.to_move))


def picture(game: Game) -> Picture:
    """The board, as a file that stands alone."""
    view = game.view(None)
    when = f"before turn {view.turn}" if view.turn else "setup"
    if view.outcome is not None:
        when = "final position"
    name = f"spring-kingdom-{when.replace(' ', '-')}.svg"
    return {"name": name, "svg": board_svg(board_of(view), title=f"Spring Kingdom, {when}")}


def outline(game: Game) -> Outline:
    """The players and the steps. It needs no search."""
    steps, players = steps_of(game), Players.from_tags(game.tags)
    events, seats = game.view(None).events(), range(1, game.rules.players + 1)

    def described(step: Step, so_far: Game) -> OutlineStep:
        own = (n for n in range(step.start, step.end) if events[n].seat == step.player)
        return {
            "turn": step.turn,
            "player": step.player,
            "start": step.start,
            "end": step.end,
            "hands": [hand for seat in seats if (hand := so_far.view(seat).piles(seat).hand)],
            "stand_in": _stand_in(players, step.player, own),
        }

    def player(seat: int) -> OutlinePlayer:
        level, left = players.bots.get(seat), players.resigned.get(seat)
        name = "" if level else as_name(game.names.get(seat, ""))
        turn = None if left is None else next((s for s in steps if s.end > left), steps[-1]).turn
        level = level and as_name(level)
        return {"name": name or SEATS[seat].name, "level": level, "resigned_in": turn}

    return {
        "rules": game.rules.options(),
        "players": list(map(player, seats)),
        "winner": game.outcome.winner if game.outcome else None,
        "steps": list(map(described, steps, games_after(game, steps))),
        "answers": [
            {"seat": seat, "ratings": dict(ratings), "comment": comment}
            for seat, ratings, comment in answers_in(game.tags, game.rules.players)
        ],
        "made_up_cards": has_made_up_cards(game),
    }


def _stand_in(players: Players, seat: int, indices: Iterable[int]) -> StandIn:
    """Of any of these moves of the seat's."""
    for index in indices:
        if players.stand_ins.get(index) == PERSON:
            return "person"
        has_left = index >= players.resigned.get(seat, index + 1)
        if seat not in players.bots and (has_left or index in players.stand_ins):
            return "bot"
    return None


def review_events(game: Game) -> Iterator[ReviewEvent]:
    """The graph from left to right, then a verdict on each turn, the steepest falls first.

    Each takes a fraction of a second to make.
    """
    judge = Judge(game)
    graph: dict[int, list[float]] = {}
    batch: dict[int, list[float]] = {}
    for number, point in enumerate(judge.graph()):
        if point:
            graph[number] = batch[number] = point
        if len(batch) == _BATCH or number == len(judge.steps) - 1:
            yield {"type": "chances", "by_step": batch}
            batch = {}
    for number in judge.steepest_first(graph):
        mistake = judge.worst_mistake(number, graph)
        yield {"type": "verdict", "step": number, "verdict": mistake and verdict(game, mistake)}


def verdict(game: Game, mistake: Mistake) -> Verdict:
    played, lost, players = mistake.played, mistake.ruled_out, Players.from_tags(game.tags)
    view = game.rewound(played.start).view(played.seat)
    after, better = after_moves(view, played.moves), advice(view, mistake.better)
    if mistake.had_win_now:
        faults = [Reason(f"{who(played.seat)} could have won in this turn.", [])]
    elif threat := mistake.allowed:
        text = f"It lets {who(threat.seat)} win by {way_and_needs(threat)}."
        faults = [Reason(text, threat.spaces)]
    else:
        faults = list(_consequences(game, mistake, view, after))
        if mistake.reply and lost and (deed := KIND_WORDS[lost.kind].prevented):
            why = f"there is no {deed} {lost.space}"
            better["reason"] += f" {whose(mistake.reply.seat)} reply then fails: {why}."
    return {
        "seat": played.seat,
        "stand_in": _stand_in(players, played.seat, range(played.start, played.end)),
        "grade": mistake.grade,
        "loss": mistake.loss,
        "faults": [fault.text for fault in faults],
        "spaces": sorted({space for fault in faults for space in fault.spaces}),
        "played": marks(after.events(played.start)),
        "start": played.start,
        "better": better,
        "better_turn": list(map(str, mistake.better_turn)),
        "better_chances": mistake.better_chances,
    }


def _consequences(game: Game, mistake: Mistake, before: View, after: View) -> Iterator[Reason]:
    """What a mistake gave up and left open, and what the reply then did."""
    seat, units = mistake.played.seat, after.units()
    if mistake.had_forced_win:
        yield Reason(f"{who(seat)} could have forced a win.", [])
    if exposed := sorted(at_risk(after, seat) - at_risk(before, seat)):
        yield Reason(f"It leaves {army(units[s] for s in exposed)} open to attack.", exposed)
    if reply := mistake.reply:
        theirs = game.rewound(reply.start).view(reply.seat)
        if facts := reasons(theirs, after_moves(theirs, reply.moves)):
            did = ", and ".join(fact.text for fact in facts)
            spaces = [space for fact in facts for space in fact.spaces]
            yield Reason(f"{whose(reply.seat)} reply {did}.", spaces)
