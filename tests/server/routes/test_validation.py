"""A malformed request is refused in a player's words, on every route and on the socket."""

import re
from dataclasses import fields

import pytest

from spring_kingdom._play.room.requests import REQUESTS
from tests.server.harness import ME, Refused

PYDANTICS = re.compile("should|Input|Field required|Extra inputs|Value error|instance of|\\[")
WRONG = [-1, "x" * 6000, [None] * 50]


def refusal_of(ask, *arguments, **fields):
    with pytest.raises(Refused, match=r"^invalid: ") as refused:
        ask(*arguments, **fields)
    return str(refused.value).removeprefix("invalid: ")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"seats": [ME] * 5}, "There can be at most 4 seats."),
        ({"seats": [ME]}, "There must be at least 2 seats."),
        ({"seats": [ME, {}]}, 'Seat 2 lacks "kind".'),
        ({"seats": [ME, {"kind": "x"}]}, "The kind in seat 2 must be 'me', 'bot' or 'open'."),
        (
            {"seats": [ME | {"name": "x" * 99}, ME]},
            "The name in seat 1 can have at most 24 characters.",
        ),
        ({"turn_seconds": 4000}, "The number of seconds for a turn must be at most 3,600."),
        ({"quick_setup": "yes"}, "The quick setup must be true or false."),
        ({"int": 1}, 'The request has an unknown field, "int".'),
        ([], "The request must be a JSON object."),
        (None, "The request is empty."),
    ],
)
def test_a_body_is_refused_by_naming_the_field_and_its_limit(ada, body, message):
    assert refusal_of(ada.call, "POST", "/api/tables", json=body) == message


def test_so_are_an_address_and_a_socket_message(ada):
    assert refusal_of(ada.call, "PUT", "/api/me") == "This address does not take PUT requests."
    assert refusal_of(ada.upload, "", seats="me," * 50).endswith("at most 100 characters.")
    ask = ada.start().ask
    assert refusal_of(ask, "chat", text="x" * 501) == "The message can have at most 500 characters."
    assert refusal_of(ask, "chat", text=" ") == "There is nothing to say."
    assert refusal_of(ask, "dance") == 'There is no request of the type "dance".'


def test_rules_are_refused_however_deeply_they_are_nested(ada):
    for depth in range(900, 1000, 5):  # about where Python's recursion ends
        body = f'{{"rules": {{"tiles": {"[" * depth}{"]" * depth}}}}}'
        json = {"content-type": "application/json"}
        assert refusal_of(ada.call, "POST", "/api/tables", content=body, headers=json)


def test_no_field_of_any_route_or_message_is_refused_in_pydantics_words(new_site):
    host, said = new_site().host(), set()
    tab, spec = host.start(), host.get("/api/openapi.json")

    def wrong_bodies(names):
        """The unknown field comes last among the faults, and keeps any request from being done."""
        return [{name: value, "other": 0} for name in names for value in WRONG]

    for path, methods in spec["paths"].items():
        for method, route in methods.items():
            content = route.get("requestBody", {}).get("content", {}).get("application/json", {})
            if name := content.get("schema", {}).get("$ref", "").rpartition("/")[2]:
                address = re.sub(r"\{.*?\}", tab.id, path)
                for body in wrong_bodies(spec["components"]["schemas"][name]["properties"]):
                    said.add(refusal_of(host.call, method, address, json=body))
    for kind, shape in REQUESTS.items():
        names = {field.name for field in fields(shape)} - {"type", "id"}
        said |= {refusal_of(tab.ask, kind, **body) for body in wrong_bodies(names)}
    assert len(said) > 30
    assert [words for words in said if PYDANTICS.search(words) or len(words) > 200] == []
