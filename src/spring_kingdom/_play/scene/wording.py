"""What the page calls each step of a turn and each kind of move. A new one needs a line here."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from spring_kingdom._game import Event, View
from spring_kingdom._play.scene.words import army, how_many, joined, who, whose

T = TypeVar("T")


class Words(dict[str, T]):
    """A table that says where to add what it lacks."""

    def __init__(self, place: str, entries: Mapping[str, T]) -> None:
        super().__init__(entries)
        self.place = place

    def __missing__(self, key: str) -> T:
        raise LookupError(f"{key!r} has no words: add them to {self.place}")


class Passing(NamedTuple):
    """What `pass` means at a step."""

    button: str
    done: str
    order: str


class StepWords(NamedTuple):
    ask: str | Callable[[View], str]  # of the mover
    wait: str  # follows "Waiting for Blue to"
    passing: Passing | None = None


class KindWords(NamedTuple):
    done: Callable[[Event], str]  # in the log, after the mover's name; it may tell no secret
    order: Callable[[Event], str]  # in a hint
    headline: Callable[[Event], str] | None = None  # of a preview, if the order will not do
    prevented: str = ""  # in a review, between "there is no" and the space; none if it is no loss


def _ask_garrison(view: View) -> str:
    castle = (
        "the new castle" if view.to_move == view.player else f"the castle {who(view.player)} built"
    )
    return f"Choose a card to garrison {castle}"


def has_retreat_button(view: View) -> bool:
    """Where a press on a unit replaces it, a retreat needs another beginning."""
    return view.rules.replace and {"deploy", "retreat"} <= {m.kind for m in view.legal_moves()}


def _ask_deploy(view: View) -> str:
    kinds = {move.kind for move in view.legal_moves()}
    retreat = "retreat a group" if has_retreat_button(view) else "pick a group to retreat"
    others = [retreat] * ("retreat" in kinds) + ["exchange a prisoner"] * ("release" in kinds)
    again = any(event.step == "place" and event.turn == view.turn for event in view.events(-1))
    if "deploy" in kinds:
        deploy = f"Deploy a unit{' from your hand' * again}{_away(view)}"
        *first, last = deploy, *others
        return f"{', '.join(first)}, or {last}" if first else last
    if "retreat" in kinds:
        return f"You cannot deploy, so {' or '.join(others)}"
    if others:
        return f"You have nothing {'more ' * again}to deploy, but may {others[0]}"
    return "You have nothing more to deploy" if again else "You cannot deploy this turn"


def _away(view: View) -> str:
    return " away from the castles (slow start)" * bool(view.closed())


def _ask_attack(view: View) -> str:
    ask = (
        "Capture a marked enemy unit"
        if view.rules.capture
        else "Pick a marked enemy unit to attack"
    )
    return ask + ", or hold back" * any(move.kind == "pass" for move in view.legal_moves())


STEP_WORDS = Words(
    "STEP_WORDS in _play/scene/wording.py",
    {
        "tile": StepWords("Lay a tile: pick a spot along the shore", "lay a tile"),
        "castle": StepWords("Build a castle on your new tile", "build a castle"),
        "garrison": StepWords(_ask_garrison, "garrison the castle"),
        "relocate": StepWords(
            "Move your landlocked castle to the coast", "move a castle to the coast"
        ),
        "draw": StepWords(
            lambda view: (
                f"Choose {how_many(len(view.legal_moves()[0].suits), 'card')} from your deck"
            ),
            "draw",
        ),
        "deal": StepWords("", "be dealt a card"),
        "deploy": StepWords(
            _ask_deploy,
            "deploy",
            Passing("Continue", "could not deploy from the hand", "go on without deploying"),
        ),
        "take": StepWords("Take any card from your deck or discard pile", "take a card"),
        "place": StepWords(
            lambda view: f"Deploy the {view.taken} that you took{_away(view)}", "deploy"
        ),
        "attack": StepWords(
            _ask_attack,
            "attack",
            Passing("Don’t attack", "chose not to attack", "hold back the attack"),
        ),
        "advance": StepWords(
            "Pick a unit to advance into the gap, or stay",
            "advance or stay",
            Passing("Stay put", "did not advance", "stay put"),
        ),
        "reserve": StepWords(
            "You lost a unit, so you may build a castle on the coast",
            "place a reserve castle",
            Passing(
                "Don’t build", "left a castle in the reserve", "leave the castle in the reserve"
            ),
        ),
        "exchange": StepWords(
            "You may still exchange a prisoner, but no attack will follow",
            "exchange a prisoner or go on",
            Passing("Continue", "passed up an exchange", "go on without another exchange"),
        ),
        "extra": StepWords(
            "Release prisoners for an extra turn, or end your turn",
            "end the turn",
            Passing("End turn", "did not take an extra turn", "end the turn"),
        ),
    },
)


def _passing(event: Event) -> Passing:
    if words := STEP_WORDS[event.step].passing:
        return words
    raise LookupError(f"a pass at {event.step!r} has no words: add them to {STEP_WORDS.place}")


def _lifted(event: Event) -> str:
    """`2 swords`: the units that left the board, which are of one suit."""
    return how_many(len(event.removed), next(iter(event.removed.values())).suit)


def _deployed(event: Event) -> str:
    deed = f"deployed a {event.move.suit} at {event.move.space}"
    if event.captor:
        return f"{deed}, giving up {_lifted(event)} to {who(event.captor)}"
    if event.lost_to:
        return f"{deed}, giving up {_lifted(event)}"
    return f"{deed} in place of {_lifted(event)}" if event.removed else deed


def _deploy_here(event: Event) -> str:
    if old := event.removed.get(event.move.space or ""):
        return f"replace your {old.suit} with a {event.move.suit}"
    return f"deploy a {event.move.suit}"


def _deploy_at(event: Event) -> str:
    if old := event.removed.get(event.move.space or ""):
        return f"replace the {old.suit} at {event.move.space} with a {event.move.suit}"
    return f"deploy a {event.move.suit} at {event.move.space}"


def _advanced(event: Event) -> str:
    [(space, unit)] = event.placed.items()
    return f"advanced a {unit.suit} from {event.move.space} to {space}"


def _fallen(event: Event) -> str:
    return army(event.removed.values())


def _prisoner(event: Event) -> str:
    return f"{whose(event.move.owners[0])} {event.move.suit} in an exchange"


def _taken(event: Event) -> str:
    return f"a {event.move.suit} from the {'deck' if event.move.pile == 'deck' else 'discard pile'}"


def _ransom(event: Event) -> str:
    return how_many(len(event.move.owners), event.move.suit)


def _owners(event: Event) -> str:
    return joined(map(who, sorted(set(event.move.owners))))


def _suits(event: Event) -> str:
    return joined(how_many(number, suit) for suit, number in Counter(event.move.suits).items())


KIND_WORDS = Words(
    "KIND_WORDS in _play/scene/wording.py",
    {
        "tile": KindWords(
            lambda _: "laid a tile",
            lambda _: "lay the tile where it is outlined",
            lambda _: "lay the tile here",
        ),
        "castle": KindWords(
            lambda e: f"built a {'reserve ' * (e.step == 'reserve')}castle at {e.move.space}",
            lambda e: f"build a castle at {e.move.space}",
            lambda _: "build a castle here",
        ),
        "garrison": KindWords(
            lambda e: f"garrisoned the castle with a {e.move.suit}",
            lambda e: f"garrison the castle with a {e.move.suit}",
        ),
        "relocate": KindWords(
            lambda e: f"moved a castle from {e.move.space} to the coast at {e.move.to}",
            lambda e: f"move the castle from {e.move.space} to {e.move.to}",
            lambda _: "move the castle here",
        ),
        "draw": KindWords(
            lambda e: f"drew {how_many(len(e.move.suits), 'card')}", lambda e: f"draw {_suits(e)}"
        ),
        "deal": KindWords(lambda _: "drew a card", lambda e: f"deal a {e.move.suit}"),
        "retreat": KindWords(
            lambda e: f"retreated {_lifted(e)} from {e.move.space}",
            lambda e: f"retreat from {e.move.space}",
            lambda e: f"retreat {_lifted(e)}",
        ),
        "deploy": KindWords(_deployed, _deploy_at, _deploy_here),
        "attack": KindWords(
            lambda e: f"{'captured' if e.captor else 'destroyed'} {_fallen(e)} at {e.move.space}",
            lambda e: f"attack {_fallen(e)} at {e.move.space}",
            lambda e: f"{'capture' if e.captor else 'destroy'} {_fallen(e)}",
            "attack at",
        ),
        "advance": KindWords(
            _advanced,
            lambda e: f"advance from {e.move.space}",
            lambda e: f"advance this {next(iter(e.removed.values())).suit} into the gap",
            "advance from",
        ),
        "release": KindWords(
            lambda e: f"released {_prisoner(e)}", lambda e: f"release {_prisoner(e)}"
        ),
        "take": KindWords(lambda e: f"took {_taken(e)}", lambda e: f"take {_taken(e)}"),
        "extra": KindWords(
            lambda e: f"released {_ransom(e)} to {_owners(e)} for an extra turn",
            lambda e: f"release {_ransom(e)} for an extra turn",
        ),
        "pass": KindWords(lambda e: _passing(e).done, lambda e: _passing(e).order),
    },
)
