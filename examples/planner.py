"""A short search bot that uses only the public API. docs/writing-a-bot.md explains it.

spring-kingdom ladder --bots examples/planner.py:Planner,greedy
"""

import heapq
import math
import random

from spring_kingdom.bots import make_bot

WIDTH = 4  # how many moves are tried out
SAMPLES = 3  # how many times each
TURNS = 6  # how far
WIN = 40
ENEMY_COST = 3  # deployments that a space is worth, if an enemy has to be cleared from it


def distance(view, seat, links, units, castles):
    """Roughly how many deployments a seat needs, to join enough castles."""
    cost = dict.fromkeys(links, 1)
    cost |= {space: 0 if unit.seat == seat else ENEMY_COST for space, unit in units.items()}
    best = len(links)
    for home in (castle for castle in castles if cost[castle] == 0):
        queue, seen, found = [(0, home)], {home}, []
        while queue and len(found) < view.rules.castles_to_win:
            steps, space = heapq.heappop(queue)
            if space in castles:
                found.append(steps)
            for near in links[space]:
                if near not in seen:
                    seen.add(near)
                    heapq.heappush(queue, (steps + cost[near], near))
        best = min(best, sum(found))
    return best


def evaluate(view, links):
    """How much better the view's seat stands than its strongest rival."""
    if view.outcome:
        return {view.seat: WIN, None: 0}.get(view.outcome.winner, -WIN)
    units, castles = view.units(), view.castles()
    worth = {}
    for seat in range(1, view.rules.players + 1):
        own = [space for space, unit in units.items() if unit.seat == seat]
        worth[seat] = (
            len(own)
            + 2 * sum(space in castles for space in own)
            + 1.5 * min(len(view.targets(seat)), 2)
            - 8 * math.log(2 + distance(view, seat, links, units, castles))
        )
    return worth.pop(view.seat) - max(worth.values())


class Planner:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.model = make_bot("greedy", seed)

    def choose(self, view):
        obvious = self.model.choose(view)
        others = [move for move in view.legal_moves() if move != obvious]
        if view.in_setup or not others:
            return obvious
        links = {space: view.neighbours(space) for space in view.spaces()}
        self.random.shuffle(others)
        others.sort(key=lambda move: evaluate(view.after(move), links), reverse=True)
        # Every move meets the same cards, so that luck favours none.
        worlds = [view.sample(self.random.getrandbits(64)) for _ in range(SAMPLES)]
        return max(
            [obvious, *others[: WIDTH - 1]],
            key=lambda move: sum(evaluate(self.try_out(w, move, view), links) for w in worlds),
        )

    def try_out(self, world, move, view):
        """Our view some turns after a move, if the model plays on for everybody."""
        game = world.copy()
        game.play(move)
        while game.to_move and (seen := game.view(game.to_move)).turn < view.turn + TURNS:
            game.play(self.model.choose(seen))
        return game.view(view.seat)
