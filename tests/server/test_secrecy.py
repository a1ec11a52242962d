"""Two games that differ only in hidden cards look the same, to the last byte, from outside them."""

import json
import random
import re
from functools import partial
from itertools import count

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._play.table import seating
from tests.server.harness import BOT, ME, OPEN, Refused

SUITS = ("sword", "shield", "bow")
ROUTES = ("/api/tables", "/table/{}", "/api/tables/{}/record", "/api/tables/{}/invitation")


def twin_records(edition):
    """Two beginnings that seat 1 cannot tell apart, in which the others hold different cards."""
    large_hands = {"hand_size": 5} if edition == "prisoners" else {}  # so that they share moves
    game, chance = Game(Rules(edition=edition, players=3, **large_hands), seed=1), random.Random(1)
    while game.view(None).turn < 4:
        game.play(chance.choice(game.legal_moves()))

    def hand(each):
        return each.view(2).piles(2).hand

    twins = (game.view(1).sample(seed) for seed in count())
    return game.to_record(), next(twin for twin in twins if hand(twin) != hand(game)).to_record()


class World:
    """A server with one table: Ada in seat 1, Bob in the others, and the host looking on."""

    def __init__(self, site, record):
        self.site = site
        bob = site.visitor()
        self.bob = bob.open(bob.upload(record, seats="open,me,me"))
        self.ada, self.host = site.visitor().open(self.bob.id), site.host().open(self.bob.id)
        self.ada.ask("sit", seat=1)
        self.pages = []

    def mover(self):
        return self.ada if self.ada.now()["to_move"] == 1 else self.bob

    def pry(self, telling_moves):
        """Ask all that might answer differently if the server looked at another's hand or deck."""
        guesses = [
            move
            for suit in SUITS
            for move in (f"deploy {suit} A1", f"take {suit} deck", f"deal {suit}")
        ] + ["draw sword sword sword", "draw bow", *telling_moves]
        for tab in (self.ada, self.host):
            for guess in guesses:
                tab.act("preview", move=guess)
                if guess not in tab.table["legal_moves"]:
                    with pytest.raises(Refused):
                        tab.act("play", move=guess)
            for route in ROUTES:
                response = tab.browser.http.get(route.format(tab.id))
                self.pages.append([response.status_code, response.text])

    def seen(self):
        fresh = self.ada.reopened()
        received = [tab.now() and tab.received for tab in (fresh, self.ada, self.host)]
        text = json.dumps([received, self.pages], indent=0)
        text = text.replace(self.ada.id, "ID")
        return re.sub(r'updated\\":[\d.]+|0\.0\.1(:|%3A)\d+', "", text).splitlines()


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_nothing_that_a_seat_or_a_spectator_receives_depends_on_hidden_cards(
    new_site, edition, monkeypatch
):
    monkeypatch.setattr(seating, "redealt", lambda table, *_: table)  # the twins must stay twins
    # Prisoners needs one seed, so that Ada is dealt the same cards in both. Coast deals none.
    seeds = (1, 1) if edition == "prisoners" else (1, 2)
    worlds = [
        World(new_site(f"world{n}", chance=partial(random.Random, seed)), record)
        for n, (seed, record) in enumerate(zip(seeds, twin_records(edition), strict=True))
    ]
    chance, hands_differed = random.Random(3), 0
    for step in range(30):
        ours, theirs = (world.mover().now()["legal_moves"] for world in worlds)
        hands_differed += ours != theirs
        common = [move for move in ours if move in theirs]
        moves = [chance.choice(common)] * 2
        if moves[0].startswith("draw") and worlds[0].ada.table["to_move"] != 1:
            moves = common[len(common) // 2], common[len(common) // 2 - 1]
        for world, move in zip(worlds, moves, strict=True):
            if step == 0 or (ours != theirs and hands_differed <= 4):
                world.pry(sorted(set(ours) ^ set(theirs))[:3])
            world.mover().act("play", move=move)
    for world in worlds:
        world.ada.act("take_back")
        world.bob.ask("vote", proposal=1, agree=True)

    first, second = (world.seen() for world in worlds)

    assert hands_differed >= 3
    assert first == second
    seed = worlds[0].site.server.services.rooms.open[worlds[0].ada.id].table.seed
    assert seed.bit_length() > 100
    assert not re.search(f"{seed}|{seed:x}", "".join(first))


def hands_in(record):
    game = Game.from_record(record)
    return [list(game.view(seat).piles(seat).hand) for seat in range(1, game.rules.players + 1)]


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
@pytest.mark.parametrize("way", ["opened seat", "uploaded record"])
def test_a_record_saved_before_a_stranger_sat_down_tells_nothing(new_site, edition, way):
    seeds = count()
    site, alike = new_site(chance=lambda: random.Random(next(seeds))), []
    saved, maker = twin_records(edition)[0], site.visitor()
    for _ in range(12):
        if way == "opened seat":
            tab = maker.open(maker.upload(saved, seats="me,random,random"))
            tab.ask("arrange", seat=2, level=None)
        else:
            tab = maker.open(maker.upload(saved, seats="me,open,random"))
        site.visitor().open(tab.id).ask("sit", seat=2)
        table = site.server.services.rooms.open[tab.id].table
        played = len(Game.from_record(saved).history)
        now = hands_in(table.game.rewound(played).to_record())
        alike.append([ours == theirs for ours, theirs in zip(now, hands_in(saved), strict=True)])
    assert max(map(sum, zip(*alike, strict=True))) < 9


def test_a_maker_who_sits_down_after_a_guest_had_the_table_alone_is_dealt_afresh(new_site):
    seeds = count()
    site = new_site(chance=lambda: random.Random(next(seeds)))
    ada = site.visitor().start(ME, OPEN, OPEN, rules={"edition": "prisoners"})
    room = site.server.services.rooms.open[ada.id]
    ada.ask("arrange", seat=1, level=None)
    known = room.table.seed, room.table.game.history
    ada.ask("sit", seat=1)
    assert known[0] != room.table.seed
    assert known[1] != room.table.game.history


def test_a_hand_dealt_afresh_is_the_one_that_is_stored(new_site):
    site = new_site()
    ada = site.visitor().start(ME, BOT, rules={"edition": "prisoners", "hand_size": 5})
    own = ada.table["scene"]["players"][0]["hand"]
    ada.ask("arrange", seat=2, level=None)
    site.visitor().open(ada.id).ask("sit", seat=2)
    assert ada.now()["scene"]["players"][0]["hand"] == own
    before = site.server.services.rooms.open[ada.id].table
    site.restart()
    after = site.server.services.rooms.open[ada.reopened().id].table
    assert (after.seed, after.game.history) == (before.seed, before.game.history)
