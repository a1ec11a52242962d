"""The friendly API over the engine: games, views, notation, records and links."""

from spring_kingdom._game import tags
from spring_kingdom._game.answers import RATINGS, SCALE, Answer, answers_in, with_answers
from spring_kingdom._game.drawing import named_rows, on_island, state_with
from spring_kingdom._game.game import Game, View, board_of, position_under, timeline_of
from spring_kingdom._game.island import Island
from spring_kingdom._game.links import Link, links_in
from spring_kingdom._game.move import KINDS, SUITS, Move
from spring_kingdom._game.pieces import Area, Cards, Event, Group, Outcome, Piles, Unit, cards_of
from spring_kingdom._game.positions import ImpossiblePosition, write_position
from spring_kingdom._game.records import has_record, read_record, write_link
from spring_kingdom._game.refusals import checked_seat, checked_seed, legal_code
from spring_kingdom._game.sharing import PACE, has_made_up_cards, link_to, with_made_up_cards
from spring_kingdom._game.tags import PERSON, Players, spell_spans, with_players
from spring_kingdom._game.timeline import STEPS, Timeline, state_of
