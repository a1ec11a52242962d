"""What lets the tests share one server, in any order."""

from tests.browser.player import Player


def test_a_game_and_its_bots_moves_do_not_depend_on_the_games_before_it(new_page):
    def record():
        seats = [{"kind": "bot", "level": "random"}, {"kind": "me"}]
        player = Player(new_page()).start(rules={"edition": "prisoners"}, seats=seats)
        player.wait_for_turn()
        address = player.page.url.replace("/table/", "/api/tables/")
        return player.page.request.get(f"{address}/record").text()

    assert "\n1: deploy" in (first := record())
    assert record() == first
