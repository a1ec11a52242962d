"""Links to a table's game, and opening them."""

import pytest

from spring_kingdom import Game
from spring_kingdom._game import Answer, answers_in, link_to, with_made_up_cards
from spring_kingdom._game.links import MAX_UNPACKED, pack
from tests.game.test_links import plain_zlib, sample
from tests.server.harness import ME, refused

BOT = {"kind": "bot", "level": "random"}


def shared(browser, table_id, *answers):
    return browser.call("POST", f"/api/tables/{table_id}/link", json={"answers": answers}).json()


def opened(browser, link):
    return browser.call("POST", "/api/links/record", content=link).json()["record"]


def test_a_solo_game_is_shared_whole_with_answers_and_without_names(ada):
    tab = ada.start(ME | {"name": "Ada"}, BOT, quick_setup=True)
    tab.my_move()
    link = shared(ada, tab.id, {"fun": 4, "comment": "<b>Good</b>"})
    record = opened(ada, link["path"])
    game = Game.from_record(record)
    assert game.history == Game.from_record(ada.record(tab.id)).history
    assert (game.names, game.tags["bot 2"], link["made_up_cards"]) == ({}, "random", False)
    outline = ada.call("POST", "/api/review/outline", json={"start": record}).json()
    assert outline["answers"] == [{"seat": 1, "ratings": {"fun": 4}, "comment": "<b>Good</b>"}]


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_an_unfinished_game_among_people_gives_away_no_card(site, edition):
    tabs = site.party(2, rules={"edition": edition}, quick_setup=True)
    for _ in range(12):
        tabs[tabs[0].now()["to_move"] - 1].play()
        tabs[1].now()
    table_id = tabs[0].id
    public = site.server.services.rooms.open[table_id].table.public
    # All get one link, which depends only on what a spectator knows.
    expected = link_to(with_made_up_cards(public.sample(7)))
    for browser in (tabs[0].browser, tabs[1].browser, site.visitor(), site.host()):
        link = shared(browser, table_id)
        assert link == {"path": expected, "made_up_cards": True, "has_answers": False}
    assert Game.from_record(expected).view(None) == public


def test_people_at_one_screen_keep_their_secrets_until_the_end(ada):
    tab = ada.start(ME, ME, quick_setup=True)
    assert shared(ada, tab.id)["made_up_cards"]
    tab.ask("resign", seat=2)
    game = Game.from_record(shared(ada, tab.id, {"seat": 2, "fun": 1})["path"])
    assert game.history == Game.from_record(ada.record(tab.id)).history
    assert answers_in(game.tags, 2) == [Answer(2, {"fun": 1})]


def test_nobody_answers_for_another_seat(site, ada):
    table_id = ada.create(ME, BOT)
    for browser, answer in ((ada, {"seat": 2}), (site.visitor(), {"fun": 1})):
        with refused("forbidden"):
            shared(browser, table_id, answer)


def test_a_record_is_shared_with_its_answers_and_played_on_without_them(ada):
    record = opened(ada, sample("rated"))
    link = ada.call("POST", "/api/links", json={"start": record}).json()["path"]
    assert opened(ada, link) == record
    earlier = Game.from_record(record).rewound(40).to_record()
    assert "comment 1" in earlier
    assert "comment 1" not in ada.record(ada.upload(earlier, seats="me,me"))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (sample("coast")[:-3], "cut short"),
        (plain_zlib(bytes(50_000_000)), "limit of 500 kB"),
        ("review#z=" + pack("\1" * MAX_UNPACKED), "limit of 500 kB"),
    ],
    ids=["cut", "large", "large when spelt out"],
)
def test_a_bad_link_is_refused(ada, link, cause):
    with refused("invalid", cause):
        opened(ada, link)
