"""Whatever has happened at a table, the people who are still there can play the game to its end.

They may use only what their own `table` message offers them, and may not resign.
"""

from contextlib import suppress
from random import Random
from types import SimpleNamespace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from spring_kingdom import Game, Rules
from spring_kingdom._game.tags import Players
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Refusal
from spring_kingdom._play.room import Watcher
from spring_kingdom._play.scene import SharedScene
from spring_kingdom._play.table import creating as creating
from spring_kingdom._play.table import play, proposals, seating
from spring_kingdom._play.table.model import Presence, Seat

PEOPLE = [Visitor("host", is_host=True), *map(Visitor, ("ada", "bob", "eve"))]
people = st.sampled_from(PEOPLE)
seats = st.integers(1, 3)
levels = st.sampled_from([None, "medium", "random"])


def presence(here):
    holders = {visitor.holder for visitor in here}
    return Presence(holders, holders)


def shown_to(visitor, table, here):
    sent, watcher, view = [], Watcher(visitor), table.game.view(table.viewpoint(visitor))
    watcher.send = sent.append
    watcher.show(table, view, SharedScene(view, table.players), presence(here), None)
    return sent[0]


def a_step_on(table, here):
    """The table after the most helpful thing that a bot or one of the players can do."""
    if level := play.bot_to_move(table):
        return play.play_for_bot(table, level, table.game.legal_moves()[0])
    for visitor in here:
        shown = shown_to(visitor, table, here)
        if table.proposal and shown["can"]["resign"]:
            return proposals.vote(table, visitor, table.proposals_made, agree=False)
        if shown["can"]["play"]:
            return play.play(table, visitor, table.position, shown["legal_moves"][0])
        for seat in shown["seats"]:
            number = seat["seat"]
            if shown["can"]["fill"] and (seat["kind"] == "open" or seat["awaited"]):
                return seating.arrange(table, visitor, number, "medium", presence(here))
            if seat["replaceable"] and number == shown["to_move"]:
                return seating.stand_in(table, visitor, number, "medium", presence(here))
    raise AssertionError("the table is stuck")


class Evening(RuleBasedStateMachine):
    @initialize(
        edition=st.sampled_from(["coast", "prisoners"]),
        maker=people,
        holders=st.lists(st.sampled_from([*PEOPLE, "open", "bot"]), min_size=2, max_size=3),
    )
    def make_a_table(self, edition, maker, holders):
        self.chance, self.here = Random(0), list(PEOPLE)
        kinds = {"open": {}, "bot": {"level": "random"}}
        taken = [
            Seat(number, **kinds.get(each) if each in kinds else {"holder": each.holder})
            for number, each in enumerate(holders, start=1)
        ]
        rules = Rules(edition=edition, players=len(taken), round_limit=2)
        self.table = creating.new_table(
            maker.holder, rules, taken, self.chance, quick_setup=False, turn_seconds=None
        )
        while self.table.public.in_setup:
            game = self.table.game.copy()
            game.play(self.chance.choice(game.legal_moves()))
            self.table = play.with_game(self.table, game)

    def ask(self, visitor, command, *arguments, **options):
        if visitor in self.here:
            with suppress(Refusal):
                self.table = command(self.table, visitor, *arguments, **options)

    @rule(visitor=people)
    def come_or_go(self, visitor):
        if visitor in self.here:
            self.here.remove(visitor)
        else:
            self.here.append(visitor)
            self.ask(visitor, seating.arrive)

    @rule(timed_out=st.booleans())
    def move(self, timed_out):
        moves = self.table.game.legal_moves()
        if level := play.bot_to_move(self.table, timed_out=timed_out):
            self.table = play.play_for_bot(self.table, level, self.chance.choice(moves))
        elif moves:
            position, move = self.table.position, str(self.chance.choice(moves))
            for visitor in PEOPLE:
                self.ask(visitor, play.play, position, move)

    @rule(visitor=people, command=st.sampled_from([proposals.take_back, proposals.offer_draw]))
    def propose(self, visitor, command):
        self.ask(visitor, command, self.table.position)

    @rule(visitor=people, agree=st.booleans())
    def vote(self, visitor, agree):
        self.ask(visitor, proposals.vote, self.table.proposals_made, agree=agree)

    @rule(visitor=people, seat=seats)
    def sit(self, visitor, seat):
        self.ask(visitor, seating.sit, seat, "", self.chance)

    @rule(visitor=people, seat=seats, level=levels)
    def arrange(self, visitor, seat, level):
        self.ask(visitor, seating.arrange, seat, level, presence(self.here))

    @rule(visitor=people, seat=seats, level=levels)
    def stand_in(self, visitor, seat, level):
        self.ask(visitor, seating.stand_in, seat, level, presence(self.here))

    @rule(visitor=people, seat=seats)
    def resign(self, visitor, seat):
        self.ask(visitor, play.resign, seat)

    @rule(visitor=people)
    def remove_from_the_list(self, visitor):
        self.ask(visitor, seating.unlist)

    @rule(visitor=people, seat=seats, answerer=people, agree=st.booleans())
    def ask_for_a_seat(self, visitor, seat, answerer, agree):
        self.ask(visitor, seating.claim, seat)
        for each in self.table.claims[:1]:
            self.ask(answerer, seating.answer, each.seat, each.code, agree=agree)

    @rule(visitor=people, other=people)
    def move_to_another_device(self, visitor, other):
        self.ask(visitor, seating.offer_seats, visitor.browser)
        self.ask(other, seating.take_offered, visitor.browser)

    @rule(visitor=people)
    def rematch(self, visitor):
        if visitor in self.here and seating.may_ask_rematch(self.table, visitor):
            bots = SimpleNamespace(levels={"random": ""}, playable={})
            self.table = creating.rematch(self.table, visitor, bots, self.chance)

    @invariant()
    def the_players_present_can_reach_the_end(self):
        table = self.table
        if any(seat.plays_on for visitor in self.here for seat in table.seats_of(visitor)):
            while table.status != "over":
                table = a_step_on(table, self.here)

    @invariant()
    def a_vote_waits_only_for_people_who_can_answer(self):
        if proposal := self.table.proposal:
            waited_for = proposals.waiting_for(self.table, proposal)
            assert waited_for
            assert all(self.table.seat(number).level is None for number in waited_for)

    @invariant()
    def the_record_says_who_played(self):
        game = Game.from_record(self.table.to_record())
        assert Players.from_tags(game.tags) == self.table.players
        for seat in self.table.seats:
            assert seat.resigned == (seat.number in {*self.table.players.resigned, game.resigned})


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=40, stateful_step_count=30, derandomize=True, deadline=None, database=None
)
